extends: by-players.yaml
options: {scale: linear}

extends: doushisi-poker52
omit: [fan/four-held]

from fourteen_cli.main import main

main()

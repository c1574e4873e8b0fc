from wordhall.cli.main import main

main()

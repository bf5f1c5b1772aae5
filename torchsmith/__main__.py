from torchsmith.cli.program import main

main()

"""`python -m kiosk` is the `cantina` command."""

from kiosk.cli import main

main()

"""Queenstep's command line in a checkout. Try `python run.py --help`."""

from app.cli import main

if __name__ == "__main__":
    main()

"""`python -m pygame_cycle` is the `pygame-cycle` command."""

from .cli import main

if __name__ == "__main__":
    raise SystemExit(main())

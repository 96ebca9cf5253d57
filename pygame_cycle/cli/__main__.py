"""`python -m pygame_cycle.cli`."""

from . import main

if __name__ == "__main__":
    raise SystemExit(main())

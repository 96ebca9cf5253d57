"""The scripts that draw the demo's art. Run `python -m assets.source` to write it all again."""

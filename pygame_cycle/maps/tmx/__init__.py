"""`level.tmx`: the model exported as a pytmx map, and the edits made to that read back. Only this imports pytmx."""

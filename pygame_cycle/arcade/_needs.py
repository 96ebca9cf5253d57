"""Says what to install where Arcade is missing, or is a release whose sprite lists work differently."""

_REMEDY = 'Run pip install ".[arcade]" in the pygame-cycle checkout, or pip install "arcade>=3.3.3,<3.4".'

try:
    import arcade
except ModuleNotFoundError as error:
    if error.name != "arcade":
        raise
    raise ModuleNotFoundError(f"pygame_cycle.arcade needs Arcade. {_REMEDY}", name="arcade") from None

_version = tuple(int(part) for part in arcade.__version__.split(".")[:3] if part.isdigit())
_is_unknown = _version == (0, 0, 0)  # Arcade says so once PyInstaller has frozen it.
if not _is_unknown and not (3, 3, 3) <= _version < (3, 4):
    raise ImportError(f"pygame_cycle.arcade does not work with Arcade {arcade.__version__}. {_REMEDY}")

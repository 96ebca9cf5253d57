"""A map's images as indices, read again only if they or the files that go with them have changed."""

from ..formats.files import File, sidecar_path
from ..formats.load import Loaded, read_source
from ..formats.sidecar import read_sidecar
from .cache import file_cache
from .model import ImageFile

_OVERHEAD = 4096
"""About how many bytes the Python objects of one image take."""
_BYTES_AN_ENTRY = 32


def read_image(image: ImageFile, mask: File | None = None) -> Loaded:
    """Return an image with its sidecar's masks and effects. Other maps may be given the same one.

    `mask` takes the place of its sidecar's.
    """
    key = image.path, image.color_key, mask
    contents = {path: path.read_bytes() for path in [*_files_of(image.path), *filter(None, [mask])]}
    loaded: Loaded | None = file_cache.get(key, contents)
    if loaded is None:
        loaded = read_source(image.path, {"color_key": image.color_key, "mask": mask}, still=True)
        loaded.indices.flags.writeable = False
        size = loaded.indices.nbytes + _BYTES_AN_ENTRY * len(loaded.entries.colors) + _OVERHEAD
        file_cache.put(key, contents, loaded, size + sum(map(len, contents.values())))
    return loaded


def _files_of(picture: File) -> list[File]:
    """Return a picture, its sidecar, and the masks and palette files that the sidecar names."""
    beside = sidecar_path(picture)
    if not beside.is_file():
        return [picture]
    return [picture, beside, *read_sidecar(beside).all_files]

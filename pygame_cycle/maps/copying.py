"""What copying and pickling do to a map and its parts."""

from ..errors import Uncopyable


class PartOfMap(Uncopyable):
    """A copy that shared the map would change it unseen, and a copy of its stage would never be updated."""

    _instead = "Save the map's path, and the cells and object ids that you changed."

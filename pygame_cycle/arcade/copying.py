"""What copying and pickling do to the things that hold a part of a window."""

from typing import NoReturn

from ..errors import Uncopyable


class OnGpu(Uncopyable):
    """Arcade's sprites and lists refuse to be copied, but do not say what to save. List this before them."""

    def __copy__(self) -> NoReturn:
        self.__reduce_ex__(None)

    def __deepcopy__(self, memo: object) -> NoReturn:
        self.__reduce_ex__(None)

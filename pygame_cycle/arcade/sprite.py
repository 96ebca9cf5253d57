"""The sprite that a game holds."""

from typing import Any

from arcade import Sprite

from ..images.image import IndexedImage
from .copying import OnGpu
from .texture import CycleTexture


class CycleSprite(OnGpu, Sprite):
    """An `arcade.Sprite` that shows an image from `pc.load`, with its team and effects.

    The other arguments are those of `arcade.Sprite`. Any list can draw it, and a `CycleSpriteList` does so fastest.
    """

    _instead = "Save its position, its team and its picture's path, and make a new one."

    def __init__(self, image: IndexedImage, *args: Any, **sprite_kwargs: Any) -> None:
        super().__init__(CycleTexture(image), *args, **sprite_kwargs)

    @property
    def image(self) -> IndexedImage:
        """What it shows. Assign another frame or team; as with `texture`, the hit box stays."""
        if not isinstance(self.texture, CycleTexture):
            raise AttributeError("This sprite was given a plain texture, so it has no image. Assign one.")
        return self.texture.source

    @image.setter
    def image(self, image: IndexedImage) -> None:
        before = self.texture
        if not isinstance(before, CycleTexture) or before.source is not image:
            self.texture = CycleTexture(image)
            if self.textures == [before]:  # Arcade lists the first texture, which would keep it for ever
                self.textures = [self.texture]

import numpy as np
import pytest
from PIL import Image

import pygame_cycle as pc
from tests.pixels import assert_same

NOISE = np.random.default_rng(0).integers(1, 256, (6, 9, 4), np.uint8)


@pytest.mark.parametrize("mode", ["RGBA", "RGB", "P", "L", "LA", "1", "CMYK"])
def test_every_mode_keeps_its_colours(mode):
    source = Image.fromarray(NOISE).convert(mode)
    assert_same(pc.load(source, stage=pc.Stage()).rgba(), np.array(source.convert("RGBA")))


def test_an_indexed_image_keeps_its_indices_and_is_left_alone():
    source = Image.frombytes("P", (3, 1), bytes([2, 0, 1]))
    source.putpalette([9, 9, 9, 9, 9, 9, 0, 0, 200])
    source.info["transparency"] = 1
    image = pc.load(source, stage=pc.Stage())
    assert image.indices.tolist() == [[2, 0, 1]]
    assert image.rgba()[0, :, 3].tolist() == [255, 255, 0]
    assert source.info == {"transparency": 1}


def test_they_serve_as_frames_sets_and_masks():
    stage = pc.Stage()
    first, second = Image.fromarray(NOISE), Image.fromarray(NOISE[::-1].copy())
    assert_same(pc.load_frames([first, second], 0.5, stage=stage).rgba(0.6), NOISE[::-1])
    assert_same(pc.load_set({"a": first, "b": second}, stage=stage)["a"].rgba(), NOISE)
    flowing = pc.load(
        first.convert("RGB"), stage=stage, motion=pc.Flow(Image.new("RGB", first.size, "white"))
    )
    assert (flowing.rgba(0.2) != flowing.rgba(0)).any()


def test_an_empty_one_is_refused():
    with pytest.raises(ValueError, match="the 0x4 PIL image: It has no pixels"):
        pc.load(Image.new("RGB", (0, 4)))

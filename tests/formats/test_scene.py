import json

import pytest

from pygame_cycle.formats.picture import Range
from pygame_cycle.formats.read import decode_picture, read_picture

SCENE = {
    "filename": "A.LBM",
    "width": 2,
    "height": 2,
    "colors": [[1, 2, 3], [4, 5, 6], [7, 8, 9]],
    "cycles": [{"reverse": 2, "rate": 560, "low": 1, "high": 2}],
    "pixels": [0, 1, 2, 1],
}
LITERAL = (
    "{filename:'A.LBM',width:2,height:2,colors:[[1,2,3],[4,5,6],[7,8,9]],"
    "cycles:[{reverse:2,rate:560,low:1,high:2}],pixels:[0,1,2,1]}"
)
FORMS = {
    "strict": json.dumps(SCENE),
    "literal": LITERAL,
    "callback": f"CanvasCycle.processImage({LITERAL}\n);",
    "notepad": "\ufeff" + json.dumps(SCENE, indent=2).replace("\n", "\r\n"),
    "named channels": json.dumps(
        SCENE | {"colors": [dict(zip("RGB", c, strict=True)) for c in SCENE["colors"]]}
    ),
    "capitals": json.dumps({key.title(): value for key, value in SCENE.items()}),
    "decimal points": LITERAL.replace("width:2", "width:2.0").replace("low:1", "low:1.0"),
    "pixels first": json.dumps(dict(reversed(SCENE.items()))),
    "comments and commas": "// {pixels:[9]}\nvar scene = /* { */" + LITERAL.replace("]", ",]"),
    "odd name": LITERAL.replace("A.LBM", r'C:\art\"pixels:[7]" // }.lbm'),
    "living worlds": "CanvasCycle.initScene({palettes:{'Night':{colors:[],pixels:[]}},"
    f"base:{LITERAL},timeline:{{3600:'Night'}}}})",
}


def read(**changes):
    return decode_picture(json.dumps(SCENE | changes).encode())


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_picture(form):
    picture = decode_picture(FORMS[form].encode())
    assert picture.frames.tolist() == [[[0, 1], [2, 1]]]
    assert picture.colors.tolist() == [[*color, 255] for color in SCENE["colors"]]
    assert picture.ranges == (Range((1, 2), 2, "reverse", "scene"),)


def test_the_players_modes():
    cycles = [{"reverse": mode, "rate": 36, "low": 0, "high": 1} for mode in (0, 1, 2, 3, 4, 5, 256)]
    modes = [each.mode for each in read(cycles=cycles).ranges]
    assert modes == ["forward", "forward", "reverse", "pingpong", "half_sine", "sine", "forward"]


def test_idle_and_junk_cycles_are_left_out():
    good = {"reverse": 0, "rate": 280, "low": 3, "high": 5}
    junk = [{"rate": 0}, {"rate": "fast"}, {"low": 5}, {"low": -1}, {"high": 999}, {"reverse": 77}]
    picture = read(cycles=[None, {}, *(good | each for each in junk), good])
    assert [each.entries for each in picture.ranges] == [(3, 4, 5)]
    assert len(picture.colors) == 6


def test_a_transparent_color_counts_only_with_its_masking():
    assert read(masking="mskNone", transparentColor=1).colors[:, 3].tolist() == [255, 255, 255]
    assert read(masking="mskHasTransparentColor", transparentColor=1).colors[:, 3].tolist() == [255, 0, 255]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"pixels": [0, 1, 2]}, "2x2 but lists 3"),
        ({"pixels": []}, "2x2 but lists 0"),
        ({"pixels": [0, 1, 2, 256]}, "past entry 255"),
        ({"pixels": [0, 1, 2, 2**64 + 1]}, "past entry 255"),
        ({"pixels": [0, 1, 2, -1]}, "whole numbers"),
        ({"pixels": [0, 1, 2, 1.5]}, "whole numbers"),
        ({"pixels": None}, "'pixels'"),
        ({"width": "2"}, "'width'"),
        ({"colors": [[1, 2, 300]]}, "300"),
    ],
)
def test_errors_name_the_field(change, message):
    with pytest.raises(ValueError, match=message):
        read(**change)


@pytest.mark.parametrize("width", ["1+1", "(function(){return 2})()", "[" * 100_000], ids=len)
def test_code_is_refused_not_run(tmp_path, width):
    (tmp_path / "scene.js").write_text(LITERAL.replace("width:2", f"width:{width}"))
    with pytest.raises(ValueError, match=r"scene\.js.*neither JSON"):
        read_picture(tmp_path / "scene.js")

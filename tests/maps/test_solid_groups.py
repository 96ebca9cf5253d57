"""`solid` on a group reaches the layers in it."""

from tests.maps.reading_files import layer, load, objects, props


def test_a_group_makes_its_layers_solid_unless_they_say_otherwise(tmp_path):
    inner = layer([[1, 0], [0, 0]], name="walls")
    inner += layer([[0, 1], [0, 0]], name="grass", inner=props(solid="false"))
    inner += objects('<object id="1" x="20" y="20" width="4" height="4"/>')
    body = f'<group name="town">{props(solid="true")}<group name="inner">{inner}</group></group>'
    level = load(tmp_path, body)
    assert level.solids(level.rect) == [(0, 0, 16, 16), (20, 20, 4, 4)]
    town = level.tmx.get_layer_by_name("town")
    town.properties["solid"] = False
    level.refresh(town)
    assert level.solids(level.rect) == []

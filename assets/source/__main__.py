"""Write every asset: `python -m assets.source [FOLDER]`. It undoes any edits to them."""

import sys
from pathlib import Path

from . import beam, cliffs, effects, ground, icon, lettering, lights, scenery, sea, ship, town, weather
from .harbour import harbour
from .paint import save


def build(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    tilesets = [module.tileset() for module in (sea, ground, cliffs, town, scenery, lights)]
    for tiles in tilesets:
        tiles.write(folder)
    harbour(tilesets).write(folder / "harbour.tmx")
    pictures = {
        "ship": ship.headings,
        "logo": lettering.logo,
        "palette": effects.swatches,
        "bolt": weather.bolt,
    }
    for name, paint in {**pictures, "font": lettering.font, "rain": weather.rain, "icon": icon.icon}.items():
        save(folder / f"{name}.png", paint())
    for name in *(tiles.name for tiles in tilesets), *pictures:
        effects.write_sidecar(folder / f"{name}.png", effects.MOVING + effects.OTHERS)
    beam.write(folder)


if __name__ == "__main__":
    build(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[1])

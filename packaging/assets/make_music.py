"""Render resources/music/. Run as `python packaging/assets/make_music.py [FOLDER]`.

It needs fluidsynth, oggenc and the MuseScore General soundfont: on Debian, the packages fluidsynth,
vorbis-tools and musescore-general-soundfont-small.
"""

import argparse
import shutil
from pathlib import Path

from music import ambience, pieces
from music.rendering import rendered, write_loop, write_ogg
from music.signals import levelled, seeded

FOLDER = Path(__file__).resolve().parents[2] / "resources" / "music"
SOUNDFONT = Path("/usr/share/sounds/sf3/MuseScore_General_Lite.sf3")

# Gated RMS in dBFS.
PIECES = {pieces.home: -22.0, pieces.journey: -23.2, pieces.champion: -21.7}
AMBIENCES = {ambience.fire: -38.5, ambience.cauldron: -39.0, ambience.candle: -41.0}


def main() -> None:
    parser = argparse.ArgumentParser(description="Render the app's music and ambiences.")
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    parser.add_argument("--soundfont", type=Path, default=SOUNDFONT)
    arguments = parser.parse_args()
    # Without this, fluidsynth would fall back on another soundfont, under another licence.
    if not arguments.soundfont.is_file():
        parser.error(f"there is no soundfont at {arguments.soundfont}")
    for program in ("fluidsynth", "oggenc"):
        if not shutil.which(program):
            parser.error(f"{program} is not installed")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for compose, decibels in PIECES.items():
        name, piece = compose.__name__, compose()
        signal = levelled(rendered(piece, arguments.soundfont, seeded(name)), decibels)
        if piece.loops:
            write_loop(arguments.folder / f"{name}.ogg", signal, quality=3, within=0.1)
        else:
            write_ogg(arguments.folder / f"{name}.ogg", signal, quality=3)
    for recipe, decibels in AMBIENCES.items():
        name = recipe.__name__
        signal = levelled(recipe(seeded(name)), decibels)
        write_loop(arguments.folder / f"{name}.ogg", signal, quality=1, within=10)


if __name__ == "__main__":
    main()

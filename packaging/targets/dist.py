"""Names the downloads, and moves those that have passed their tests into dist/."""

import shutil
from pathlib import Path

from toolchain.project import DIST, FILE_STEM, version
from toolchain.shell import print_step


def download_name(ending: str) -> str:
    return f"{FILE_STEM}-{version()}-{ending}"


def move_to_dist(file: Path) -> None:
    DIST.mkdir(exist_ok=True)
    moved = DIST / file.name
    shutil.move(file, moved)
    print_step(f"Built and tested {moved} ({moved.stat().st_size / 1e6:.1f} MB)")

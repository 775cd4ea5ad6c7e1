"""dist/, which holds only what has passed its tests."""

import shutil
from pathlib import Path

from toolchain.project import DIST, STEM, version
from toolchain.shell import announce


def download_name(ending: str) -> str:
    return f"{STEM}-{version()}-{ending}"


def deliver(file: Path) -> None:
    DIST.mkdir(exist_ok=True)
    shutil.move(file, DIST / file.name)
    announce(f"Built and tested {DIST / file.name} ({(DIST / file.name).stat().st_size / 1e6:.1f} MB)")

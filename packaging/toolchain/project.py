"""The project's folders, names and locked versions."""

import tomllib
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
BUILD = ROOT / "build"
DIST = ROOT / "dist"

TITLE = "Magic Dance"
STEM = "MagicDance"
DESCRIPTION = "Three table games round one screen"
EXTENSION = "mdgame"
MIME_TYPE = "application/x-mdgame"


def version() -> str:
    return str(_read("pyproject.toml")["project"]["version"])


def locked(name: str) -> dict[str, Any]:
    """A package's entry in the lock file."""
    packages: list[dict[str, Any]] = _read("uv.lock")["package"]
    return next(package for package in packages if package["name"] == name)


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((ROOT / name).read_text("utf-8"))

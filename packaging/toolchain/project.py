"""The project's folders, names and locked versions."""

import tomllib
from pathlib import Path
from typing import TypedDict

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
BUILD = ROOT / "build"
DIST = ROOT / "dist"

TITLE = "Magic Dance"
FILE_STEM = "MagicDance"
DESCRIPTION = "Three table games round one screen"
EXTENSION = "mdgame"
MIME_TYPE = "application/x-mdgame"
LANGUAGES = ("en", "de", "es", "fr", "it", "pl", "pt_BR", "ru", "ja", "zh_CN")
# Installers delete this folder whole, so it has a name that no other program would use.
RUNTIME_FOLDER = "mdapp-runtime"


class Wheel(TypedDict):
    url: str
    hash: str


class LockedPackage(TypedDict):
    name: str
    version: str
    wheels: list[Wheel]


def build_folder(system: str) -> Path:
    """Return the folder where the build for a `sys.platform` keeps its tools and intermediate files."""
    return BUILD / {"win32": "windows", "darwin": "macos"}.get(system, system)


def version() -> str:
    return str(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"])


def locked_package(name: str) -> LockedPackage:
    packages: list[LockedPackage] = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
    return next(package for package in packages if package["name"] == name)

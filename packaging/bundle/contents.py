"""Which modules and files go into the bundle. Left alone, PyInstaller takes much that is never loaded."""

import posixpath
import re
from collections.abc import Iterable
from pathlib import PurePosixPath

from toolchain.linux_packages import QT_ON_X
from toolchain.project import LANGUAGES

# PyInstaller's row for a file: its place in the bundle, its source (or a link's target), and its kind.
Entry = tuple[str, str, str]

HIDDEN_IMPORTS = ["_cffi_backend"]  # imported from C
UNUSED_MODULES = [
    *("PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtOpenGL"),
    *("ssl", "_ssl", "_hashlib"),  # OpenSSL; `hashlib` has algorithms of its own
    *("_bz2", "_lzma", "_zstd", "_uuid", "curses", "pyexpat", "readline", "tkinter"),
    *("PIL", "pydoc", "pydoc_data", "setuptools", "unittest"),
]

QT_LIBRARIES = {"Core", "Gui", "Widgets", "Svg", "DBus", "XcbQpa", "WaylandClient"}

# The offscreen platform serves `mdapp screenshot`, and backdrops are read as SVG pictures.
_EVERYWHERE = {"qoffscreen", "qsvg", "qsvgicon"}
QT_PLUGINS = {
    "win32": _EVERYWHERE | {"qwindows"},
    "darwin": _EVERYWHERE | {"qcocoa"},
    "linux": _EVERYWHERE
    | {"qxcb", "qwayland", "xdg-shell", "adwaita", "bradient", "qxdgdesktopportal"}
    | {"composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"},
}

# The two xkbcommon libraries share private structures, so they must come from the same release.
BUNDLED_X_LIBRARIES = {need.file for need in QT_ON_X} | {"libxkbcommon.so.0"}
_BUNDLED_FOR_PYTHON = ("libpython", "libffi.", "libmpdec.", "libsqlite3.")

# SDL and its mixer alone, of all that their package holds.
_SDL_FILE = {"win32": "{0}.dll", "darwin": "{0}.framework/Versions/A/{0}", "linux": "lib{0}-2.0.so"}
SDL = {
    system: [f"sdl2dll/dll/{file.format(name)}" for name in ("SDL2", "SDL2_mixer")]
    for system, file in _SDL_FILE.items()
}

# Windows 10 has the C runtime and ICU, and nothing is drawn with OpenGL.
_UNUSED_ON_WINDOWS = ("api-ms-win-", "ucrtbase.", "icuuc.", "opengl32sw.")


def start_scripts(scripts: Iterable[Entry], system: str) -> list[Entry]:
    """Return the start-up scripts to bundle. PyInstaller's Qt script always loads Qt; only a Mac needs it."""
    return [script for script in scripts if system == "darwin" or script[0] != "pyi_rth_pyside6"]


def used_entries(entries: Iterable[Entry], system: str) -> list[Entry]:
    return [entry for entry in entries if is_used(entry, system)]


def is_used(entry: Entry, system: str) -> bool:
    place, source, kind = entry
    if (place, kind) == ("SDL2", "SYMLINK"):
        # A Mac ignores case, so this would hide the package sdl2. The mixer finds SDL loaded already.
        return False
    if kind == "SYMLINK":  # it goes with its target, as a dangling link would spoil a Mac's signature
        place = posixpath.normpath(posixpath.join(posixpath.dirname(place), source))
    path = PurePosixPath(place.replace("\\", "/"))
    if path.parts[0] == "PySide6":
        return _is_used_by_qt(path, system)
    if path.parts[0] == "sdl2dll":
        # On a Mac the mixer links weakly to decoders of other formats, in frameworks inside its own.
        return "Frameworks" not in path.parts
    if system == "win32":
        return not path.name.lower().startswith(_UNUSED_ON_WINDOWS)
    if system == "linux" and kind == "BINARY" and len(path.parts) == 1:
        # The rest are the desktop's own. Older copies would break its fonts, its drivers or its D-Bus.
        return path.name in BUNDLED_X_LIBRARIES or path.name.startswith(_BUNDLED_FOR_PYTHON)
    return True


def _is_used_by_qt(path: PurePosixPath, system: str) -> bool:
    if "plugins" in path.parts:
        return path.stem.removeprefix("lib") in QT_PLUGINS[system]
    if "translations" in path.parts:
        return path.stem in {f"qtbase_{code}" for code in LANGUAGES}
    if library := re.search(r"/(?:lib)?Qt6(\w+)\.(?:dll|so)|/Qt(\w+)\.framework", str(path)):
        return (library[1] or library[2]) in QT_LIBRARIES
    return not path.name.startswith(_UNUSED_ON_WINDOWS)

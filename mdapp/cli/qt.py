"""What the two commands that load Qt share."""

import ctypes
import os
import sys
from argparse import ArgumentParser

from mdapp.cli.console import CommandError
from mdapp.ui.i18n.languages import LANGUAGES

# Qt aborts without a useful word when one of these is missing. The values are Debian's packages.
_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_ON_X = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--language", type=str.lower, choices=LANGUAGES, metavar="CODE", help=", ".join(LANGUAGES)
    )


def check_system() -> None:
    """Name what Linux lacks for the platform that Qt is about to use."""
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        raise CommandError("there is no display to open the window on (see mdapp --help for other commands)")
    needed = _ALWAYS | (_ON_X if platform == "xcb" else {})
    if missing := [package for library, package in needed.items() if not _can_load(library)]:
        raise CommandError(
            f"Qt lacks libraries. On Debian or Ubuntu: sudo apt-get install {' '.join(missing)}"
        )


def _can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True

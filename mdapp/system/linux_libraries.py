"""These are the libraries that Qt needs on Linux. It aborts without a useful word when one is missing.

`packaging/run.py` imports this before anything is installed, so it may use only the standard library.
"""

import ctypes
import os
import shutil
from typing import NamedTuple


class SystemDependency(NamedTuple):
    """A library or a program, with its packages. dnf and zypper find a package by the file itself."""

    file: str
    debian: str
    arch: str

    @property
    def is_library(self) -> bool:
        return ".so." in self.file

    def is_met(self) -> bool:
        if not self.is_library:
            return shutil.which(self.file) is not None
        try:
            ctypes.CDLL(self.file)
        except OSError:
            return False
        return True

    def packages(self, manager: str) -> list[str]:
        by_file = f"{self.file}()(64bit)" if self.is_library else f"/usr/bin/{self.file}"
        return {"apt-get": self.debian, "pacman": self.arch}.get(manager, by_file).split()


QT = (
    SystemDependency("libEGL.so.1", "libegl1", "libglvnd"),
    SystemDependency("libGL.so.1", "libgl1", "libglvnd"),
    SystemDependency("libX11.so.6", "libx11-6", "libx11"),
    SystemDependency("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    SystemDependency("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    SystemDependency("libfreetype.so.6", "libfreetype6", "freetype2"),
    SystemDependency("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    SystemDependency("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
)
QT_ON_X = (
    SystemDependency("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
    SystemDependency("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    SystemDependency("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    SystemDependency("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    SystemDependency("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    SystemDependency("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    SystemDependency("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
    SystemDependency("libxcb-render.so.0", "libxcb-render0", "libxcb"),
    SystemDependency("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    SystemDependency("libxcb-shm.so.0", "libxcb-shm0", "libxcb"),
    SystemDependency("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
    SystemDependency("libxcb-util.so.1", "libxcb-util1", "xcb-util"),
    SystemDependency("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
    SystemDependency("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
    SystemDependency("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
)


def window_uses_x() -> bool:
    default = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    return (os.environ.get("QT_QPA_PLATFORM") or default) == "xcb"

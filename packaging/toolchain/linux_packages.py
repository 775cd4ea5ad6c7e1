"""Libraries and programs from a Linux distribution: installed if we may, and otherwise named."""

import ctypes
import os
import shlex
import shutil
import sys
from collections.abc import Iterable
from typing import NamedTuple

from toolchain.shell import SetupError, announce, run, succeeds


class Need(NamedTuple):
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
    Need("libEGL.so.1", "libegl1", "libglvnd"),
    Need("libGL.so.1", "libgl1", "libglvnd"),
    Need("libX11.so.6", "libx11-6", "libx11"),
    Need("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    Need("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    Need("libfreetype.so.6", "libfreetype6", "freetype2"),
    Need("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    Need("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
)
QT_ON_X = (
    Need("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
    Need("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    Need("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    Need("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    Need("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    Need("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    Need("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
    Need("libxcb-render.so.0", "libxcb-render0", "libxcb"),
    Need("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    Need("libxcb-shm.so.0", "libxcb-shm0", "libxcb"),
    Need("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
    Need("libxcb-util.so.1", "libxcb-util1", "xcb-util"),
    Need("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
    Need("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
    Need("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
)
XVFB = Need("Xvfb", "xvfb", "xorg-server-xvfb")
DESKTOP = (
    XVFB,
    Need("openbox", "openbox", "openbox"),
    Need("dbus-daemon", "dbus-daemon", "dbus"),
    Need("xprintidle", "xprintidle", "xprintidle"),
    Need("xdotool", "xdotool", "xdotool"),
    Need("setxkbmap", "x11-xkb-utils", "xorg-setxkbmap"),
)

_INSTALL = {
    "apt-get": ["install", "-y", "--no-install-recommends"],
    "dnf": ["install", "-y"],
    "zypper": ["install", "-y"],
    "pacman": ["-S", "--needed", "--noconfirm"],
}


def window_uses_x() -> bool:
    default = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    return (os.environ.get("QT_QPA_PLATFORM") or default) == "xcb"


def require_qt(*, on_x: bool) -> None:
    if sys.platform == "linux":
        require(QT + QT_ON_X if on_x else QT)


def require(needs: Iterable[Need]) -> None:
    missing = [need for need in needs if not need.is_met()]
    if not missing:
        return
    lack = f"This system lacks {', '.join(need.file for need in missing)}."
    manager = next(filter(shutil.which, _INSTALL), None)
    if manager is None:
        raise SetupError(f"{lack} Install that with its package manager, and try again.")
    commands = install_commands(manager, missing)
    line = " && ".join(shlex.join(["sudo", *command]) for command in commands)
    advice = f"{lack} Run this line, and try again:\n\n{line}\n"
    prefix = _as_administrator()
    if prefix is None:
        raise SetupError(advice)
    announce(f"{lack} Installing with {manager}")
    for command in commands[:-1]:
        succeeds(*prefix, *command)  # one broken source fails the update, yet seldom the install
    try:
        run(*prefix, *commands[-1], env={"DEBIAN_FRONTEND": "noninteractive"})
    except SetupError:
        raise SetupError(advice) from None


def install_commands(manager: str, needs: Iterable[Need]) -> list[list[str]]:
    packages = dict.fromkeys(package for need in needs for package in need.packages(manager))
    install = [manager, *_INSTALL[manager], *packages]
    return [[manager, "update"], install] if manager == "apt-get" else [install]


def _as_administrator() -> list[str] | None:
    """What to put before a command, if that takes no password."""
    if sys.platform != "win32" and os.geteuid() == 0:
        return []
    return ["sudo", "-n"] if succeeds("sudo", "-n", "true") else None

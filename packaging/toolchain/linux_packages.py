"""Installs missing libraries and programs from a Linux distribution, or else tells the user how to."""

import os
import shlex
import shutil
import sys
from collections.abc import Iterable

from mdapp.system.linux_libraries import QT as QT
from mdapp.system.linux_libraries import QT_ON_X as QT_ON_X
from mdapp.system.linux_libraries import SystemDependency as SystemDependency
from mdapp.system.linux_libraries import window_uses_x as window_uses_x
from toolchain.shell import SetupError, advise_command, print_step, run, succeeds

XVFB = SystemDependency("Xvfb", "xvfb", "xorg-server-xvfb")
DESKTOP = (
    XVFB,
    SystemDependency("openbox", "openbox", "openbox"),
    SystemDependency("dbus-daemon", "dbus-daemon", "dbus"),
    SystemDependency("xprintidle", "xprintidle", "xprintidle"),
    SystemDependency("xdotool", "xdotool", "xdotool"),
    SystemDependency("setxkbmap", "x11-xkb-utils", "xorg-setxkbmap"),
)

_INSTALL = {
    "apt-get": ["install", "-y", "--no-install-recommends"],
    "dnf": ["install", "-y"],
    "zypper": ["install", "-y"],
    "pacman": ["-S", "--needed", "--noconfirm"],
}


def require_qt(*, on_x: bool) -> None:
    if sys.platform == "linux":
        require(QT + QT_ON_X if on_x else QT)


def require(needs: Iterable[SystemDependency]) -> None:
    missing = [need for need in needs if not need.is_met()]
    if not missing:
        return
    lack = f"This system lacks {', '.join(need.file for need in missing)}."
    manager = next(filter(shutil.which, _INSTALL), None)
    if manager is None:
        raise SetupError(f"{lack} Install that with its package manager, and try again.")
    commands = install_commands(manager, missing)
    line = " && ".join(shlex.join(["sudo", *command]) for command in commands)
    prefix = _root_prefix()
    if prefix is None:
        raise advise_command(lack, line)
    print_step(f"{lack} Installing with {manager}")
    for command in commands[:-1]:
        succeeds(*prefix, *command)  # one broken source fails the update, yet seldom the install
    try:
        run(*prefix, *commands[-1], env={"DEBIAN_FRONTEND": "noninteractive"})
    except SetupError:
        raise advise_command(lack, line) from None


def install_commands(manager: str, needs: Iterable[SystemDependency]) -> list[list[str]]:
    packages = dict.fromkeys(package for need in needs for package in need.packages(manager))
    install = [manager, *_INSTALL[manager], *packages]
    return [[manager, "update"], install] if manager == "apt-get" else [install]


def _root_prefix() -> list[str] | None:
    """Return what to put before a command to run it as root, or None if that takes a password."""
    if sys.platform != "win32" and os.geteuid() == 0:
        return []
    return ["sudo", "-n"] if succeeds("sudo", "-n", "true") else None

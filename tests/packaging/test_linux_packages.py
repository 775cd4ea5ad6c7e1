"""What Linux lacks is installed or named. No test here calls a package manager, so all run anywhere."""

import shutil
import sys

import pytest

from mdapp.cli import qt
from mdapp.cli.console import CommandError
from toolchain import linux_packages
from toolchain.linux_packages import QT, QT_ON_X, SystemDependency, install_commands, require
from toolchain.shell import SetupError

LIBRARY = SystemDependency("libabsent.so.0", "libabsent0", "absent")
PROGRAM = SystemDependency("absent-program", "absent-tools absent-data", "absent")


@pytest.fixture
def debian(monkeypatch):
    """The commands that were run."""
    commands = []
    monkeypatch.setattr(shutil, "which", lambda name: name if name == "apt-get" else None)
    for name in ("run", "succeeds"):
        monkeypatch.setattr(linux_packages, name, lambda *words, **_: commands.append(" ".join(words)))
    return commands


@pytest.mark.parametrize(
    ("manager", "packages"),
    [
        ("apt-get", ["libabsent0", "absent-tools", "absent-data"]),
        ("dnf", ["libabsent.so.0()(64bit)", "/usr/bin/absent-program"]),
        ("pacman", ["--noconfirm", "absent"]),
    ],
)
def test_each_package_manager_gets_its_own_names(manager, packages):
    assert install_commands(manager, [LIBRARY, PROGRAM])[-1][-len(packages) :] == packages


def test_only_what_is_missing_is_installed(debian, monkeypatch):
    monkeypatch.setattr(linux_packages, "_root_prefix", lambda: ["sudo", "-n"])
    require([SystemDependency("apt-get", "apt", "apt"), LIBRARY])
    assert debian == [
        "sudo -n apt-get update",
        "sudo -n apt-get install -y --no-install-recommends libabsent0",
    ]


def test_without_the_right_to_install_the_line_is_printed(debian, monkeypatch):
    monkeypatch.setattr(linux_packages, "_root_prefix", lambda: None)
    with pytest.raises(SetupError, match=r"\nsudo apt-get update && sudo apt-get install .* libabsent0\n"):
        require([LIBRARY])
    assert debian == []


def test_without_a_known_package_manager_the_file_is_named(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _name: None)
    with pytest.raises(SetupError, match=r"lacks libabsent\.so\.0"):
        require([LIBRARY])


@pytest.fixture
def desktop(monkeypatch):
    """Makes this a Linux with an X display that lacks the named libraries."""

    def lacking(*libraries):
        monkeypatch.setattr(SystemDependency, "is_met", lambda need: need.file not in libraries)
        monkeypatch.setattr(sys, "platform", "linux")

    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.delenv("QT_QPA_PLATFORM")
    return lacking


@pytest.mark.parametrize("need", [QT[0], QT_ON_X[0]], ids=lambda need: need.file)
def test_the_app_names_a_missing_library_before_qt_aborts(desktop, need):
    desktop(need.file)
    with pytest.raises(CommandError, match=f"apt-get install {need.debian}$"):
        qt.check_qt_requirements()


def test_wayland_asks_for_no_x_library(desktop, monkeypatch):
    desktop("libxcb-cursor.so.0", "libEGL.so.1")
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    with pytest.raises(CommandError, match=r"install libegl1$"):
        qt.check_qt_requirements()


def test_the_app_says_when_there_is_no_display(desktop, monkeypatch):
    desktop()
    monkeypatch.delenv("DISPLAY")
    with pytest.raises(CommandError, match="no display"):
        qt.check_qt_requirements()

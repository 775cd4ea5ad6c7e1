"""What the bundle takes and what it leaves."""

import re

import pytest
from PIL import Image

from bundle import contents, entry, icons
from targets.linux.libraries import missing_libraries, newest_glibc
from toolchain.project import ROOT, locked_package


def test_every_qt_module_that_the_app_imports_is_bundled():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "mdapp").rglob("*.py"))
    assert {"Core"} <= set(re.findall(r"PySide6\.Qt(\w+)", source)) <= contents.QT_LIBRARIES


@pytest.mark.parametrize(
    ("system", "place", "kept"),
    [
        ("win32", r"PySide6\Qt6Widgets.dll", True),
        ("win32", r"PySide6\Qt6Network.dll", False),
        ("win32", r"PySide6\opengl32sw.dll", False),
        ("win32", r"PySide6\plugins\platforms\qwindows.dll", True),
        ("win32", r"PySide6\plugins\imageformats\qjpeg.dll", False),
        ("win32", r"PySide6\translations\qtbase_ru.qm", True),
        ("win32", r"PySide6\translations\qtbase_ko.qm", False),
        ("win32", "VCRUNTIME140.dll", True),
        ("win32", "ucrtbase.dll", False),
        ("darwin", "PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus", True),
        ("darwin", "PySide6/Qt/lib/QtQml.framework/Versions/A/Resources/Info.plist", False),
        ("darwin", "PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("darwin", "sdl2dll/dll/SDL2_mixer.framework/Versions/A/SDL2_mixer", True),
        (
            "darwin",
            "sdl2dll/dll/SDL2_mixer.framework/Versions/A/Frameworks/gme.framework/Versions/A/gme",
            False,
        ),
        ("linux", "PySide6/Qt/lib/libQt6DBus.so.6", True),  # screen readers
        ("linux", "PySide6/Qt/plugins/platforms/libqwayland.so", True),
        ("linux", "PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("linux", "libxcb-cursor.so.0", True),
        ("linux", "libstdc++.so.6", False),
        ("linux", "libfontconfig.so.1", False),
        ("linux", "numpy.libs/libgfortran-1.so.5", True),
    ],
)
def test_only_what_is_used_is_kept(system, place, kept):
    assert contents.is_used((place, "/anywhere", "BINARY"), system) == kept


@pytest.mark.parametrize(("library", "kept"), [("libQt6Gui.so.6", True), ("libQt6Quick.so.6", False)])
def test_a_link_shares_the_fate_of_its_target(library, kept):
    assert contents.is_used((library, f"PySide6/Qt/lib/{library}", "SYMLINK"), "linux") == kept


@pytest.mark.parametrize(("framework", "kept"), [("QtGui", True), ("QtQuick", False)])
def test_the_links_inside_a_mac_framework_go_with_it(framework, kept):
    link = (f"PySide6/Qt/lib/{framework}.framework/Versions/Current", "A", "SYMLINK")
    assert contents.is_used(link, "darwin") == kept


def test_the_macs_mixer_keeps_no_link_that_dangles_or_hides_a_package():
    framework = "sdl2dll/dll/SDL2_mixer.framework"
    links = {
        f"{framework}/Frameworks": "Versions/Current/Frameworks",
        f"{framework}/Resources": "Versions/Current/Resources",
        "gme": f"{framework}/Versions/A/Frameworks/gme.framework/Versions/A/gme",
        "SDL2": contents.SDL["darwin"][0],
    }
    kept = contents.used_entries([(place, target, "SYMLINK") for place, target in links.items()], "darwin")
    assert [place for place, *_ in kept] == [f"{framework}/Resources"]


def test_the_newest_glibc_that_is_asked_for_is_found():
    assert newest_glibc("0x1 00 03 GLIBC_2.4\n0x2 00 02 GLIBC_2.38\n0x3 00 04 GLIBCXX_3.4.29") == 38


@pytest.mark.parametrize("part", ["GLib", "glibmm", "libsigc++", "libmount"])
def test_each_lgpl_part_of_the_linux_archive_names_its_source(part):
    lines = (ROOT / "resources" / "licences" / "prismatoid.txt").read_text("utf-8").splitlines()
    assert [line for line in lines if line.startswith(f"{part} ") and "https://" in line]


def test_a_library_that_is_neither_carried_nor_on_every_desktop_is_found_out():
    needed = {"libc.so.6", "libxcb.so.1", "libxcb-icccm.so.4", "libxcb-cursor.so.0"}
    assert missing_libraries(needed, carried={"libxcb-icccm.so.4"}) == ["libxcb-cursor.so.0"]


@pytest.mark.parametrize("original", [None, "/opt/lib"])
def test_other_programs_do_not_inherit_the_bundles_libraries(original):
    environment = {"LD_LIBRARY_PATH": "/bundle"} | ({"LD_LIBRARY_PATH_ORIG": original} if original else {})
    entry.keep_libraries_private(environment)
    assert environment.get("LD_LIBRARY_PATH") == original


def test_windows_and_mac_icons_have_small_and_retina_sizes(tmp_path):
    icons.write_icons(tmp_path)
    with Image.open(tmp_path / "mdapp.ico") as windows, Image.open(tmp_path / "mdapp.icns") as mac:
        assert {(16, 16), (48, 48), (256, 256)} <= windows.info["sizes"]
        assert {(16, 16, 2), (512, 512, 2)} <= set(mac.info["sizes"])
        left, _top, right, _bottom = mac.convert("RGBA").getbbox()
        assert right - left == pytest.approx(824, abs=4)


def needed_by(package):
    names = [dependency["name"] for dependency in locked_package(package).get("dependencies", [])]
    return {*names, *(further for name in names for further in needed_by(name))}


@pytest.mark.parametrize("package", sorted(needed_by("mdapp")))
def test_every_package_that_ships_has_its_licence(package):
    name = "qt-lgpl-3" if package in ("pyside6-essentials", "shiboken6") else package
    assert "copyright" in (ROOT / "resources" / "licences" / f"{name}.txt").read_text("utf-8").lower()

"""Checks the Mac's wheels on any system: `python -m targets.macos.wheels`, in the build environment."""

import os
from pathlib import Path

from macholib import mach_o
from macholib.MachO import MachO

from bundle import contents
from bundle.manifests import OLDEST_MACOS, release_numbers
from targets.smoke import expect
from toolchain import uv
from toolchain.project import build_folder
from toolchain.shell import make_empty_folder, print_step, run_script

PYTHON_VERSION = "3.11"
VERSION_FIELDS = {mach_o.LC_BUILD_VERSION: "minos", mach_o.LC_VERSION_MIN_MACOSX: "version"}
PROCESSORS = {"aarch64-apple-darwin": "ARM64", "x86_64-apple-darwin": "x86_64"}
NOT_SEARCHED = ("PySide6", "PIL")  # PySide6 is followed link by link, and PIL is left out of the bundle
QT_MODULES = ("QtCore", "QtGui", "QtWidgets", "QtSvg")


def main(_arguments: list[str]) -> int:
    os.environ["MACOSX_DEPLOYMENT_TARGET"] = OLDEST_MACOS  # uv takes no wheel for a newer system
    for triple, processor in PROCESSORS.items():
        print_step(f"Checking the locked wheels for {triple}")
        site = make_empty_folder(build_folder("darwin") / triple)
        uv.install_for(triple, PYTHON_VERSION, site, "build")
        _check_qt(site, processor)
        for file in _binaries(site):
            _check_and_list_links(file, processor)
    return 0


def _binaries(site: Path) -> list[Path]:
    """Return every library and extension module that the bundle may take, apart from Qt's."""
    found = (file for pattern in ("*.so", "*.dylib") for file in site.rglob(pattern))
    others = [file for file in found if file.relative_to(site).parts[0] not in NOT_SEARCHED]
    return [*others, *(site / file for file in contents.SDL["darwin"])]


def _check_qt(site: Path, processor: str) -> None:
    """Follow the links from each module and plugin in use, and find every library among those kept."""
    qt = site / "PySide6" / "Qt"
    plugins = [file for file in qt.glob("plugins/*/*.dylib") if _is_kept(file, site)]
    expect(len(plugins) == len(contents.QT_PLUGINS["darwin"]), f"Qt has only these plugins: {plugins}.")
    modules = [site / "PySide6" / f"{module}.abi3.so" for module in QT_MODULES]
    waiting = [*plugins, *modules, *site.glob("PySide6/libpyside6.*.dylib")]
    seen = set(waiting)
    while waiting:
        for link in _check_and_list_links(waiting.pop(), processor):
            file = qt / "lib" / link.removeprefix("@rpath/")
            if link.startswith("@rpath/Qt") and file not in seen:
                expect(_is_kept(file, site), f"the bundle would lack {link}.")
                seen.add(file)
                waiting.append(file)


def _is_kept(file: Path, site: Path) -> bool:
    return contents.is_used((file.relative_to(site).as_posix(), str(file), "BINARY"), "darwin")


def _check_and_list_links(file: Path, processor: str) -> list[str]:
    """Check that a file runs on that processor and the oldest macOS, and list the libraries it loads."""
    parts = {mach_o.CPU_TYPE_NAMES[part.header.cputype]: part for part in MachO(str(file)).headers}
    expect(processor in parts, f"{file.name} has no code for {processor}.")
    supported = release_numbers(OLDEST_MACOS)
    for header, command, _data in parts[processor].commands:
        if field := VERSION_FIELDS.get(header.cmd):
            needed = tuple(int(getattr(command, field)).to_bytes(3))  # a byte each for major, minor and patch
            expect(needed <= supported, f"{file.name} needs macOS {needed[0]}.{needed[1]}.")
    return [name for _index, _kind, name in parts[processor].walkRelocatables()]


if __name__ == "__main__":
    run_script(main)

"""The Linux archive: the frozen app, and a script that puts it into the desktop's menu."""

import platform
import shutil
import sys
import tarfile
from pathlib import Path

from targets import smoke
from targets.dist import download_name, move_to_dist
from targets.evidence import make_evidence_folder
from targets.freeze import freeze, native_python
from targets.linux.libraries import check_libraries
from toolchain.linux_packages import QT, QT_ON_X, SystemDependency, require
from toolchain.project import FILE_STEM, ROOT, RUNTIME_FOLDER, build_folder
from toolchain.runner import ProcessRunner
from toolchain.screen import ensure_display
from toolchain.shell import SetupError, print_step

HERE = Path(__file__).parent
TOOLS = (
    SystemDependency("objdump", "binutils", "binutils"),
    SystemDependency("desktop-file-validate", "desktop-file-utils", "desktop-file-utils"),
)


def build() -> None:
    if sys.platform != "linux":
        raise SetupError("The Linux archive can be built only on Linux.")
    require([*QT, *QT_ON_X, *TOOLS, *_python_library()])
    evidence = make_evidence_folder("linux")
    folder = freeze(native_python(), "linux", ProcessRunner(), evidence)
    check_libraries(folder)
    add_desktop_files(folder, build_folder("linux") / "icons" / "mdapp.png")
    archive = build_folder("linux") / download_name(f"linux-{platform.machine()}.tar.gz")
    print_step("Packing the archive")
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(folder, FILE_STEM, filter=_strip_owner)
    _smoke_test_archive(archive, evidence)
    move_to_dist(archive)


def add_desktop_files(folder: Path, icon: Path) -> None:
    for file in (HERE / "install.sh", HERE / "mdapp.desktop", HERE / "mdapp.xml", icon):
        shutil.copy(file, folder)
    shutil.copy(ROOT / "resources" / "art" / "common" / "icon.svg", folder / "mdapp.svg")
    (folder / "install.sh").chmod(0o755)


def _python_library() -> list[SystemDependency]:
    """Return the shared library that PyInstaller bundles, if a distribution's own Python may lack it."""
    name = f"libpython3.{sys.version_info.minor}"
    return [SystemDependency(f"{name}.so.1.0", name, "python")] if sys.base_prefix == "/usr" else []


def _strip_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def _smoke_test_archive(archive: Path, evidence: Path) -> None:
    with smoke.awkward_folder() as home, ensure_display() as display:
        print_step("Unpacking it, and installing it into an empty home")
        user = ProcessRunner().with_env(HOME=home, XDG_DATA_HOME=None, DISPLAY=display, QT_QPA_PLATFORM="xcb")
        user.run("tar", "-xf", archive, cwd=home)
        user.run(home / FILE_STEM / "install.sh")
        shutil.rmtree(home / FILE_STEM)
        share = home / ".local" / "share"
        user.run("desktop-file-validate", share / "applications" / "mdapp.desktop")
        smoke.check_resources(share / FILE_STEM / RUNTIME_FOLDER / "mdapp")
        program = home / ".local" / "bin" / "mdapp"
        without_python = user.with_env(PATH=program.parent, PYTHONPATH=None, PYTHONHOME=None)
        smoke.run_smoke_tests(smoke.PackagedApp(program, program, without_python, evidence))

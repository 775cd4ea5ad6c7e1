"""The Linux archive: the frozen app, and a script that puts it into the desktop's menu."""

import platform
import shutil
import sys
import tarfile
from pathlib import Path

from targets import smoke
from targets.evidence import Evidence
from targets.freeze import freeze, native_python
from targets.linux.libraries import check_libraries
from targets.outlet import deliver, download_name
from toolchain.linux_packages import QT, QT_ON_X, Need, require
from toolchain.project import ROOT, RUNTIME_FOLDER, STEM, workshop
from toolchain.runner import Runner
from toolchain.screen import screen
from toolchain.shell import SetupError, announce

HERE = Path(__file__).parent
TOOLS = (
    Need("objdump", "binutils", "binutils"),
    Need("desktop-file-validate", "desktop-file-utils", "desktop-file-utils"),
)


def build() -> None:
    if sys.platform != "linux":
        raise SetupError("The Linux archive can be built only on Linux.")
    require([*QT, *QT_ON_X, *TOOLS, *_python_library()])
    evidence = Evidence.begin("linux")
    folder = freeze(native_python(), "linux", Runner(), evidence)
    check_libraries(folder)
    add_desktop_files(folder, workshop("linux") / "icons" / "mdapp.png")
    archive = workshop("linux") / download_name(f"linux-{platform.machine()}.tar.gz")
    announce("Packing the archive")
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(folder, STEM, filter=_anonymous)
    _try_out(archive, evidence)
    deliver(archive)


def add_desktop_files(folder: Path, icon: Path) -> None:
    for file in (HERE / "install.sh", HERE / "mdapp.desktop", HERE / "mdapp.xml", icon):
        shutil.copy(file, folder)
    shutil.copy(ROOT / "resources" / "art" / "common" / "icon.svg", folder / "mdapp.svg")
    (folder / "install.sh").chmod(0o755)


def _python_library() -> list[Need]:
    """A distribution's own Python may come without the shared library that PyInstaller bundles."""
    name = f"libpython3.{sys.version_info.minor}"
    return [Need(f"{name}.so.1.0", name, "python")] if sys.base_prefix == "/usr" else []


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def _try_out(archive: Path, evidence: Evidence) -> None:
    with smoke.awkward_folder() as home, screen() as display:
        announce("Unpacking it, and installing it into an empty home")
        user = Runner({"HOME": home, "XDG_DATA_HOME": None, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb"})
        user.run("tar", "-xf", archive, cwd=home)
        user.run(home / STEM / "install.sh")
        shutil.rmtree(home / STEM)
        share = home / ".local" / "share"
        user.run("desktop-file-validate", share / "applications" / "mdapp.desktop")
        smoke.check_resources(share / STEM / RUNTIME_FOLDER / "mdapp")
        program = home / ".local" / "bin" / "mdapp"
        without_python = user.with_env(PATH=program.parent, PYTHONPATH=None, PYTHONHOME=None)
        smoke.try_out(smoke.App(program, program, without_python, evidence))

"""Packing the frozen folder into an installer."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from bundle.manifests import release_numbers
from targets.dist import download_name
from targets.freeze import NOTICES_FILE
from targets.smoke import expect
from toolchain import project
from toolchain.linux_packages import SystemDependency, require
from toolchain.shell import SetupError, advise_command, print_step, run, run_with_retries

MAX_BYTES = 45_000_000
_INSTALL_ON_WINDOWS = (
    ("winget", "install", "--exact", "--id", "NSIS.NSIS", "--source", "winget"),
    ("choco", "install", "nsis", "--yes"),
)


def ensure_makensis() -> str:
    if sys.platform == "linux":
        require([SystemDependency("makensis", "nsis", "nsis")])
    for command in _INSTALL_ON_WINDOWS:
        if sys.platform == "win32" and not _find_makensis() and shutil.which(command[0]):
            print_step(f"Installing NSIS with {command[0]}")
            with suppress(SetupError, OSError):  # the other may do better
                run_with_retries(*command, tries=2)
    if found := _find_makensis():
        return found
    raise advise_command("NSIS is missing.", " ".join(_INSTALL_ON_WINDOWS[0]))


def build_installer(makensis: str, folder: Path) -> Path:
    print_step("Packing the installer")
    installer = project.build_folder("win32") / download_name("windows-x64-setup.exe")
    values = {
        # NSIS for Windows comes with 32-bit parts only, and Wine for 64 bits cannot run those.
        "TARGET": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
        "SOURCE": folder,
        "OUTPUT": installer,
        "ICONS": project.build_folder("win32") / "icons",
        "TITLE": project.TITLE,
        "STEM": project.FILE_STEM,
        "EXTENSION": project.EXTENSION,
        "RUNTIME_FOLDER": project.RUNTIME_FOLDER,
        "NOTICES": NOTICES_FILE,
        "VERSION": project.version(),
        "RELEASE": ".".join(map(str, release_numbers(project.version()))),
        "KILOBYTES": sum(file.stat().st_size for file in folder.rglob("*")) // 1024,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    script = Path(__file__).with_name("installer.nsi")
    run(makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script, env={"LC_ALL": "C.UTF-8"})
    size = installer.stat().st_size
    expect(size <= MAX_BYTES, f"the installer has {size:,} bytes, and may have {MAX_BYTES:,}.")
    return installer


def _find_makensis() -> str | None:
    """Look on the path and in the usual folder, as NSIS does not put itself on the path."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)

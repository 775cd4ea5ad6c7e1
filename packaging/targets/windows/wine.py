"""Sets up Wine and a Python for Windows, to build and test the installer on Linux."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from targets.smoke import expect
from toolchain import uv
from toolchain.environment import fingerprint
from toolchain.linux_packages import SystemDependency
from toolchain.project import ROOT, build_folder
from toolchain.runner import RUN_TIMEOUT_SECONDS, ProcessRunner
from toolchain.shell import Argument, SetupError, make_empty_folder, print_step, run

PYTHON_VERSION = "3.11"
C_COMPILER = "x86_64-w64-mingw32-gcc"
TOOLS = (
    SystemDependency("wine", "wine wine64", "wine"),
    SystemDependency(C_COMPILER, "gcc-mingw-w64-x86-64-win32", "mingw-w64-gcc"),
)
STAND_INS = sorted(Path(__file__).with_name("stand_ins").glob("*.c"))

_OVERRIDES = (
    "mscoree,mshtml=",  # or Wine offers to download them
    "winemenubuilder.exe=d",  # or shortcuts land in the Linux desktop's menu
    "winedbg.exe=d",  # or a crash waits for ever in the debugger
    "ucrtbase=n,b",  # Wine's own lacks functions that numpy calls
)
_VISUAL_C = "msvcp140,msvcp140_1,msvcp140_2,vcruntime140,vcruntime140_1"


class WineRunner(ProcessRunner):
    def to_target_path(self, word: Argument) -> str:
        if isinstance(word, str):
            return word
        drive_c = Path(str(self.env["WINEPREFIX"]), "drive_c")
        drive, root = ("C:", drive_c) if word.is_relative_to(drive_c) else ("Z:", Path(word.anchor))
        return "\\".join([drive, *word.relative_to(root).parts])

    def command_line(self, *words: Argument) -> list[str]:
        return ["wine", *super().command_line(*words)]

    def to_host_path(self, spelling: str) -> Path:
        drive, *parts = spelling.split("\\")
        return Path(str(self.env["WINEPREFIX"]), "dosdevices", drive.lower(), *parts).resolve()

    def with_python_libraries(self, python: Path) -> Self:
        """Return a runner whose path has the folder where conda's Python keeps its modules' libraries."""
        return self.with_env(WINEPATH=python.parent / "Library" / "bin")

    def without_visual_c(self) -> Self:
        """Return a runner without Wine's built-in Visual C++ libraries, which a new Windows lacks too."""
        return self.with_env(WINEDLLOVERRIDES=";".join([*_OVERRIDES, f"{_VISUAL_C}=n"]))

    def run_tool(self, *command: str) -> int:
        """Run one of Wine's own programs with no pipes, which what it leaves running would hold open."""
        nowhere = subprocess.DEVNULL
        env = self.merged_environment()
        return subprocess.call(
            command, env=env, stdin=nowhere, stdout=nowhere, stderr=nowhere, timeout=RUN_TIMEOUT_SECONDS
        )


def windows_python(group: str) -> Path:
    """Return a Python for Windows with a group's locked packages. It is kept until the lock changes."""
    folder = build_folder("win32") / f"python-{PYTHON_VERSION}-{group}"
    stamp, wanted = folder / "lock.stamp", fingerprint(ROOT / "uv.lock")
    if not (stamp.exists() and stamp.read_text("ascii") == wanted):
        if not shutil.which("micromamba"):
            raise SetupError(
                "A Python for Windows is fetched with micromamba, which is not on the path. Install it, "
                "and try again: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
            )
        print_step("Fetching Python and the locked packages for Windows")
        make_empty_folder(folder).rmdir()
        source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
        package = f"python={PYTHON_VERSION}"
        run("micromamba", "create", "--yes", "--quiet", "--prefix", folder, *source, package)
        shutil.rmtree(folder / "lib", ignore_errors=True)  # Wine would take it for Lib
        uv.install_for("x86_64-pc-windows-msvc", PYTHON_VERSION, folder / "Lib" / "site-packages", group)
        stamp.write_text(wanted, "ascii")
    return folder / "python.exe"


@contextmanager
def fresh_prefix(prefix: Path, python: Path, display: str | None) -> Iterator[WineRunner]:
    """Yield a runner for a new, empty Windows 10. Whatever still runs in it is ended with the block."""
    print_step(f"Making a clean Wine prefix in {prefix}")
    wine = WineRunner(
        {
            "WINEPREFIX": str(make_empty_folder(prefix)),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ";".join(_OVERRIDES),
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",  # Wine reads file names in the locale's encoding
            "QT_QPA_PLATFORM": None,
        }
    )
    try:
        if wine.run_tool("wine", "wineboot", "--init") or wine.run_tool("wine", "winecfg", "-v", "win10"):
            raise SetupError("Wine could not make a prefix; run `wine wineboot` to see why.")
        wine.run_tool("wineserver", "--wait")
        _add_missing_dlls(prefix / "drive_c" / "windows" / "system32", python)
        wine.run_tool("wineserver", "--persistent")
        wine.run_tool("wine", "wineboot")
        yield wine
    finally:
        wine.run_tool("wineserver", "--kill")


def check_no_stand_ins(folder: Path) -> None:
    """Fail if the bundle holds a stand-in DLL, which on real Windows would hide the true library."""
    names = {f"{source.stem}.dll" for source in STAND_INS}
    found = [file.name for file in folder.rglob("*") if file.name.lower() in names]
    expect(not found, f"it holds {', '.join(found)}, which only Wine may have.")


def _add_missing_dlls(system32: Path, python: Path) -> None:
    for source in STAND_INS:
        if not (library := system32 / f"{source.stem}.dll").exists():
            run(C_COMPILER, "-shared", "-s", "-o", library, source, "-ladvapi32")
    (system32 / "ucrtbase.dll").unlink()  # it may be a link to Wine's own
    shutil.copy(python.with_name("ucrtbase.dll"), system32)

"""A virtual environment that holds the locked versions."""

import hashlib
import os
import sys
import sysconfig
from pathlib import Path

from toolchain.project import ROOT
from toolchain.shell import print_step, run

# Every locked package has wheels up to this Python.
NEWEST_PYTHON = (3, 14)


def prepare(group: str | None = None, folder: Path = ROOT / ".venv") -> Path:
    """Update the environment and return its Python. If nothing changed, it needs no program or network."""
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    stamp = folder / f"{group or 'app'}.stamp"
    wanted = fingerprint(ROOT / "pyproject.toml", ROOT / "uv.lock")
    if not (python.exists() and stamp.exists() and stamp.read_text("ascii") == wanted):
        _install(group, folder, python)
        (folder / "app.stamp").write_text(wanted, "ascii")  # every group comes with the app
        stamp.write_text(wanted, "ascii")
    return python


def fingerprint(*files: Path) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def base_python() -> str:
    """Return this Python if there are wheels for it, or else a request by which uv finds or fetches one."""
    if sysconfig.get_platform() in ("win32", "win-arm64"):  # pymunk or Qt has none; x64 runs on Arm too
        return f"cpython-3.{NEWEST_PYTHON[1]}-windows-x86_64-none"
    has_wheels = sys.version_info[:2] <= NEWEST_PYTHON and not sysconfig.get_config_var("Py_GIL_DISABLED")
    return sys.executable if has_wheels else f"cpython>=3.11,<3.{NEWEST_PYTHON[1] + 1}"


def _install(group: str | None, folder: Path, python: Path) -> None:
    from toolchain import uv  # slow to import, and needed only the first time

    program = uv.ensure_installed()
    print_step(f"Installing the locked packages into {folder}")
    options = ["--frozen", "--inexact", "--no-default-groups", *(["--group", group] if group else [])]
    options += ["--python", str(python) if python.exists() else base_python()]
    run(program, "sync", *options, cwd=ROOT, env={"UV_PROJECT_ENVIRONMENT": str(folder)})
    _make_pth_relative(folder)


def _make_pth_relative(folder: Path) -> None:
    """Avoid accents in the path, as Python 3.11 reads a .pth file in the locale's encoding."""
    for link in [*folder.glob("[Ll]ib/site-packages/*mdapp.pth"), *folder.glob("lib/*/*/*mdapp.pth")]:
        link.unlink()  # it may be a hard link into uv's cache
        link.write_text(os.path.relpath(ROOT, link.parent) + "\n", "ascii")

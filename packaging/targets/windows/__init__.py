"""The Windows installer, built on Windows itself or on Linux under Wine."""

import sys
from pathlib import Path

from targets import smoke
from targets.dist import move_to_dist
from targets.evidence import make_evidence_folder
from targets.freeze import freeze, native_python
from targets.windows import nsis, wine
from targets.windows.installer_checks import check_installer
from toolchain.linux_packages import require
from toolchain.project import build_folder
from toolchain.runner import ProcessRunner
from toolchain.screen import ensure_display
from toolchain.shell import SetupError


def build() -> None:
    builders = {"win32": _build_natively, "linux": _build_under_wine}
    if sys.platform not in builders:
        raise SetupError("The Windows installer can be built only on Windows or Linux.")
    move_to_dist(builders[sys.platform](make_evidence_folder("win32")))


def _build_natively(evidence: Path) -> Path:
    compiler = nsis.ensure_makensis()
    installer = nsis.build_installer(compiler, freeze(native_python(), "win32", ProcessRunner(), evidence))
    with smoke.awkward_folder() as folder:
        check_installer(installer, folder, ProcessRunner(), evidence)
    return installer


def _build_under_wine(evidence: Path) -> Path:
    require(wine.TOOLS)
    compiler = nsis.ensure_makensis()
    python = wine.windows_python("build")
    with ensure_display() as display:
        with wine.fresh_prefix(build_folder("win32") / "build-prefix", python, display) as runner:
            folder = freeze(python, "win32", runner.with_python_libraries(python), evidence)
        wine.check_no_stand_ins(folder)
        installer = nsis.build_installer(compiler, folder)
        prefix = build_folder("win32") / "trial-prefix"
        with wine.fresh_prefix(prefix, python, display) as runner:
            place = prefix / "drive_c" / smoke.AWKWARD_NAME
            check_installer(installer, place, runner.without_visual_c(), evidence)
    return installer

"""The Windows installer, built on Windows itself or on Linux under Wine."""

import sys
from pathlib import Path

from targets import smoke
from targets.evidence import Evidence
from targets.freeze import freeze, native_python
from targets.outlet import deliver
from targets.windows import nsis, wine
from targets.windows.trial import try_installer
from toolchain.linux_packages import require
from toolchain.project import workshop
from toolchain.runner import Runner
from toolchain.screen import screen
from toolchain.shell import SetupError


def build() -> None:
    builders = {"win32": _build_natively, "linux": _build_under_wine}
    if sys.platform not in builders:
        raise SetupError("The Windows installer can be built only on Windows or Linux.")
    deliver(builders[sys.platform](Evidence.begin("win32")))


def _build_natively(evidence: Evidence) -> Path:
    compiler = nsis.compiler()
    installer = nsis.pack(compiler, freeze(native_python(), "win32", Runner(), evidence))
    with smoke.awkward_folder() as folder:
        try_installer(installer, folder, Runner(), evidence)
    return installer


def _build_under_wine(evidence: Evidence) -> Path:
    require(wine.TOOLS)
    compiler = nsis.compiler()
    python = wine.windows_python("build")
    with screen() as display:
        with wine.fresh_prefix(workshop("win32") / "build-prefix", python, display) as runner:
            folder = freeze(python, "win32", runner.for_python(python), evidence)
        wine.refuse_stand_ins(folder)
        installer = nsis.pack(compiler, folder)
        prefix = workshop("win32") / "trial-prefix"
        with wine.fresh_prefix(prefix, python, display) as runner:
            try_installer(
                installer, prefix / "drive_c" / smoke.AWKWARD_NAME, runner.without_visual_c(), evidence
            )
    return installer

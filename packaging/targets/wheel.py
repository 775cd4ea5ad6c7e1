"""The Python package, tried in an environment of its own outside the checkout."""

import sys

from targets import smoke
from targets.evidence import Evidence
from targets.outlet import deliver
from toolchain import environment, linux_packages, uv
from toolchain.project import ROOT, workshop
from toolchain.runner import Runner
from toolchain.screen import screen
from toolchain.shell import announce, emptied, run


def build() -> None:
    linux_packages.require_qt(on_x=True)
    folder = emptied(workshop("wheel"))
    evidence = Evidence.begin("wheel")
    announce("Building the wheel")
    run(uv.program(), "build", "--quiet", "--wheel", "--out-dir", folder, ROOT)
    (wheel,) = folder.glob("*.whl")
    with smoke.awkward_folder() as venv, screen() as display:
        announce("Installing it with the newest packages that it allows")
        run(uv.program(), "venv", "--quiet", "--python", environment.base_python(), venv, cwd=venv)
        run(uv.program(), "pip", "install", "--quiet", "--python", venv, wheel, cwd=venv)
        smoke.check_resources(next(venv.glob("**/site-packages/mdapp")))
        programs, ending = (venv / "Scripts", ".exe") if sys.platform == "win32" else (venv / "bin", "")
        runner = Runner({"DISPLAY": display, "PYTHONPATH": None})
        app = smoke.App(programs / f"mdapp{ending}", programs / f"mdapp-window{ending}", runner, evidence)
        smoke.try_out(app)
    deliver(wheel)

"""The Python package, tried in an environment of its own outside the checkout."""

import sys

from targets import smoke
from targets.dist import move_to_dist
from targets.evidence import make_evidence_folder
from toolchain import environment, linux_packages, uv
from toolchain.project import ROOT, build_folder
from toolchain.runner import ProcessRunner
from toolchain.screen import ensure_display
from toolchain.shell import make_empty_folder, print_step, run


def build() -> None:
    linux_packages.require_qt(on_x=True)
    folder = make_empty_folder(build_folder("wheel"))
    evidence = make_evidence_folder("wheel")
    print_step("Building the wheel")
    run(uv.ensure_installed(), "build", "--quiet", "--wheel", "--out-dir", folder, ROOT)
    (wheel,) = folder.glob("*.whl")
    with smoke.awkward_folder() as venv, ensure_display() as display:
        print_step("Installing it with the newest packages that it allows")
        run(uv.ensure_installed(), "venv", "--quiet", "--python", environment.base_python(), venv, cwd=venv)
        run(uv.ensure_installed(), "pip", "install", "--quiet", "--python", venv, wheel, cwd=venv)
        smoke.check_resources(next(venv.glob("**/site-packages/mdapp")))
        programs, ending = (venv / "Scripts", ".exe") if sys.platform == "win32" else (venv / "bin", "")
        runner = ProcessRunner({"DISPLAY": display, "PYTHONPATH": None})
        console, window = programs / f"mdapp{ending}", programs / f"mdapp-window{ending}"
        smoke.run_smoke_tests(smoke.PackagedApp(console, window, runner, evidence))
    move_to_dist(wheel)

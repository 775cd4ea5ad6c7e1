"""From the source to a folder that runs without Python."""

import sys
from pathlib import Path

from targets.evidence import Evidence
from toolchain import environment
from toolchain.project import PACKAGING, ROOT, STEM, workshop
from toolchain.runner import Runner
from toolchain.shell import announce, emptied

NOTICES = "THIRD-PARTY-LICENCES.txt"


def native_python() -> Path:
    """Not the one in .venv, where PyInstaller would find the test tools and bundle some of them."""
    return environment.prepare("build", workshop(sys.platform) / "venv")


def freeze(python: Path, system: str, runner: Runner, evidence: Evidence) -> Path:
    """Run the spec with a Python for that `sys.platform`. Returns the app's folder."""
    announce("Freezing the app")
    folder = workshop(system)
    frozen, work = emptied(folder / "frozen"), emptied(folder / "pyinstaller")
    runner.run(python, "-m", "bundle.icons", folder / "icons", cwd=PACKAGING)
    spec = PACKAGING / "mdapp.spec"
    result = runner.run(
        python, "-m", "PyInstaller", "--distpath", frozen, "--workpath", work, spec, cwd=folder
    )
    evidence.log("pyinstaller", result.stderr)
    write_notices(frozen / STEM)
    return frozen / STEM


def write_notices(folder: Path) -> None:
    """The licences of the About box, where they can be read without starting the app."""
    resources = ROOT / "resources"
    files = [*sorted(resources.glob("licences/*.txt")), *sorted(resources.glob("fonts/*.txt"))]
    text = "\n\n".join(f"=== {file.stem} ===\n\n{file.read_text('utf-8')}" for file in files)
    (folder / NOTICES).write_text(text, "utf-8")

"""Freezes the source with PyInstaller into a folder that runs without Python."""

import sys
from pathlib import Path

from targets.evidence import append_log
from toolchain import environment
from toolchain.project import FILE_STEM, PACKAGING, ROOT, build_folder
from toolchain.runner import ProcessRunner
from toolchain.shell import Argument, make_empty_folder, print_step

NOTICES_FILE = "THIRD-PARTY-LICENCES.txt"


def native_python() -> Path:
    """Return the build's own Python. In .venv, PyInstaller would find the test tools and bundle some."""
    return environment.prepare("build", build_folder(sys.platform) / "venv")


def freeze(python: Path, system: str, runner: ProcessRunner, evidence: Path) -> Path:
    """Run the spec with a Python for that `sys.platform`. Returns the app's folder."""
    print_step("Freezing the app")
    folder = build_folder(system)
    frozen, work = make_empty_folder(folder / "frozen"), make_empty_folder(folder / "pyinstaller")
    runner.run(python, "-m", "bundle.icons", folder / "icons", cwd=PACKAGING)
    arguments: list[Argument] = ["--distpath", frozen, "--workpath", work, PACKAGING / "mdapp.spec"]
    result = runner.run(python, "-m", "PyInstaller", *arguments, cwd=folder)
    append_log(evidence, "pyinstaller", result.stderr)
    write_notices(frozen / FILE_STEM)
    return frozen / FILE_STEM


def write_notices(folder: Path) -> None:
    """Write the About box's licences to a file, where they can be read without starting the app."""
    resources = ROOT / "resources"
    files = [*sorted(resources.glob("licences/*.txt")), *sorted(resources.glob("fonts/*.txt"))]
    text = "\n\n".join(f"=== {file.stem} ===\n\n{file.read_text('utf-8')}" for file in files)
    (folder / NOTICES_FILE).write_text(text, "utf-8")

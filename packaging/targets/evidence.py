"""The logs and pictures of a build, which stay in `build/TARGET/evidence` whether it passes or fails."""

from pathlib import Path

from toolchain.project import build_folder
from toolchain.shell import make_empty_folder


def make_evidence_folder(system: str) -> Path:
    """Create the folder for this `sys.platform`, deleting what the last build left in it."""
    return make_empty_folder(build_folder(system) / "evidence")


def append_log(evidence: Path, name: str, text: str) -> None:
    if text:
        with (evidence / f"{name}.log").open("a", encoding="utf-8") as file:
            file.write(text)

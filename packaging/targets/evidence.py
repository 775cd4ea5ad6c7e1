"""The logs and pictures of a build, which stay in `build/TARGET/evidence` whether it passes or fails."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from toolchain.project import build_folder
from toolchain.shell import make_empty_folder


@dataclass(frozen=True)
class EvidenceFolder:
    folder: Path

    @classmethod
    def create_empty(cls, system: str) -> Self:
        """Create the folder for this `sys.platform`, deleting what the last build left in it."""
        return cls(make_empty_folder(build_folder(system) / "evidence"))

    def append_log(self, name: str, text: str) -> None:
        if text:
            with (self.folder / f"{name}.log").open("a", encoding="utf-8") as file:
                file.write(text)

    def copy_file_in(self, file: Path) -> None:
        shutil.copy(file, self.folder)

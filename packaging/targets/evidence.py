"""The logs and pictures of a build, which stay in `build/TARGET/evidence` whether it passes or fails."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from toolchain.project import workshop
from toolchain.shell import emptied


@dataclass(frozen=True)
class Evidence:
    folder: Path

    @classmethod
    def begin(cls, system: str) -> Self:
        """Throw away that of the last build for this `sys.platform`."""
        return cls(emptied(workshop(system) / "evidence"))

    def log(self, name: str, text: str) -> None:
        if text:
            with (self.folder / f"{name}.log").open("a", encoding="utf-8") as file:
                file.write(text)

    def keep(self, file: Path) -> None:
        shutil.copy(file, self.folder)

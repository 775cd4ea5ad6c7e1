"""Starting the programs of the system that is being built for."""

import os
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from toolchain.shell import SetupError, Word

PATIENCE_SECONDS = 900  # only a program that hangs takes this long


@dataclass(frozen=True)
class Runner:
    """Runs programs natively. `env` adds to the environment, and there None takes a variable away."""

    env: Mapping[str, Word | None] = field(default_factory=dict)

    def spell(self, word: Word) -> str:
        """A path as the program must be told it."""
        return str(word)

    def locate(self, spelling: str) -> Path:
        """The reverse of `spell`."""
        return Path(spelling)

    def command(self, *words: Word) -> list[str]:
        return [self.spell(word) for word in words]

    def with_env(self, **variables: Word | None) -> Self:
        return replace(self, env={**self.env, **variables})

    def attempt(self, *words: Word, cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
        with self.started(*words, cwd=cwd) as process:
            output, errors = process.communicate(timeout=PATIENCE_SECONDS)
        return subprocess.CompletedProcess(process.args, process.returncode, output, errors)

    def run(self, *words: Word, cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
        """Shows the program's output only if it fails."""
        result = self.attempt(*words, cwd=cwd)
        if result.returncode:
            failure = f"{Path(words[0]).name} failed with status {result.returncode}."
            raise SetupError(f"{failure}\n{result.stdout}{result.stderr}".strip())
        return result

    @contextmanager
    def started(self, *words: Word, cwd: Path | None = None) -> Iterator[subprocess.Popen[str]]:
        """The program is ended with the block. It writes to pipes, as a file upsets Python under Wine."""
        with subprocess.Popen(
            self.command(*words),
            cwd=cwd,
            env=self.environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def environment(self) -> dict[str, str]:
        variables = {**os.environ, **self.env}
        return {name: self.spell(value) for name, value in variables.items() if value is not None}

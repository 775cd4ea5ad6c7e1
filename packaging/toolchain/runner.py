"""Starting the programs of the system that is being built for."""

import os
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from toolchain.shell import Argument, SetupError

RUN_TIMEOUT_SECONDS = 900  # only a program that hangs takes this long


@dataclass(frozen=True)
class ProcessRunner:
    """Runs programs natively. `env` adds to the environment, and a value of None removes a variable."""

    env: Mapping[str, Argument | None] = field(default_factory=dict)

    def to_target_path(self, word: Argument) -> str:
        """Return a path as the program on the target system must be given it."""
        return str(word)

    def to_host_path(self, spelling: str) -> Path:
        return Path(spelling)

    def command_line(self, *words: Argument) -> list[str]:
        return [self.to_target_path(word) for word in words]

    def with_env(self, **variables: Argument | None) -> Self:
        return replace(self, env={**self.env, **variables})

    def run_unchecked(self, *words: Argument, cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
        with self.start_process(*words, cwd=cwd) as process:
            output, errors = process.communicate(timeout=RUN_TIMEOUT_SECONDS)
        return subprocess.CompletedProcess(process.args, process.returncode, output, errors)

    def run(self, *words: Argument, cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
        """Run a program to its end. If it fails, raise `SetupError` with its output."""
        result = self.run_unchecked(*words, cwd=cwd)
        if result.returncode:
            failure = f"{Path(words[0]).name} failed with status {result.returncode}."
            raise SetupError(f"{failure}\n{result.stdout}{result.stderr}".strip())
        return result

    @contextmanager
    def start_process(self, *words: Argument, cwd: Path | None = None) -> Iterator[subprocess.Popen[str]]:
        """Run a program until the block ends. It writes to pipes, as a file upsets Python under Wine."""
        with subprocess.Popen(
            self.command_line(*words),
            cwd=cwd,
            env=self.merged_environment(),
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

    def merged_environment(self) -> dict[str, str]:
        variables = {**os.environ, **self.env}
        return {name: self.to_target_path(value) for name, value in variables.items() if value is not None}

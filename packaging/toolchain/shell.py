"""Running other programs, and failing with one plain line."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

Argument = str | Path
TRY_SECONDS, PAUSE_SECONDS = 300, 15


class SetupError(Exception):
    """An error that ends the script with just its message."""


def advise_command(problem: str, line: str) -> SetupError:
    """Return an error that gives the command line which solves the problem."""
    return SetupError(f"{problem} Run this line, and try again:\n\n{line}\n")


def print_step(step: str) -> None:
    print(f"==> {step}", file=sys.stderr, flush=True)


def run(*command: Argument, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> None:
    """Run a command with `env` added. Its output goes to standard error, as standard output is the app's."""
    status = subprocess.call(command, cwd=cwd, env={**os.environ, **(env or {})}, stdout=2)
    if status:
        raise SetupError(f"{Path(command[0]).name} failed with status {status}; its own words are above.")


def run_with_retries(*command: Argument, tries: int = 8) -> None:
    for attempt in range(tries):
        time.sleep(PAUSE_SECONDS if attempt else 0)
        with suppress(subprocess.TimeoutExpired):
            if not subprocess.call(command, stdin=subprocess.DEVNULL, stdout=2, timeout=TRY_SECONDS):
                return
    raise SetupError(f"{Path(command[0]).name} failed {tries} times; its own words are above.")


def succeeds(*command: Argument) -> bool:
    try:
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0
    except OSError:
        return False


def output_of(*command: Argument) -> str:
    result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if result.returncode:
        raise SetupError(f"{Path(command[0]).name} failed: {(result.stderr + result.stdout).strip()}")
    return result.stdout


def make_empty_folder(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def run_script(main: Callable[[list[str]], int]) -> NoReturn:
    try:
        sys.exit(main(sys.argv[1:]))
    except (SetupError, OSError, subprocess.TimeoutExpired) as error:
        sys.exit(f"{Path(sys.argv[0]).name}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)

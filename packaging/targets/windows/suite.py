"""The test suite, with a Python for Windows under Wine."""

import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

from bundle import manifests
from targets.windows import wine
from toolchain.linux_packages import require
from toolchain.project import ROOT, workshop
from toolchain.screen import screen
from toolchain.shell import announce, emptied


def run_under_wine(arguments: list[str]) -> int:
    """`arguments` are Python's."""
    require(wine.TOOLS)
    python = wine.windows_python("dev")
    metadata = emptied(workshop("win32") / "test-metadata")
    file, place = manifests.package_metadata(metadata)
    shutil.move(file, emptied(metadata / place))
    with screen() as display, wine.fresh_prefix(workshop("win32") / "test-prefix", python, display) as prefix:
        runner = prefix.for_python(python).with_env(
            PYTHONPATH=f"{prefix.spell(ROOT)};{prefix.spell(metadata)}"
        )
        words = [Path(word) if word.startswith(str(ROOT)) else word for word in arguments]
        announce("Running the tests under Wine")
        with subprocess.Popen(
            runner.command(python, *words),
            env=runner.environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,  # a file upsets Python under Wine
            stderr=subprocess.STDOUT,
        ) as tests:
            # Not to the end of the pipe, which a process that a test has left behind may hold open.
            assert tests.stdout
            relay = threading.Thread(target=_relay, args=(os.dup(tests.stdout.fileno()),), daemon=True)
            relay.start()
        relay.join(1)
        return tests.returncode


def _relay(pipe: int) -> None:
    while output := os.read(pipe, 4096):
        os.write(sys.stdout.fileno(), output)

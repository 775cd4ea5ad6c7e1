"""The test suite, with a Python for Windows under Wine."""

import os
import shutil
import subprocess
import sys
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
            assert tests.stdout
            while output := os.read(tests.stdout.fileno(), 4096):
                sys.stdout.buffer.write(output)
                sys.stdout.buffer.flush()
        return tests.returncode

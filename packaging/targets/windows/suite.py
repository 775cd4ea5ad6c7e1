"""Runs the test suite with a Python for Windows under Wine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from threading import Thread

from bundle import manifests
from targets.windows import wine
from toolchain.linux_packages import require
from toolchain.project import ROOT, build_folder
from toolchain.screen import ensure_display
from toolchain.shell import make_empty_folder, print_step


def run_under_wine(arguments: list[str]) -> int:
    """Run a Python for Windows with these arguments, and return its exit status."""
    require(wine.TOOLS)
    python = wine.windows_python("dev")
    metadata = make_empty_folder(build_folder("win32") / "test-metadata")
    file, place = manifests.package_metadata(metadata)
    shutil.move(file, make_empty_folder(metadata / place))
    prefix = build_folder("win32") / "test-prefix"
    with ensure_display() as display, wine.fresh_prefix(prefix, python, display) as plain:
        import_path = ";".join(map(plain.to_target_path, (ROOT, metadata)))
        runner = plain.with_python_libraries(python).with_env(PYTHONPATH=import_path)
        words = [Path(word) if word.startswith(str(ROOT)) else word for word in arguments]
        print_step("Running the tests under Wine")
        with subprocess.Popen(
            runner.command_line(python, *words),
            env=runner.merged_environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,  # a file upsets Python under Wine
            stderr=subprocess.STDOUT,
        ) as tests:
            # A thread copies the output, as a process that a test left behind may hold the pipe open.
            assert tests.stdout
            relay = Thread(target=_copy_to_stdout, args=(os.dup(tests.stdout.fileno()),), daemon=True)
            relay.start()
        relay.join(1)
        return tests.returncode


def _copy_to_stdout(pipe: int) -> None:
    while output := os.read(pipe, 4096):
        os.write(sys.stdout.fileno(), output)

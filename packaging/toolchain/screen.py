"""A screen for the windows that a build opens."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from toolchain.linux_packages import XVFB, require
from toolchain.shell import SetupError


@contextmanager
def ensure_display() -> Iterator[str | None]:
    """Yield the value for DISPLAY. Where Linux has no display, a virtual one lasts as long as the block."""
    if sys.platform != "linux" or os.environ.get("DISPLAY"):
        yield os.environ.get("DISPLAY")
        return
    require([XVFB])
    # Xvfb picks a free number, and prints it once it is ready.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            if not (server.stdout and (number := server.stdout.readline().strip())):
                raise SetupError("Xvfb did not start.")
            yield f":{number}"
        finally:
            server.terminate()

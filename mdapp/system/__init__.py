"""What differs between Linux, Windows and macOS. The app asks `system.current`, which a test may replace."""

import sys

from mdapp.system.base import System as System
from mdapp.system.linux import Linux
from mdapp.system.macos import MacOS
from mdapp.system.windows import Windows

current: System = {"win32": Windows, "darwin": MacOS}.get(sys.platform, Linux)()

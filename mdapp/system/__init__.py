"""What differs between Linux, Windows and macOS. The app asks `system.current`, which a test may replace."""

import sys

from mdapp.system.base import System as System
from mdapp.system.linux import LinuxSystem
from mdapp.system.macos import MacSystem
from mdapp.system.windows import WindowsSystem

current: System = {"win32": WindowsSystem, "darwin": MacSystem}.get(sys.platform, LinuxSystem)()

"""The helpers of run.py and build.py, which start with nothing but the standard library."""

import sys

from toolchain.project import ROOT

sys.path.append(str(ROOT))  # for the app's table of Linux libraries, before the app is installed

"""Build what players download into dist/, and then test it.

python packaging/build.py windows|macos|linux|wheel
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (this may be started by any Python)
    sys.exit("The build needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

from argparse import ArgumentParser

from targets import linux, macos, wheel, windows
from toolchain.shell import run_script

TARGETS = {"windows": windows.build, "macos": macos.build, "linux": linux.build, "wheel": wheel.build}


def main(arguments: "list[str]") -> int:
    parser = ArgumentParser(description="Build what players download into dist/, and then test it.")
    parser.add_argument("target", choices=TARGETS)
    TARGETS[parser.parse_args(arguments).target]()
    return 0


if __name__ == "__main__":
    run_script(main)

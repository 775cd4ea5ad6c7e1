"""The first code of the app that a frozen build runs."""

import os
import sys
from collections.abc import MutableMapping

from mdapp.cli import main


def keep_libraries_private(environment: MutableMapping[str, str]) -> None:
    """Hide the bundle's libraries from programs that the app opens, which could crash on its Qt."""
    environment.pop("LD_LIBRARY_PATH", None)
    if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
        environment["LD_LIBRARY_PATH"] = original
    # The computer players' process does need the bundle's libraries, so it must find them afresh.
    environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    if sys.platform == "linux":
        keep_libraries_private(os.environ)
    sys.exit(main())

"""What the two commands that load Qt share."""

import os
import sys
from argparse import ArgumentParser

from mdapp.cli.console import CommandError
from mdapp.system.linux_libraries import QT, QT_ON_X, window_uses_x
from mdapp.ui.i18n.languages import LANGUAGES


def add_language_argument(parser: ArgumentParser) -> None:
    codes = ", ".join(LANGUAGES)
    parser.add_argument("--language", type=_language_code, choices=LANGUAGES, metavar="CODE", help=codes)


def _language_code(text: str) -> str:
    """Return a code as the app spells it, such as `pt_BR` for `pt-br`."""
    language, mark, region = text.replace("-", "_").partition("_")
    return language.lower() + mark + region.upper()


def check_qt_requirements() -> None:
    """Raise an error that names what Linux lacks for the platform that Qt is about to use."""
    if sys.platform != "linux":
        return
    if window_uses_x() and not os.environ.get("DISPLAY"):
        raise CommandError("there is no display to open the window on (see mdapp --help for other commands)")
    needs = QT + QT_ON_X if window_uses_x() else QT
    if missing := " ".join(need.debian for need in needs if not need.is_met()):
        raise CommandError(f"Qt lacks libraries. On Debian or Ubuntu: sudo apt-get install {missing}")

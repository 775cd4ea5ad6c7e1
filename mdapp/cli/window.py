"""`mdapp [FILE]`"""

import os
from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from mdapp.cli.console import write_line
from mdapp.cli.qt import add_language_argument, check_qt_requirements
from mdapp.core import worker
from mdapp.core.version import version
from mdapp.storage.files import data_folder

if TYPE_CHECKING:  # only the window needs pydantic
    from mdapp.storage.settings import SettingsFile


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a saved game to open")
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.add_argument(worker.FLAG, action="store_true", help=SUPPRESS)
    parser.add_argument("--try-libraries", action="store_true", help=SUPPRESS)  # for a build's own test
    add_language_argument(parser)


def run(arguments: Namespace) -> int:
    if arguments.worker:
        worker.serve()
        return 0
    if arguments.version:
        write_line(f"mdapp {version()}")
        return 0
    if arguments.try_libraries:
        from mdapp.cli.library_check import check_libraries

        write_line(check_libraries())
        return 0
    check_qt_requirements()
    folder = data_folder()
    settings = read_settings(folder)
    from mdapp.app.launch import open_window

    return open_window(folder, settings, arguments.file, arguments.language).exec()


def read_settings(folder: Path) -> "SettingsFile":
    """Read the settings. Do so before Qt loads: PySide scans the source of each module imported after it."""
    # The app has no plugins, and looking for them would only delay the launch.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from mdapp.storage.settings import SettingsFile

    return SettingsFile(folder)

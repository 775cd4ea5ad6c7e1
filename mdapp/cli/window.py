"""`mdapp [FILE]`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mdapp.cli.qt import add_language, check_system


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a saved game to open")
    parser.add_argument("--version", action="store_true", help="print the version")
    add_language(parser)


def run(arguments: Namespace) -> int:
    if arguments.version:
        from mdapp.core.version import version

        print(f"mdapp {version()}")
        return 0
    check_system()
    from mdapp.app.launch import open_window

    return open_window(arguments.file, arguments.language)

"""`mdapp [FILE]`"""

import gc
import os
from argparse import ArgumentParser, Namespace
from importlib import import_module
from pathlib import Path

from mdapp.cli.console import write_line
from mdapp.cli.qt import add_language, check_system


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a saved game to open")
    parser.add_argument("--version", action="store_true", help="print the version")
    add_language(parser)


def run(arguments: Namespace) -> int:
    if arguments.version:
        from mdapp.core.version import version

        write_line(f"mdapp {version()}")
        return 0
    check_system()
    # Launching makes next to no garbage, and the app has no plugins. Looking for either would only delay it.
    gc.disable()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    _load_what_needs_no_qt()
    from mdapp.app.launch import open_window

    application = open_window(arguments.file, arguments.language)
    gc.freeze()
    gc.enable()
    return application.exec()


def _load_what_needs_no_qt() -> None:
    """First, because PySide reads the source of every module that is imported after it."""
    for name in (
        "concurrent.futures",
        "html",
        "mdapp.core.worker",
        "mdapp.games.catalogue",
        "mdapp.storage.document",
        "mdapp.storage.library",
    ):
        import_module(name)
    import_module("mdapp.storage.settings").Settings.model_rebuild()

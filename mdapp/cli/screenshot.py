"""`mdapp screenshot FILE OUT.png`"""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from mdapp.cli.output_files import write_output
from mdapp.cli.qt import add_language_argument, check_qt_requirements
from mdapp.cli.reading import load_match


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("out", type=Path, metavar="OUT.png")
    parser.add_argument(
        "--size", type=parse_size, default=(1280, 800), metavar="WxH", help="1280x800 by default"
    )
    add_language_argument(parser)


def parse_size(word: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,4})x(\d{1,4})", word)
    sides = (int(found[1]), int(found[2])) if found else (0, 0)
    if min(sides) < 480 or max(sides) < 800:
        raise ArgumentTypeError(f"{word!r} is not a size from 800x480 or 480x800 to 9999x9999")
    return sides


def run(arguments: Namespace) -> int:
    match = load_match(arguments.file)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    check_qt_requirements()
    from mdapp.app.launch import render_screenshot

    write_output(arguments.out, render_screenshot(match, arguments.size, arguments.language or "en"))
    return 0

"""`mdapp screenshot FILE OUT.png`"""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from mdapp.cli.console import CommandError
from mdapp.cli.qt import add_language, check_system
from mdapp.cli.reading import load
from mdapp.storage.files import cause_of, write_atomically


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("out", type=Path, metavar="OUT.png")
    parser.add_argument("--size", type=size, default=(1280, 800), metavar="WxH", help="1280x800 by default")
    add_language(parser)


def size(word: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,4})x(\d{1,4})", word)
    if not found or int(found[1]) < 1024 or int(found[2]) < 640:
        raise ArgumentTypeError(f"{word!r} is not a size from 1024x640 to 9999x9999")
    return int(found[1]), int(found[2])


def run(arguments: Namespace) -> int:
    match = load(arguments.file)
    if arguments.out.resolve() == Path(arguments.file).resolve():
        raise CommandError(f"{arguments.out}: the picture would overwrite the record")
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    check_system()
    from mdapp.app.launch import photograph

    picture = photograph(match, arguments.size, arguments.language or "en")
    try:
        write_atomically(arguments.out, picture, sync=False)
    except (OSError, ValueError) as error:
        cause = cause_of(error) if isinstance(error, OSError) else "this is not a file name"
        raise CommandError(f"{arguments.out}: {cause}") from None
    return 0

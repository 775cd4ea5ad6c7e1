"""Parses computer levels from command-line arguments."""

from argparse import ArgumentTypeError

from mdapp.core.seats import Level

LEVEL_NAMES = ", ".join(Level)


def parse_level(word: str) -> Level:
    try:
        return Level(word)
    except ValueError:
        raise ArgumentTypeError(f"{word!r} is not a level; choose from {LEVEL_NAMES}") from None


def parse_levels(words: str) -> list[Level]:
    return [parse_level(word) for word in words.split(",")]

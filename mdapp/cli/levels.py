"""Computer levels as command-line arguments."""

from argparse import ArgumentTypeError

from mdapp.core.seats import Level

NAMES = ", ".join(Level)


def level(word: str) -> Level:
    try:
        return Level(word)
    except ValueError:
        raise ArgumentTypeError(f"{word!r} is not a level; choose from {NAMES}") from None


def levels(words: str) -> list[Level]:
    return [level(word) for word in words.split(",")]

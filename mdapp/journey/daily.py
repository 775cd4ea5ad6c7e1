"""The days' puzzles as stops, and the sticker for solving all of a day's."""

from datetime import date

from mdapp.games.catalogue import GAMES

STICKERS = 12  # pictures


def daily_puzzle_id(day: date, game: str) -> str:
    return f"{day.isoformat()}-{game}"


def daily_puzzle_ids(day: date) -> list[str]:
    return [daily_puzzle_id(day, key) for key, game in GAMES.items() if game.load_puzzles]


def sticker_picture(day: date) -> str:
    return f"journey/sticker_{day.toordinal() % STICKERS + 1}"


def sticker_milestone(day: date) -> str:
    """Return the milestone that is noted once a day's sticker has been handed over."""
    return f"sticker-{day.isoformat()}"

"""Creates household members from older settings and records, which know players only by name."""

from mdapp.core.seats import LONGEST_HEAD_START, Boost, Seat
from mdapp.storage.household import Household
from mdapp.storage.library import Library
from mdapp.storage.settings import Settings

RECENT = 60  # records, so that the window does not wait; the page of players imports the rest


def import_legacy_household(settings: Settings, library: Library) -> Household:
    named = [seat for seat in settings.players if seat.name.strip()]
    household = Household().with_new_players(
        [*(_with_legacy_boost(seat, settings) for seat in named), *settings.regulars]
    )
    for entry in library.unfinished()[:RECENT] + library.finished()[:RECENT]:
        if heading := library.read_header(entry):
            household = household.with_new_players(heading.seats, entry.game)
    return household


def _with_legacy_boost(seat: Seat, settings: Settings) -> Seat:
    """Return the seat with its boost, which format 1 stores as house rules for a colour."""
    picked = {key: value for choices in settings.choices.values() for key, value in choices.items()}
    head_start = picked.get(f"handicap_{seat.colour}", 0)
    needs = Boost(
        head_start=next((count for count in range(LONGEST_HEAD_START + 1) if count == head_start), 0),
        memory=picked.get(f"showing_{seat.colour}") is True,
    )
    return seat if needs == Boost() else seat.model_copy(update={"help": needs})

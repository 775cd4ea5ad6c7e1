"""Makes members of the people whom a data folder knows only by name."""

from mdapp.core.seats import LONGEST_HEAD_START, Help, Seat
from mdapp.storage.household import Household
from mdapp.storage.library import Library
from mdapp.storage.settings import Settings

RECENT = 60  # records, so that the window does not wait; the page of players meets everybody else


def carried_over(settings: Settings, library: Library) -> Household:
    named = [seat for seat in settings.players if seat.name.strip()]
    household = Household().meeting([*(_with_help(seat, settings) for seat in named), *settings.regulars])
    for entry in library.unfinished()[:RECENT] + library.finished()[:RECENT]:
        if heading := library.heading(entry):
            household = household.meeting(heading.seats, entry.game)
    return household


def _with_help(seat: Seat, settings: Settings) -> Seat:
    """Format 1 remembers help as house rules, each for a colour."""
    picked = {key: value for choices in settings.choices.values() for key, value in choices.items()}
    head_start = picked.get(f"handicap_{seat.colour}", 0)
    needs = Help(
        head_start=next((count for count in range(LONGEST_HEAD_START + 1) if count == head_start), 0),
        memory=picked.get(f"showing_{seat.colour}") is True,
    )
    return seat if needs == Help() else seat.model_copy(update={"help": needs})

"""What a notebook holds of a round."""

from collections.abc import Sequence

from mdapp.core.events import Events
from mdapp.games.waz.rules.events import Answered, Guessed, RoundBegan, RoundEnded, Whispered

Entry = Answered | Guessed | Whispered
Portion = tuple[int, ...]

STAR, CROSS = "star", "cross"  # a player's own marks


def entries_of(events: Events) -> list[Entry]:
    """Of the round that is under way."""
    entries: list[Entry] = []
    for event in events:
        if isinstance(event, RoundBegan | RoundEnded):
            entries = []
        elif isinstance(event, Entry):
            entries.append(event)
    return entries


def ruled_out(entries: Sequence[Entry]) -> set[int]:
    """Only those that an answer has named: working out the rest is the game."""
    silent = {w for each in entries if isinstance(each, Answered) and not each.waz for w in each.portion}
    return silent | {each.witch for each in entries if isinstance(each, Whispered) and not each.chosen}


def confirmed(entries: Sequence[Entry]) -> set[int]:
    return {each.witch for each in entries if isinstance(each, Whispered) and each.chosen}


def arcs(entries: Sequence[Entry]) -> list[Portion]:
    """A WAZ that only takes in a shorter one says nothing more, and is left out."""
    roars = dict.fromkeys(each.portion for each in entries if isinstance(each, Answered) and each.waz)
    return [roar for roar in roars if not any(set(other) < set(roar) for other in roars)]

"""Works out the notebook's contents from the events of a round."""

from collections.abc import Sequence

from mdapp.core.events import Events
from mdapp.games.waz.rules.events import Answer, ClueGiven, Guessed, RoundBegan, RoundEnded

NotebookEntry = ClueGiven | Guessed | Answer

STAR, CROSS = "star", "cross"  # a player's own marks


def current_round_entries(events: Events) -> list[NotebookEntry]:
    """Return the clues, guesses and answers of the round that is under way."""
    entries: list[NotebookEntry] = []
    for event in events:
        if isinstance(event, RoundBegan | RoundEnded):
            entries = []
        elif isinstance(event, NotebookEntry):
            entries.append(event)
    return entries


def ruled_out_witches(entries: Sequence[NotebookEntry]) -> set[int]:
    """Return the witches that a clue or answer rules out directly. Deducing the rest is the game."""
    no_waz = {w for each in entries if isinstance(each, ClueGiven) and not each.waz for w in each.witches}
    denied = {each.witch for each in entries if isinstance(each, Answer) and not each.is_secret_witch}
    return no_waz | denied


def confirmed_secret_witches(entries: Sequence[NotebookEntry]) -> set[int]:
    return {each.witch for each in entries if isinstance(each, Answer) and each.is_secret_witch}


def telling_waz_clues(entries: Sequence[NotebookEntry]) -> list[ClueGiven]:
    """Return the clues that got a WAZ. One that contains a shorter one is left out, unless it has a count."""
    clues = dict.fromkeys(each for each in entries if isinstance(each, ClueGiven) and each.waz)
    return [
        clue
        for clue in clues
        if clue.count or not any(set(other.witches) < set(clue.witches) for other in clues)
    ]

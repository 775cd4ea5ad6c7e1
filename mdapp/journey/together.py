"""The stars for playing together. They count toward the same avatars as the journey's."""

from mdapp.core.match import Match
from mdapp.core.seats import Seat
from mdapp.storage.household.progress import Star


def table_stop(match: Match) -> str:
    """Return the stop under which a game's stars are kept. All copies of the game share it."""
    return f"table-{match.identity}"


def table_stars(match: Match) -> dict[Seat, set[Star]]:
    """Return each person's stars: one for a game with other people or as a team, and one for winning it."""
    metadata = match.metadata
    is_counted = metadata.household and not (metadata.practice or metadata.visiting or metadata.taken_back)
    if not (is_counted and match.is_over) or metadata.stop:
        return {}
    people: dict[str, Seat] = {}
    winners: set[str] = set()
    for seat in range(len(match.seats)):
        for person in (each for holder in match.everybody_at(seat) for each in holder.players):
            if person.is_person:
                people[person.player_key] = person
                winners |= {person.player_key} if seat in match.winners else set()
    if len(people) < 2 and not match.team:
        return {}
    return {person: {Star.SOLVED, *[Star.FEAT] * (key in winners)} for key, person in people.items()}

"""A game night: the same players through a run of games."""

from collections.abc import Collection
from itertools import chain, repeat
from typing import Annotated, Self

from pydantic import Field, model_validator

from mdapp.core.outcome import Outcome, places_by
from mdapp.core.schema import Schema, Whole
from mdapp.core.seats import MAX_SEATS, Seat, Seats

MAX_NIGHT_GAMES = 9
WIN_BONUS = 2


class Night(Schema):
    """A game night: its players, games and points so far. With no games, no night is under way."""

    id: str = ""
    seats: Annotated[tuple[Seat, ...], Field(max_length=MAX_SEATS)] = ()
    games: Annotated[tuple[str, ...], Field(max_length=MAX_NIGHT_GAMES)] = ()
    ways: tuple[str, ...] = ()  # each game's variant; the classic one where there is none
    points: tuple[tuple[Whole, ...], ...] = ()  # for each game played, by seat

    @model_validator(mode="after")
    def _check_shape(self) -> Self:
        seated = len({seat.colour for seat in self.seats}) == len(self.seats) >= 2 or not self.games
        if (
            not seated
            or len(self.points) > len(self.games)
            or any(len(row) != len(self.seats) for row in self.points)
        ):
            raise ValueError("the seats, games and points do not fit together")
        return self

    def has_only_known_games(self, known: Collection[str]) -> bool:
        """True if a night has been begun, and all its games are known."""
        return bool(self.games) and all(game in known for game in self.games)

    @property
    def next_game(self) -> str | None:
        return self.games[len(self.points)] if len(self.points) < len(self.games) else None

    @property
    def games_with_variants(self) -> list[tuple[str, str]]:
        return list(zip(self.games, chain(self.ways, repeat("")), strict=False))

    @property
    def next_game_tag(self) -> str:
        """The tag that links the next game's record to this night."""
        return f"{self.id}/{len(self.points)}"

    @property
    def next_seat_order(self) -> Seats:
        """The seats for the next game, rotated so that another player starts each time."""
        first = len(self.points) % len(self.seats)
        return self.seats[first:] + self.seats[:first]

    @property
    def total_points(self) -> list[int]:
        return [sum(row[seat] for row in self.points) for seat in range(len(self.seats))]

    @property
    def ranks(self) -> tuple[int, ...]:
        return places_by(self.total_points)

    @property
    def leaders(self) -> list[Seat]:
        return [seat for seat, place in zip(self.seats, self.ranks, strict=True) if place == 1]

    def winners_of(self, game: int) -> list[int]:
        """Return the seats that got the bonus in a played game. There are none if its host won."""
        row = self.points[game]
        return [seat for seat, own in enumerate(row) if own > sum(other < own for other in row)]

    def with_game_scored(self, tag: str, game: str, seats: Seats, outcome: Outcome) -> Self:
        """Score a game if it's the one that is due: a point for each player beaten, and a bonus for a win."""
        colours = [seat.colour for seat in seats]
        is_due = (tag, game) == (self.next_game_tag, self.next_game)
        if not (is_due and all(seat.colour in colours for seat in self.seats)):
            return self
        own = [colours.index(seat.colour) for seat in self.seats]
        beaten = [sum(outcome.places[other] > outcome.places[seat] for other in own) for seat in own]
        row = (count + WIN_BONUS * (seat in outcome.winners) for seat, count in zip(own, beaten, strict=True))
        return self.model_copy(update={"points": (*self.points, tuple(row))})

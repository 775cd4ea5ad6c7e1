"""A game night as it was first stored, in `night.json` and in the first `household.db`."""

from itertools import chain, repeat
from typing import Annotated, Self

from pydantic import Field, model_validator

from mdapp.core.outcome import places_by
from mdapp.core.questions import TOGETHER
from mdapp.core.schema import Schema, Whole
from mdapp.core.seats import MAX_SEATS, Seat
from mdapp.core.together import Difficulty
from mdapp.storage.night import MAX_NIGHT_GAMES, GameResult, Night, NightGame, night_key


def game_from_way(game: str, way: str) -> NightGame:
    """Return the game that a stored way stands for. The card "cauldron" has become a co-operative one."""
    if way == "cauldron":
        return NightGame(game=game, variant=TOGETHER, level=Difficulty.MEDIUM)
    return NightGame(game=game, variant=way)


class OldNight(Schema):
    """The same seats through a run of games, with each game's points by seat."""

    id: str = ""
    seats: Annotated[tuple[Seat, ...], Field(max_length=MAX_SEATS)] = ()
    games: Annotated[tuple[str, ...], Field(max_length=MAX_NIGHT_GAMES)] = ()
    ways: tuple[str, ...] = ()
    points: tuple[tuple[Whole, ...], ...] = ()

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

    def upgraded(self) -> Night:
        """Return the night in today's form. If it is over, its champion has been seen."""
        seats: dict[str, Seat] = {}
        for seat in map(Seat.with_legacy_id, self.seats):
            is_namesake = night_key(seat) in seats  # the first release knew people by name alone
            own = seat.model_copy(update={"member": f"{seat.member}/{seat.colour}"}) if is_namesake else seat
            seats[night_key(own)] = own
        games = map(game_from_way, self.games, chain(self.ways, repeat("")))
        night = Night.planned_for(self.id, tuple(seats.values()), games)
        played = tuple(
            game.model_copy(update={"level": None, "results": _results(seats, row)})
            for game, row in zip(night.planned, self.points, strict=False)
        )
        planned = night.planned[len(played) :]
        return night.model_copy(update={"played": played, "planned": planned, "is_revealed": not planned})


def _results(seats: dict[str, Seat], row: tuple[int, ...]) -> dict[str, GameResult]:
    """A winner is known by having more points than players beaten."""
    return {
        key: GameResult(
            colour=seat.colour, points=own, place=place, has_won=own > sum(other < own for other in row)
        )
        for (key, seat), own, place in zip(seats.items(), row, places_by(row), strict=True)
    }

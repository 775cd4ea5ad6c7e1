"""Game nights for tests, scored by the real model from the places in each game."""

from datetime import date

from mdapp.core.questions import TOGETHER
from mdapp.core.together import Difficulty
from mdapp.storage.night import Night, NightGame
from mdapp.storage.night_ending import Ending, SeatEnding

DAY = date.today()
TEAM_GAME = NightGame(game="dance", variant=TOGETHER, level=Difficulty.HARD)


def night_of(seats, games, *places, id="n"):
    """A game is its key or a `NightGame`. Each row of `places` is a played game, by seat."""
    games = [NightGame(game=game) if isinstance(game, str) else game for game in games]
    night = Night.planned_for(id, seats, games)
    for row in places:
        night = night.with_game_scored(ending_of(night, row))
    return night


def ending_of(night, places, seats=None, earlier=None):
    """The end of the next game. `earlier` has, by seat, those who played it before its last holder."""
    game, ends = night.next_game, []
    for at, (seat, place) in enumerate(zip(seats or night.seats, places, strict=True)):
        former = [each.model_copy(update={"colour": seat.colour}) for each in (earlier or {}).get(at, ())]
        ends.append(SeatEnding(seat, (*former, *seat.players), place, place == 1))
    return Ending(night.tag_of(game), game.game, tuple(ends), game.level, DAY)


def points_of(night):
    return {night.players[key].seat.name: points for key, points in night.totals.items()}


def points_by_game(night):
    return [tuple(game.results[key].points for key in night.players) for game in night.played]

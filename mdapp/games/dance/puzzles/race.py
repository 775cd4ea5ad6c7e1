"""The search for Win and Stop puzzles: with known colours and rolls, the first seat against the rest."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from mdapp.core.seats import Colour
from mdapp.games.dance.rules.board import SPACES, min_takeoff_roll, shove_hops

Circle = tuple[tuple[int, Colour], ...]  # each witch's space and colour
Choice = tuple[int, Colour | None]  # a witch's space, and the cliff if she takes off


class RacePosition(NamedTuple):
    """A lightweight game state for the Win puzzle's search. A test checks it against the real rules."""

    colours: tuple[Colour, ...]
    neutrals: tuple[Colour, ...]
    circle: Circle
    needs: tuple[int, ...]
    turn: int
    dice: tuple[int, ...]
    is_defence: bool = False  # the first seat also succeeds if nobody has won when the rolls run out

    def successors(self) -> Iterator[tuple[Choice, "RacePosition"]]:
        die, cliffs = self.dice[0], (self.colours[self.turn], *self.neutrals)
        for space, colour in self.circle:
            for cliff in cliffs:
                if die >= min_takeoff_roll(space, cliff):
                    yield (space, cliff), self._position_after_takeoff(space, colour, cliff)
        for space, colour in self.circle:
            circle, goal = dict(self.circle), (space + die) % SPACES
            del circle[space]
            shoved, circle[goal] = circle.get(goal), colour
            if shoved:
                circle[shove_hops(goal, circle)[-1]] = shoved
            yield (space, None), self._next_turn_position(tuple(sorted(circle.items())), self.needs)

    def _position_after_takeoff(self, space: int, colour: Colour, cliff: Colour) -> "RacePosition":
        if self.neutrals:
            scorer = self.turn if colour == cliff else 1 - self.turn
        else:
            scorer = self.colours.index(colour)
        needs = tuple(need - (seat == scorer) for seat, need in enumerate(self.needs))
        return self._next_turn_position(tuple(witch for witch in self.circle if witch[0] != space), needs)

    def _next_turn_position(self, circle: Circle, needs: tuple[int, ...]) -> "RacePosition":
        turn = (self.turn + 1) % len(needs)
        return self._replace(circle=circle, needs=needs, turn=turn, dice=self.dice[1:])


@lru_cache(maxsize=100_000)
def is_forced_win(race: RacePosition) -> bool:
    """Return whether the first seat succeeds within the known rolls, whatever the others do."""
    if not all(race.needs):
        return not race.needs[0]
    if not race.dice:
        return race.is_defence
    turns = sum((race.turn + ahead) % len(race.needs) == 0 for ahead in range(len(race.dice)))
    if turns < race.needs[0] and not race.is_defence:  # a rival never has to make a gift
        return False
    outcomes = (is_forced_win(after) for _, after in race.successors())
    return any(outcomes) if race.turn == 0 else all(outcomes)


def winning_moves(race: RacePosition) -> list[Choice]:
    return [choice for choice, after in race.successors() if is_forced_win(after)]


def best_race_move(race: RacePosition) -> Choice:
    """Return the best move. A rival who cannot stop the win puts it off, and makes no gift."""

    def own(after: RacePosition) -> tuple[bool, int]:
        return not is_forced_win(after), after.needs[0]

    def rivals(after: RacePosition) -> tuple[bool, bool, int, bool, int, int]:
        ways = len(winning_moves(after)) if after.turn == 0 and all(after.needs) and after.dice else 0
        solver = race.colours[0]
        way_home = sum(min_takeoff_roll(at, colour) for at, colour in after.circle if colour == solver)
        is_early = not race.is_defence and is_forced_win(
            after._replace(dice=after.dice[: -len(race.colours)])
        )
        return is_forced_win(after), all(after.needs[1:]), -after.needs[0], is_early, ways, -way_home

    return min(race.successors(), key=lambda pair: (own if race.turn == 0 else rivals)(pair[1]))[0]

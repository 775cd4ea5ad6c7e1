"""The search of a race with known colours and known rolls: the first seat against all the others."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from mdapp.core.seats import Colour
from mdapp.games.dance.rules.board import SPACES, pips_to_strip, shove_hops

Choice = tuple[int, Colour | None]  # a witch's space, and the strip if she takes off


class Race(NamedTuple):
    """Far lighter than the rules' own state, against which a test checks it."""

    colours: tuple[Colour, ...]
    neutrals: tuple[Colour, ...]
    circle: tuple[tuple[int, Colour], ...]
    needs: tuple[int, ...]
    turn: int
    dice: tuple[int, ...]

    def choices(self) -> Iterator[tuple[Choice, "Race"]]:
        die, strips = self.dice[0], (self.colours[self.turn], *self.neutrals)
        for space, colour in self.circle:
            for strip in strips:
                if die >= pips_to_strip(space, strip):
                    yield (space, strip), self._after_takeoff(space, colour, strip)
        for space, colour in self.circle:
            circle, goal = dict(self.circle), (space + die) % SPACES
            del circle[space]
            shoved, circle[goal] = circle.get(goal), colour
            if shoved:
                circle[shove_hops(goal, circle)[-1]] = shoved
            yield (space, None), self._next(tuple(sorted(circle.items())), self.needs)

    def _after_takeoff(self, space: int, colour: Colour, strip: Colour) -> "Race":
        if self.neutrals:
            scorer = self.turn if colour == strip else 1 - self.turn
        else:
            scorer = self.colours.index(colour)
        needs = tuple(need - (seat == scorer) for seat, need in enumerate(self.needs))
        return self._next(tuple(witch for witch in self.circle if witch[0] != space), needs)

    def _next(self, circle: tuple[tuple[int, Colour], ...], needs: tuple[int, ...]) -> "Race":
        return Race(self.colours, self.neutrals, circle, needs, (self.turn + 1) % len(needs), self.dice[1:])


@lru_cache(maxsize=100_000)
def is_won(race: Race) -> bool:
    """By the first seat, within the rolls, whatever the others do."""
    if not all(race.needs):
        return not race.needs[0]
    turns = sum((race.turn + ahead) % len(race.needs) == 0 for ahead in range(len(race.dice)))
    if turns < race.needs[0]:  # a rival can always step, so he makes no gift
        return False
    outcomes = (is_won(after) for _, after in race.choices())
    return any(outcomes) if race.turn == 0 else all(outcomes)


def winning_choices(race: Race) -> list[Choice]:
    return [choice for choice, after in race.choices() if is_won(after)]


def best_choice(race: Race) -> Choice:
    """A rival who cannot stop the win leaves the fewest ways to it, and gives no witch away."""

    def own(after: Race) -> tuple[bool, int]:
        return not is_won(after), after.needs[0]

    def rivals(after: Race) -> tuple[bool, bool, int, int, int]:
        ways = len(winning_choices(after)) if after.turn == 0 and all(after.needs) and after.dice else 0
        way_home = sum(pips_to_strip(at, colour) for at, colour in after.circle if colour == race.colours[0])
        return is_won(after), all(after.needs[1:]), -after.needs[0], ways, -way_home

    return min(race.choices(), key=lambda pair: (own if race.turn == 0 else rivals)(pair[1]))[0]

"""The Win puzzle: with every colour and every roll known, get home against the best defence."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from mdapp.core.game import Game
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.puzzle import Attempt, Verdict
from mdapp.core.schema import Move
from mdapp.core.seats import Seat
from mdapp.games.dance.puzzles.position import DancePuzzle, DancePuzzleRules
from mdapp.games.dance.puzzles.race import RacePosition, best_race_move, winning_moves
from mdapp.games.dance.rules.board import min_takeoff_roll
from mdapp.games.dance.rules.events import Moved, Shoved
from mdapp.games.dance.rules.moves import MoveWitch, Roll, Takeoff
from mdapp.games.dance.rules.state import State


class WinPuzzle(DancePuzzle):
    """A puzzle in which the solver must force a win, with every colour and coming roll known."""

    NAME: ClassVar[Phrase] = phrase("Puzzles", "Win the dance")
    IDEAS: ClassVar[Mapping[str, Phrase]] = {
        "onward": phrase("Puzzles", "Count the spaces to your cliff, and look at your next roll."),
        "order": phrase("Puzzles", "Two witches could take off. Which witch can wait until later?"),
        "patience": phrase("Puzzles", "You could take off now, but you need to make another move first."),
        "back": phrase("Puzzles", "A shove sends a witch back 7 spaces. Look where she would land!"),
        "bounce": phrase(
            "Puzzles",
            "If a shoved witch lands on a taken space, she goes back 7 more spaces. Where would she stop?",
        ),
        "past": phrase("Puzzles", "A rival's witch is about to take off. Move her past her cliff first."),
        "shove": phrase("Puzzles", "Somebody else's witch is in your way. Shove her back."),
        "disarm": phrase("Puzzles", "Which witch could shove yours? Move that witch first."),
        "wait": phrase("Puzzles", "Sometimes the best move is the one that does no harm."),
        "gift": phrase(
            "Puzzles",
            "Taking off with the wrong witch helps your rival. But then that witch is out of your way!",
        ),
        "neutral": phrase("Puzzles", "Remember the neutral witches. You can take off with them too."),
    }

    SETUP_MOVES: ClassVar[tuple[str, ...]] = ("remind", "roll")

    kind: str = "win"
    dice: tuple[int, ...]  # every coming roll, in the order of play

    @property
    def as_race_position(self) -> RacePosition:
        circle, needs = tuple(sorted(self.circle.items())), tuple(self.goal - count for count in self.home)
        return RacePosition(self.colours, self.neutrals, circle, needs, 0, self.dice)

    @property
    def own_turns(self) -> int:
        return len(self.dice[:: len(self.colours)])

    @property
    def has_partial_hint(self) -> bool:
        return self.own_turns > 1

    def task_text(self) -> Phrase:
        task = phrase(
            "Puzzles", "Get %n more witches home before the rolls run out. Don't let a rival win first!"
        )
        return task.fill(self.goal - self.home[0])

    def topics(self) -> tuple[str, ...]:
        is_plain = self.idea == "onward"
        return ("win", *["any_witch", "shove"] * (not is_plain), *["neutral"] * bool(self.neutrals))

    def start_attempt(self, game: Game, solver: Seat, *, is_shown: bool = False) -> Attempt:
        match = self.create_match(game, solver, DancePuzzleRules(self), is_masked=False)
        match.play(Roll(die=self.dice[0]))
        return match

    def scripted_move(self, match: Attempt) -> Move | None:
        return Roll(die=self.dice[_count_rolls(match)]) if match.view().die is None else None

    def is_opponent_to_move(self, match: Attempt) -> bool:
        return match.to_move != 0

    def best_move(self, match: Attempt) -> Move:
        state: State = match.state
        race = self.as_race_position._replace(
            circle=tuple(sorted(state.circle.items())),
            needs=tuple(self.goal - len(cliff) for cliff in state.view.cliffs),
            turn=state.view.turn,
            dice=self.dice[_count_rolls(match) - 1 :],
        )
        space, cliff = best_race_move(race)
        return Takeoff(space=space, strip=cliff) if cliff else MoveWitch(space=space)

    def verdict(self, match: Attempt) -> Verdict | None:
        if match.winners == (0,):
            praise = phrase("Puzzles", "Nobody could stop you!")
            return Verdict(praise, is_solved=True, has_bonus_star=True)
        if match.winners:
            first = match.seats[match.winners[0]].name
            return Verdict(phrase("Puzzles", "{name} gets a witch home first.").fill(name=first))
        if match.view().die is None and _count_rolls(match) == len(self.dice):
            return self._verdict_after_last_roll(match)
        return None

    def find_defects(self, game: Game) -> Iterator[str]:
        if (count := len(winning_moves(self.as_race_position))) != 1:
            yield f"{count} first moves win"

    def depth(self) -> int:
        return len(self.dice)

    def _verdict_after_last_roll(self, match: Attempt) -> Verdict:
        return Verdict(self._explain_failure(match))

    def _explain_failure(self, match: Attempt) -> Phrase:
        """Return a sentence on why the attempt failed, such as what a rival did to the solver's witch."""
        own = self.colours[0]
        for played in (each for each in match.history if each.seat != 0):
            name = match.seats[played.seat].name
            match played.events:
                case (_, Shoved(colour=colour)) if colour == own:
                    reason = phrase("Puzzles", "{name} shoves your witch back, and the rolls run out.")
                    return reason.fill(name=name)
                case (Moved(space=at, path=path), *_):
                    if played.before.circle[at] == own and len(path) >= min_takeoff_roll(at, own):
                        return phrase("Puzzles", "{name} moves your witch past your cliff.").fill(name=name)
        return phrase("Puzzles", "The rolls ran out before your witches were home.")


def _count_rolls(match: Attempt) -> int:
    return sum(isinstance(move, Roll) for move in match.moves)

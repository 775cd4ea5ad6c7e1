"""Simulates the rest of a round, for one assumed set of secret witches."""

from collections.abc import Sequence
from random import Random

from mdapp.core.seats import Level
from mdapp.games.waz.bots.evaluation import estimate_win_chances, round_price, team_win_chance
from mdapp.games.waz.bots.memory import ClueMemory
from mdapp.games.waz.bots.sets import mask_for_answer, witch_sets
from mdapp.games.waz.rules.circle import (
    PASS_START_POINTS,
    RIGHT_GUESS_POINTS,
    SPACES,
    WRONG_GUESS_POINTS,
    reaches_start,
)
from mdapp.games.waz.rules.state import RoundPhase, View

GUESS_THRESHOLDS = (2, 3, 4, 6)  # how few candidates careful and bold players need before they guess
_MIN_LIKELIHOOD = 0.02


class RoundSimulation:
    """Plays a round out to estimate win chances. It follows both results of a guess, so few runs suffice."""

    def __init__(self, view: View, memory: ClueMemory, secret: int, thresholds: Sequence[int]) -> None:
        assert view.marker is not None
        self._options, self._sets = view.options, witch_sets(view.options.secrets)
        self._secret, self._guess_thresholds = secret, thresholds
        self._needs = [view.options.track - score for score in view.scores]
        self._hands = [list(hand) for hand in view.hands]
        self._master, self._turn, self._phase = view.master, view.turn, view.phase
        self._at, self._marker = view.marker_at, view.marker
        self._has_guessed, self._barred = view.has_guessed, view.barred
        self._public_candidates = memory.public_candidates
        self._private_candidates = [self._sets.full_mask] * len(view.hands)
        for question in memory.questions:
            self._apply_private_answer(question.seat, question.witch)
        self._likelihood = 1.0  # that the round gets this far
        self._chances = [0.0] * len(view.hands)

    def play_card(self, card: int) -> None:
        hand, yes = self._hands[self._turn], self._sets.waz_masks[self._at][card]
        hand[hand.index(card)], self._marker = self._marker, card
        self._public_candidates &= mask_for_answer(yes, yes & self._secret)
        laps, self._at = divmod(self._at + card, SPACES)
        self._phase = RoundPhase.GUESS_OR_END if self._at else RoundPhase.ASK
        if laps:
            self._barred = frozenset()
            self._add_master_points(PASS_START_POINTS)

    def simulate_guess(self) -> None:
        candidates, seat = self._current_player_candidates(), self._turn
        needs = self._needs.copy()
        needs[seat] -= RIGHT_GUESS_POINTS
        master = self._master if self._options.permanent_master else seat
        self._accumulate_outcome(needs, master, 1 / candidates.bit_count())
        wrong = candidates & ~self._secret
        self._public_candidates &= ~(wrong & -wrong)
        self._has_guessed = True
        if self._options.patience:
            self._barred |= {seat}
        self._add_master_points(WRONG_GUESS_POINTS)

    def end_turn(self) -> None:
        self._turn = (self._turn + 1) % len(self._hands)
        if self._turn == self._master:
            self._turn = (self._turn + 1) % len(self._hands)
        self._phase, self._has_guessed = RoundPhase.PLAY, False

    def play_to_end(self, rng: Random | None = None) -> list[float]:
        """Finish the round and return each seat's chance to win the game. `rng` makes some cards random."""
        while self._likelihood > _MIN_LIKELIHOOD:
            candidates = self._current_player_candidates()
            count = candidates.bit_count()
            if self._phase is RoundPhase.ASK:
                self._apply_private_answer(self._turn, self._sets.most_informative_witch(candidates))
                self._phase = RoundPhase.GUESS_OR_END
            elif self._should_guess(count):
                self.simulate_guess()
            elif self._phase is RoundPhase.GUESS_OR_END:
                self.end_turn()
            elif rng and rng.random() < 1 / 3:
                self.play_card(rng.choice(self._hands[self._turn]))
            else:
                waz, hand = self._sets.waz_masks[self._at], self._hands[self._turn]
                imbalances = [(abs(2 * (candidates & waz[card]).bit_count() - count), card) for card in hand]
                self.play_card(min(imbalances)[1])
        return [chance / (1 - self._likelihood) for chance in self._chances]

    def _current_player_candidates(self) -> int:
        return self._public_candidates & self._private_candidates[self._turn]

    def _should_guess(self, count: int) -> bool:
        if count > self._guess_thresholds[self._turn] or self._has_guessed or self._turn in self._barred:
            return False
        is_fatal = self._needs[self._master] <= WRONG_GUESS_POINTS
        return count == 1 or (self._phase is RoundPhase.GUESS_OR_END and not is_fatal)

    def _apply_private_answer(self, seat: int, witch: int) -> None:
        yes = self._sets.mask_by_witch[witch]
        self._private_candidates[seat] &= mask_for_answer(yes, yes & self._secret)

    def _add_master_points(self, points: int) -> None:
        self._needs[self._master] -= points
        if self._needs[self._master] <= 0 and self._likelihood:
            self._accumulate_outcome(self._needs, self._master, 1.0)

    def _accumulate_outcome(self, needs: list[int], master: int, share: float) -> None:
        """Add one way for the round to end to the win chances, weighted by its likelihood."""
        likelihood = self._likelihood * share
        for seat, chance in enumerate(self._win_chances(needs, master)):
            self._chances[seat] += likelihood * chance
        self._likelihood -= likelihood

    def _win_chances(self, needs: list[int], master: int) -> Sequence[float]:
        return estimate_win_chances(tuple(needs), master, self._options.permanent_master)


class TeamRoundSimulation(RoundSimulation):
    """Plays a round out for a team, which shares its answers and its chance."""

    def _should_guess(self, count: int) -> bool:
        is_cornered = (
            self._phase is RoundPhase.PLAY
            and self._needs[self._master] <= PASS_START_POINTS
            and reaches_start(self._at, min(self._hands[self._turn]))
        )
        return (is_cornered and not self._has_guessed) or super()._should_guess(count)

    def _apply_private_answer(self, seat: int, witch: int) -> None:
        super()._apply_private_answer(seat, witch)
        self._public_candidates &= self._private_candidates[seat]

    def _win_chances(self, needs: list[int], master: int) -> Sequence[float]:
        rounds = min(needs[1:]) // RIGHT_GUESS_POINTS
        price = round_price(self._options.secrets, Level.EXPERT, len(needs) - 1)
        chance = team_win_chance(needs[master], rounds * price)
        return [1 - chance, *(chance for _ in needs[1:])]

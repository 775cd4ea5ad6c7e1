"""The rest of a round, played out in the mind for one supposed set."""

from collections.abc import Sequence
from random import Random

from mdapp.games.waz.bots.memory import Memory
from mdapp.games.waz.bots.sets import fitting, sets_of
from mdapp.games.waz.bots.standing import outlook
from mdapp.games.waz.rules.circle import LAP_POINTS, RIGHT_GUESS_POINTS, SPACES, WRONG_GUESS_POINTS
from mdapp.games.waz.rules.state import Phase, View

BOLDNESS = (2, 3, 4, 6)  # the candidates at which players of different tempers guess
_UNLIKELY = 0.02


class ImaginedRound:
    """A guess is not drawn but followed both ways, so a few rounds give a steady average."""

    def __init__(self, view: View, memory: Memory, secret: int, boldness: Sequence[int]) -> None:
        assert view.marker is not None
        self._options, self._sets = view.options, sets_of(view.options.secrets)
        self._secret, self._boldness = secret, boldness
        self._needs = [view.options.track - score for score in view.scores]
        self._hands = [list(hand) for hand in view.hands]
        self._master, self._turn, self._phase = view.master, view.turn, view.phase
        self._at, self._marker = view.marker_at, view.marker
        self._has_guessed, self._barred = view.has_guessed, view.barred
        self._heard = memory.heard
        self._whispered = [self._sets.every] * len(view.hands)
        for question in memory.questions:
            self._whisper(question.seat, question.witch)
        self._likelihood = 1.0  # that the round gets this far
        self._chances = [0.0] * len(view.hands)

    def play(self, card: int) -> None:
        hand, yes = self._hands[self._turn], self._sets.waz[self._at][card]
        hand[hand.index(card)], self._marker = self._marker, card
        self._heard &= fitting(yes, yes & self._secret)
        laps, self._at = divmod(self._at + card, SPACES)
        self._phase = Phase.LAST_WORD if self._at else Phase.ASK
        if laps:
            self._barred = frozenset()
            self._pay_master(LAP_POINTS)

    def guess(self) -> None:
        candidates, seat = self._candidates(), self._turn
        needs = self._needs.copy()
        needs[seat] -= RIGHT_GUESS_POINTS
        master = self._master if self._options.permanent_master else seat
        self._conclude(needs, master, 1 / candidates.bit_count())
        wrong = candidates & ~self._secret
        self._heard &= ~(wrong & -wrong)
        self._has_guessed = True
        if self._options.patience:
            self._barred |= {seat}
        self._pay_master(WRONG_GUESS_POINTS)

    def end(self) -> None:
        self._turn = (self._turn + 1) % len(self._hands)
        if self._turn == self._master:
            self._turn = (self._turn + 1) % len(self._hands)
        self._phase, self._has_guessed = Phase.PLAY, False

    def finish(self, whims: Random | None = None) -> list[float]:
        """Each seat's chance of winning the game. With `whims`, not every card is the most telling."""
        while self._likelihood > _UNLIKELY:
            candidates = self._candidates()
            count = candidates.bit_count()
            if self._phase is Phase.ASK:
                self._whisper(self._turn, self._sets.most_telling_witch(candidates))
                self._phase = Phase.LAST_WORD
            elif self._dares(count):
                self.guess()
            elif self._phase is Phase.LAST_WORD:
                self.end()
            elif whims and whims.random() < 1 / 3:
                self.play(whims.choice(self._hands[self._turn]))
            else:
                waz, hand = self._sets.waz[self._at], self._hands[self._turn]
                self.play(
                    min([(abs(2 * (candidates & waz[card]).bit_count() - count), card) for card in hand])[1]
                )
        return [chance / (1 - self._likelihood) for chance in self._chances]

    def _candidates(self) -> int:
        return self._heard & self._whispered[self._turn]

    def _dares(self, count: int) -> bool:
        if count > self._boldness[self._turn] or self._has_guessed or self._turn in self._barred:
            return False
        return count == 1 or (
            self._phase is Phase.LAST_WORD and self._needs[self._master] > WRONG_GUESS_POINTS
        )

    def _whisper(self, seat: int, witch: int) -> None:
        yes = self._sets.holding[witch]
        self._whispered[seat] &= fitting(yes, yes & self._secret)

    def _pay_master(self, points: int) -> None:
        self._needs[self._master] -= points
        if self._needs[self._master] <= 0 and self._likelihood:
            self._conclude(self._needs, self._master, 1.0)

    def _conclude(self, needs: list[int], master: int, share: float) -> None:
        likelihood = self._likelihood * share
        for seat, chance in enumerate(outlook(tuple(needs), master, self._options.permanent_master)):
            self._chances[seat] += likelihood * chance
        self._likelihood -= likelihood

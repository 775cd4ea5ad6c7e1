"""Applies each move of Waz Baraz, from the deal to the guess."""

from collections import Counter
from dataclasses import replace
from typing import TypeVar

from mdapp.core.errors import require
from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.games.waz.rules import circle, events
from mdapp.games.waz.rules.state import RoundPhase, State

T = TypeVar("T")

BAD_HANDS = phrase("Waz", "The Master gets no cards, and every other player gets %n cards.")
BAD_DECK = phrase("Waz", "Too many cards of the same number were dealt.")
BAD_SET = phrase("Waz", "Pick exactly %n different witches.")
NOT_IN_HAND = phrase("Waz", "You don't have that card.")
ONE_GUESS = phrase("Waz", "You can only guess once per turn.")
BARRED = phrase("Waz", "You can't guess again until a card reaches Start.")


class MoveApplier:
    """Applies one move to a copy of the state, and collects the resulting events."""

    def __init__(self, state: State) -> None:
        self.view = state.view
        self.secret_witches = state.secret_witches
        self.events: list[Event] = []

    def deal_cards(self, marker: int, hands: tuple[tuple[int, ...], ...]) -> None:
        players = len(self.view.hands)
        size = self.view.options.cards_per_player(players)
        require([len(hand) for hand in hands] == [0] + [size] * (players - 1), BAD_HANDS.fill(size))
        require(Counter(sum(hands, (marker,))) <= Counter(circle.DECK), BAD_DECK)
        hands = tuple(tuple(sorted(hand)) for hand in hands)
        self.view = replace(self.view, marker=marker, hands=hands, phase=RoundPhase.CHOOSE)
        self.events.append(events.CardsDealt(marker, self.view.hands))

    def set_secret_witches(self, witches: tuple[int, ...]) -> None:
        self.secret_witches = self._validated_witch_set(witches)
        master = self.view.master
        self.events += [events.RoundBegan(master), events.SecretWitchesPicked(master, tuple(sorted(witches)))]
        self._advance_to_next_player()

    def play_card(self, card: int) -> None:
        view = self.view
        hand = list(view.hands[view.turn])
        require(card in hand, NOT_IN_HAND)
        assert view.marker is not None
        hand[hand.index(card)] = view.marker
        to = circle.landing_space(view.marker_at, card)
        span = circle.jumped_witches(view.marker_at, card)
        count = len(self.secret_witches.intersection(span))
        answer = events.ClueGiven(span, count > 0, count if view.options.counting else None)
        hands = _replace_item(view.hands, view.turn, tuple(sorted(hand)))
        self.view = replace(self.view, hands=hands, marker=card, marker_at=to, last_clue=answer)
        self.events += [events.CardPlayed(view.turn, card, view.marker_at, to, view.marker), answer]
        if answer.waz and view.turn in view.little_ones:
            self._add_points(view.turn, circle.LITTLE_ONES_WAZ_POINTS)
        if circle.reaches_start(view.marker_at, card) and not self.view.is_over:
            self.view = replace(self.view, barred=frozenset())
            self.events.append(events.PassedStart())
            self._add_points(view.master, circle.PASS_START_POINTS)
        if view.turn in view.turns_owed:
            owed = list(view.turns_owed)
            owed.remove(view.turn)
            self.view = replace(self.view, turns_owed=tuple(owed))
        if to == 0:
            self.view = replace(self.view, phase=RoundPhase.ASK)
        else:
            self._allow_guess_or_end_turn()

    def ask_about_witch(self, witch: int | None) -> None:
        if witch is not None and self.view.team:
            self.events.append(events.OpenAnswer(self.view.turn, witch, witch in self.secret_witches))
        elif witch is not None:
            self.events.append(events.PrivateQuestionAsked(self.view.turn, witch))
            self.events.append(events.PrivateAnswer(self.view.turn, witch, witch in self.secret_witches))
        self._allow_guess_or_end_turn()

    def guess_witches(self, witches: tuple[int, ...]) -> None:
        view = self.view
        require(not view.has_guessed, ONE_GUESS)
        require(view.can_guess, BARRED)
        right = self._validated_witch_set(witches) == self.secret_witches
        self.events.append(events.Guessed(view.turn, tuple(sorted(witches)), right))
        if right:
            self._add_points(view.turn, circle.RIGHT_GUESS_POINTS)
            self._end_round()
            return
        self._add_points(view.master, circle.WRONG_GUESS_POINTS)
        barred = view.barred | {view.turn} if view.options.patience else frozenset()
        self.view = replace(self.view, has_guessed=True, barred=barred)
        if view.phase is RoundPhase.GUESS_OR_END:
            self.end_turn()

    def end_turn(self, idea: tuple[int, ...] = ()) -> None:
        if not self.view.is_over:
            idea = tuple(sorted(self._validated_witch_set(idea))) if idea and self.view.team else ()
            self.events.append(events.TurnEnded(self.view.turn, idea))
            self._advance_to_next_player()

    def _allow_guess_or_end_turn(self) -> None:
        self.view = replace(self.view, phase=RoundPhase.GUESS_OR_END)
        if not self.view.can_guess:
            self.end_turn()

    def _advance_to_next_player(self) -> None:
        self.view = replace(self.view, turn=self.view.next_player, phase=RoundPhase.PLAY, has_guessed=False)

    def _end_round(self) -> None:
        view = self.view
        if view.is_over:
            return
        master = view.master if view.options.permanent_master else view.turn
        hands = _replace_item(_replace_item(view.hands, view.master, view.hands[master]), master, ())
        self.secret_witches = frozenset()
        self.view = replace(view, master=master, turn=master, hands=hands, phase=RoundPhase.CHOOSE)
        self.view = replace(self.view, marker_at=0, last_clue=None, barred=frozenset())
        self.events.append(events.RoundEnded(view.master, master))

    def _add_points(self, seat: int, points: int) -> None:
        view = self.view
        total = min(view.scores[seat] + points, view.options.track)
        if seat in view.team:
            self.view = replace(view, scores=(view.scores[0], *(total for _ in view.team)))
            self.events.append(events.TeamScored(points, total))
        elif total == view.options.track and view.must_wait(seat):
            if room := view.points_still_needed(seat) - 1:
                self._add_points(seat, room)
            self.events.append(events.ConeWaited(seat))
        else:
            self.view = replace(view, scores=_replace_item(view.scores, seat, total))
            self.events.append(events.Scored(seat, points, total))

    def _validated_witch_set(self, witches: tuple[int, ...]) -> frozenset[int]:
        count = self.view.options.secrets
        require(len(witches) == len(set(witches)) == count, BAD_SET.fill(count))
        return frozenset(witches)


def _replace_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])

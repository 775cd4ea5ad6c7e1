"""What a game provides to the set-up page: its variants, its questions and its length."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Generic, Self, TypeVar

from mdapp.core.phrases import Phrase
from mdapp.core.questions import (
    PRINTED,
    SHORT,
    Answers,
    Draft,
    Question,
    answered_options,
    declared_questions,
    pick_answer,
)
from mdapp.core.schema import Schema
from mdapp.core.seats import Seats
from mdapp.core.together import FamilyOptions
from mdapp.ui.i18n.text import tr_phrase, translate

OptionsT = TypeVar("OptionsT", bound=Schema)


@dataclass(frozen=True)
class Choice:
    """A translated question. With no `answers` it is a switch."""

    key: str
    label: str
    answers: Sequence[tuple[str, object]] = ()
    is_house_rule: bool = False  # folded away
    note: str = ""  # what it does
    picture: str = ""
    default: object = None  # the first answer, if this is not among them

    def answer_in(self, given: Answers) -> object:
        """Return the given answer if it is on offer, or else the default."""
        values = [value for _, value in self.answers] or [False, True]
        return pick_answer(values, given.get(self.key), self.default)


@dataclass(frozen=True)
class Variant:
    """A way to play, which set-up shows on a picture card."""

    key: str
    title: str
    picture: str
    players: range
    blurb: str
    usual_from: int | None = None  # so many players get it, until they pick another

    @classmethod
    def as_printed(cls, picture: str, players: range, blurb: str) -> Self:
        """Return the variant that follows the printed rules."""
        #: The way to play that the printed rules give.
        return cls(PRINTED, translate("Setup", "Classic"), picture, players, blurb)

    @classmethod
    def short(cls, picture: str, players: range, blurb: str) -> Self:
        """Return the variant that ends sooner, which the journey's rivals play."""
        #: A way to play.
        return cls(SHORT, translate("Setup", "Short game"), picture, players, blurb)


def minutes_per_turn(seats: Seats, *, person: float, computer: float) -> float:
    """Return the minutes of an average turn, from the seconds that each kind of player takes."""
    return fmean(person if seat.is_person else computer for seat in seats) / 60


class Setup(ABC, Generic[OptionsT]):
    """Turns seats, a variant and the answers to the questions that `options_type` declares into a game."""

    options_type: type[OptionsT]

    @abstractmethod
    def variants(self) -> Sequence[Variant]:
        """Return the ways to play, with the printed game first."""

    @abstractmethod
    def estimate_minutes(self, seats: Seats, options: OptionsT) -> float:
        """Return how long such a game takes."""

    @abstractmethod
    def hints_note(self) -> str:
        """Return what a hint does in this game."""

    def extra_questions(self, draft: Draft) -> Sequence[Question[object]]:
        """Return the questions whose answer is no one field's value, and which `adjust` reads."""
        return ()

    def adjust(self, draft: Draft, options: OptionsT) -> tuple[Seats, OptionsT]:
        """Return the seats and the answered options, with what the variant and the players' help add."""
        return draft.seats, options

    def starter_question(self, draft: Draft) -> str:
        """Return the label of the list from which the first player is picked."""
        return translate("Setup", "Who goes first?")

    def remark(self, draft: Draft) -> str:
        """Return anything that set-up should say about this draft."""
        return ""

    def rematch(self, seats: Seats, options: OptionsT) -> tuple[Seats, OptionsT]:
        """Return the same game with the start passed on to the next player."""
        return (*seats[1:], seats[0]), options

    def variant_for(self, players: int, wanted: object) -> Variant | None:
        """Return the wanted variant if so many can play it, or else the usual one for them."""
        fitting = [variant for variant in self.variants() if players in variant.players]
        usual = [each for each in fitting if each.usual_from and players >= each.usual_from] + fitting
        return next((variant for variant in fitting if variant.key == wanted), next(iter(usual), None))

    def choices(self, draft: Draft) -> list[Choice]:
        """Return this draft's questions, translated and in order. One may depend on another's answer."""
        questions = [*declared_questions(self.options_type, draft).values(), *self.extra_questions(draft)]
        return [_translated(each, draft) for each in sorted(questions, key=lambda each: each.position)]

    def seats_and_options(
        self, seats: Seats, wanted: str, answers: Answers | None = None
    ) -> tuple[Seats, OptionsT]:
        """Return what a match of the wanted variant starts from. `seats` has the first player first."""
        variant = self.variant_for(len(seats), wanted)
        assert variant
        draft = Draft(seats, variant.key, answers or {})
        options = answered_options(self.options_type, draft)
        if isinstance(options, FamilyOptions) and not options.together and len(seats) > 1:
            little_ones = tuple(seat.colour for seat in seats if seat.has_edge)
            options = options.model_copy(update={"little_ones": little_ones})
        return self.adjust(draft, options)

    def rounded_minutes(self, seats: Seats, wanted: str, answers: Answers | None = None) -> int:
        """Return that match's length in whole minutes, and no finer than an estimate deserves."""
        minutes = self.estimate_minutes(*self.seats_and_options(seats, wanted, answers))
        return max(1, round(minutes)) if minutes < 12 else 5 * round(minutes / 5)


def _translated(question: Question[object], draft: Draft) -> Choice:
    label, note = tr_phrase(question.label), _shown(question.note)
    answers = [(_shown(text), value) for text, value in question.offered(draft)]
    return Choice(
        question.key, label, answers, question.is_house_rule, note, question.picture, question.default
    )


def _shown(text: Phrase | str) -> str:
    return text if isinstance(text, str) else tr_phrase(text)

"""The questions that set-up asks about a game's options. Each is declared on its field of `Options`."""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Generic, TypeVar

from mdapp.core.phrases import Phrase
from mdapp.core.schema import Schema
from mdapp.core.seats import Seats

T_co = TypeVar("T_co", covariant=True)
OptionsT = TypeVar("OptionsT", bound=Schema)

PRINTED, SHORT, TOGETHER = "printed", "short", "together"  # the keys of the variants that several games have

Answers = Mapping[str, object]  # by the question's key, as the settings remember them
Labelled = Sequence[tuple[Phrase | str, T_co]]  # a `str` is shown as it is


@dataclass(frozen=True)
class Draft:
    """A game that is being set up: its seats, its variant's key and the answers so far."""

    seats: Seats
    variant: str
    answers: Answers


@dataclass(frozen=True)
class Question(Generic[T_co]):
    """A choice of answers in their natural order, or with no `answers` a switch that is off.

    In a field's outermost `Annotated`, it makes set-up ask the question and put the answer in that field.
    """

    label: Phrase
    answers: Labelled[T_co] | Callable[[Draft], Labelled[T_co]] = ()
    _: KW_ONLY
    default: object = None  # the first answer, if this is not among them
    note: Phrase | str = ""
    picture: str = ""
    is_asked: Callable[[Draft], bool] = lambda _draft: True
    is_house_rule: bool = True  # folded away
    position: int = sys.maxsize  # without one, it follows in the order of the fields
    key: str = ""  # under which the answer is remembered, if not the field's name
    when_on: object = True  # what a switch puts in its field

    def offered(self, draft: Draft) -> Labelled[T_co]:
        """Return the answers that this draft may choose from."""
        return self.answers(draft) if callable(self.answers) else self.answers

    def answer_in(self, draft: Draft) -> T_co:
        """Return the draft's answer to this choice if that is on offer, or else the default."""
        assert self.key, "a question that code reads needs a key of its own"
        values = [value for _, value in self.offered(draft)]
        return pick_answer(values, draft.answers.get(self.key), self.default)


def pick_answer(values: Sequence[T_co], given: object, default: object) -> T_co:
    """Return the given answer if it is among the values, or else the default, or else the first."""
    return next((value for wanted in (given, default) for value in values if value == wanted), values[0])


def declared_questions(options_type: type[Schema], draft: Draft) -> dict[str, Question[object]]:
    """Return, by field name, the declared questions that are asked of this draft."""
    return {
        name: replace(mark, key=mark.key or name)
        for name, field in options_type.model_fields.items()
        for mark in field.metadata
        if isinstance(mark, Question) and mark.is_asked(draft)
    }


def answered_options(options_type: type[OptionsT], draft: Draft) -> OptionsT:
    """Return the options that the draft's answers give, with every other field at its default."""
    return options_type.model_validate(
        {
            name: question.answer_in(draft) if question.answers else question.when_on
            for name, question in declared_questions(options_type, draft).items()
            if question.answers or draft.answers.get(question.key) is True
        }
    )

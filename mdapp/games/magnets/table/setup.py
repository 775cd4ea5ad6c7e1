"""Setting up Magnetic Chess."""

from collections.abc import Sequence
from typing import Any

from mdapp.core.phrases import phrase
from mdapp.core.seats import Seats
from mdapp.games.magnets.rules.moves import STONES, Options, Shape
from mdapp.games.magnets.rules.setup import FEWEST_FOR_FAIR_FINISH, STRING_BY_PLAYERS
from mdapp.ui.contract.setup import Choice, Picked, Setup
from mdapp.ui.i18n.text import name_of, say, translate

_FAIR_FINISH_ADVISED = 4  # players
_LONGEST_HEAD_START = 3  # stones


class MagnetSetup(Setup[Options]):
    def choices(self, seats: Seats, picked: Picked) -> Sequence[Choice]:
        return [*_clock(seats, picked), *_fair_finish(seats), *_house_rules(), *_head_starts(seats)]

    def prepare(self, seats: Seats, picked: Picked) -> tuple[Seats, Options]:
        answers: dict[str, Any] = {
            choice.key: choice.answer_in(picked) for choice in self.choices(seats, picked)
        }
        length = answers.pop("length")
        handicap = tuple(answers.pop(f"handicap_{seat.colour}", 0) for seat in seats)
        return seats, Options(
            string_mm=None if length == 1 else round(STRING_BY_PLAYERS[len(seats)] * length),
            solo=len(seats) == 1,
            handicap=handicap if any(handicap) else (),
            **answers,
        )

    def remark(self, seats: Seats, picked: Picked) -> str:
        if len(seats) == 1:
            return translate("Magnets", "On your own: lay as many stones as you can before the first clump.")
        return ""

    def again(self, seats: Seats, options: Options) -> tuple[Seats, Options]:
        """A head start stays with its player."""
        seats, options = super().again(seats, options)
        handicap = options.handicap
        return seats, options.model_copy(update={"handicap": handicap[1:] + handicap[:1]})


def _clock(seats: Seats, picked: Picked) -> list[Choice]:
    if len(seats) == 1:
        return []
    minutes = translate("Magnets", "Timed: {minutes} min")
    timed = [(minutes.format(minutes=count), 60 * count) for count in (5, 2, 10, 20)]
    game = Choice("seconds", translate("Magnets", "Game"), [(translate("Magnets", "Race"), None), *timed])
    if game.answer_in(picked) is None:
        return [game]
    limits = [(translate("Magnets", "{seconds} s").format(seconds=count), count) for count in (15, 30, 60)]
    answers = [*limits, (translate("Magnets", "No limit"), 0)]
    return [game, Choice("turn_seconds", translate("Magnets", "Time for a turn"), answers)]


def _fair_finish(seats: Seats) -> list[Choice]:
    if len(seats) < FEWEST_FOR_FAIR_FINISH:
        return []
    note = translate("Magnets", "The round is played out, and players who are level play on.")
    if len(seats) < _FAIR_FINISH_ADVISED:
        return [Choice("fair_finish", translate("Magnets", "Fair finish"), house_rule=True, note=note)]
    why = translate("Magnets", "With so many players, the plain race favours those who start.")
    return [Choice("fair_finish", translate("Magnets", "Fair finish (recommended)"), note=f"{why} {note}")]


def _house_rules() -> list[Choice]:
    shapes = [
        (translate("Magnets", "Circle"), Shape.CIRCLE.value),
        (translate("Magnets", "Oval"), Shape.OVAL.value),
        (translate("Magnets", "With a waist"), Shape.WAIST.value),
    ]
    lengths = [
        (translate("Magnets", "Standard"), 1),
        (translate("Magnets", "Short"), 0.85),
        (translate("Magnets", "Long"), 1.2),
    ]
    return [
        Choice("shape", translate("Magnets", "Shape of the string"), shapes, house_rule=True),
        Choice("length", translate("Magnets", "Length of the string"), lengths, house_rule=True),
        Choice("pull_cord", translate("Magnets", "The cord may be pulled before placing"), house_rule=True),
        Choice("mixed", translate("Magnets", "Mixed stones: small, standard and large"), house_rule=True),
        Choice("lens", translate("Magnets", "Field lens (a learning aid)"), house_rule=True),
    ]


def _head_starts(seats: Seats) -> list[Choice]:
    if len(seats) == 1:
        return []
    most = min(_LONGEST_HEAD_START, STONES // len(seats) - 1)
    fewer = [(say(phrase("Magnets", "%n stones fewer").fill(n)), n) for n in range(1, most + 1)]
    answers = [(translate("Magnets", "None"), 0), *fewer]
    label = translate("Magnets", "Head start for {name}")
    return [
        Choice(f"handicap_{seat.colour}", label.format(name=name_of(seat)), answers, house_rule=True)
        for seat in seats
    ]

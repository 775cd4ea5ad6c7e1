"""Setting up Magnetic Chess."""

import math
from collections.abc import Sequence
from functools import partial

from mdapp.core.seats import MAX_SEATS, Seats
from mdapp.games.magnets.rules.moves import STONES, Options, Shape, brisk_limit
from mdapp.games.magnets.rules.setup import (
    FEWEST_FOR_FAIR_FINISH,
    LONG_GAME,
    share_of,
    usual_string,
)
from mdapp.ui.contract.setup import SHORT, Answers, Choice, Setup, Variant, minutes_per_turn
from mdapp.ui.i18n.text import minutes_in_words, translate

_FAIR_FINISH_ADVISED = 4  # players
_TURNS = {1: 12, 2: 31, 3: 18, 4: 18, 5: 17, 6: 14}  # by players, as printed
_SHORT_SHARE = {2: 5, 3: 4, 4: 3, 5: 3, 6: 2}  # stones each
BRISK = "brisk"  # the limit that suits the length of the game
MINUTES = (5, 2, 10, 20)
_LONG_TURNS = {3: 45, 4: 40, 5: 45, 6: 54}
_LONG_ADVISED = 5  # players
TIMED, SOLO, LONG = "timed", "solo", "long"


class MagnetSetup(Setup[Options]):
    def variants(self) -> Sequence[Variant]:
        players = range(2, MAX_SEATS + 1)
        return [
            Variant.as_printed(
                "magnets/way_printed", players, translate("Magnets", "The first with no stones left wins.")
            ),
            Variant.short(
                "magnets/way_short", players, translate("Magnets", "Fewer stones, in a smaller loop.")
            ),
            Variant(
                LONG,
                translate("Magnets", "Long game"),
                "magnets/way_long",
                range(min(LONG_GAME), MAX_SEATS + 1),
                translate("Magnets", "More stones, and fair to every seat."),
                usual_from=_LONG_ADVISED,
            ),
            Variant(
                TIMED,
                translate("Magnets", "Against the clock"),
                "magnets/way_timed",
                players,
                translate("Magnets", "Hold the fewest stones at the bell."),
            ),
            Variant(
                SOLO,
                translate("Magnets", "On your own"),
                "magnets/way_solo",
                range(1, 2),
                translate("Magnets", "Lay all you can before the first clump."),
            ),
        ]

    def estimate_minutes(self, seats: Seats, options: Options) -> float:
        share = STONES // len(seats)
        turns = _TURNS[len(seats)] * (1 - min(options.handicap, default=0) / share) + 5 * options.fair_finish
        turns = _LONG_TURNS[len(seats)] if options.long_game else turns
        race = turns * minutes_per_turn(seats, person=15, computer=4)
        return min(race, options.seconds / 60) if options.seconds else race

    def choices(self, seats: Seats, answers: Answers) -> Sequence[Choice]:
        return [
            *_clock(answers),
            *([] if answers.get("way") == LONG else _fair_finish(seats)),
            *_house_rules(),
        ]

    def prepare(self, seats: Seats, answers: Answers) -> tuple[Seats, Options]:
        """A short game leaves stones of every share in the box, and has as much room for each as ever."""
        rest = dict(answers)
        variant = rest.pop("way")
        plain = Options(long_game=variant == LONG)
        share = share_of(len(seats), plain)
        if rest.get("turn_seconds") == BRISK:
            rest["turn_seconds"] = brisk_limit(rest["seconds"])
        stones = _SHORT_SHARE[len(seats)] if variant == SHORT else share
        length = rest.pop("length") * math.sqrt(stones / share)
        handicap = tuple(share - max(1, stones - seat.needs.head_start) for seat in seats)
        return seats, Options(
            string_mm=None if length == 1 else round(usual_string(len(seats), plain) * length),
            solo=variant == SOLO,
            long_game=plain.long_game,
            handicap=handicap if any(handicap) and variant != SOLO else (),
            **rest,
        )

    def remark(self, seats: Seats, answers: Answers) -> str:
        if self.seats_and_options(seats, answers)[1].rewards_stalling and not all(
            seat.is_person for seat in seats
        ):
            return translate("Magnets", "With so much time for a turn, a win over a computer is not counted.")
        return ""

    def rematch(self, seats: Seats, options: Options) -> tuple[Seats, Options]:
        """A head start stays with its player."""
        seats, options = super().rematch(seats, options)
        handicap = options.handicap
        return seats, options.model_copy(update={"handicap": handicap[1:] + handicap[:1]})


def _clock(answers: Answers) -> list[Choice]:
    if answers.get("way") != TIMED:
        return []
    lengths = [(minutes_in_words(count), 60 * count) for count in MINUTES]
    bell = Choice("seconds", translate("Magnets", "The bell rings after"), lengths)
    brisk, seconds = brisk_limit(int(str(bell.answer_in(answers)))), translate("Magnets", "{seconds} s")
    limits = [
        (seconds.format(seconds=brisk), BRISK),
        *((seconds.format(seconds=count), count) for count in (15, 30, 60) if count > brisk),
        (translate("Magnets", "No limit"), 0),
    ]
    return [bell, Choice("turn_seconds", translate("Magnets", "Time for a turn"), limits)]


def _fair_finish(seats: Seats) -> list[Choice]:
    if len(seats) < FEWEST_FOR_FAIR_FINISH:
        return []
    note = translate("Magnets", "The round is played out, and players who are level play on.")
    if len(seats) < _FAIR_FINISH_ADVISED:
        return [
            Choice(
                "fair_finish",
                translate("Magnets", "Fair finish"),
                is_house_rule=True,
                note=note,
                picture="ending/flag",
            )
        ]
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
    rule = partial(Choice, is_house_rule=True)
    return [
        rule(
            "shape",
            translate("Magnets", "Shape of the string"),
            shapes,
            note=translate("Magnets", "Narrow places leave less room."),
            picture="magnets/rule_shape",
        ),
        rule(
            "length",
            translate("Magnets", "Length of the string"),
            lengths,
            note=translate("Magnets", "A long string is easier."),
            picture="magnets/rule_length",
        ),
        rule(
            "pull_cord",
            translate("Magnets", "The string may be pulled once in a turn"),
            note=translate("Magnets", "Drag it outward to make room for your stone."),
            picture="magnets/rule_cord",
        ),
        rule(
            "mixed",
            translate("Magnets", "Mixed stones: small, standard and large"),
            note=translate("Magnets", "Large stones pull from farther away."),
            picture="magnets/rule_mixed",
        ),
        rule(
            "lens",
            translate("Magnets", "Field lens (a learning aid)"),
            note=translate("Magnets", "The pull of the stones shows on the table."),
            picture="people/help_memory",
        ),
    ]

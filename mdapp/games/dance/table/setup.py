"""Setting up a game of Magic Dance."""

from collections.abc import Sequence

from mdapp.core.phrases import phrase
from mdapp.core.seats import MAX_SEATS, Colour, Seats
from mdapp.games.dance.rules.board import WITCHES_BY_PLAYERS
from mdapp.games.dance.rules.moves import Options
from mdapp.ui.contract.setup import SHORT, Answers, Choice, Setup, Variant, minutes_per_turn
from mdapp.ui.i18n.text import colour_name, name_of, say, translate

LONG_REVEAL_SECONDS = 4.0
LOOKS = (4, 2, 8)


class DanceSetup(Setup[Options]):
    def variants(self) -> Sequence[Variant]:
        players = range(2, MAX_SEATS + 1)
        return [
            Variant.as_printed(
                "dance/way_printed", players, translate("Dance", "Fly all your witches home.")
            ),
            Variant.short("dance/way_short", players, translate("Dance", "Fewer witches to remember.")),
        ]

    def estimate_minutes(self, seats: Seats, options: Options) -> float:
        turns = (options.witches or WITCHES_BY_PLAYERS[len(seats)]) * (9 + 4.6 * len(seats))
        return turns * minutes_per_turn(seats, person=10, computer=4)

    def starter_question(self, seats: Seats, answers: Answers) -> str:
        return translate("Dance", "Who is the oldest, and starts?")

    def choices(self, seats: Seats, answers: Answers) -> Sequence[Choice]:
        most = WITCHES_BY_PLAYERS[len(seats)]
        usual = _short(seats) if answers.get("way") == SHORT else most
        counts: list[tuple[str, int | None]] = [
            (translate("Dance", "{count}, as usual").format(count=usual), None)
        ]
        counts += [(str(count), count) for count in range(usual - 1, 0, -1)]
        return [
            Choice(
                "witches",
                translate("Dance", "Witches each"),
                counts,
                is_house_rule=True,
                note=translate("Dance", "Fewer witches to remember."),
                picture="dance/witch_flying",
            ),
            Choice(
                "long_reveal",
                translate("Dance", "A longer look at each revealed witch"),
                is_house_rule=True,
                note=translate("Dance", "She shows her colour for four seconds."),
                picture="dance/eye",
            ),
            *_memory_choice(seats),
            *_neutral_choices(seats, answers),
        ]

    def prepare(self, seats: Seats, answers: Answers) -> tuple[Seats, Options]:
        helped, looks = (
            tuple(seat.colour for seat in seats if seat.needs.memory),
            int(answers.get("looks", 0)),
        )
        return seats, Options(
            neutrals=tuple(answers[key] for key in ("neutral_0", "neutral_1") if key in answers),
            witches=answers["witches"] or (_short(seats) if answers["way"] == SHORT else None),
            showing=() if looks else helped,
            looks=dict.fromkeys(helped, looks) if looks else {},
            reveal_seconds=LONG_REVEAL_SECONDS if answers["long_reveal"] else None,
        )

    def remark(self, seats: Seats, answers: Answers) -> str:
        if len(seats) > 2:
            return ""
        return translate("Dance", "With two players, four neutral witches join the dance to muddle you.")


def _short(seats: Seats) -> int:
    return (WITCHES_BY_PLAYERS[len(seats)] + 1) // 2


def _memory_choice(seats: Seats) -> list[Choice]:
    if not any(seat.needs.memory for seat in seats):
        return []
    counted = phrase("Dance", "%n private looks")
    offered = [*((say(counted.fill(count)), count) for count in LOOKS), (translate("Dance", "No masks"), 0)]
    note = translate("Dance", "A look shows you your own witches. Without masks, everybody sees them.")
    label = translate("Dance", "Help with memory")
    return [Choice("looks", label, offered, is_house_rule=True, note=note, picture="people/help_memory")]


def _neutral_choices(seats: Seats, answers: Answers) -> list[Choice]:
    if len(seats) > 2:
        return []
    free = [colour for colour in Colour if all(seat.colour != colour for seat in seats)]
    choices = []
    for index, seat in enumerate(seats):
        label = translate("Dance", "Neutral colour picked by {name}").format(name=name_of(seat))
        colours = [(colour_name(colour), colour.value) for colour in free]
        note = translate("Dance", "Two witches of this colour dance for nobody.")
        choices.append(
            Choice(f"neutral_{index}", label, colours, is_house_rule=True, note=note, picture="dance/witch")
        )
        free.remove(Colour(str(choices[-1].answer_in(answers))))
    return choices

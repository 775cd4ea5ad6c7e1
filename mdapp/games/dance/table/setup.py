"""Setting up a game of Magic Dance."""

from collections.abc import Sequence

from mdapp.core.seats import Colour, Seats
from mdapp.games.dance.rules.board import WITCHES_BY_PLAYERS
from mdapp.games.dance.rules.moves import Options
from mdapp.ui.contract.setup import Choice, Picked, Setup
from mdapp.ui.i18n.text import colour_name, name_of, translate

LONG_REVEAL_SECONDS = 4.0


class DanceSetup(Setup[Options]):
    def starter_question(self) -> str:
        return translate("Dance", "Who is the oldest, and starts?")

    def choices(self, seats: Seats, picked: Picked) -> Sequence[Choice]:
        usual = WITCHES_BY_PLAYERS[len(seats)]
        counts: list[tuple[str, int | None]] = [
            (translate("Dance", "{count}, as usual").format(count=usual), None)
        ]
        counts += [(str(count), count) for count in range(usual - 1, 0, -1)]
        showing = translate("Dance", "{name}'s witches show their colour")
        return [
            *_neutral_choices(seats, picked),
            Choice("witches", translate("Dance", "Witches each"), counts, house_rule=True),
            Choice(
                "long_reveal", translate("Dance", "A longer look at each revealed witch"), house_rule=True
            ),
            *(
                Choice(f"showing_{seat.colour}", showing.format(name=name_of(seat)), house_rule=True)
                for seat in seats
                if seat.is_person
            ),
        ]

    def prepare(self, seats: Seats, picked: Picked) -> tuple[Seats, Options]:
        colours = list(Colour)
        first = colours.index(seats[0].colour)
        clockwise = sorted(seats, key=lambda seat: (colours.index(seat.colour) - first) % len(colours))
        return tuple(clockwise), Options(
            neutrals=tuple(picked[key] for key in ("neutral_0", "neutral_1") if key in picked),
            witches=picked["witches"],
            showing=tuple(seat.colour for seat in seats if picked.get(f"showing_{seat.colour}")),
            reveal_seconds=LONG_REVEAL_SECONDS if picked["long_reveal"] else None,
        )

    def remark(self, seats: Seats, picked: Picked) -> str:
        if len(seats) > 2:
            return ""
        return translate("Dance", "With two players, four neutral witches join the dance to muddle you.")


def _neutral_choices(seats: Seats, picked: Picked) -> list[Choice]:
    if len(seats) > 2:
        return []
    free = [colour for colour in Colour if all(seat.colour != colour for seat in seats)]
    choices = []
    for index, seat in enumerate(seats):
        label = translate("Dance", "Neutral colour picked by {name}").format(name=name_of(seat))
        choices.append(
            Choice(f"neutral_{index}", label, [(colour_name(colour), colour.value) for colour in free])
        )
        free.remove(Colour(str(choices[-1].answer_in(picked))))
    return choices

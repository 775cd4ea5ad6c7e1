"""What Waz Baraz asks in set-up."""

from collections.abc import Sequence

from mdapp.core.phrases import phrase
from mdapp.core.seats import MAX_SEATS, Colour, Level, Seat, Seats
from mdapp.games.waz.rules.circle import DEALT, SPACES
from mdapp.games.waz.rules.moves import Options
from mdapp.ui.contract.setup import SHORT, Choice, Picked, Setup, Way, pace
from mdapp.ui.i18n.text import say, translate

FEWEST_PLAYERS = 3  # with fewer, the app is the Master
SHORT_TRACK = 10
SMALL_HAND = 5  # for one or two, who would otherwise hold every card that they could want
CAULDRON = "cauldron"


class WazSetup(Setup[Options]):
    def ways(self) -> Sequence[Way]:
        return [
            Way.as_printed(
                "waz/way_printed",
                range(FEWEST_PLAYERS, MAX_SEATS + 1),
                translate("WazSetup", "Take turns as the Master."),
            ),
            Way(
                CAULDRON,
                translate("WazSetup", "Against Old Baraz"),
                "waz/way_solo",
                range(1, MAX_SEATS),
                translate("WazSetup", "The app is always the Master."),
            ),
            Way.short(
                "waz/way_short",
                range(1, MAX_SEATS + 1),
                translate("WazSetup", "The first to 10 points wins."),
            ),
        ]

    def minutes(self, seats: Seats, options: Options) -> float:
        turns = options.track * (0.9 + 0.45 * len(seats)) * (1.25 if options.secrets == 3 else 1)
        return turns * pace(seats[options.permanent_master :], person=18, computer=6)

    def choices(self, seats: Seats, picked: Picked) -> Sequence[Choice]:
        games = [
            (translate("WazSetup", "Two witches"), 2),
            (translate("WazSetup", "Three witches (hard)"), 3),
        ]
        tracks = [(say(phrase("WazSetup", "%n points").fill(count)), count) for count in (SPACES, 15)]
        track = Choice(
            "track",
            translate("WazSetup", "Play to"),
            tracks,
            house_rule=True,
            note=translate("WazSetup", "A flag marks the finish."),
            picture="waz/flag",
        )
        return [
            Choice("secrets", translate("WazSetup", "The Master hides"), games),
            *([] if picked.get("way") == SHORT else [track]),
            Choice(
                "patience",
                translate("WazSetup", "No wild guessing"),
                house_rule=True,
                note=translate(
                    "WazSetup", "After a wrong guess, you may not guess again until the next lap."
                ),
                picture="badges/sly_master",
            ),
            Choice(
                "notebook",
                translate("WazSetup", "Notebook"),
                house_rule=True,
                note=translate(
                    "WazSetup", "The round's answers are drawn on the circle, and you can mark cards."
                ),
                picture="home/history",
            ),
        ]

    def prepare(self, seats: Seats, picked: Picked) -> tuple[Seats, Options]:
        options = Options(
            secrets=picked["secrets"],
            track=picked.get("track", SHORT_TRACK),
            patience=picked["patience"],
            notebook=picked["notebook"] or any(seat.needs.memory for seat in seats),
            permanent_master=_is_hosted(seats, picked),
            hand_size=SMALL_HAND if len(seats) < FEWEST_PLAYERS else DEALT,
        )
        if options.permanent_master:
            colour = next(colour for colour in Colour if all(seat.colour != colour for seat in seats))
            seats = (Seat(name=translate("WazSetup", "Old Baraz"), colour=colour, bot=Level.MEDIUM), *seats)
        return seats, options

    def starter_question(self, seats: Seats, picked: Picked) -> str:
        if _is_hosted(seats, picked):
            return super().starter_question(seats, picked)
        return translate("WazSetup", "Who is the first Master?")

    def remark(self, seats: Seats, picked: Picked) -> str:
        if _is_hosted(seats, picked):
            return translate("WazSetup", "The app will be the Master all game: beat it to the finish.")
        return ""

    def again(self, seats: Seats, options: Options) -> tuple[Seats, Options]:
        if not options.permanent_master:
            return super().again(seats, options)
        master, first, *others = seats
        return (master, *others, first), options


def _is_hosted(seats: Seats, picked: Picked) -> bool:
    return picked["way"] == CAULDRON or len(seats) < FEWEST_PLAYERS

"""What Waz Baraz asks in set-up."""

from collections.abc import Sequence

from mdapp.core.phrases import phrase
from mdapp.core.seats import MAX_SEATS, Colour, Level, Seat, Seats
from mdapp.games.waz.rules.circle import DEALT, SPACES
from mdapp.games.waz.rules.moves import Options
from mdapp.ui.contract.setup import SHORT, Answers, Choice, Setup, Variant, minutes_per_turn
from mdapp.ui.i18n.text import say, translate

FEWEST_PLAYERS = 3  # with fewer, the app is the Master
SHORT_TRACK = 10
SMALL_HAND = 5  # for one or two, who would otherwise hold every card that they could want
CAULDRON = "cauldron"


class WazSetup(Setup[Options]):
    def variants(self) -> Sequence[Variant]:
        return [
            Variant.as_printed(
                "waz/way_printed",
                range(FEWEST_PLAYERS, MAX_SEATS + 1),
                translate("WazSetup", "Take turns as the Master."),
            ),
            Variant(
                CAULDRON,
                translate("WazSetup", "Against Old Baraz"),
                "waz/way_solo",
                range(1, MAX_SEATS),
                translate("WazSetup", "The app is always the Master."),
            ),
            Variant.short(
                "waz/way_short",
                range(1, MAX_SEATS + 1),
                translate("WazSetup", "The first to 10 points wins."),
            ),
        ]

    def estimate_minutes(self, seats: Seats, options: Options) -> float:
        turns = options.track * (0.9 + 0.45 * len(seats)) * (1.25 if options.secrets == 3 else 1)
        return turns * minutes_per_turn(seats[options.permanent_master :], person=18, computer=6)

    def choices(self, seats: Seats, answers: Answers) -> Sequence[Choice]:
        games = [
            (translate("WazSetup", "Two witches"), 2),
            (translate("WazSetup", "Three witches (hard)"), 3),
        ]
        tracks = [(say(phrase("WazSetup", "%n points").fill(count)), count) for count in (SPACES, 15)]
        track = Choice(
            "track",
            translate("WazSetup", "Play to"),
            tracks,
            is_house_rule=True,
            note=translate("WazSetup", "A flag marks the finish."),
            picture="waz/flag",
        )
        return [
            Choice("secrets", translate("WazSetup", "The Master hides"), games),
            *([] if answers.get("way") == SHORT else [track]),
            Choice(
                "patience",
                translate("WazSetup", "No wild guessing"),
                is_house_rule=True,
                note=translate(
                    "WazSetup", "After a wrong guess, you may not guess again until the next lap."
                ),
                picture="badges/sly_master",
            ),
            Choice(
                "notebook",
                translate("WazSetup", "Notebook"),
                is_house_rule=True,
                note=translate(
                    "WazSetup", "The round's answers are drawn on the circle, and you can mark cards."
                ),
                picture="home/history",
            ),
        ]

    def prepare(self, seats: Seats, answers: Answers) -> tuple[Seats, Options]:
        options = Options(
            secrets=answers["secrets"],
            track=answers.get("track", SHORT_TRACK),
            patience=answers["patience"],
            notebook=answers["notebook"] or any(seat.needs.memory for seat in seats),
            permanent_master=_is_hosted(seats, answers),
            hand_size=SMALL_HAND if len(seats) < FEWEST_PLAYERS else DEALT,
        )
        if options.permanent_master:
            colour = next(colour for colour in Colour if all(seat.colour != colour for seat in seats))
            seats = (Seat(name=translate("WazSetup", "Old Baraz"), colour=colour, bot=Level.MEDIUM), *seats)
        return seats, options

    def starter_question(self, seats: Seats, answers: Answers) -> str:
        if _is_hosted(seats, answers):
            return super().starter_question(seats, answers)
        return translate("WazSetup", "Who is the first Master?")

    def remark(self, seats: Seats, answers: Answers) -> str:
        if _is_hosted(seats, answers):
            return translate("WazSetup", "The app will be the Master all game: beat it to the finish.")
        return ""

    def rematch(self, seats: Seats, options: Options) -> tuple[Seats, Options]:
        if not options.permanent_master:
            return super().rematch(seats, options)
        master, first, *others = seats
        return (master, *others, first), options


def _is_hosted(seats: Seats, answers: Answers) -> bool:
    return answers["way"] == CAULDRON or len(seats) < FEWEST_PLAYERS

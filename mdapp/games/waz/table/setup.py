"""What Waz Baraz asks in set-up."""

from collections.abc import Sequence

from mdapp.core.phrases import phrase
from mdapp.core.seats import MAX_SEATS, Colour, Level, Seat, Seats
from mdapp.games.waz.rules.circle import SPACES
from mdapp.games.waz.rules.moves import Options
from mdapp.ui.contract.setup import Choice, Picked, Setup
from mdapp.ui.i18n.text import say, translate

FEWEST_PLAYERS = 3  # with fewer, the app is the Master
TRACKS = (SPACES, 15, 10)


class WazSetup(Setup[Options]):
    def choices(self, seats: Seats, picked: Picked) -> Sequence[Choice]:
        games = [
            (translate("WazSetup", "Two witches"), 2),
            (translate("WazSetup", "Three witches (hard)"), 3),
        ]
        tracks = [(say(phrase("WazSetup", "%n points").fill(count)), count) for count in TRACKS]
        choices = [
            Choice("secrets", translate("WazSetup", "The Master hides"), games),
            Choice("track", translate("WazSetup", "Play to"), tracks, house_rule=True),
            Choice(
                "patience",
                translate("WazSetup", "No wild guessing"),
                house_rule=True,
                note=translate(
                    "WazSetup", "After a wrong guess, you may not guess again until the next lap."
                ),
            ),
            Choice(
                "notebook",
                translate("WazSetup", "Notebook"),
                house_rule=True,
                note=translate("WazSetup", "The answers and wrong guesses of the round stay in sight."),
            ),
        ]
        if FEWEST_PLAYERS <= len(seats) < MAX_SEATS:
            label = translate("WazSetup", "The app is always the Master")
            choices.append(Choice("permanent_master", label, house_rule=True))
        return choices

    def prepare(self, seats: Seats, picked: Picked) -> tuple[Seats, Options]:
        options = self._options(seats, picked)
        if options.permanent_master:
            colour = next(colour for colour in Colour if all(seat.colour != colour for seat in seats))
            seats = (Seat(name=translate("WazSetup", "Old Baraz"), colour=colour, bot=Level.MEDIUM), *seats)
        return seats, options

    def starter_question(self) -> str:
        return translate("WazSetup", "Who is the first Master?")

    def remark(self, seats: Seats, picked: Picked) -> str:
        if self._options(seats, picked).permanent_master:
            return translate("WazSetup", "The app will be the Master all game: beat it to the finish.")
        return ""

    def again(self, seats: Seats, options: Options) -> tuple[Seats, Options]:
        if not options.permanent_master:
            return super().again(seats, options)
        master, first, *others = seats
        return (master, *others, first), options

    def _options(self, seats: Seats, picked: Picked) -> Options:
        answers = {choice.key: choice.answer_in(picked) for choice in self.choices(seats, picked)}
        if len(seats) < FEWEST_PLAYERS:
            answers["permanent_master"] = True
        return Options.model_validate(answers)

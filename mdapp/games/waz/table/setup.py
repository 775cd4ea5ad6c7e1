"""Setting up a game of Waz Baraz."""

from collections.abc import Sequence

from mdapp.core.questions import SHORT, TOGETHER, Draft
from mdapp.core.seats import MAX_SEATS, Colour, Level, Seat, Seats
from mdapp.games.waz.rules.circle import CARDS_DEALT
from mdapp.games.waz.rules.moves import Options
from mdapp.games.waz.table import words
from mdapp.ui.contract.setup import Setup, Variant, minutes_per_turn
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import display_name, translate

FEWEST_PLAYERS = 3  # with fewer, the app is the Master
SHORT_TRACK = 10
SMALL_HAND = 5  # for one or two players, who would otherwise hold every card that they could want
TEAM_TURNS = {2: 30, 3: 22}  # by the number of secret witches: three rounds of two, or two of three


class WazSetup(Setup[Options]):
    options_type = Options

    def variants(self) -> Sequence[Variant]:
        printed = translate("WazSetup", "Take turns as the Master.")
        together_title = translate("WazSetup", "All against Old Baraz")
        together = translate("WazSetup", "Share one cone, and win or lose together.")
        short = translate("WazSetup", "The first to 10 points wins.")
        return [
            Variant.as_printed("waz/way_printed", range(FEWEST_PLAYERS, MAX_SEATS + 1), printed),
            Variant(TOGETHER, together_title, "waz/way_together", range(1, MAX_SEATS), together),
            Variant.short("waz/way_short", range(1, MAX_SEATS + 1), short),
        ]

    def estimate_minutes(self, seats: Seats, options: Options) -> float:
        if options.together:  # a team talks its cards over, a computer's too
            return TEAM_TURNS[options.as_played().secrets] * minutes_per_turn(
                seats[1:], person=20, computer=9
            )
        turns = options.track * (0.9 + 0.45 * len(seats)) * (1.25 if options.secrets == 3 else 1)
        return turns * minutes_per_turn(seats[options.permanent_master :], person=18, computer=6)

    def hints_note(self) -> str:
        return translate("WazSetup", "A hint uses all the clues to suggest a card or a guess.")

    def adjust(self, draft: Draft, options: Options) -> tuple[Seats, Options]:
        seats = draft.seats
        if not options.together:
            changes = Options(
                track=SHORT_TRACK if draft.variant == SHORT else options.track,
                notebook=options.notebook or any(seat.boost.memory for seat in seats),
                permanent_master=_is_hosted(draft),
                hand_size=SMALL_HAND if len(seats) < FEWEST_PLAYERS else CARDS_DEALT,
                little_ones=tuple(seat.colour for seat in _little_ones(draft)),
            )
            options = options.updated_with(changes)
        if _is_hosted(draft):
            colour = next(colour for colour in Colour if all(seat.colour != colour for seat in seats))
            #: The old wizard who is the Master against a team.
            seats = (Seat(name=translate("WazSetup", "Old Baraz"), colour=colour, bot=Level.MEDIUM), *seats)
        return seats, options

    def starter_question(self, draft: Draft) -> str:
        if _is_hosted(draft):
            return super().starter_question(draft)
        return translate("WazSetup", "Who's the first Master?")

    def remark(self, draft: Draft) -> str:
        if draft.variant == TOGETHER:
            seats, options = self.seats_and_options(draft.seats, draft.variant, draft.answers)
            return join_sentences(*words.level_facts(options.as_played(), len(seats)))
        if little_ones := _little_ones(draft):
            return join_sentences(*(words.edge_text(display_name(seat)) for seat in little_ones))
        if _is_hosted(draft):
            return translate("WazSetup", "Old Baraz is the Master for the whole game. Beat him to the flag!")
        return ""

    def rematch(self, seats: Seats, options: Options) -> tuple[Seats, Options]:
        if not options.as_played().permanent_master:
            return super().rematch(seats, options)
        master, first, *others = seats
        return (master, *others, first), options


def _is_hosted(draft: Draft) -> bool:
    return draft.variant == TOGETHER or len(draft.seats) < FEWEST_PLAYERS


def _little_ones(draft: Draft) -> list[Seat]:
    """Return who gets the edge. One who plays alone does too, as Old Baraz is a rival."""
    return [seat for seat in draft.seats if seat.has_edge]

"""Setting up a game of Magnetic Chess."""

import math
from collections.abc import Sequence

from mdapp.core.phrases import phrase
from mdapp.core.questions import SHORT, TOGETHER, Draft, Question
from mdapp.core.seats import MAX_SEATS, Seats
from mdapp.core.stopwatch import GRACE_SECONDS
from mdapp.core.together import Difficulty
from mdapp.games.magnets.rules.levels import TASKS
from mdapp.games.magnets.rules.moves import LONG, MAGNET_COUNT, SOLO, TIMED, Options, anti_stalling_limit
from mdapp.games.magnets.rules.setup import FEWEST_MAGNETS, LONG_GAME, default_string_mm, magnets_per_player
from mdapp.ui.contract.setup import Setup, Variant, minutes_per_turn
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import display_name, join_list, tr_phrase, translate

_TURNS = {1: 12, 2: 31, 3: 18, 4: 18, 5: 17, 6: 14}  # in a classic game, by the number of players
_SHORT_SHARE = {2: 5, 3: 4, 4: 3, 5: 3, 6: 2}  # magnets each
_LONG_TURNS = {3: 45, 4: 40, 5: 45, 6: 54}
_LONG_ADVISED = 5  # players
_TEAM_TURNS = {Difficulty.EASY: 20, Difficulty.MEDIUM: 23, Difficulty.HARD: 28}
_TASKS_IN_WORDS = {
    Difficulty.EASY: phrase("Magnets", "Fit %n magnets inside a long string."),
    Difficulty.MEDIUM: phrase("Magnets", "Fit %n magnets inside a shorter string."),
    Difficulty.HARD: phrase("Magnets", "Fit %n magnets inside a very short string."),
}
_STRING_SCALE = Question(
    #: The string lies on the table in a loop.
    phrase("Magnets", "String length"),
    [
        #: A length of the string.
        (phrase("Magnets", "Short"), 0.85),
        #: A length of the string.
        (phrase("Magnets", "Standard"), 1),
        #: A length of the string.
        (phrase("Magnets", "Long"), 1.2),
    ],
    default=1,
    note=phrase("Magnets", "A long string is easier."),
    picture="magnets/rule_length",
    position=3,
    key="length",
)


class MagnetSetup(Setup[Options]):
    options_type = Options

    def variants(self) -> Sequence[Variant]:
        players = range(2, MAX_SEATS + 1)
        return [
            Variant.as_printed(
                "magnets/way_printed",
                players,
                translate("Magnets", "Be the first to place all your magnets."),
            ),
            Variant(
                TOGETHER,
                translate("Magnets", "Fit them all"),
                "magnets/way_together",
                range(1, MAX_SEATS + 1),
                translate("Magnets", "Work together to fit every magnet in."),
            ),
            Variant.short(
                "magnets/way_short",
                players,
                translate("Magnets", "Play with fewer magnets."),
            ),
            Variant(
                LONG,
                #: A way to play.
                translate("Magnets", "Long game"),
                "magnets/way_long",
                range(min(LONG_GAME), MAX_SEATS + 1),
                translate("Magnets", "Play with more magnets and equal turns."),
                usual_from=_LONG_ADVISED,
            ),
            Variant(
                TIMED,
                translate("Magnets", "Against the clock"),
                "magnets/way_timed",
                players,
                translate("Magnets", "Have the fewest magnets when time's up."),
            ),
            Variant(
                SOLO,
                #: A way to play, alone.
                translate("Magnets", "Solo"),
                "magnets/way_solo",
                range(1, 2),
                translate("Magnets", "How many magnets can you place?"),
                usual_from=1,
            ),
        ]

    def estimate_minutes(self, seats: Seats, options: Options) -> float:
        if options.together:
            return _TEAM_TURNS[options.together] * minutes_per_turn(seats, person=15, computer=4)
        if options.seconds:
            return options.seconds / 60  # what the clock will show, although an empty hand may win sooner
        dealt = 1 - min(options.handicap, default=0) / magnets_per_player(len(seats), options)
        turns = _TURNS[len(seats)] * dealt + 5 * options.fair_finish
        turns = _LONG_TURNS[len(seats)] * dealt if options.long_game else turns
        return turns * minutes_per_turn(seats, person=15, computer=4)

    def hints_note(self) -> str:
        return translate("Magnets", "A hint shows a good spot for your magnet.")

    def extra_questions(self, draft: Draft) -> Sequence[Question[object]]:
        return () if draft.variant == TOGETHER else [_STRING_SCALE]

    def adjust(self, draft: Draft, options: Options) -> tuple[Seats, Options]:
        """Leave magnets in the box for a short game or a head start, and size the string to suit."""
        seats, variant = draft.seats, draft.variant
        if options.together:
            return seats, options
        magnets = _full_hand(draft, options)
        is_long = magnets > MAGNET_COUNT // len(seats)  # only the long game's box holds so many
        options = options.updated_with(Options(solo=variant == SOLO, long_game=is_long))
        if options.seconds and options.turn_seconds is None:
            options = options.updated_with(Options(turn_seconds=anti_stalling_limit(options.seconds)))
        share = magnets_per_player(len(seats), options)
        scale = _STRING_SCALE.answer_in(draft) * math.sqrt(magnets / share)  # as much room for each as ever
        leads = (min(lead, max(0, magnets - FEWEST_MAGNETS)) for lead in _head_starts(seats, options))
        handicap = tuple(share - magnets + lead for lead in leads)
        changes = Options(
            string_mm=None if scale == 1 else round(default_string_mm(len(seats), options) * scale),
            handicap=handicap if any(handicap) and not options.solo else (),
        )
        return seats, options.updated_with(changes)

    def remark(self, draft: Draft) -> str:
        seats, options = self.seats_and_options(draft.seats, draft.variant, draft.answers)
        if level := options.together:
            return tr_phrase(_TASKS_IN_WORDS[level].fill(TASKS[level].goal))
        share, fewer = (
            magnets_per_player(len(seats), options),
            phrase("Magnets", "{name} starts with %n magnets."),
        )
        remarks = [
            fewer.fill(share - spared, name=display_name(seat))
            for seat, spared, lead in zip(seats, options.handicap, _head_starts(seats, options), strict=False)
            if lead
        ]
        if little_ones := [display_name(seat, 14) for seat in seats if seat.colour in options.little_ones]:
            clover = phrase("Magnets", "Lucky clover for {names}: a clump costs one magnet at most.")
            remarks.append(clover.fill(names=join_list(little_ones)))
        if options.turn_limit:
            limit = phrase("Magnets", "You have %n seconds per turn.").fill(round(options.turn_limit))
            start = phrase("Magnets", "The clock starts when you move your magnet, or after %n seconds.")
            remarks += [limit, start.fill(GRACE_SECONDS)]
        if options.is_stalling_rewarded and not all(seat.is_person for seat in seats):
            remarks.append(
                phrase(
                    "Magnets", "With this much time per turn, beating the computer doesn't count as a win."
                )
            )
        return join_sentences(*map(tr_phrase, remarks))

    def rematch(self, seats: Seats, options: Options) -> tuple[Seats, Options]:
        """Pass the start on, and keep each head start with its player."""
        seats, options = super().rematch(seats, options)
        return seats, options.updated_with(Options(handicap=options.handicap[1:] + options.handicap[:1]))


def _head_starts(seats: Seats, options: Options) -> list[int]:
    """Return the head start that each seat asks for. A little one has the clover in its place."""
    return [0 if seat.colour in options.little_ones else seat.boost.head_start for seat in seats]


def _full_hand(draft: Draft, options: Options) -> int:
    """Return the magnets of a player with no head start: more than usual, if that leaves no room for one."""
    players = len(draft.seats)
    share = magnets_per_player(players, Options(long_game=draft.variant == LONG))
    usual = _SHORT_SHARE[players] if draft.variant == SHORT else share
    if any(_head_starts(draft.seats, options)):
        return max(usual, FEWEST_MAGNETS + 1)
    return max(usual, FEWEST_MAGNETS) if options.little_ones else usual

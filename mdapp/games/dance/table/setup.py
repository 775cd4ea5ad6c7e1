"""Setting up a game of Magic Dance."""

from collections.abc import Iterator, Sequence

from mdapp.core.phrases import phrase
from mdapp.core.questions import SHORT, TOGETHER, Draft, Question
from mdapp.core.seats import MAX_SEATS, Colour, Seats
from mdapp.core.together import Difficulty
from mdapp.games.dance.rules.board import WITCHES_BY_PLAYERS
from mdapp.games.dance.rules.dawn import NIGHT_STEPS
from mdapp.games.dance.rules.moves import Options, usual_witches
from mdapp.games.dance.table.words import steps_left_text
from mdapp.ui.contract.setup import Setup, Variant, minutes_per_turn
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import colour_name, display_name, join_list, translate

_REMINDERS = Question(
    #: Makes remembering easier for one player.
    phrase("Dance", "Memory boost"),
    [
        #: A reminder shows a player their own witches.
        *((phrase("Dance", "%n reminders").fill(count), count) for count in (2, 4, 8)),
        #: This player's witches always show their colour.
        (phrase("Dance", "No masks"), 0),
    ],
    default=4,
    note=phrase(
        "Dance",
        "A reminder shows which witches are yours. If your witches wear "
        "no masks, everybody can see their colour.",
    ),
    picture="people/help_memory",
    key="looks",
)


class DanceSetup(Setup[Options]):
    options_type = Options

    def variants(self) -> Sequence[Variant]:
        players = range(2, MAX_SEATS + 1)
        printed = translate("Dance", "Get all your witches home.")
        return [
            Variant.as_printed("dance/way_printed", players, printed),
            Variant.short(
                "dance/way_short", players, translate("Dance", "There are fewer witches to remember.")
            ),
            Variant(
                TOGETHER,
                translate("Dance", "Before dawn"),
                "dance/way_together",
                range(1, MAX_SEATS + 1),
                translate("Dance", "Work together to get every witch home."),
            ),
        ]

    def estimate_minutes(self, seats: Seats, options: Options) -> float:
        if options.together:  # a team needs about as many turns as the medium night has steps
            turns = 0.9 * NIGHT_STEPS[Difficulty.MEDIUM][len(seats)]
        else:
            turns = (options.witches or WITCHES_BY_PLAYERS[len(seats)]) * (9 + 4.6 * len(seats))
        return turns * minutes_per_turn(seats, person=10, computer=4)

    def hints_note(self) -> str:
        return translate("Dance", "A hint picks a witch for you, and says why.")

    def extra_questions(self, draft: Draft) -> Sequence[Question[object]]:
        if draft.variant == TOGETHER:
            return ()
        return [*([_REMINDERS] if _helped_to_remember(draft) else []), *_neutrals(draft)]

    def adjust(self, draft: Draft, options: Options) -> tuple[Seats, Options]:
        if options.together:
            return draft.seats, options
        boosted, looks = _helped_to_remember(draft), _REMINDERS.answer_in(draft)
        changes = Options(
            neutrals=tuple(question.answer_in(draft) for question in _neutrals(draft)),
            witches=options.witches or (usual_witches(draft) if draft.variant == SHORT else None),
            showing=() if looks else boosted,
            looks=dict.fromkeys(boosted, looks) if looks else {},
        )
        return draft.seats, options.updated_with(changes)

    def starter_question(self, draft: Draft) -> str:
        return translate("Dance", "Who goes first?")

    def remark(self, draft: Draft) -> str:
        seats, options = self.seats_and_options(draft.seats, draft.variant, draft.answers)
        if options.together:
            steps = steps_left_text(NIGHT_STEPS[options.together][len(seats)])
            alone = translate("Dance", "On your own, you play three colours.")
            team = translate("Dance", "You all win or lose together.")
            return join_sentences(alone if len(seats) == 1 else team, steps)
        if options.little_ones:
            names = join_list(display_name(seat, 14) for seat in seats if seat.colour in options.little_ones)
            words = translate(
                "Dance",
                "Boost for {names}: their witches wear no masks. Nobody else "
                "can move those witches off the shields.",
            )
            return words.format(names=names)
        if len(draft.seats) > 2:
            return ""
        return translate("Dance", "With two players, four neutral witches join in to mix things up.")


def _helped_to_remember(draft: Draft) -> tuple[Colour, ...]:
    """Return who gets help with memory. A little one needs none, as their witches wear no masks."""
    return tuple(seat.colour for seat in draft.seats if seat.boost.memory and not seat.has_edge)


def _neutrals(draft: Draft) -> Iterator[Question[Colour]]:
    """Ask each of two players for a neutral colour that is still free."""
    free = [colour for colour in Colour if all(seat.colour != colour for seat in draft.seats)]
    for index, seat in enumerate(draft.seats if len(draft.seats) == 2 else ()):
        question = Question(
            phrase("Dance", "{name} picks a neutral colour").fill(name=display_name(seat)),
            [(colour_name(colour), colour) for colour in free],
            note=phrase("Dance", "Two witches of this colour join in. They don't belong to anybody."),
            picture="dance/witch",
            key=f"neutral_{index}",
        )
        free.remove(question.answer_in(draft))
        yield question

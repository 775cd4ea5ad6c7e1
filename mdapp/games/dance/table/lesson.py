"""A first game of Magic Dance: two witches each, from the first roll to a win."""

from collections.abc import Sequence

from mdapp.core.phrases import phrase
from mdapp.core.schema import Move
from mdapp.core.seats import Colour, Level, Seat
from mdapp.games.dance.rules.moves import Enter, Options, Peek, Roll, Step, Takeoff
from mdapp.games.dance.rules.state import View
from mdapp.games.dance.table import layout
from mdapp.ui.contract.lesson import Do, Idea, Lesson, OnBoard, OnButton, Say, Skip, Steps, Target
from mdapp.ui.i18n.text import translate

YOU, PINK, THIRD = Colour.YELLOW, Colour.PINK, Colour.LIGHT_BLUE
WITCH = [layout.witch_area(stone) for stone in layout.STONES]


def _enter(colour: Colour, die: int) -> list[Move]:
    return [Roll(die=die), Enter(colour=colour)]


def _walks(*turns: tuple[int, int]) -> list[Move]:
    """Whole turns, each as the space of the witch and the roll."""
    return [move for space, die in turns for move in (Roll(die=die), Step(space=space))]


def _way(view: View, move: Move) -> Sequence[Target]:
    back = OnButton(translate("Dance", "Back"))
    match move:
        case Roll():
            return [OnBoard(layout.die_area())]
        case Step(space=space):
            return [OnBoard(WITCH[space]), back]
        case Peek(at=space):
            return [OnButton(translate("Dance", "Peek instead")), OnBoard(WITCH[space]), back]
        case Takeoff(space=space, strip=strip):
            return [OnBoard(layout.stone_area(layout.STRIPS[strip][0])), OnBoard(WITCH[space]), back]
    return []


_ENTERING: Steps = [
    Say(
        phrase("DanceLesson", "Hoo-hoo! You are Yellow. Get your two witches to this cliff, and you win."),
        layout.stone_area(layout.STRIPS[YOU][0]),
    ),
    Do(phrase("DanceLesson", "Press the die. Your first witch hops into the dance."), _enter(YOU, 3)),
    Do(
        phrase("DanceLesson", "Now it is the others' turn. Here come their witches."),
        [*_enter(PINK, 1), *_enter(THIRD, 2)],
    ),
    Say(
        phrase("DanceLesson", "All the witches look the same! This one is yours. Keep an eye on her."),
        WITCH[26],
    ),
    Do(
        phrase("DanceLesson", "Roll again. All your witches must come in before you can do anything else."),
        [*_enter(YOU, 1), *_enter(PINK, 4), *_enter(THIRD, 4)],
    ),
]
_SHOVING: Steps = [
    Do(phrase("DanceLesson", "Everybody is dancing. Now the fun begins. Roll!"), [Roll(die=4)]),
    Do(
        phrase("DanceLesson", "A 4! Press your witch. She will land right on top of another one."),
        [Step(space=26)],
        phrase("DanceLesson", "That witch would not bump into anybody. Try the one at the arrow!"),
    ),
    Say(phrase("DanceLesson", "Bump! A shoved witch shows her colour and tumbles back 7 stones."), WITCH[23]),
    Say(phrase("DanceLesson", "Round and round they go. Let us skip ahead a few turns…")),
    Skip(
        [
            *_walks((30, 5), (35, 6), (5, 6), (11, 2)),
            *_walks((24, 6), (30, 6), (0, 6), (6, 6), (12, 6)),
            *_walks((33, 6), (3, 5), (8, 6), (14, 2), (23, 5)),
        ]
    ),
]
_PEEKING: Steps = [
    Do(phrase("DanceLesson", "Oh dear, which witches are yours now? Roll, and hope for a 6."), [Roll(die=6)]),
    Do(
        phrase("DanceLesson", "A 6 lets you peek! Press “Peek instead”, then the witch near your cliff."),
        [Peek(at=13)],
        phrase(
            "DanceLesson", "First find out who is near your cliff. Press “Peek instead”, then that witch."
        ),
    ),
    Do(phrase("DanceLesson", "She is yours! And only you saw it. Hush…"), _walks((28, 3), (7, 1))),
]
_TAKING_OFF: Steps = [
    Do(phrase("DanceLesson", "She is 3 hops from your cliff. Roll a 3 or more!"), [Roll(die=4)]),
    Do(
        phrase("DanceLesson", "That is enough. Press her, then your cliff, and she takes off."),
        [Takeoff(space=13, strip=YOU)],
        phrase(
            "DanceLesson", "Do not miss your chance to fly! Press the witch at the arrow, then your cliff."
        ),
    ),
    Do(phrase("DanceLesson", "One witch is home! Now watch what Pink does."), _walks((16, 4), (9, 2))),
]
_TRICKS: Steps = [
    Say(
        phrase("DanceLesson", "This witch is Pink's, and she is nearly at Pink's cliff. Time for a trick!"),
        WITCH[20],
    ),
    Do(phrase("DanceLesson", "You may move any witch, not just your own. Roll!"), [Roll(die=5)]),
    Do(
        phrase("DanceLesson", "Press Pink's witch, and walk her right past her cliff."),
        [Step(space=20)],
        phrase("DanceLesson", "Then Pink could fly home. Walk the witch at the arrow past her cliff!"),
    ),
    Say(phrase("DanceLesson", "Hee-hee! Now she has to dance all the way round again."), WITCH[25]),
]
_THE_GIFT: Steps = [
    Say(
        phrase("DanceLesson", "Pink is in a muddle, and thinks that this witch is pink too. Is she?"),
        WITCH[18],
    ),
    Do(phrase("DanceLesson", "Pink takes off with her…"), [Roll(die=4), Takeoff(space=18, strip=PINK)]),
    Say(
        phrase("DanceLesson", "She was yours! A wrong witch flies to her own cliff, as a gift to her owner."),
        layout.witch_area(layout.STRIPS[YOU][0]),
    ),
]

LESSON = Lesson(
    seats=(
        Seat(name="", colour=YOU),
        Seat(name="", colour=PINK, bot=Level.EASY),
        Seat(name="", colour=THIRD, bot=Level.EASY),
    ),
    options=Options(witches=2),
    ideas=[
        Idea(phrase("DanceLesson", "Coming in"), _ENTERING),
        Idea(phrase("DanceLesson", "The shove"), _SHOVING),
        Idea(phrase("DanceLesson", "The peek"), _PEEKING),
        Idea(phrase("DanceLesson", "Taking off"), _TAKING_OFF),
        Idea(phrase("DanceLesson", "A wicked trick"), _TRICKS),
        Idea(phrase("DanceLesson", "The wrong witch"), _THE_GIFT),
    ],
    farewell=phrase("DanceLesson", "Both your witches are home. You are ready for a real game!"),
    way=_way,
)

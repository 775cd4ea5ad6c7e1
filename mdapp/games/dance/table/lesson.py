"""A first game of Magic Dance for two, with two witches each: from the first roll to a win."""

from mdapp.core.phrases import phrase
from mdapp.core.schema import Move
from mdapp.core.seats import Colour, Level, Seat
from mdapp.games.dance.rules.moves import Enter, Options, Peek, Roll, Step, Takeoff
from mdapp.games.dance.table import layout
from mdapp.ui.contract.lesson import Do, Idea, Lesson, Say, Skip, Steps

YOU, PINK, BLUE, RED = Colour.YELLOW, Colour.PINK, Colour.LIGHT_BLUE, Colour.RED
WITCH = [layout.witch_area(stone) for stone in layout.STONES]
CLIFF = {colour: layout.stone_area(strip[0]) for colour, strip in layout.STRIPS.items()}


def _enter(colour: Colour, die: int) -> list[Move]:
    return [Roll(die=die), Enter(colour=colour)]


def _walks(*turns: tuple[int, int]) -> list[Move]:
    """Whole turns, each as the space of the witch and the roll."""
    return [move for space, die in turns for move in (Roll(die=die), Step(space=space))]


_ENTERING: Steps = [
    Say(
        phrase(
            "DanceLesson",
            "Hoo-hoo! You are Yellow. Get two witches to the cliff with the yellow stars, and you win.",
        ),
        CLIFF[YOU],
    ),
    Do(phrase("DanceLesson", "Press the die. Your first witch hops into the dance."), _enter(YOU, 3)),
    Do(phrase("DanceLesson", "Now it is Pink's turn. Here comes a pink witch."), _enter(PINK, 1)),
    Say(
        phrase("DanceLesson", "All the witches look the same! This one is yours. Keep an eye on her."),
        WITCH[26],
    ),
    Do(
        phrase("DanceLesson", "Roll again. All your witches must come in before you can do anything else."),
        [*_enter(YOU, 1), *_enter(PINK, 4)],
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
]

_NEUTRALS: Steps = [
    Say(
        phrase("DanceLesson", "When just two play, neutral witches join in. They belong to nobody."),
        layout.start_area(BLUE),
    ),
    Do(phrase("DanceLesson", "On a 6, one of them must come in. Watch Pink!"), _enter(RED, 6)),
    Do(phrase("DanceLesson", "Your turn. Roll!"), [Roll(die=6)]),
    Do(
        phrase("DanceLesson", "A 6! Bring in a light blue witch, and remember her."),
        [Enter(colour=BLUE)],
        phrase("DanceLesson", "In a real game you may pick either. Just now, take a light blue one."),
    ),
    Say(phrase("DanceLesson", "Round and round they go. Let us skip ahead a few turns…")),
    Skip(
        [
            *_enter(RED, 6),
            *_enter(BLUE, 6),
            *_walks((30, 6), (0, 6), (6, 6), (12, 1), (24, 6), (30, 6), (0, 6), (6, 6), (12, 6)),
            *_walks((23, 6), (29, 6), (35, 6), (5, 4), (9, 5), (14, 2), (17, 5), (22, 6), (28, 4), (32, 5)),
        ]
    ),
]

_PEEKING: Steps = [
    Do(phrase("DanceLesson", "Oh dear, which witches are yours now? Roll, and hope for a 6."), [Roll(die=6)]),
    Do(
        phrase(
            "DanceLesson", "No neutral witch waits, so a 6 lets you peek. Press “Peek instead”, then her."
        ),
        [Peek(at=13)],
        phrase(
            "DanceLesson", "First find out who is near your cliff. Press “Peek instead”, then that witch."
        ),
    ),
    Do(phrase("DanceLesson", "She is yours! And only you saw it. Hush…"), _walks((16, 4))),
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
    Do(
        phrase("DanceLesson", "One witch is home! Now Pink tries a neutral witch, at the red cliff."),
        [Roll(die=3), Takeoff(space=1, strip=RED)],
    ),
    Say(
        phrase(
            "DanceLesson", "A red witch from the red cliff counts for whoever flew her. You may do that too!"
        ),
        CLIFF[RED],
    ),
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
        phrase(
            "DanceLesson", "Wrong witch! She is a gift for you. With more players, she goes to her owner."
        ),
        layout.witch_area(layout.STRIPS[YOU][0]),
    ),
]

LESSON = Lesson(
    seats=(
        Seat(name="", colour=YOU),
        Seat(name="", colour=PINK, bot=Level.EASY),
    ),
    options=Options(witches=2, neutrals=(BLUE, RED)),
    ideas=[
        Idea(phrase("DanceLesson", "Coming in"), _ENTERING),
        Idea(phrase("DanceLesson", "The shove"), _SHOVING),
        Idea(phrase("DanceLesson", "Neutral witches"), _NEUTRALS),
        Idea(phrase("DanceLesson", "The peek"), _PEEKING),
        Idea(phrase("DanceLesson", "Taking off"), _TAKING_OFF),
        Idea(phrase("DanceLesson", "A wicked trick"), _TRICKS),
        Idea(phrase("DanceLesson", "The wrong witch"), _THE_GIFT),
    ],
    farewell=phrase("DanceLesson", "Both your witches are home. You are ready for a real game!"),
)

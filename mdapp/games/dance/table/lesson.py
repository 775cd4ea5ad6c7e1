"""The tutorial of Magic Dance: a game for two with two witches each, from the first roll to a win."""

from mdapp.core.phrases import phrase
from mdapp.core.schema import Move
from mdapp.core.seats import Colour, Level, Seat
from mdapp.games.dance.rules.moves import EnterWitch, MoveWitch, Options, Peek, Roll, Takeoff
from mdapp.games.dance.table import layout
from mdapp.ui.contract.lesson import (
    DecisionStep,
    Lesson,
    LessonSteps,
    LessonTopic,
    MoveStep,
    SayStep,
    SkipStep,
)

YOU, PINK, BLUE, RED = Colour.YELLOW, Colour.PINK, Colour.LIGHT_BLUE, Colour.RED
WITCH_AREAS = [layout.witch_rect(space) for space in layout.CENTRES]


def _entry_moves(colour: Colour, die: int) -> list[Move]:
    return [Roll(die=die), EnterWitch(colour=colour)]


def _scripted_turns(*turns: tuple[int, int]) -> list[Move]:
    """Return a roll and a witch move for each pair of space and die."""
    return [move for space, die in turns for move in (Roll(die=die), MoveWitch(space=space))]


_ENTERING: LessonSteps = [
    SayStep(
        phrase(
            "DanceLesson",
            "Hoo-hoo! Your colour is yellow. To win, get two witches to the cliff with the yellow stars.",
        ),
        layout.cliff_rect(YOU),
    ),
    MoveStep(
        phrase("DanceLesson", "Press the die to roll. Your first witch will hop into the dance."),
        _entry_moves(YOU, 3),
    ),
    MoveStep(phrase("DanceLesson", "{rival} plays next. Here comes a pink witch."), _entry_moves(PINK, 1)),
    SayStep(
        phrase("DanceLesson", "All the witches look the same! This one's yours. Keep an eye on her."),
        WITCH_AREAS[26],
    ),
    MoveStep(
        phrase("DanceLesson", "Roll again. You have to bring all your witches in before you can move any."),
        [*_entry_moves(YOU, 1), *_entry_moves(PINK, 4)],
    ),
]

_SHOVING: LessonSteps = [
    MoveStep(
        phrase("DanceLesson", "Both your witches are dancing. Now the fun begins. Roll the die!"),
        [Roll(die=4)],
    ),
    MoveStep(
        phrase("DanceLesson", "A 4! Press your witch. She'll land right on another witch."),
        [MoveWitch(space=26)],
        phrase("DanceLesson", "That witch wouldn't shove anybody. Press the witch at the big arrow!"),
    ),
    SayStep(
        phrase("DanceLesson", "That's a shove! A shoved witch shows her colour and goes back 7 spaces."),
        WITCH_AREAS[23],
    ),
]

_NEUTRALS: LessonSteps = [
    SayStep(
        phrase("DanceLesson", "In a game for two, neutral witches join in. They don't belong to anybody."),
        layout.start_area_rect(BLUE),
    ),
    MoveStep(
        phrase("DanceLesson", "When somebody rolls a 6, a neutral witch comes in. Watch!"),
        _entry_moves(RED, 6),
    ),
    MoveStep(phrase("DanceLesson", "It's your turn. Roll the die!"), [Roll(die=6)]),
    MoveStep(
        phrase("DanceLesson", "A 6! Press the light blue rug to bring in a neutral witch."),
        [EnterWitch(colour=BLUE)],
        phrase(
            "DanceLesson",
            "In a real game, you can pick either neutral colour. This time, press the light blue rug.",
        ),
    ),
    SayStep(phrase("DanceLesson", "Round and round the witches go. Let's skip ahead a few turns…")),
    SkipStep(
        [
            *_entry_moves(RED, 6),
            *_entry_moves(BLUE, 6),
            *_scripted_turns((30, 6), (0, 6), (6, 6), (12, 1), (24, 6), (30, 6), (0, 6), (6, 6), (12, 6)),
            *_scripted_turns(
                (23, 6), (29, 6), (35, 6), (5, 4), (9, 5), (14, 2), (17, 5), (22, 6), (28, 4), (32, 5)
            ),
        ]
    ),
]

_PEEKING: LessonSteps = [
    MoveStep(
        phrase("DanceLesson", "Oh dear, which witches are yours now? Roll the die, and hope for a 6."),
        [Roll(die=6)],
    ),
    MoveStep(
        phrase(
            "DanceLesson",
            "A 6 lets you peek! Press the eye button. Then press the witch at the big arrow.",
        ),
        [Peek(at=13)],
        phrase(
            "DanceLesson",
            "Who's that near your cliff? Press the eye button. Then press the witch at the big arrow.",
        ),
    ),
    MoveStep(
        phrase("DanceLesson", "That witch is yours! And only you saw her colour. Shh…"),
        _scripted_turns((16, 4)),
    ),
]
_TAKING_OFF: LessonSteps = [
    MoveStep(
        phrase("DanceLesson", "Your witch is 3 spaces from your cliff. Roll a 3 or more!"), [Roll(die=4)]
    ),
    MoveStep(
        phrase("DanceLesson", "You rolled enough to take off! Press your witch. Then press your cliff."),
        [Takeoff(space=13, strip=YOU)],
        phrase(
            "DanceLesson", "Don't miss your chance! Press the witch at the big arrow. Then press your cliff."
        ),
    ),
    MoveStep(
        phrase(
            "DanceLesson", "One witch is home! Now {rival} takes off with a neutral witch, at the red cliff."
        ),
        [Roll(die=3), Takeoff(space=1, strip=RED)],
    ),
    SayStep(
        phrase(
            "DanceLesson",
            "That witch was red, like the cliff, so she counts for {rival}. "
            "You can take off with neutral witches too!",
        ),
        layout.cliff_rect(RED),
    ),
]
_TRICKS: LessonSteps = [
    SayStep(
        phrase("DanceLesson", "This is a pink witch, and she's nearly at the pink cliff. Time for a trick!"),
        WITCH_AREAS[20],
    ),
    MoveStep(
        phrase("DanceLesson", "You can move any witch, not just your own. Roll the die!"), [Roll(die=5)]
    ),
    DecisionStep(
        phrase("DanceLesson", "A 5! Which witch can you move to stop {rival} taking off?"),
        [MoveWitch(space=20)],
        phrase("DanceLesson", "That move won't stop {rival} taking off. Move the pink witch past her cliff!"),
    ),
    SayStep(
        phrase("DanceLesson", "Hee-hee! Now the pink witch has to dance all the way round again."),
        WITCH_AREAS[25],
    ),
]
_THE_GIFT: LessonSteps = [
    SayStep(
        phrase("DanceLesson", "{rival} is in a muddle, and thinks this witch is pink too. Is she?"),
        WITCH_AREAS[18],
    ),
    MoveStep(
        phrase("DanceLesson", "{rival} takes off with that witch…"),
        [Roll(die=4), Takeoff(space=18, strip=PINK)],
    ),
    SayStep(
        phrase(
            "DanceLesson",
            "Wrong witch! You get her as a gift. With three or more players, her owner would get her.",
        ),
        layout.witch_rect(layout.CLIFFS[YOU][0]),
    ),
]

LESSON = Lesson(
    seats=(Seat(name="", colour=YOU), Seat(name="", colour=PINK, bot=Level.EASY)),
    options=Options(witches=2, neutrals=(BLUE, RED)),
    topics=[
        #: The title of a part: witches join the dance.
        LessonTopic(phrase("DanceLesson", "Coming in"), _ENTERING),
        #: The title of a part.
        LessonTopic(phrase("DanceLesson", "The shove"), _SHOVING),
        #: The title of a part.
        LessonTopic(phrase("DanceLesson", "Neutral witches"), _NEUTRALS),
        #: The title of a part.
        LessonTopic(phrase("DanceLesson", "The peek"), _PEEKING),
        #: The title of a part.
        LessonTopic(phrase("DanceLesson", "Taking off"), _TAKING_OFF),
        LessonTopic(phrase("DanceLesson", "A wicked trick"), _TRICKS),
        LessonTopic(phrase("DanceLesson", "The wrong witch"), _THE_GIFT),
    ],
    farewell=phrase("DanceLesson", "Both your witches are home. You're ready for a real game!"),
)

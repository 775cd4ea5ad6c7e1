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
            "Hoo-hoo! You are Yellow. Get two witches to the cliff with the yellow stars, and you win.",
        ),
        layout.cliff_rect(YOU),
    ),
    MoveStep(
        phrase("DanceLesson", "Press the die. Your first witch hops into the dance."), _entry_moves(YOU, 3)
    ),
    MoveStep(phrase("DanceLesson", "Now it is Pink's turn. Here comes a pink witch."), _entry_moves(PINK, 1)),
    SayStep(
        phrase("DanceLesson", "All the witches look the same! This one is yours. Keep an eye on her."),
        WITCH_AREAS[26],
    ),
    MoveStep(
        phrase("DanceLesson", "Roll again. All your witches must come in before you can do anything else."),
        [*_entry_moves(YOU, 1), *_entry_moves(PINK, 4)],
    ),
]

_SHOVING: LessonSteps = [
    MoveStep(phrase("DanceLesson", "Everybody is dancing. Now the fun begins. Roll!"), [Roll(die=4)]),
    MoveStep(
        phrase("DanceLesson", "A 4! Press your witch. She will land right on top of another one."),
        [MoveWitch(space=26)],
        phrase("DanceLesson", "That witch would not bump into anybody. Try the one at the arrow!"),
    ),
    SayStep(
        phrase("DanceLesson", "Bump! A shoved witch shows her colour and tumbles back 7 stones."),
        WITCH_AREAS[23],
    ),
]

_NEUTRALS: LessonSteps = [
    SayStep(
        phrase("DanceLesson", "When just two play, neutral witches join in. They belong to nobody."),
        layout.start_area_rect(BLUE),
    ),
    MoveStep(phrase("DanceLesson", "On a 6, one of them must come in. Watch Pink!"), _entry_moves(RED, 6)),
    MoveStep(phrase("DanceLesson", "Your turn. Roll!"), [Roll(die=6)]),
    MoveStep(
        phrase("DanceLesson", "A 6! Bring in a light blue witch, and remember her."),
        [EnterWitch(colour=BLUE)],
        phrase("DanceLesson", "In a real game you may pick either. Just now, take a light blue one."),
    ),
    SayStep(phrase("DanceLesson", "Round and round they go. Let us skip ahead a few turns…")),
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
        phrase("DanceLesson", "Oh dear, which witches are yours now? Roll, and hope for a 6."), [Roll(die=6)]
    ),
    MoveStep(
        phrase(
            "DanceLesson", "No neutral witch waits, so a 6 lets you peek. Press “Peek instead”, then her."
        ),
        [Peek(at=13)],
        phrase(
            "DanceLesson", "First find out who is near your cliff. Press “Peek instead”, then that witch."
        ),
    ),
    MoveStep(phrase("DanceLesson", "She is yours! And only you saw it. Hush…"), _scripted_turns((16, 4))),
]
_TAKING_OFF: LessonSteps = [
    MoveStep(phrase("DanceLesson", "She is 3 hops from your cliff. Roll a 3 or more!"), [Roll(die=4)]),
    MoveStep(
        phrase("DanceLesson", "That is enough. Press her, then your cliff, and she takes off."),
        [Takeoff(space=13, strip=YOU)],
        phrase(
            "DanceLesson", "Do not miss your chance to fly! Press the witch at the arrow, then your cliff."
        ),
    ),
    MoveStep(
        phrase("DanceLesson", "One witch is home! Now Pink tries a neutral witch, at the red cliff."),
        [Roll(die=3), Takeoff(space=1, strip=RED)],
    ),
    SayStep(
        phrase(
            "DanceLesson", "A red witch from the red cliff counts for whoever flew her. You may do that too!"
        ),
        layout.cliff_rect(RED),
    ),
]
_TRICKS: LessonSteps = [
    SayStep(
        phrase("DanceLesson", "This witch is Pink's, and she is nearly at Pink's cliff. Time for a trick!"),
        WITCH_AREAS[20],
    ),
    MoveStep(phrase("DanceLesson", "You may move any witch, not just your own. Roll!"), [Roll(die=5)]),
    DecisionStep(
        phrase("DanceLesson", "A 5! You decide: which move stops Pink from taking off?"),
        [MoveWitch(space=20)],
        phrase("DanceLesson", "Then Pink could still take off. Move Pink's witch right past her cliff!"),
    ),
    SayStep(phrase("DanceLesson", "Hee-hee! Now she has to dance all the way round again."), WITCH_AREAS[25]),
]
_THE_GIFT: LessonSteps = [
    SayStep(
        phrase("DanceLesson", "Pink is in a muddle, and thinks that this witch is pink too. Is she?"),
        WITCH_AREAS[18],
    ),
    MoveStep(phrase("DanceLesson", "Pink takes off with her…"), [Roll(die=4), Takeoff(space=18, strip=PINK)]),
    SayStep(
        phrase(
            "DanceLesson", "Wrong witch! She is a gift for you. With more players, she goes to her owner."
        ),
        layout.witch_rect(layout.CLIFFS[YOU][0]),
    ),
]

LESSON = Lesson(
    seats=(Seat(name="", colour=YOU), Seat(name="", colour=PINK, bot=Level.EASY)),
    options=Options(witches=2, neutrals=(BLUE, RED)),
    topics=[
        LessonTopic(phrase("DanceLesson", "Coming in"), _ENTERING),
        LessonTopic(phrase("DanceLesson", "The shove"), _SHOVING),
        LessonTopic(phrase("DanceLesson", "Neutral witches"), _NEUTRALS),
        LessonTopic(phrase("DanceLesson", "The peek"), _PEEKING),
        LessonTopic(phrase("DanceLesson", "Taking off"), _TAKING_OFF),
        LessonTopic(phrase("DanceLesson", "A wicked trick"), _TRICKS),
        LessonTopic(phrase("DanceLesson", "The wrong witch"), _THE_GIFT),
    ],
    farewell=phrase("DanceLesson", "Both your witches are home. You are ready for a real game!"),
)

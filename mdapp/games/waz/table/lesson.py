"""The tutorial of Waz Baraz: one round, in which the guess can be worked out for certain."""

from mdapp.core.phrases import phrase
from mdapp.core.seats import Colour, Level, Seat
from mdapp.games.waz.rules.circle import RIGHT_GUESS_POINTS
from mdapp.games.waz.rules.moves import Ask, Deal, EndTurn, Guess, Options, PickSecrets, PlayCard
from mdapp.games.waz.table import layout
from mdapp.ui.contract.lesson import DecisionStep, Lesson, LessonSteps, LessonTopic, MoveStep, SayStep

SECRET_WITCHES = (2, 11)
DEAL = Deal(marker=5, hands=((), (3, 4, 5, 6, 7, 8, 9, 10), (3, 4, 6, 6, 7, 8, 9, 10)))

_TOO_SOON = phrase(
    "WazLesson", "It's too soon to guess. You need more clues. Press the button with the back arrow."
)

_THE_SECRET: LessonSteps = [
    MoveStep(
        phrase("WazLesson", "Hoo-hoo! Your colour is yellow. Here come your cards."),
        [DEAL, PickSecrets(witches=SECRET_WITCHES)],
    ),
    SayStep(
        phrase(
            "WazLesson",
            "The fox is the Master. He's picked 2 secret witches out of these 20. Can you find them?",
        ),
        layout.CAULDRON_AREA,
    ),
]
_THE_JUMP: LessonSteps = [
    MoveStep(
        phrase(
            "WazLesson",
            "Cards jump round the circle, and ask: “Did I jump over a secret witch?” Play your 3.",
        ),
        [PlayCard(card=3)],
        phrase("WazLesson", "Let's start with a small jump, over just two witches. Play your 3."),
    ),
    SayStep(
        phrase("WazLesson", "WAZ means yes! You jumped over a secret witch. She's witch 1 or witch 2."),
        layout.card_rect(1) | layout.card_rect(2),
    ),
]
_NO_WAZ: LessonSteps = [
    MoveStep(
        phrase(
            "WazLesson",
            "Now {rival} plays a card. It jumps from where your card landed. Listen to the cauldron!",
        ),
        [EndTurn(), PlayCard(card=8), EndTurn()],
        _TOO_SOON,
    ),
    SayStep(phrase("WazLesson", "No WAZ, just bubbles. So witches 4 to 10 aren't secret witches.")),
    SayStep(
        phrase(
            "WazLesson",
            "In the classic game, you only see the latest clue. You have to remember the others!",
        )
    ),
]
_PASSING_START: LessonSteps = [
    DecisionStep(
        phrase(
            "WazLesson",
            "You get a treat for landing right on Start, the moon space. Which of your cards lands there?",
        ),
        [PlayCard(card=10)],
        phrase(
            "WazLesson", "That card doesn't reach Start. Count the spaces from the last card played to Start."
        ),
    ),
    SayStep(
        phrase(
            "WazLesson",
            "No WAZ, so witches 12 to 20 aren't secret witches. But reaching Start gives the Master a point!",
        )
    ),
]
_THE_QUESTION: LessonSteps = [
    MoveStep(
        phrase(
            "WazLesson",
            "Here's your treat: an extra question! Which is the secret witch, 1 or 2? Press witch 1.",
        ),
        [Ask(witch=1)],
        phrase("WazLesson", "The WAZ came from witch 1 or witch 2, so ask about one of them. Press witch 1."),
    ),
    SayStep(
        phrase("WazLesson", "It isn't witch 1. So the WAZ came from witch 2. She's a secret witch!"),
        layout.card_rect(2),
    ),
    SayStep(
        phrase("WazLesson", "Who's the other secret witch? No card has jumped over witch 3 yet."),
        layout.card_rect(3),
    ),
    SayStep(
        phrase(
            "WazLesson",
            "No card has jumped over witch 11, either. Witch 3 or 11 is "
            "a secret witch. Wait for another clue.",
        ),
        layout.card_rect(11),
    ),
]
_THE_GUESS: LessonSteps = [
    MoveStep(
        phrase("WazLesson", "{rival} plays a card, and makes a guess…"),
        [EndTurn(), PlayCard(card=4), Guess(witches=(2, 3))],
        _TOO_SOON,
    ),
    SayStep(
        phrase(
            "WazLesson", "Witches 2 and 3? Wrong! The Master gets 2 points. But wrong guesses are clues, too."
        )
    ),
    DecisionStep(
        phrase(
            "WazLesson",
            "Now you know enough to guess! Press the question mark at the "
            "bottom. Then pick both secret witches.",
        ),
        [Guess(witches=SECRET_WITCHES)],
        phrase(
            "WazLesson",
            "Think again. Witch 2 is a secret witch. The other is witch 3 or 11, and 3 was wrong.",
        ),
    ),
    SayStep(
        phrase(
            "WazLesson",
            "You get 5 points, and your cone reaches the flag! In a real game, the flag is further away.",
        )
    ),
]

LESSON = Lesson(
    seats=(
        Seat(name="", colour=Colour.RED, bot=Level.EASY),
        Seat(name="", colour=Colour.YELLOW),
        Seat(name="", colour=Colour.PINK, bot=Level.EASY),
    ),
    options=Options(track=RIGHT_GUESS_POINTS),
    topics=[
        #: The title of a part.
        LessonTopic(phrase("WazLesson", "Secret witches"), _THE_SECRET),
        LessonTopic(phrase("WazLesson", "Jump and ask"), _THE_JUMP),
        #: The title of a part.
        LessonTopic(phrase("WazLesson", "No WAZ"), _NO_WAZ),
        #: The title of a part.
        LessonTopic(phrase("WazLesson", "Passing Start"), _PASSING_START),
        #: The title of a part.
        LessonTopic(phrase("WazLesson", "The extra question"), _THE_QUESTION),
        #: The title of a part.
        LessonTopic(phrase("WazLesson", "The guess"), _THE_GUESS),
    ],
    farewell=phrase("WazLesson", "You found both witches. You're ready for a real game!"),
)

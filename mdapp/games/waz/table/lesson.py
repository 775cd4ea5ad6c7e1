"""The tutorial of Waz Baraz: one round, in which the guess can be worked out for certain."""

from mdapp.core.phrases import phrase
from mdapp.core.seats import Colour, Level, Seat
from mdapp.games.waz.rules.circle import RIGHT_GUESS_POINTS
from mdapp.games.waz.rules.moves import Ask, Deal, EndTurn, Guess, Options, PickSecrets, PlayCard
from mdapp.games.waz.table import layout
from mdapp.ui.contract.lesson import DecisionStep, Lesson, LessonSteps, LessonTopic, MoveStep, SayStep

SECRET_WITCHES = (2, 11)
DEAL = Deal(marker=5, hands=((), (3, 4, 5, 6, 7, 8, 9, 10), (3, 4, 6, 6, 7, 8, 9, 10)))

_TOO_SOON = phrase("WazLesson", "It is too soon to guess: you do not know enough yet. Press “Back”.")

_THE_SECRET: LessonSteps = [
    MoveStep(
        phrase("WazLesson", "Hoo-hoo! You are Yellow. Here come your cards."),
        [DEAL, PickSecrets(witches=SECRET_WITCHES)],
    ),
    SayStep(
        phrase("WazLesson", "The Master has picked 2 of these 20 witches in secret. Can you find out which?")
    ),
]
_THE_JUMP: LessonSteps = [
    MoveStep(
        phrase(
            "WazLesson",
            "A card jumps round the circle, and asks about the witches it jumps over. Play your 3.",
        ),
        [PlayCard(card=3)],
        phrase("WazLesson", "Let us start with a small jump, over just two witches. Play your 3."),
    ),
    SayStep(
        phrase("WazLesson", "WAZ! That means yes: a secret witch is among those you jumped over, 1 and 2."),
        layout.card_rect(1) | layout.card_rect(2),
    ),
]
_NO_WAZ: LessonSteps = [
    MoveStep(
        phrase("WazLesson", "Pink jumps on from your card. Listen to the answer!"),
        [EndTurn(), PlayCard(card=8), EndTurn()],
        _TOO_SOON,
    ),
    SayStep(phrase("WazLesson", "No WAZ, only bubbles. So no secret witch is among 4 to 10.")),
    SayStep(
        phrase(
            "WazLesson",
            "In the classic game, only the latest clue stays on the table. You have to remember the others!",
        )
    ),
]
_PASSING_START: LessonSteps = [
    DecisionStep(
        phrase("WazLesson", "There's a treat for landing right on Start. Which of your cards does that?"),
        [PlayCard(card=10)],
        phrase("WazLesson", "That one stops short. Count the spaces from the last card to Start."),
    ),
    SayStep(
        phrase(
            "WazLesson",
            "Silence again: 12 to 20 are out. But each lap gives the Master a point, so be quick!",
        )
    ),
]
_THE_QUESTION: LessonSteps = [
    MoveStep(
        phrase(
            "WazLesson",
            "Landing on Start lets you ask about one witch in secret. Was it 1 or 2? Ask about 1.",
        ),
        [Ask(witch=1)],
        phrase("WazLesson", "The WAZ came from 1 or 2, so that is the best thing to ask. Press witch 1."),
    ),
    SayStep(phrase("WazLesson", "It isn't 1. So who made the cauldron roar? Keep her in mind!")),
    SayStep(
        phrase("WazLesson", "No card has jumped over 3 or 11. One of those two is the other secret witch."),
    ),
    SayStep(
        phrase("WazLesson", "You may guess until the next card is played. But which is it? Better wait.")
    ),
]
_THE_GUESS: LessonSteps = [
    MoveStep(
        phrase("WazLesson", "Pink plays a card, and dares to guess…"),
        [EndTurn(), PlayCard(card=4), Guess(witches=(2, 3))],
        _TOO_SOON,
    ),
    SayStep(
        phrase("WazLesson", "2 and 3 is wrong, so the Master gets 2 points. That's a clue for you, too.")
    ),
    DecisionStep(
        phrase("WazLesson", "Now you can work it out! Press “Guess”, and pick both secret witches."),
        [Guess(witches=SECRET_WITCHES)],
        phrase(
            "WazLesson",
            "Think again. Your first card jumped over Agnes and who else? Her partner is Cinder or "
            "Kora, and Pink tried Cinder.",
        ),
    ),
    SayStep(
        phrase(
            "WazLesson", "Right! You score 5. In a real game you would be the next Master, and 21 points win."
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
        LessonTopic(phrase("WazLesson", "The secret"), _THE_SECRET),
        LessonTopic(phrase("WazLesson", "Jump and ask"), _THE_JUMP),
        LessonTopic(phrase("WazLesson", "Silence"), _NO_WAZ),
        LessonTopic(phrase("WazLesson", "The lap"), _PASSING_START),
        LessonTopic(phrase("WazLesson", "The question"), _THE_QUESTION),
        LessonTopic(phrase("WazLesson", "The guess"), _THE_GUESS),
    ],
    farewell=phrase("WazLesson", "You found both witches. You are ready for a real game!"),
)

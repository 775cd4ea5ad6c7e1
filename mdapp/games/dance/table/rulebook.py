"""The illustrated rules pages of Magic Dance."""

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from mdapp.core.phrases import phrase
from mdapp.core.seats import Colour
from mdapp.games.dance.rules.state import View
from mdapp.games.dance.table.board import paint_arrow
from mdapp.ui.contract.rulebook import RuleSection
from mdapp.ui.i18n.text import colour_name, join_list, tr_phrase, translate
from mdapp.ui.style import art

GROUND_Y = 118


def rulebook(view: View | None) -> list[RuleSection]:
    return [
        *([_this_game_section(view)] if view else []),
        RuleSection(
            translate("Dance", "The aim"),
            translate(
                "Dance",
                "Be the first to fly all your witches to your cliff. The catch: every witch looks "
                "the same, so you must remember which are yours.",
            ),
            _illustrate_goal,
        ),
        RuleSection(
            translate("Dance", "Roll and enter"),
            translate(
                "Dance",
                "The oldest player starts. Roll the die. While you have a witch in your start area, you must "
                "bring one in: the stone at your arrow is her first step. A 6 gives no second roll.",
            ),
            _illustrate_entering,
        ),
        RuleSection(
            translate("Dance", "Move any witch"),
            translate(
                "Dance",
                "Once your start area is empty, move any witch clockwise by the die, yours or not. Walk a "
                "rival's witch past her exit, and she has to go all the way round again. Nobody may pass.",
            ),
            _illustrate_moving,
        ),
        RuleSection(
            translate("Dance", "Shove"),
            translate(
                "Dance",
                "Land exactly on another witch, and she shows her colour to all and goes back 7 stones. "
                "If that stone is taken she goes back 7 more, until she finds a free one.",
            ),
            _illustrate_shove,
        ),
        RuleSection(
            translate("Dance", "Take off"),
            translate(
                "Dance",
                "If the roll takes a witch beyond your exit, you may fly her to your cliff. She is "
                "revealed. If she is somebody else's, she flies to that player's cliff instead: a gift "
                "that can win the game.",
            ),
            _illustrate_takeoff,
        ),
        RuleSection(
            translate("Dance", "Peek"),
            translate(
                "Dance",
                "On a 6 you may look at one witch's colour in secret instead of moving. The others see which "
                "witch, but not her colour.",
            ),
            _illustrate_peek,
        ),
        *([_two_player_section()] if view is None or view.options.neutrals else []),
        RuleSection(
            translate("Dance", "This edition's rulings"),
            translate(
                "Dance",
                "• A witch who is entering never takes off.\n"
                "• Taking off is never compulsory.\n"
                "• You may peek only once your start area is empty.\n"
                "• You pick which neutral colour comes in.",
            ),
        ),
    ]


def _two_player_section() -> RuleSection:
    text = translate(
        "Dance",
        "Two neutral colours join in, with two witches each. On a 6 you must bring one in while any "
        "waits. You may take off from your own cliff or a neutral one: a witch of that cliff's "
        "colour counts for you, and any other for your opponent.",
    )
    return RuleSection(translate("Dance", "Two players"), text, _illustrate_neutral_witches)


def _this_game_section(view: View) -> RuleSection:
    options, facts = view.options, [tr_phrase(phrase("Dance", "%n witches at home win.").fill(view.goal))]
    if options.neutrals:
        colours = join_list(map(colour_name, options.neutrals))
        facts.append(translate("Dance", "The neutral colours are {colours}.").format(colours=colours))
    for colour, count in options.looks.items():
        looks = phrase("Dance", "{colour} has %n private looks at their own witches, which cost no turn.")
        facts.append(tr_phrase(looks.fill(count, colour=colour_name(colour))))
    if options.showing:
        colours = join_list(map(colour_name, options.showing))
        facts.append(translate("Dance", "The witches of {colours} wear no masks.").format(colours=colours))
    return RuleSection.for_current_game(facts)


def _paint_row_of_spaces(painter: QPainter, first: int = 0, count: int = 5) -> list[QPointF]:
    places = [QPointF(30 + 55 * index, GROUND_Y) for index in range(5)]
    for index in range(first, first + count):
        art.paint(painter, f"dance/stone_{index % 4}", places[index])
    return places


def _illustrate_goal(painter: QPainter) -> None:
    for index in range(4):
        at = QPointF(42 + 65 * index, GROUND_Y + 6)
        art.paint(painter, f"dance/stone_{index}", at, 1.15)
        if index == 2:
            art.paint(painter, "dance/witch_revealed", at, 1.5, Colour.RED)
        else:
            art.paint(painter, "dance/witch", at, 1.25)


def _illustrate_entering(painter: QPainter) -> None:
    places = _paint_row_of_spaces(painter, 3, 2)
    art.paint(painter, "dance/start", QPointF(66, GROUND_Y), 0.85, Colour.BLUE)
    for at in (QPointF(48, GROUND_Y), QPointF(82, GROUND_Y), places[4]):
        art.paint(painter, "dance/witch", at)
    paint_arrow(painter, QLineF(QPointF(147, GROUND_Y), places[4]), Colour.BLUE)
    art.paint(painter, "dance/die_2", QPointF(160, 44), 0.8)


def _illustrate_moving(painter: QPainter) -> None:
    places = _paint_row_of_spaces(painter)
    art.paint(painter, "dance/witch", places[0])
    art.paint(painter, "dance/die_4", QPointF(140, 44), 0.8)
    for at in places[1:4]:
        paint_arrow(painter, QLineF(at, places[4]), Colour.YELLOW, 0.8)
    painter.setOpacity(0.5)
    art.paint(painter, "dance/witch", places[4])


def _illustrate_shove(painter: QPainter) -> None:
    places = _paint_row_of_spaces(painter)
    art.paint(painter, "dance/witch", places[4])
    art.paint(painter, "common/smoke", places[3] - QPointF(-10, 30), 0.8)
    paint_arrow(painter, QLineF(QPointF(56, 64), QPointF(0, 100)), Colour.GREEN, 1.5)
    painter.translate(150, 90)
    painter.rotate(-35)
    art.paint(painter, "dance/witch_dizzy", scale=1.25, tint=Colour.GREEN)


def _illustrate_takeoff(painter: QPainter) -> None:
    places = _paint_row_of_spaces(painter, 0, 2)
    paint_arrow(painter, QLineF(places[1], places[2]), Colour.PINK)
    for at in places[2:]:
        art.paint(painter, "dance/stone_tinted", at, tint=Colour.PINK)
        art.paint(painter, art.symbol_for(Colour.PINK), at, 0.44)
    art.paint(painter, "dance/witch_flying_revealed", QPointF(170, 84), 1.2, Colour.PINK)


def _illustrate_peek(painter: QPainter) -> None:
    art.paint(painter, "dance/die_6", QPointF(60, 84))
    art.paint(painter, "dance/eye", QPointF(140, 80), 1.2)
    art.paint(painter, "dance/stone_1", QPointF(220, GROUND_Y), 1.2)
    art.paint(painter, "dance/witch", QPointF(220, GROUND_Y), 1.4)


def _illustrate_neutral_witches(painter: QPainter) -> None:
    for x, colour in ((70, Colour.YELLOW), (210, Colour.LIGHT_BLUE)):
        art.paint(painter, "dance/start", QPointF(x, 104), 0.9, colour)
        for side in (-20, 20):
            art.paint(painter, "dance/witch", QPointF(x + side, 104))
        art.paint(painter, art.symbol_for(colour), QPointF(x, 128), 0.42)

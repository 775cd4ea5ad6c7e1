"""The illustrated rules pages of Magic Dance."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from mdapp.core.phrases import phrase
from mdapp.core.seats import Colour
from mdapp.games.dance.rules.state import Dawn, View
from mdapp.games.dance.table.board import paint_arrow
from mdapp.ui.contract.rulebook import RuleSection
from mdapp.ui.i18n.text import colour_name, join_list, tr_phrase, translate
from mdapp.ui.style import art, theme

GROUND_Y = 136
CLIFF, DUSK = "scenery/cliff", "scenery/dusk"


def rulebook(view: View | None) -> list[RuleSection]:
    if view and view.dawn:
        return _team_rulebook(view, view.dawn)
    return [
        RuleSection(
            translate("Dance", "The aim"),
            translate(
                "Dance",
                "Be the first to fly all your witches to your cliff. The catch: every witch looks "
                "the same, so you must remember which are yours.",
            ),
            _illustrate_goal,
            CLIFF,
        ),
        *([_this_game_section(view)] if view else []),
        _entering_section(),
        RuleSection(
            translate("Dance", "Move any witch"),
            translate(
                "Dance",
                "Once your start area is empty, move any witch clockwise by the die, yours or not. Walk a "
                "rival's witch past her exit, and she has to go all the way round again. Nobody may pass.",
            ),
            _illustrate_moving,
        ),
        _shove_section(),
        RuleSection(
            translate("Dance", "Take off"),
            translate(
                "Dance",
                "If the roll takes a witch beyond your exit, you may fly her to your cliff. She is "
                "revealed. If she is somebody else's, she flies to that player's cliff instead: a gift "
                "that can win the game.",
            ),
            _illustrate_takeoff,
            CLIFF,
        ),
        RuleSection(
            translate("Dance", "Peek"),
            translate(
                "Dance",
                "On a 6 you may look at one witch's colour in secret instead of moving. The others see which "
                "witch, but not her colour.",
            ),
            _illustrate_peek,
            DUSK,
        ),
        *([_two_player_section()] if view is None or view.options.neutrals else []),
        *([_little_one_section()] if view is None or view.options.little_ones else []),
        *(
            [_dawn_section(), _team_takeoff_section(translate("Dance", "Taking off before dawn"))]
            if view is None
            else []
        ),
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


def _team_rulebook(view: View, dawn: Dawn) -> list[RuleSection]:
    facts = [
        tr_phrase(phrase("Dance", "The night has %n steps.").fill(dawn.steps)),
        tr_phrase(phrase("Dance", "Each colour has %n witches.").fill(view.goal)),
        *_unmasked_facts(view),
    ]
    moving = translate(
        "Dance",
        "Once your start area is empty, move any witch clockwise by the die. Don't move her past her cliff! "
        "A witch who has just come in can be shoved back to it: that's a short cut.",
    )
    peek = translate(
        "Dance", "On a 6 you may peek at one witch instead of moving. Everybody sees her colour."
    )
    return [
        _dawn_section(),
        RuleSection.for_current_game(facts),
        _entering_section(),
        _shove_section(),
        RuleSection(translate("Dance", "Move any witch"), moving, _illustrate_moving),
        _team_takeoff_section(translate("Dance", "Take off")),
        RuleSection(translate("Dance", "Peek"), peek, _illustrate_peek, DUSK),
    ]


def _entering_section() -> RuleSection:
    return RuleSection(
        translate("Dance", "Roll and enter"),
        translate(
            "Dance",
            "The oldest player starts. Roll the die. While you have a witch in your start area, you must "
            "bring one in: the stone at your arrow is her first step. A 6 gives no second roll.",
        ),
        _illustrate_entering,
        DUSK,
    )


def _shove_section() -> RuleSection:
    return RuleSection(
        translate("Dance", "Shove"),
        translate(
            "Dance",
            "Land exactly on another witch, and she shows her colour to all and goes back 7 stones. "
            "If that stone is taken she goes back 7 more, until she finds a free one.",
        ),
        _illustrate_shove,
        DUSK,
    )


def _dawn_section() -> RuleSection:
    text = translate(
        "Dance",
        "This way to play is this edition's own. Get all the witches home before the sun rises, and you all "
        "win. Every turn brings the dawn one step nearer. The last step still counts.",
    )
    return RuleSection(translate("Dance", "Before dawn"), text, _illustrate_dawn, DUSK)


def _team_takeoff_section(title: str) -> RuleSection:
    text = translate(
        "Dance",
        "Anybody may take off at any cliff that the roll reaches. A witch of that colour is home. Any other "
        "shows her colour and goes back 7 spaces, and the dawn comes 3 more steps nearer.",
    )
    return RuleSection(title, text, _illustrate_takeoff, CLIFF)


def _little_one_section() -> RuleSection:
    text = translate(
        "Dance",
        "A little one's witches wear no masks. On the shields before their cliff, nobody else may move them, "
        "but they can still be shoved. Nobody takes off until everybody has had two turns.",
    )
    return RuleSection(translate("Dance", "The little one"), text, _illustrate_shields)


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
    return RuleSection.for_current_game([*facts, *_unmasked_facts(view)])


def _unmasked_facts(view: View) -> list[str]:
    colours = join_list(map(colour_name, dict.fromkeys(view.options.unmasked)))
    return (
        [translate("Dance", "The witches of {colours} wear no masks.").format(colours=colours)]
        if colours
        else []
    )


def _paint_piece(
    painter: QPainter, name: str, at: QPointF, scale: float = 1, tint: art.Tint = None, lean: float = 0
) -> None:
    painter.save()
    painter.translate(at)
    painter.rotate(lean)
    art.paint(painter, name, scale=scale, tint=tint)
    painter.restore()


def _paint_path(painter: QPainter, count: int, left: float, step: float, scale: float) -> list[QPointF]:
    """Paint a curve of stones, and return where each lies."""
    middle = (count - 1) / 2
    places = [QPointF(left + step * at, GROUND_Y + 6 - 14 * (at / middle - 1) ** 2) for at in range(count)]
    for index, place in enumerate(places):
        art.paint(painter, f"dance/stone_{index % 4}", place, scale)
    return places


def _paint_leap(painter: QPainter, start: QPointF, end: QPointF, height: float) -> None:
    """Paint the dotted trail of a hop or a flight."""
    trail = QPainterPath(start)
    trail.quadTo((start + end) / 2 - QPointF(0, 2 * height), end)
    pen = QPen(QColor(theme.TEXT), 2.2, c=Qt.PenCapStyle.RoundCap)
    pen.setDashPattern([0.01, 2.2])
    painter.strokePath(trail, pen)


def _paint_bonfire(painter: QPainter, at: QPointF, scale: float) -> None:
    art.paint(painter, "workshop/glow", at - QPointF(0, 30 * scale), 2.6 * scale)
    art.paint(painter, "dance/logs", at, scale)
    art.paint(painter, "dance/fire_0", at, scale)


def _paint_throw(painter: QPainter, number: int, at: QPointF) -> None:
    art.paint(painter, "book/swoosh", at)
    _paint_piece(painter, f"dance/die_{number}", at, 0.52, lean=16)


def _paint_flight(painter: QPainter, start: QPointF, at: QPointF) -> None:
    """Paint a red witch on her way from `start` to the cliff."""
    _paint_leap(painter, start, at + QPointF(-38, 22), 6)
    for x, y, size in ((-52, 2, 0.4), (-62, 34, 0.3), (-30, 32, 0.45)):
        art.paint(painter, "common/spark", at + QPointF(x, y), size, theme.FLAME)
    _paint_piece(painter, "dance/witch_flying_revealed", at, 1.1, Colour.RED, -14)
    art.paint(painter, art.symbol_for(Colour.RED), QPointF(252, 22), 0.2)


def _illustrate_goal(painter: QPainter) -> None:
    _paint_bonfire(painter, QPointF(124, 114), 0.32)
    places = _paint_path(painter, 4, 34, 43, 0.72)
    _paint_piece(painter, "dance/witch", places[0], 0.8, lean=-7)
    _paint_piece(painter, "dance/witch", places[3], 0.86, lean=6)
    art.paint(painter, "dance/stone_tinted", QPointF(200, 70), 0.45, Colour.RED)
    art.paint(painter, "dance/stone_tinted", QPointF(228, 70), 0.45, Colour.RED)
    art.paint(painter, "dance/witch_revealed", QPointF(228, 68), 0.72, Colour.RED)
    _paint_flight(painter, places[1], QPointF(146, 54))


def _illustrate_entering(painter: QPainter) -> None:
    _paint_bonfire(painter, QPointF(250, 106), 0.3)
    art.paint(painter, "dance/start", QPointF(66, 130), 0.8, Colour.BLUE)
    art.paint(painter, "dance/witch", QPointF(46, 126), 0.85)
    first, second = QPointF(176, 140), QPointF(230, 142)
    for index, at in enumerate((first, second)):
        art.paint(painter, f"dance/stone_{index}", at, 0.9)
    paint_arrow(painter, QLineF(QPointF(136, 138), first), Colour.BLUE)
    _paint_leap(painter, QPointF(84, 126), first - QPointF(0, 16), 40)
    _paint_leap(painter, first - QPointF(0, 16), second - QPointF(0, 16), 18)
    _paint_piece(painter, "dance/witch", QPointF(140, 84), 1.2, lean=14)
    _paint_throw(painter, 2, QPointF(222, 42))


def _illustrate_moving(painter: QPainter) -> None:
    _paint_bonfire(painter, QPointF(140, 108), 0.42)
    places = _paint_path(painter, 5, 36, 52, 0.85)
    for start, end in pairwise(places):
        _paint_leap(painter, start, end, 24)
    _paint_piece(painter, "dance/witch", places[0], 1.15, lean=8)
    _paint_throw(painter, 4, QPointF(104, 36))
    painter.setOpacity(0.55)
    art.paint(painter, "dance/witch", places[4], 1.15)


def _illustrate_shove(painter: QPainter) -> None:
    places = _paint_path(painter, 8, 28, 31, 0.54)
    art.paint(painter, "dance/stone_tinted", places[0], 0.6, Colour.GREEN)
    _paint_leap(painter, places[7], places[0], 76)
    art.paint(painter, "common/smoke", places[7] - QPointF(22, 26), 0.65)
    _paint_piece(painter, "dance/witch", places[7], 1.05, lean=-10)
    _paint_piece(painter, "dance/witch_dizzy", QPointF(156, 78), 1.25, Colour.GREEN, -40)


def _illustrate_takeoff(painter: QPainter) -> None:
    places = _paint_path(painter, 3, 36, 52, 0.85)
    paint_arrow(painter, QLineF(places[1] + QPointF(14, -28), QPointF(200, 60)), Colour.RED)
    for x in (200, 228):
        art.paint(painter, "dance/stone_tinted", QPointF(x, 70), 0.45, Colour.RED)
    _paint_throw(painter, 3, QPointF(56, 40))
    _paint_flight(painter, places[0], QPointF(160, 54))


def _illustrate_peek(painter: QPainter) -> None:
    places = _paint_path(painter, 3, 96, 70, 1.05)
    _paint_piece(painter, "dance/die_6", QPointF(40, 132), 0.58, lean=-10)
    for at in places[::2]:
        art.paint(painter, "dance/witch", at)
    art.paint(painter, "workshop/glow", places[1] - QPointF(0, 30), 1.4)
    art.paint(painter, "dance/witch_revealed", places[1], 1.35, Colour.BLUE)
    art.paint(painter, "dance/eye", QPointF(166, 44), 1.1)


def _illustrate_neutral_witches(painter: QPainter) -> None:
    _paint_bonfire(painter, QPointF(140, 108), 0.42)
    for x, colour in ((70, Colour.YELLOW), (210, Colour.LIGHT_BLUE)):
        art.paint(painter, "dance/start", QPointF(x, 130), 0.82, colour)
        for side in (-1, 1):
            _paint_piece(painter, "dance/witch", QPointF(x + 22 * side, 128), lean=6 * side)
        art.paint(painter, art.symbol_for(colour), QPointF(x, 150), 0.36)


def _illustrate_dawn(painter: QPainter) -> None:
    art.paint(painter, "dance/sun_glow", QPointF(236, 52), 0.3)
    art.paint(painter, "dance/sun", QPointF(236, 52), 0.36)
    _paint_leap(painter, QPointF(30, 140), QPointF(170, 48), 24)
    for at, colour in (
        (QPointF(176, 52), Colour.GREEN),
        (QPointF(116, 84), Colour.BLUE),
        (QPointF(62, 132), Colour.RED),
    ):
        _paint_piece(painter, "dance/witch_flying_revealed", at, 0.9, colour, -10)


def _illustrate_shields(painter: QPainter) -> None:
    places = _paint_path(painter, 5, 36, 52, 0.85)
    art.paint(painter, "dance/witch", places[0], 1.1)
    art.paint(painter, "workshop/glow", places[3] - QPointF(0, 30), 1.4)
    art.paint(painter, "dance/witch_revealed", places[3], 1.3, Colour.PINK)
    for at in places[2:]:
        art.paint(painter, "dance/shield", at + QPointF(16, 8), 0.8, Colour.PINK)

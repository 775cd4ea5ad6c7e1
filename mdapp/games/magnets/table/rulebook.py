"""The rules of Magnetic Chess in words and pictures."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from mdapp.core.phrases import phrase
from mdapp.core.seats import Colour
from mdapp.games.magnets.rules.moves import STEADY_HAND_NOTE
from mdapp.games.magnets.rules.setup import usual_share
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.table.candles import WICKS
from mdapp.games.magnets.table.string_sprite import paint_string
from mdapp.physics.outline import circle, waist
from mdapp.ui.contract.rulebook import ILLUSTRATION_SIZE, RuleSection
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.style import art

SCENERY = "scenery/tabletop"


def rulebook(view: View | None) -> list[RuleSection]:
    if view and view.options.together:
        return _team_rulebook(view)
    return [
        RuleSection(
            translate("Magnets", "Get rid of your stones"),
            translate(
                "Magnets",
                "The magnetic stones are shared out equally. In your turn, lay one wholly inside the "
                "string. The first player to end a turn with none left wins the race.",
            ),
            _illustrate_table,
            SCENERY,
        ),
        *([_this_game_section(view)] if view else []),
        RuleSection(
            translate("Magnets", "Mind the clump"),
            translate(
                "Magnets",
                "Stones that come too near each other leap together, and a clump drags in more. You pick up "
                "every stone that clumps in your turn. A stone rattles when it is about to move.",
            ),
            _illustrate_clump,
            SCENERY,
        ),
        _hand_section(),
        _poles_section(),
        *([_clover_section()] if view is None or view.little_ones else []),
        *([] if view and not view.options.seconds else [_timed_section()]),
        *([] if view else [_team_section(), _house_rules_section()]),
        RuleSection(
            translate("Magnets", "This edition's rulings"),
            translate(
                "Magnets",
                "• Stones left over after sharing stay in the box.\n"
                "• You also pick up any stone that is no longer wholly inside the string.\n"
                "• If stones clump or leave the string while yours is still in your hand, your turn ends.",
            ),
        ),
    ]


def _team_rulebook(view: View) -> list[RuleSection]:
    clump = translate(
        "Magnets",
        "Magnets that clump or leave the string go back to the pile. That puts out one candle, however many "
        "there are. Start at the edge, and leave room for the rest. Talk it over!",
    )
    return [
        _team_section(),
        _this_game_section(view),
        RuleSection(translate("Magnets", "Mind the clump"), clump, _illustrate_clump, SCENERY),
        _poles_section(),
        _hand_section(),
    ]


def _team_section() -> RuleSection:
    text = translate(
        "Magnets",
        "This way to play is this edition's own. Take turns to place a magnet from the pile. Fit them all "
        "inside the string, and you all win. Each clump puts out a candle, and the third ends the game.",
    )
    return RuleSection(translate("Magnets", "Fit them all"), text, _illustrate_team, SCENERY)


def _clover_section() -> RuleSection:
    text = translate(
        "Magnets",
        "A little one has a lucky clover. After a clump they pick up nothing, and the magnets go in the box. "
        "With only one or two magnets left, they pick up one. In a long game they always pick up one.",
    )
    return RuleSection(translate("Magnets", "The little one"), text, _illustrate_clover, SCENERY)


def _hand_section() -> RuleSection:
    return RuleSection(
        translate("MagnetLesson", "Your hand"),
        translate(
            "Magnets",
            "Press to lower your magnet, and let go to place it. To lift it, right click or slide out of "
            "the string. Flip swaps its ends. The wheel or two fingers rotate it, and Shift makes every "
            "motion finer. A lowered magnet can push its neighbours aside.\n\n"
            "Keys: the arrows move, F flips, Q (or A) and E rotate, Space lowers, Enter places and Esc "
            "lifts. S takes another size, C takes the string, and W tells a screen reader where you are.",
        ),
        _illustrate_hand,
        SCENERY,
    )


def _poles_section() -> RuleSection:
    return RuleSection(
        translate("Magnets", "North and south"),
        translate(
            "Magnets",
            "Red is a stone's north, and blue its south. Red and blue pull from furthest away. "
            "Side by side, stones can lie closer, and ends of one colour push apart.",
        ),
        _illustrate_poles,
        SCENERY,
    )


def _this_game_section(view: View) -> RuleSection:
    options = view.options
    share = phrase("Magnets", "Each player starts with %n stones, in a string of {width} mm.")
    pile = phrase("Magnets", "The pile has %n magnets.")
    limit = translate(
        "Magnets", "Whoever takes over {seconds} s loses the turn, and picks up the newest stone."
    )
    fair = translate("Magnets", "The round is played out, and players who are level play on.")
    pull = translate("Magnets", "Before you lay your stone you may pull the string once, never over a stone.")
    facts = {
        tr_phrase(share.fill(usual_share(view), width=round(view.string_mm))): not options.together,
        tr_phrase(pile.fill(view.goal)): bool(options.together),
        translate("Magnets", "A player with a head start has fewer."): len(set(options.handicap)) > 1,
        translate("Magnets", "Lay all you can before the first clump."): options.solo,
        fair: options.has_fair_finish,
        limit.format(seconds=f"{options.turn_limit or 0:g}"): bool(options.turn_limit),
        pull: options.pull_cord,
        translate("Magnets", "Large stones pull from farther away."): options.mixed,
        translate("Magnets", "The pull of the stones shows on the table."): options.lens,
        tr_phrase(STEADY_HAND_NOTE): options.steady_hand,
    }
    return RuleSection.for_current_game(fact for fact, holds in facts.items() if holds)


def _timed_section() -> RuleSection:
    text = translate(
        "Magnets",
        "In a timed game one clock runs for the whole table. When it rings, the fewest stones in hand wins, "
        "and equal counts share the win. An empty hand still wins at once, and a stone let go before the "
        "bell counts.",
    )
    return RuleSection(translate("Magnets", "Against the clock"), text, _illustrate_timed_win, SCENERY)


def _house_rules_section() -> RuleSection:
    text = translate(
        "Magnets",
        "Set-up offers other strings, mixed stones, a lens that shows the field, and a long game for three "
        "or more. That has a fair finish: the round is played out, and players who are level get one more "
        "stone each until one is ahead.",
    )
    steady = translate("Magnets", "With Steady hand, the way in matters too.")
    title = translate("Magnets", "House rules")
    return RuleSection(title, f"{text} {steady}", _illustrate_house_rules, SCENERY)


def _centre_on_table(painter: QPainter, scale: float) -> None:
    painter.translate(QRectF(0, 0, *ILLUSTRATION_SIZE).center())
    painter.scale(scale, scale)


def _paint_magnets(painter: QPainter, *magnets: tuple[float, float, float], size: float = 1) -> None:
    for x, y, _ in magnets:
        art.paint(painter, "magnets/shadow", QPointF(x + 3, y + 5), size)
    for x, y, heading in magnets:
        painter.save()
        painter.translate(x, y)
        art.paint(painter, "magnets/stone", scale=size)
        painter.rotate(heading)
        art.paint(painter, "magnets/north", scale=size)
        painter.restore()


def _paint_dish(painter: QPainter, x: float, colour: Colour, count: int) -> None:
    art.paint(painter, f"magnets/dish_{colour}", QPointF(x, 0), tint=colour)
    angles = (math.tau * number / 6 + 1 for number in range(count))
    magnets = ((x + 48 * math.cos(angle), 48 * math.sin(angle), 99 * angle) for angle in angles)
    _paint_magnets(painter, *magnets, size=0.78)


def _illustrate_table(painter: QPainter) -> None:
    _centre_on_table(painter, 0.33)
    paint_string(painter, [QLineF(*a, *b) for a, b in circle(390).segments()])
    _paint_magnets(painter, (-110, -70, 20), (70, -115, 170), (120, 20, 260), (-80, 80, 80))
    art.paint(painter, "magnets/hand", QPointF(60, 120), tint=Colour.BLUE)
    _paint_magnets(painter, (60, 120, 0))
    _paint_dish(painter, -312, Colour.BLUE, 4)
    _paint_dish(painter, 312, Colour.RED, 5)


def _illustrate_team(painter: QPainter) -> None:
    _centre_on_table(painter, 0.33)
    paint_string(painter, [QLineF(*a, *b) for a, b in circle(390).segments()])
    angles = (math.tau * number / 7 for number in range(7))
    _paint_magnets(painter, *((145 * math.cos(angle), 145 * math.sin(angle), 99 * angle) for angle in angles))
    art.paint(painter, "magnets/dish_team", QPointF(-312, 0))
    _paint_magnets(painter, (-345, -20, 40), (-285, -25, 200), (-310, 32, 110), size=0.78)
    foot = QPointF(312, 10)
    for wick in WICKS:
        art.paint(painter, "magnets/candle", foot + wick)
        art.paint(painter, "magnets/flame", foot + wick)
    art.paint(painter, "magnets/candlestick", foot)


def _illustrate_clover(painter: QPainter) -> None:
    _centre_on_table(painter, 0.6)
    _paint_dish(painter, -100, Colour.RED, 3)
    art.paint(painter, "magnets/clover", QPointF(-15, -55), 1.2)
    _paint_magnets(painter, (75, 10, -20), (130, 0, -10), (170, 40, 40))


def _illustrate_clump(painter: QPainter) -> None:
    _centre_on_table(painter, 0.7)
    art.paint(painter, "workshop/glow", QPointF(-14, 0), 2.4)
    art.paint(painter, "magnets/rattle", QPointF(138, 35))
    _paint_magnets(painter, (-70, 18, -20), (-14, -3, -10), (46, -6, 10), (138, 35, 30))
    for x, y, size in ((-48, -34, 1.1), (20, -46, 1.5), (14, 36, 1.0), (-36, 46, 0.8)):
        art.paint(painter, "common/spark", QPointF(x, y), size, "#FFF1B8")


def _illustrate_hand(painter: QPainter) -> None:
    _centre_on_table(painter, 0.9)
    art.paint(painter, "magnets/hand", QPointF(60, -26), tint=Colour.GREEN)
    art.paint(painter, "magnets/rattle", QPointF(-70, 0))
    _paint_magnets(painter, (-70, 0, 340), (60, -26, 350))


def _illustrate_poles(painter: QPainter) -> None:
    _centre_on_table(painter, 0.55)
    end_to_end = (-190, -55, 0), (-40, -55, 0), (-160, 60, 0), (-70, 60, 180)
    _paint_magnets(painter, *end_to_end, (105, 0, 270), (175, 0, 270))
    for x, y, heading in ((-138, -55, 0), (-92, -55, 180), (-215, 60, 180), (-15, 60, 0)):
        painter.save()
        painter.translate(x, y)
        painter.rotate(heading)
        art.paint(painter, "magnets/tug", QPointF(-42, 0), 0.8)
        painter.restore()


def _illustrate_timed_win(painter: QPainter) -> None:
    _centre_on_table(painter, 0.5)
    _paint_dish(painter, -160, Colour.YELLOW, 2)
    _paint_dish(painter, 160, Colour.PINK, 5)
    art.paint(painter, "workshop/alarm_clock", QPointF(0, 0), 1.4)
    art.paint_fitted(painter, "common/trophy", QRectF(-110, 20, 110, 130))


def _illustrate_house_rules(painter: QPainter) -> None:
    _centre_on_table(painter, 0.4)
    paint_string(painter, [QLineF(*a, *b) for a, b in waist(520).segments()])
    for x, y, size in ((-190, -50, 1.25), (-110, 60, 0.8), (130, -40, 1.0), (210, 70, 0.8)):
        _paint_magnets(painter, (x, y, x), size=size)

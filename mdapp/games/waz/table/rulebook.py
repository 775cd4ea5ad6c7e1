"""The illustrated rules pages of Waz Baraz."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from mdapp.core.phrases import phrase
from mdapp.core.seats import Avatar, Colour, Seat
from mdapp.games.waz.rules.moves import Options
from mdapp.games.waz.rules.state import View
from mdapp.games.waz.table import layout, painting, poses, puppet, words
from mdapp.games.waz.table.items import BREW_GREEN
from mdapp.ui.contract.rulebook import RuleSection
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.style import art, theme

SCENERY = "scenery/parlour"


def rulebook(view: View | None) -> list[RuleSection]:
    options = view.options if view else Options()
    sections = [
        RuleSection(
            translate("WazRules", "Find the Master's witches"),
            translate(
                "WazRules",
                "The Master secretly chooses {count} of the twenty witches. The others take turns to work "
                "out which. The Master has no turns: he only answers.",
            ).format(count=options.secrets),
            _illustrate_secret_witches,
            SCENERY,
        ),
        *([_this_game_section(view)] if view else []),
        RuleSection(
            translate("WazRules", "Play a card"),
            translate(
                "WazRules",
                "Your card is laid that many spaces on from the marker, the card played last. It asks about "
                "the witches between the two: from 4, a 4 lands on 8 and asks about 5, 6 and 7. You take the "
                "old marker into your hand.",
            ),
            _illustrate_playing_card,
            SCENERY,
        ),
        RuleSection(
            translate("WazRules", "WAZ, or silence"),
            translate(
                "WazRules",
                "If at least one chosen witch is among them, the cauldron roars WAZ! If none is, it only "
                "bubbles.",
            ),
            _illustrate_waz_clue,
            SCENERY,
        ),
        *(_team_sections(options) if options.together else _scoring_sections(options)),
    ]
    if view and view.team:
        return [_together_section(), *sections]
    return [
        *sections,
        RuleSection(translate("WazRules", "This edition's rulings"), _rule_clarifications_text(options)),
    ]


def _scoring_sections(options: Options) -> list[RuleSection]:
    return [
        RuleSection(
            translate("WazRules", "The start card"),
            translate(
                "WazRules",
                "Whenever a card reaches or passes Start, the Master scores 1 point. If yours lands exactly "
                "on it, you may also ask about any one witch. Everybody hears which, but only you see "
                "the answer.",
            ),
            _illustrate_private_question,
            SCENERY,
        ),
        RuleSection(
            translate("WazRules", "Guess"),
            translate(
                "WazRules",
                "Once in your turn, before your card or until the next player moves, you may name all the "
                "chosen witches. If you are right, you score 5 points and a new round begins. If not, the "
                "Master scores 2, and nobody learns which part was wrong.",
            ),
            _illustrate_guess,
            SCENERY,
        ),
        RuleSection(
            translate("WazRules", "Winning"),
            translate(
                "WazRules",
                "The cones count points round the circle. The first to reach {count} wins at once.",
            ).format(count=options.track),
            _illustrate_score_track,
            SCENERY,
        ),
    ]


def _together_section() -> RuleSection:
    return RuleSection(
        translate("WazSetup", "All against Old Baraz"),
        translate(
            "WazRules",
            "This way to play is this edition's own, and isn't in the printed rules. Old Baraz is the "
            "Master. You share one cone, and win or lose together. Talk it over!",
        ),
        _illustrate_race,
        SCENERY,
    )


def _team_sections(options: Options) -> list[RuleSection]:
    return [
        RuleSection(
            translate("WazRules", "The start card"),
            translate(
                "WazRules",
                "Whenever a card reaches or passes Start, Old Baraz scores 1 point. If yours lands exactly "
                "on it, you may also ask about any one witch. Everybody sees the answer.",
            ),
            _illustrate_private_question,
            SCENERY,
        ),
        RuleSection(
            translate("WazRules", "Guess"),
            translate(
                "WazRules",
                "Once in your turn, you may guess all the secret witches. If you're right, the team scores 5 "
                "points and Old Baraz hides new witches. If not, he scores 2.",
            ),
            _illustrate_guess,
            SCENERY,
        ),
        RuleSection(
            translate("WazRules", "Winning"),
            translate(
                "WazRules",
                "The flag stands at {count}. If your cone gets there before Old Baraz's, you all win.",
            ).format(count=options.track),
            _illustrate_race,
            SCENERY,
        ),
    ]


def _this_game_section(view: View) -> RuleSection:
    options = view.options
    cards = phrase("WazRules", "Each player but the Master holds %n cards.")
    facts = [tr_phrase(cards.fill(options.cards_per_player(len(view.hands))))]
    if view.team:
        return RuleSection.for_current_game([*words.level_facts(options, len(view.hands)), *facts])
    if view.little_ones:
        facts += [
            translate(
                "WazRules",
                "A little one's cone has a star. It moves 1 point for each WAZ that their card gets.",
            ),
            translate("WazRules", "A little one can't win until everybody else has had two turns."),
        ]
    if options.permanent_master:
        facts.append(translate("WazRules", "Old Baraz stays the Master all game. Beat him to the finish!"))
    if options.patience:
        rule = translate("WazSetup", "After a wrong guess, you may not guess again until the next lap.")
        facts.append(rule)
    if options.notebook:
        rule = translate("WazSetup", "The round's answers are drawn on the circle, and you can mark cards.")
        facts.append(rule)
    else:
        facts.append(translate("WazRules", "Remember well: only the latest answer stays on the table."))
    return RuleSection.for_current_game(facts)


def _rule_clarifications_text(options: Options) -> str:
    rulings = (
        translate("WazRules", "The witches lie clockwise in the order of their numbers."),
        translate(
            "WazRules",
            "There are three movement cards each of 6 and 7, and two each of 3, 4, 5, 8, 9 and 10.",
        ),
        translate("WazRules", "Hands are open: everybody's cards are under their name."),
        translate("WazRules", "The witch of a private question is named aloud, and the answer is yes or no."),
        translate(
            "WazRules",
            "You may guess before your card or after it. After a wrong guess before it, you still play.",
        ),
        translate(
            "WazRules",
            "Whoever guesses right is the new Master, and gives his cards to the old one. The marker goes "
            "back to Start, and the player on his left begins.",
        )
        if not options.permanent_master
        else translate("WazRules", "After a right guess, the marker goes back to Start."),
    )
    return "\n".join(f"• {ruling}" for ruling in rulings)


def _paint_at(
    painter: QPainter, x: float, y: float, scale: float, draw: Callable[[QPainter], None], lean: float = 0
) -> None:
    painter.save()
    painter.translate(x, y)
    painter.rotate(lean)
    painter.scale(scale, scale)
    draw(painter)
    painter.restore()


def _stand_card(painter: QPainter, space: int, x: float, y: float, scale: float) -> None:
    """Paint a card of the circle with its shadow, leaning away from the middle."""
    shadow = QRectF(x - 75 * scale, y + 45 * scale, 150 * scale, 36 * scale)
    painter.drawPixmap(shadow.toRect(), art.pixmap("magnets/shadow", QSizeF(64, 64), 1))
    _paint_at(painter, x, y, scale, partial(painting.paint_witch_or_start_card, space=space), (x - 140) / 20)


def _paint_master(painter: QPainter, pose: poses.Pose, cauldron: str, x: float, scale: float) -> None:
    master = Seat(name="", colour=Colour.BLUE, face=Avatar.GRANNY)
    paint = partial(puppet.paint_master, seat=master, pose=pose, cauldron=cauldron)
    _paint_at(painter, x, 126 - layout.CAULDRON.y() * scale, scale, paint)


def _illustrate_secret_witches(painter: QPainter) -> None:
    for space, x, y in ((3, 76, 112), (14, 204, 112), (9, 36, 128), (18, 244, 128)):
        _stand_card(painter, space, x, y, 0.42)
    _paint_master(painter, poses.HUSHING, "waz/cauldron", 140, 0.52)
    for side in (-1, 1):
        art.paint(painter, "workshop/glow", QPointF(140 + 74 * side, 46), 0.9)
        _paint_at(painter, 140 + 74 * side, 46, 0.46, partial(art.paint, name="waz/card_back"), 14 * side)


def _illustrate_playing_card(painter: QPainter) -> None:
    places = {space: 34 + 53 * (space - 4) for space in range(4, 9)}
    for space in (5, 6, 7):
        art.paint(painter, "workshop/glow", QPointF(places[space], 90), 1.1)
        painting.draw_fitted_text(painter, "?", QRectF(places[space] - 20, 122, 40, 40), 30, theme.ACCENT)
    for space, x in places.items():
        _stand_card(painter, space, x, 88, 0.42 if space in (4, 8) else 0.52)
    _paint_at(painter, places[4], 138, 0.5, partial(painting.paint_movement_card, number=7), -8)
    _paint_at(painter, places[8], 138, 0.5, partial(painting.paint_movement_card, number=4), 8)


def _illustrate_waz_clue(painter: QPainter) -> None:
    _paint_master(painter, poses.ROARING, "waz/cauldron_roaring", 76, 0.54)
    for space, x in ((5, 164), (6, 204), (7, 244)):
        _stand_card(painter, space, x, 130, 0.42)
    art.paint(painter, "waz/burst", QPointF(200, 52), 0.35)


def _illustrate_private_question(painter: QPainter) -> None:
    _stand_card(painter, 0, 54, 108, 0.7)
    _paint_at(painter, 84, 132, 0.5, partial(painting.paint_movement_card, number=6), 14)
    _paint_master(painter, poses.HUSHING, "waz/cauldron", 152, 0.42)
    _stand_card(painter, 12, 232, 112, 0.7)
    painting.draw_fitted_text(painter, "?", QRectF(216, 14, 40, 56), 44, theme.ACCENT)


def _illustrate_guess(painter: QPainter) -> None:
    for space, x in ((2, 92), (15, 188)):
        art.paint(painter, "workshop/glow", QPointF(x, 100), 1.6)
        _stand_card(painter, space, x, 104, 0.85)
        art.paint(painter, "waz/picked", QPointF(x + 36, 58), 0.55)
    painting.draw_fitted_text(painter, "+5", QRectF(105, 0, 70, 52), 40, theme.ACCENT)


def _illustrate_score_track(painter: QPainter) -> None:
    for space, x, colour in ((19, 60, Colour.RED), (20, 140, Colour.GREEN), (0, 220, Colour.YELLOW)):
        _stand_card(painter, space, x, 96, 0.72)
        _paint_at(painter, x + 30, 152, 1.1, partial(painting.paint_score_cone, colour=colour))


def _illustrate_race(painter: QPainter) -> None:
    for index in range(6):
        art.paint(
            painter, "waz/stone", QPointF(30 + 44 * index, 142), 1.2, BREW_GREEN if index < 2 else theme.TEXT
        )
    art.paint(painter, "waz/flag_race", QPointF(252, 132), 1.3)
    art.paint(painter, "waz/cone_baraz", QPointF(74, 122), 1.9, Colour.BLUE)
    team = (Colour.YELLOW, Colour.RED, Colour.GREEN)
    _paint_at(painter, 172, 122, 1.9, partial(painting.paint_team_cone, colours=team))

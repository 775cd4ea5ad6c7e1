"""The replay of Waz Baraz, which shows the secret witches, private answers and remaining candidates."""

import math
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mdapp.core.match import Match
from mdapp.core.schema import Move
from mdapp.games.waz.hindsight import RoundKnowledge, knowledge_after_each_move
from mdapp.games.waz.rules.events import PrivateAnswer, RoundBegan
from mdapp.games.waz.rules.moves import Ask, EndTurn, Guess, PlayCard
from mdapp.games.waz.rules.state import State, View
from mdapp.games.waz.table import layout, painting, words
from mdapp.games.waz.table.scene import CARD_Z, MARK_Z, WazScene
from mdapp.ui.contract.replay import ReplayOverlay
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene.items import PREVIEW_Z, Glow, PixmapItem, Sprite
from mdapp.ui.scene.scene import Scene
from mdapp.ui.scene.spots import Spot
from mdapp.ui.style import art, theme

GOLD = "#FFD83D"
_HEADING = QRectF(-90, -55, 180, 30)
_GRID = QRectF(-77, -25, 154, 76)
_PLAQUE = QRectF(-110, 56, 220, 48)  # for a move that does nothing; it lies over the hand
_MAX_LISTED_SETS = 4  # more are drawn as dots


class CandidatesChart(PixmapItem):
    """A parchment with a dot for each possible set of secret witches, dark while it still fits the clues."""

    def __init__(self, scene: Scene, known: RoundKnowledge, before: int) -> None:
        super().__init__(scene)
        self._known, self._before = known, before
        self.place(layout.CHART.center(), MARK_Z).redraw()

    def bounds(self) -> QRectF:
        return layout.CHART.translated(-layout.CHART.center())

    def draw(self, painter: QPainter) -> None:
        painter.save()
        painter.scale(1, layout.CHART.height() / art.view_box("waz/parchment").height())
        painter.translate(-art.view_box("waz/parchment").center())
        art.paint(painter, "waz/parchment")
        painter.restore()
        count = self._known.public_candidates.bit_count()
        painting.draw_fitted_text(painter, words.candidates_left_text(count), _HEADING, 23)
        if count > _MAX_LISTED_SETS:
            self._draw_dots(painter)
            return
        left = self._known.sets.sets_in_mask(self._known.public_candidates)
        height = _GRID.height() / count
        size = min(36, int(height * 0.8))
        for line, witches in enumerate(left):
            area = QRectF(_GRID.left(), _GRID.top() + line * height, _GRID.width(), height)
            colour = painting.DARK_RED if witches == self._known.secret_witches else painting.INK
            painting.draw_fitted_text(painter, " & ".join(map(str, witches)), area, size, colour)

    def _draw_dots(self, painter: QPainter) -> None:
        """Draw a dot for each set of witches. Those that the latest move ruled out are faintly red."""
        known = self._known
        total = known.sets.full_mask.bit_count()
        columns = math.ceil(math.sqrt(total * _GRID.width() / _GRID.height()))
        step = _GRID.width() / columns

        def dots(sets: int, colour: QColor, size: float) -> None:
            painter.setPen(QPen(colour, step * size, c=Qt.PenCapStyle.RoundCap))
            cells = (divmod(bit, columns) for bit in range(total) if sets >> bit & 1)
            painter.drawPoints([_GRID.topLeft() + QPointF(x + 0.5, y + 0.5) * step for y, x in cells])

        dots(known.sets.full_mask & ~self._before, QColor(90, 60, 30, 60), 0.3)
        dots(self._before & ~known.public_candidates, QColor(222, 52, 40, 120), 0.5)
        dots(known.public_candidates, QColor(painting.INK), 0.72)
        dots(known.sets.bit_of_set(known.secret_witches), QColor(painting.INK), 12 / step)
        dots(known.sets.bit_of_set(known.secret_witches), QColor(GOLD), 8 / step)


class Plaque(PixmapItem):
    """The name of a move that shows nowhere on the board."""

    def __init__(self, scene: Scene, text: str) -> None:
        super().__init__(scene)
        self.text = text
        self.place(QPointF(), PREVIEW_Z).redraw()

    def bounds(self) -> QRectF:
        return _PLAQUE

    def draw(self, painter: QPainter) -> None:
        painter.fillRect(_PLAQUE, QColor(theme.TEXT))
        painting.draw_fitted_text(painter, self.text, _PLAQUE.adjusted(8, 0, -8, 0), 28)


class WazReplayOverlay(ReplayOverlay[State, View, WazScene]):
    def __init__(self, match: Match[State, View], scene: WazScene) -> None:
        super().__init__(match, scene)
        self._known = [None, *knowledge_after_each_move(match)]  # by the number of moves made

    def move_to_describe(self, count: int) -> int:
        return count - 1 - isinstance(self.match.history[count - 1].move, EndTurn)

    def describe_move(self, index: int) -> str:
        for event in self.match.history[index].events:
            if isinstance(event, PrivateAnswer):
                return self._describe_private_answer(event, index)
            if isinstance(event, RoundBegan) and (known := self._known[index + 1]):
                name, witches = (
                    self.player_name(event.master, index),
                    words.witch_numbers(known.secret_witches),
                )
                return translate("WazTruth", "{name} picks witches {witches}.").format(
                    name=name, witches=witches
                )
        return super().describe_move(index)

    def before_move_animation(self, move: Move) -> None:
        """Keep the marks, as the cards under them stay in place. Guessed cards land where the chart lies."""
        for mark in self.marks if isinstance(move, Guess) else ():
            mark.setVisible(not isinstance(mark, CandidatesChart))

    def mark_choice(self, count: int, move: Move, colour: str) -> list[QRectF]:
        view = self.match.history[count].before.view
        match move:
            case PlayCard(card=card):
                stacks = sorted(set(view.hands[view.turn]))
                areas = [layout.hand_card_rects(len(stacks))[stacks.index(card)]]
            case Guess(witches=witches):
                areas = list(map(layout.card_rect, witches))
            case Ask(witch=int(witch)):
                areas = [layout.card_rect(witch)]
            case Ask():
                #: The move of skipping the extra question.
                areas = self._add_plaque(translate("WazTruth", "No question"))
            case _:
                #: The move of ending a turn without a guess.
                areas = self._add_plaque(translate("WazTruth", "No guess"))
        for area in areas:
            glow = Glow(self.scene, area.adjusted(-2, -2, 2, 2), layout.CORNER_RADIUS, colour)
            self.marks.append(glow.place(area.center(), PREVIEW_Z))
        return areas

    def mark_secrets(self, count: int) -> None:
        if not (known := self._known[count]):
            return
        scene, earlier = self.scene, self._known[self.move_to_describe(count)]
        before = earlier if earlier and earlier.secret_witches == known.secret_witches else known
        self.marks.append(CandidatesChart(scene, known, before.public_candidates))
        self.marks += map(scene.dim_card, known.ruled_out_witches)
        for witch in known.secret_witches:
            area = layout.card_rect(witch)
            crown = Sprite(scene, "replay/chosen").place(area.topRight() + QPointF(-14, 4), MARK_Z + 2, 0.9)
            crown.setRotation(22)
            ring = Glow(scene, area, layout.CORNER_RADIUS, GOLD)
            ring.setZValue(CARD_Z + 2)
            self.marks += [ring, crown]
        asked = list(dict.fromkeys(known.private_answers))
        for number, answer in enumerate(asked):
            self._mark_private_answer(answer, sum(other.witch == answer.witch for other in asked[:number]))

    def accessible_items(self, count: int, spots: Sequence[Spot]) -> Sequence[Spot]:
        if not (known := self._known[count]):
            return spots
        remarks = dict.fromkeys(known.ruled_out_witches, translate("WazTruth", "{witch}, ruled out"))
        remarks |= dict.fromkeys(known.secret_witches, translate("WazTruth", "{witch}, a secret witch"))
        marked = [
            replace(spot, name=remarks[space].format(witch=spot.name)) if space in remarks else spot
            for space, spot in enumerate(spots)
        ]
        left = words.candidates_left_text(known.public_candidates.bit_count())
        answers = (self._describe_private_answer(answer, count - 1) for answer in known.private_answers)
        chart = join_sentences(left, *answers)
        return [*marked, Spot(chart, layout.CHART)]

    def _add_plaque(self, text: str) -> list[QRectF]:
        self.marks.append(Plaque(self.scene, text))
        return [_PLAQUE]

    def _mark_private_answer(self, answer: PrivateAnswer, place: int) -> None:
        """Put the asker's symbol on the witch's card, with the yes or no that only they saw."""
        at = layout.card_centre(answer.witch) + QPointF(-30, 18 - 20 * place)
        symbol = Sprite(self.scene, art.symbol_for(self.match.seats[answer.seat].colour))
        yes_or_no = Sprite(self.scene, "replay/yes" if answer.is_secret_witch else "replay/no")
        self.marks += [symbol.place(at, MARK_Z + 1, 0.5), yes_or_no.place(at + QPointF(27, 0), MARK_Z)]

    def _describe_private_answer(self, answer: PrivateAnswer, index: int) -> str:
        if answer.is_secret_witch:
            sentence = translate("WazTruth", "{name} asks in secret about witch {witch}. The answer is yes.")
        else:
            sentence = translate("WazTruth", "{name} asks in secret about witch {witch}. The answer is no.")
        return sentence.format(name=self.player_name(answer.seat, index), witch=answer.witch)

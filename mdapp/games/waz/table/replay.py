"""Waz Baraz with the chosen witches crowned, the private answers open, and the candidates shrinking."""

import math
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mdapp.core.match import Match
from mdapp.core.phrases import phrase
from mdapp.games.waz.hindsight import Knowledge, first_certainties, knowledge
from mdapp.games.waz.rules.events import Guessed, RoundBegan, Whispered
from mdapp.games.waz.rules.moves import End
from mdapp.games.waz.rules.state import State, View
from mdapp.games.waz.table import layout, painting, words
from mdapp.games.waz.table.items import Veil
from mdapp.games.waz.table.scene import CARD_Z, MARK_Z, WazScene
from mdapp.ui.contract.replay import Moment, ReplayOverlay
from mdapp.ui.i18n.text import listed, say, translate
from mdapp.ui.scene.items import Glow, PixmapItem, Sprite
from mdapp.ui.scene.scene import Scene
from mdapp.ui.scene.spots import Spot
from mdapp.ui.style import art

GOLD = "#FFD83D"
_GRID = QRectF(-84, -26, 168, 88)
_FEW = 4  # sets that are written out


class Candidates(PixmapItem):
    """A scroll with a dot for every set that a Master can choose, inked while it still fits."""

    def __init__(self, scene: Scene, known: Knowledge, before: int) -> None:
        super().__init__(scene)
        self._known, self._before = known, before
        self.place(layout.NOTE, MARK_Z, layout.NOTE_SCALE).redraw()

    def bounds(self) -> QRectF:
        return art.box("waz/parchment")

    def draw(self, painter: QPainter) -> None:
        art.paint(painter, "waz/parchment")
        painting.write(painter, _fitting(self._known), QRectF(-88, -64, 176, 34), 21)
        if self._known.heard.bit_count() > _FEW:
            self._draw_dots(painter)
            return
        left = self._known.sets.listed(self._known.heard)
        height = _GRID.height() / len(left)
        for line, witches in enumerate(left):
            area = QRectF(_GRID.left(), _GRID.top() + line * height, _GRID.width(), height)
            colour = painting.WINE if witches == self._known.chosen else painting.INK
            painting.write(painter, " & ".join(map(str, witches)), area, min(36, int(height * 0.8)), colour)

    def _draw_dots(self, painter: QPainter) -> None:
        """Those that the latest move struck out are still faintly red."""
        known = self._known
        total = known.sets.every.bit_count()
        columns = math.ceil(math.sqrt(total * _GRID.width() / _GRID.height()))
        step = _GRID.width() / columns

        def dots(sets: int, colour: QColor, size: float) -> None:
            painter.setPen(QPen(colour, step * size, c=Qt.PenCapStyle.RoundCap))
            cells = (divmod(bit, columns) for bit in range(total) if sets >> bit & 1)
            painter.drawPoints([_GRID.topLeft() + QPointF(x + 0.5, y + 0.5) * step for y, x in cells])

        dots(known.sets.every & ~self._before, QColor(90, 60, 30, 60), 0.3)
        dots(self._before & ~known.heard, QColor(222, 52, 40, 120), 0.5)
        dots(known.heard, QColor(painting.INK), 0.72)
        dots(known.sets.only(known.chosen), QColor(painting.INK), 12 / step)
        dots(known.sets.only(known.chosen), QColor(GOLD), 8 / step)


class WazOverlay(ReplayOverlay[State, View, WazScene]):
    def __init__(self, match: Match[State, View], scene: WazScene) -> None:
        super().__init__(match, scene)
        self._known = [None, *knowledge(match)]  # by count

    def heading(self) -> str:
        return translate("WazTruth", "Who could have known?")

    def moments(self) -> Sequence[Moment]:
        moments = [self._certainty(index) for index in first_certainties(self.match)]
        gambles = (self._gamble(index) for index in range(len(self.match.history)))
        return sorted([*moments, *filter(None, gambles)], key=lambda moment: moment.index)

    def subject(self, count: int) -> int:
        return count - 1 - isinstance(self.match.history[count - 1].move, End)

    def describe(self, index: int) -> str:
        for event in self.match.history[index].events:
            if isinstance(event, Whispered):
                return self._whisper(event)
            if isinstance(event, RoundBegan) and (known := self._known[index + 1]):
                sentence = translate("WazTruth", "{name} chose {witches}.")
                return sentence.format(name=self.name(event.master), witches=words.witches(known.chosen))
        return super().describe(index)

    def make_way(self) -> None:
        """The marks stay, as the cards that they lie on do."""

    def mark(self, count: int) -> None:
        if not (known := self._known[count]):
            return
        scene, earlier = self.scene, self._known[self.subject(count)]
        before = earlier.heard if earlier and earlier.chosen == known.chosen else known.heard
        self.marks.append(Candidates(scene, known, before))
        self.marks += [Veil(scene).place(layout.centre(witch), CARD_Z + 1) for witch in known.ruled_out]
        for witch in known.chosen:
            area = layout.area(witch)
            crown = Sprite(scene, "replay/chosen").place(area.topRight() + QPointF(-14, 4), MARK_Z + 2, 0.9)
            crown.setRotation(22)
            ring = Glow(scene, area, layout.CORNER, GOLD)
            ring.setZValue(CARD_Z + 2)
            self.marks += [ring, crown]
        asked = list(dict.fromkeys(known.whispers))
        for number, whisper in enumerate(asked):
            self._mark_whisper(whisper, sum(other.witch == whisper.witch for other in asked[:number]))

    def accessible_items(self, count: int, spots: Sequence[Spot]) -> Sequence[Spot]:
        if not (known := self._known[count]):
            return spots
        remarks = dict.fromkeys(known.ruled_out, translate("WazTruth", "{witch}, ruled out"))
        remarks |= dict.fromkeys(known.chosen, translate("WazTruth", "{witch}, chosen"))
        scroll = " ".join([f"{_fitting(known)}.", *map(self._whisper, known.whispers)])
        return [
            *(
                replace(spot, name=remarks[space].format(witch=spot.name)) if space in remarks else spot
                for space, spot in enumerate(spots)
            ),
            Spot(scroll, art.box("waz/parchment").translated(layout.NOTE)),
        ]

    def _mark_whisper(self, whisper: Whispered, place: int) -> None:
        """The asker's sign on the card, with the answer that he alone saw."""
        at = layout.centre(whisper.witch) + QPointF(-30, 18 - 20 * place)
        sign = Sprite(self.scene, art.sign(self.match.seats[whisper.seat].colour)).place(at, MARK_Z + 1, 0.5)
        answer = Sprite(self.scene, "replay/yes" if whisper.chosen else "replay/no")
        self.marks += [sign, answer.place(at + QPointF(27, 0), MARK_Z)]

    def _whisper(self, whisper: Whispered) -> str:
        if whisper.chosen:
            sentence = translate("WazTruth", "{name} asked in private about {witch}, and was told yes.")
        else:
            sentence = translate("WazTruth", "{name} asked in private about {witch}, and was told no.")
        return sentence.format(name=self.name(whisper.seat), witch=words.witch(whisper.witch))

    def _certainty(self, index: int) -> Moment:
        known = self._known[index + 1]
        assert known
        if len(known.certain) == len(known.seekers) > 1:
            sentence = translate("WazTruth", "From here on, everybody could have known: {witches}.")
        else:
            sentence = translate("WazTruth", "From here on, {names} could have known: {witches}.")
        names = listed(map(self.name, known.certain))
        return Moment(index, sentence.format(names=names, witches=words.witches(known.chosen)))

    def _gamble(self, index: int) -> Moment | None:
        """A round that was won by a player who could not yet be sure."""
        guess, known = self.match.history[index].events[:1], self._known[index]
        match guess:
            case (Guessed(seat=seat, right=True),) if known and known.candidates(seat) > 1:
                sentence = translate(
                    "WazTruth", "{name} could not know yet, and guessed right: 1 in {count}."
                )
                return Moment(index, sentence.format(name=self.name(seat), count=known.candidates(seat)))
        return None


def _fitting(known: Knowledge) -> str:
    return say(phrase("WazTruth", "%n answers left").fill(known.heard.bit_count()))

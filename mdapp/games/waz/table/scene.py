"""Each event of Waz Baraz as motion on the board."""

from PySide6.QtCore import QPointF

from mdapp.core.events import Event, Won
from mdapp.games.waz.rules import circle, events
from mdapp.games.waz.rules.state import View
from mdapp.games.waz.table import cauldron, layout
from mdapp.games.waz.table.board import HAND_Z, Board
from mdapp.games.waz.table.pieces import MovementCard
from mdapp.ui import effects, theme
from mdapp.ui.director import Ease, Hold, Script, Together, Tween
from mdapp.ui.pictures import Caption, Picture, Sprite
from mdapp.ui.scene import AIR_Z, discard
from mdapp.ui.text import translate


class WazScene(Board):
    def perform(self, event: Event) -> Script:
        match event:
            case events.Dealt():
                yield from self._deal(event)
            case events.RoundBegan():
                yield from cauldron.swallow(self)
            case events.CardPlayed():
                yield from self._play(event)
                yield from self._sweep(circle.portion(event.origin, event.card))
            case events.Answered():
                yield from self._answer(event)
            case events.Lapped():
                effects.shout(self, translate("WazTable", "A lap!"), layout.centre(0), theme.EMBER, 36)
            case events.Scored():
                yield from self._score(event)
            case events.Asked(witch=witch):
                yield from self._ask(witch)
            case events.Guessed():
                yield from self._judge(event)
            case events.RoundEnded():
                yield from self._change_master(event)
            case Won(winners):
                effects.sparks(self, self.cones[winners[0]].pos(), self.seats[winners[0]].colour, 16, 150)
                yield from self._hop(self.cones[winners[0]], self.cones[winners[0]].pos(), 0.5)

    def pass_hand(self, view: View) -> Script:
        """The next player's cards fan out in place of the last one's."""
        self.lay_hand(view)
        places = [(card, card.pos()) for card in self.hand.values()]

        def fan(t: float) -> None:
            for card, at in places:
                card.setPos(effects.between(layout.HAND, at, t))

        self.sound("card", 0.5, 1.2)
        yield Tween(0.18, fan, Ease.OutCubic)

    def _deal(self, dealt: events.Dealt) -> Script:
        for _ in range(len(self.seats)):
            card = self.loose(Sprite(self, "waz/movement")).place(layout.BREW, AIR_Z, 0.3)
            self.sound("card")
            yield from self._throw(card, layout.PANEL, 0.8, 0.16)
            card.discard()
        self.marker = self.lay_marker(dealt.marker, 0).place(layout.BREW, AIR_Z, 0.3)
        yield from self._throw(self.marker, layout.marker_spot(0), layout.MARKER_SCALE, 0.35)

    def _play(self, played: events.CardPlayed) -> Script:
        discard(self.answer)
        assert self.marker is not None
        stack = self.hand[played.card]
        taken = self.loose(MovementCard(self, played.taken)).place(
            self.marker.pos(), AIR_Z, layout.MARKER_SCALE
        )
        self.marker.discard()
        self.marker = self.lay_marker(played.card, played.origin).place(stack.pos(), AIR_Z + 1, 1.16)
        stack.setVisible(stack.count > 1)
        self.sound("card")
        yield Together(
            self._throw(self.marker, layout.marker_spot(played.to), layout.MARKER_SCALE, 0.42),
            self._throw(taken, stack.pos(), 1, 0.42),
        )
        self.sound("place", 0.6)
        self.marker.setZValue(HAND_Z + 1)
        taken.setZValue(HAND_Z + 1)
        self.tray.append(taken)  # so that it leaves with the hand

    def _throw(self, card: Picture, to: QPointF, scale: float, seconds: float) -> Script:
        start, size = card.pos(), card.scale()

        def fly(t: float) -> None:
            height = effects.arch(t)
            card.place(effects.between(start, to, t) - QPointF(0, 60 * height))
            card.setScale(size + (scale - size) * t + 0.35 * height)
            card.setRotation(height * (28 if to.x() > start.x() else -28))  # no spin: a 9 would turn into a 6

        yield Tween(seconds, fly)

    def _sweep(self, portion: tuple[int, ...]) -> Script:
        self.lights += self.veils(but=portion)
        for index, witch in enumerate(portion):
            self.lights.append(self.halo(witch))
            self.sound("point", 0.3, 0.8 + 0.07 * index)
            card = self.cards[witch].place(layout.centre(witch), scale=1.12)
            yield Tween(min(0.07, 0.32 / len(portion)))
            card.setScale(1)

    def _answer(self, answer: events.Answered) -> Script:
        if answer.waz:
            yield from cauldron.roar(self, answer.portion)
            self.show_answer(answer)
        else:
            self.show_answer(answer)
            yield from cauldron.bubble(self, 0.7)
        discard(self.lights)
        yield Tween(
            0.05
        )  # the whole circle is painted again, so the next turn's work gets a frame of its own

    def _score(self, scored: events.Scored) -> Script:
        cone = self.cones[scored.seat]
        for score in range(self.scores[scored.seat] + 1, scored.total + 1):
            self.scores[scored.seat] = score
            yield from self._hop(cone, layout.cone_spots(self.scores)[scored.seat], 0.2)
            self.sound("point", pitch=0.9 + 0.025 * score)
        effects.shout(self, f"+{scored.points}", layout.inner_edge(scored.total % circle.SPACES, 34), size=46)
        spots = layout.cone_spots(self.scores)
        yield Together(*(effects.glide(each, at, 0.12) for each, at in zip(self.cones, spots, strict=True)))

    def _hop(self, cone: Picture, to: QPointF, seconds: float) -> Script:
        cone.setZValue(AIR_Z)
        stretch = Tween(seconds, lambda t: effects.squash(cone, -0.18 * effects.arch(t)))
        yield Together(effects.glide(cone, to, seconds, 24, Ease.Linear), iter([stretch]))

    def _ask(self, witch: int) -> Script:
        self.lights += [self.halo(witch), *self.veils(but=[witch])]
        mark = Caption(self, "?", 64, theme.EMBER).place(layout.inner_edge(witch, 28), AIR_Z, 0.2)
        self.lights.append(mark)
        self.sound("bubble")
        yield from effects.grow(mark, 1, 0.25)
        yield Hold(1.0)
        discard(self.lights)

    def _judge(self, guess: events.Guessed) -> Script:
        if guess.right:
            for pictures in (self.answer, self.tray):
                discard(pictures)
            self.sound("card")
            yield Together(*(effects.glide(card, layout.PANEL, 0.25) for card in self.hand.values()))
            discard(self.hand.values())
            yield from cauldron.turn_up(self, guess.witches)
        else:
            yield from cauldron.scoff(self, guess.witches)
        discard(self.lights)

    def _change_master(self, ended: events.RoundEnded) -> Script:
        assert self.marker is not None
        self.sound("card")
        yield from self._throw(self.marker, layout.marker_spot(0), layout.MARKER_SCALE, 0.4)
        if ended.master != ended.old_master:
            colour = self.seats[ended.master].colour
            yield from self._move_master(layout.CAULDRON, 0.3, Ease.InBack)
            self.sound("bubble")
            effects.smoke(self, layout.BREW, 6, 80)
            self.master.set_art("waz/master", colour)
            yield Tween(0.2)
            self.sound("reveal")
            effects.sparks(self, layout.MASTER, colour, 12, 140)
            yield from self._move_master(layout.MASTER, 1, Ease.OutBack)

    def _move_master(self, to: QPointF, scale: float, ease: Ease) -> Script:
        yield Together(
            effects.glide(self.master, to, 0.4, ease=ease), effects.grow(self.master, scale, 0.4, ease)
        )

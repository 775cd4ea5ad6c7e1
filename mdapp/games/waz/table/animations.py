"""Each event of Waz Baraz as motion on the board."""

from PySide6.QtCore import QPointF

from mdapp.core.events import Event, Won
from mdapp.games.waz.rules import circle, events
from mdapp.games.waz.rules.state import View
from mdapp.games.waz.table import cauldron, layout
from mdapp.games.waz.table.items import MovementCard
from mdapp.games.waz.table.scene import HAND_Z, WazScene
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Ease, Hold, Script, Together, Tween
from mdapp.ui.scene.items import AIR_Z, Caption, PixmapItem, Sprite, discard
from mdapp.ui.style import theme


def animate(scene: WazScene, event: Event) -> Script:
    match event:
        case events.Dealt():
            yield from _deal(scene, event)
        case events.RoundBegan():
            yield from cauldron.swallow(scene)
        case events.CardPlayed():
            yield from _play(scene, event)
            yield from _sweep(scene, circle.portion(event.origin, event.card))
        case events.Answered():
            yield from _answer(scene, event)
        case events.Lapped():
            effects.shout(scene, translate("WazTable", "A lap!"), layout.centre(0), theme.EMBER, 36)
        case events.Scored():
            yield from _score(scene, event)
        case events.Asked(witch=witch):
            yield from _ask(scene, witch)
        case events.Guessed():
            yield from _judge(scene, event)
        case events.RoundEnded():
            yield from _change_master(scene, event)
        case Won(winners):
            for seat in winners:
                effects.sparks(scene, scene.cones[seat].pos(), scene.seats[seat].colour, 16, 150)
            yield Together(*(_hop(scene.cones[seat], scene.cones[seat].pos(), 0.5) for seat in winners))


def pass_hand(scene: WazScene, view: View) -> Script:
    """The next player's cards fan out in place of the last one's."""
    scene.lay_hand(view)
    places = [(card, card.pos()) for card in scene.hand.values()]

    def fan(t: float) -> None:
        for card, at in places:
            card.setPos(effects.between(layout.HAND, at, t))

    scene.sound("card", 0.5, 1.2)
    yield Tween(0.18, fan, Ease.OutCubic)


def _deal(scene: WazScene, dealt: events.Dealt) -> Script:
    for _ in range(len(scene.seats)):
        card = scene.loose(Sprite(scene, "waz/movement")).place(layout.BREW, AIR_Z, 0.3)
        scene.sound("card")
        yield from _throw(card, layout.PANEL, 0.8, 0.16)
        card.discard()
    scene.marker = scene.lay_marker(dealt.marker, 0).place(layout.BREW, AIR_Z, 0.3)
    yield from _throw(scene.marker, layout.marker_spot(0), layout.MARKER_SCALE, 0.35)


def _play(scene: WazScene, played: events.CardPlayed) -> Script:
    discard(scene.answer)
    assert scene.marker is not None
    stack = scene.hand[played.card]
    taken = scene.loose(MovementCard(scene, played.taken)).place(
        scene.marker.pos(), AIR_Z, layout.MARKER_SCALE
    )
    discard(filter(None, [scene.marker, scene.berth]))
    scene.marker = scene.lay_marker(played.card, played.origin).place(stack.pos(), AIR_Z + 1, 1.16)
    stack.setVisible(stack.count > 1)
    scene.sound("card")
    yield Together(
        _throw(scene.marker, layout.marker_spot(played.to), layout.MARKER_SCALE, 0.42),
        _throw(taken, stack.pos(), 1, 0.42),
    )
    scene.sound("place", 0.6)
    scene.berth = scene.lay_berth(played.to)
    scene.marker.setZValue(HAND_Z + 1)
    taken.setZValue(HAND_Z + 1)
    scene.tray.append(taken)  # so that it leaves with the hand


def _throw(card: PixmapItem, to: QPointF, scale: float, seconds: float) -> Script:
    start, size = card.pos(), card.scale()

    def fly(t: float) -> None:
        height = effects.arch(t)
        card.place(effects.between(start, to, t) - QPointF(0, 60 * height))
        card.setScale(size + (scale - size) * t + 0.35 * height)
        card.setRotation(height * (28 if to.x() > start.x() else -28))  # no spin: a 9 would turn into a 6

    yield Tween(seconds, fly)


def _sweep(scene: WazScene, portion: tuple[int, ...]) -> Script:
    scene.lights += scene.veils(but=portion)
    for index, witch in enumerate(portion):
        scene.lights.append(scene.halo(witch))
        scene.sound("point", 0.3, 0.8 + 0.07 * index)
        card = scene.cards[witch].place(layout.centre(witch), scale=1.12)
        yield Tween(min(0.07, 0.32 / len(portion)))
        card.setScale(1)


def _answer(scene: WazScene, answer: events.Answered) -> Script:
    if answer.waz:
        yield from cauldron.roar(scene, answer.portion)
        scene.show_answer(answer)
    else:
        scene.show_answer(answer)
        yield from cauldron.bubble(scene, 0.7)
    discard(scene.lights)
    yield Tween(0.05)  # the whole circle is painted again, so the next turn's work gets a frame of its own


def _score(scene: WazScene, scored: events.Scored) -> Script:
    cone = scene.cones[scored.seat]
    for score in range(scene.scores[scored.seat] + 1, scored.total + 1):
        scene.scores[scored.seat] = score
        yield from _hop(cone, layout.cone_spots(scene.scores)[scored.seat], 0.2)
        scene.sound("point", pitch=0.9 + 0.025 * score)
    effects.shout(scene, f"+{scored.points}", layout.inner_edge(scored.total % circle.SPACES, 34), size=46)
    spots = layout.cone_spots(scene.scores)
    yield Together(*(effects.glide(each, at, 0.12) for each, at in zip(scene.cones, spots, strict=True)))


def _hop(cone: PixmapItem, to: QPointF, seconds: float) -> Script:
    cone.setZValue(AIR_Z)
    stretch = Tween(seconds, lambda t: effects.squash(cone, -0.18 * effects.arch(t)))
    yield Together(effects.glide(cone, to, seconds, 24, Ease.Linear), iter([stretch]))


def _ask(scene: WazScene, witch: int) -> Script:
    scene.lights += [scene.halo(witch), *scene.veils(but=[witch])]
    mark = Caption(scene, "?", 64, theme.EMBER).place(layout.inner_edge(witch, 28), AIR_Z, 0.2)
    scene.lights.append(mark)
    scene.sound("bubble")
    yield from effects.grow(mark, 1, 0.25)
    yield Hold(1.0)
    discard(scene.lights)


def _judge(scene: WazScene, guess: events.Guessed) -> Script:
    if guess.right:
        for pictures in (scene.answer, scene.tray, scene.notebook.pictures):
            discard(pictures)
        scene.sound("card")
        yield Together(*(effects.glide(card, layout.PANEL, 0.25) for card in scene.hand.values()))
        discard(scene.hand.values())
        yield from cauldron.turn_up(scene, guess.witches)
    else:
        yield from cauldron.scoff(scene, guess.witches)
    discard(scene.lights)


def _change_master(scene: WazScene, ended: events.RoundEnded) -> Script:
    assert scene.marker is not None
    discard(filter(None, [scene.berth]))
    scene.sound("card")
    yield from _throw(scene.marker, layout.marker_spot(0), layout.MARKER_SCALE, 0.4)
    if ended.master != ended.old_master:
        colour = scene.seats[ended.master].colour
        yield from _move_master(scene, layout.CAULDRON, 0.3, Ease.InBack)
        scene.sound("bubble")
        effects.smoke(scene, layout.BREW, 6, 80)
        scene.master.set_art("waz/master", colour)
        yield Tween(0.2)
        scene.sound("reveal")
        effects.sparks(scene, layout.MASTER, colour, 12, 140)
        yield from _move_master(scene, layout.MASTER, 1, Ease.OutBack)


def _move_master(scene: WazScene, to: QPointF, scale: float, ease: Ease) -> Script:
    yield Together(
        effects.glide(scene.master, to, 0.4, ease=ease), effects.grow(scene.master, scale, 0.4, ease)
    )

"""The animations of a guess: a wind-up that is alike for right and wrong, and then the verdict."""

import math
from collections.abc import Callable, Generator, Iterator, Sequence
from itertools import chain

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from mdapp.games.waz.rules import circle
from mdapp.games.waz.rules.events import Guessed
from mdapp.games.waz.table import cauldron, layout, poses
from mdapp.games.waz.table.items import BREW_GREEN, WARNING_COLOUR, WitchOrStartCard
from mdapp.games.waz.table.scene import CALM, ROARING, WazScene
from mdapp.ui.cast.expression import Mood
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene import effects, moments
from mdapp.ui.scene.animator import AnimationStep, Ease, Hold, Parallel, Script, Tween
from mdapp.ui.scene.items import AIR_Z, AvatarItem, Caption, PixmapItem, Sprite, discard_items
from mdapp.ui.scene.scene import side_of
from mdapp.ui.style import theme

ZOOM = 1.2
SCALE = layout.SHOWN_CARD_SCALE


def animate_wind_up(scene: WazScene, seat: int, witches: Sequence[int]) -> Script:
    """Bring the guessed witches before the Master, and lean in while the lid rises."""
    moments.hold_breath(scene, seat)
    yield from _animate_laying_out(scene, seat, witches)
    yield scene.wait_for_speech()
    scene.play_sound("drumroll", at=layout.CAULDRON)
    yield from scene.camera.lean_in(layout.CAULDRON_MOUTH, ZOOM)
    suspense, contender = cauldron.animate_suspense(scene, 0.8), _who_could_win(scene, seat)
    yield from suspense if contender is None else moments.could_win(scene, contender, suspense)


def animate_verdict(scene: WazScene, guess: Guessed, on_shown: Callable[[], object]) -> Script:
    """Slam the lid and show the verdict. `on_shown` is called as soon as everybody can see it."""
    if not scene.guessed_cards:  # a puzzle and a repeat have no wind-up
        yield from _animate_laying_out(scene, guess.seat, guess.witches)
        yield from cauldron.animate_suspense(scene, 0.2)
    yield from cauldron.animate_slam(scene, chain(moments.impact(scene), scene.camera.lean_back()))
    yield from (_animate_right_guess if guess.right else _animate_wrong_guess)(scene, guess, on_shown)
    discard_items(scene.guessed_cards)
    discard_items(scene.highlights)
    scene.cauldron.set_art(CALM)


def animate_witch_reveal(
    scene: WazScene, witches: Sequence[int]
) -> Generator[AnimationStep, None, list[WitchOrStartCard]]:
    """Raise the secret witches' cards from the cauldron, and turn them face up one by one."""
    shown: list[WitchOrStartCard] = []
    for index, (witch, (_, at)) in enumerate(_with_places(witches)):
        back = scene.add_temporary(Sprite(scene, "waz/card_back", detail=SCALE))
        back.place(layout.CAULDRON_MOUTH, AIR_Z, 0.2)
        scene.cast.look_at(at)
        yield Parallel(effects.animate_move(back, at, 0.28, 110), effects.animate_scale(back, SCALE, 0.28))
        yield from _animate_card_flip(back, 1, 0)
        back.remove_from_scene()
        shown.append(scene.add_temporary(WitchOrStartCard(scene, witch, SCALE)).place(at, AIR_Z, SCALE))
        scene.play_sound("reveal", pitch=1 + 0.12 * index, at=at)
        effects.emit_sparks(scene, at, theme.ACCENT, 10, 150)
        yield from _animate_card_flip(shown[-1], 0, 1)
        yield Tween(0.1)
    return shown


def _who_could_win(scene: WazScene, guesser: int) -> int | None:
    """Return whom the guess's points could take to the end of the track, going by the scores on show."""
    stakes = (guesser, circle.RIGHT_GUESS_POINTS), (scene.master.seat, circle.WRONG_GUESS_POINTS)
    winners = (seat for seat, points in stakes if scene.scores[scene.cone_of(seat)] + points >= scene.track)
    return next(winners, None)


def _animate_laying_out(scene: WazScene, seat: int, witches: Sequence[int]) -> Script:
    """Clear the middle, and fly a copy of each guessed witch there with the guesser's avatar pinned on."""
    scene.clear_middle()
    scene.highlights += map(scene.add_card_halo, witches)  # dimming the rest would slow the camera's frames
    flights = (_animate_card_flight(scene, seat, witch, at) for witch, (at, _) in _with_places(witches))
    # One after another, so that no frame has to draw them all.
    yield Parallel(*(chain([Tween(0.06 * index)], flight) for index, flight in enumerate(flights, 1)))


def _animate_card_flight(scene: WazScene, seat: int, witch: int, to: QPointF) -> Script:
    card = WitchOrStartCard(scene, witch, SCALE).place(layout.card_centre(witch), AIR_Z - 2)
    badge = AvatarItem(scene, scene.seats[seat], 64).place(card.pos(), AIR_Z + 1)
    scene.guessed_cards.append(card)
    scene.highlights.append(badge)
    scene.play_sound("card", at=card.pos())
    pin = effects.animate_move(badge, to + QPointF(14, -88), 0.3, 50)
    yield Parallel(effects.animate_move(card, to, 0.3, 50), effects.animate_scale(card, SCALE, 0.3), pin)


def _with_places(witches: Sequence[int]) -> Iterator[tuple[int, tuple[QPointF, QPointF]]]:
    """Pair the witches with their places by the cauldron, so that the leftmost goes left."""
    return zip(
        sorted(witches, key=lambda witch: layout.card_centre(witch).x()), layout.SHOWN_CARDS, strict=False
    )


def _animate_right_guess(scene: WazScene, guess: Guessed, on_shown: Callable[[], object]) -> Script:
    """Blow the lid off, and turn each secret witch up beside her twin."""
    start = scene.master.pose

    def blow_off(t: float) -> None:
        pose, height = start.towards(poses.AGHAST, min(1, 4 * t)), effects.arc_height(t)
        lid = start.lid + (poses.AGHAST.lid - start.lid) * t - 260j * height
        tilt = poses.AGHAST.lid_tilt * t + 360 * (1 - t)
        scene.master.set_pose(pose.raised_by(30 * height)._replace(lid=lid, lid_tilt=tilt))
        effects.squash(scene.cauldron, -0.25 * (1 - t) * math.cos(t * 14))

    discard_items(scene.notebook.pictures)
    scene.highlights += scene.dim_cards_except(but=guess.witches)
    scene.cauldron.set_art(ROARING)
    scene.play_sound("soar", at=layout.CAULDRON)
    effects.emit_sparks(scene, layout.CAULDRON_MOUTH, "#FFD83D", 12, 260)
    yield Tween(0.5, blow_off, Ease.Linear)
    scene.play_sound("clatter", 0.6, at=QPointF(poses.AGHAST.lid.real, 0))
    shown = yield from animate_witch_reveal(scene, guess.witches)
    scene.play_sound("cheer", at=scene.portrait_places()[guess.seat])
    team_mates = Mood.DELIGHTED if scene.race else None
    scene.cast.react({guess.seat: Mood.DELIGHTED, scene.master.seat: Mood.DISMAYED}, team_mates)
    scene.cast.invite_remark()
    on_shown()
    #: Of a guess.
    _show_verdict(scene, translate("WazTable", "Right!"), BREW_GREEN)
    yield from _animate_stamp(scene, "waz/picked", 2.6)
    yield Hold(scene.services.settings.reveal_seconds)
    discard_items(scene.highlights)
    returns = map(_animate_return_to_circle, [*shown, *scene.guessed_cards])
    yield Parallel(*returns, scene.master.move_to(poses.RESTING, 0.3))


def _animate_wrong_guess(scene: WazScene, guess: Guessed, on_shown: Callable[[], object]) -> Script:
    """Keep the lid shut, and knock all the witches askew alike, so that nobody learns which was wrong."""
    side = side_of(scene.portrait_places()[guess.seat])
    start, jeer = scene.master.pose, poses.reaching(side, poses.JEERING, Mood.DELIGHTED)

    def laugh(t: float) -> None:
        shake = (1 - t) * math.sin(t * 26)
        pose = start.towards(jeer, min(1, 6 * t)).raised_by(14 * abs(shake))
        scene.master.set_pose(pose._replace(head_tilt=-9 * side + 7 * shake))
        effects.squash(scene.cauldron, 0.12 * shake)
        for card, (at, _) in zip(scene.guessed_cards, layout.SHOWN_CARDS, strict=False):
            card.setPos(at + QPointF(14 * shake, 22 * min(1, 5 * t)))
            card.setRotation(side_of(at) * 14 * min(1, 5 * t))

    def react() -> Script:
        yield from _animate_stamp(scene, "waz/wrong", 1)
        scene.cast.react({scene.master.seat: Mood.SMUG, guess.seat: Mood.DISMAYED})
        scene.cast.invite_remark()

    scene.cauldron.set_art("waz/cauldron_bubbling_1")
    discard_items(scene.highlights)
    scene.highlight_witches(guess.witches, WARNING_COLOUR)  # no crosses, as any one of them may be right
    scene.play_sound("oops", at=scene.portrait_places()[guess.seat])
    scene.play_sound("cackle", at=layout.MASTER)
    effects.emit_smoke(scene, layout.CAULDRON + QPointF(0, 40), 7, 130)
    on_shown()
    #: Of a guess.
    _show_verdict(scene, translate("WazTable", "Wrong!"), WARNING_COLOUR)
    yield Parallel(iter([Tween(0.8, laugh, Ease.Linear)]), react())
    yield Hold(1.5)
    yield Parallel(*map(_animate_return_to_circle, scene.guessed_cards))


def _show_verdict(scene: WazScene, word: str, colour: str) -> None:
    verdict = Caption(scene, word, 44, colour, title=True, widest=280)
    scene.highlights.append(verdict.place(layout.VERDICT + QPointF(0, 82), AIR_Z + 2))


def _animate_stamp(scene: WazScene, name: str, scale: float) -> Script:
    stamp = Sprite(scene, name, detail=scale).place(layout.VERDICT, AIR_Z + 2, 0.2)
    scene.highlights.append(stamp)
    yield from effects.animate_scale(stamp, scale, 0.2)


def _animate_card_flip(card: PixmapItem, start: float, end: float) -> Script:
    yield Tween(
        0.1, lambda t: card.setTransform(QTransform.fromScale(max(0.02, start + (end - start) * t), 1))
    )


def _animate_return_to_circle(card: WitchOrStartCard) -> Script:
    card.setRotation(0)
    move = effects.animate_move(card, layout.card_centre(card.space), 0.3)
    yield Parallel(move, effects.animate_scale(card, 1, 0.3, Ease.InOutQuad))
    card.remove_from_scene()

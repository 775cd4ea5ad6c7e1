"""A question about one witch: it is asked in the open, and answered with a card that lies face down."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF

from mdapp.games.waz.rules.events import Answer, OpenAnswer
from mdapp.games.waz.table import layout, poses, words
from mdapp.games.waz.table.items import WitchOrStartCard
from mdapp.games.waz.table.scene import WazScene
from mdapp.ui.cast.expression import Mood
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Ease, Hold, Parallel, Script, Tween
from mdapp.ui.scene.items import AIR_Z, AvatarItem, Sprite
from mdapp.ui.scene.scene import side_of
from mdapp.ui.table.secret_display import RumbleSecret, SecretDisplay, SecretPiece

# For an asker whose portrait is on the right. The others have them mirrored.
ASKER, BUBBLE, ANSWER = QPointF(290, 66), QPointF(268, -92), QPointF(166, 84)
WITCH_IN_BUBBLE, MARK_ON_CORNER = QPointF(-34, 0), QPointF(-11, 0)
ANSWER_SCALE = 1.15
PEEK_AREA = QRectF(-88, -92, 176, 184)


def animate_private_question(scene: WazScene, seat: int, witch: int) -> Script:
    yield from _animate_question(scene, seat, witch)
    yield Hold(0.6)


def animate_open_question(scene: WazScene, answer: OpenAnswer, on_shown: Callable[[], object]) -> Script:
    """Ask, and lift the card's corner for all to see. `on_shown` is called as soon as they can."""
    yield from _animate_question(scene, answer.seat, answer.witch)
    show_answer(scene, answer)
    at = layout.card_centre(answer.witch)
    mark = Sprite(scene, "replay/yes" if answer.is_secret_witch else "replay/no", detail=2.4)
    scene.highlights.append(mark.place(at, AIR_Z, 0.2))
    scene.play_sound("reveal" if answer.is_secret_witch else "bubble", at=at)
    on_shown()
    yield from effects.animate_scale(mark, 2.4, 0.2)
    yield Hold(scene.services.settings.reveal_seconds)


def show_answer(scene: WazScene, answer: Answer) -> None:
    """Lift the corner of the card that the Master has slid across, in the open."""
    for piece in build_answer_display(scene, answer)[1].pieces:
        sprite = Sprite(scene, piece.picture, detail=piece.scale)
        scene.highlights.append(sprite.place(piece.at, AIR_Z + 3, piece.scale))


def _animate_question(scene: WazScene, seat: int, number: int) -> Script:
    """Bring the asker to the cauldron with a witch on their mind. The Master slides the answer across."""
    portrait = scene.portrait_places()[seat]
    asker_at, bubble_at, answer_at = (_facing(scene, seat, at) for at in (ASKER, BUBBLE, ANSWER))
    scene.clear_middle()
    scene.highlight_witches([number])
    asker = AvatarItem(scene, scene.seats[seat], 116, Mood.THINKING).place(portrait, AIR_Z)
    bubble = Sprite(scene, "waz/question").place(bubble_at, AIR_Z - 1, 0.1)
    witch = WitchOrStartCard(scene, number).place(layout.card_centre(number), AIR_Z + 1)
    scene.highlights += [asker, bubble, witch]
    scene.cast.look_at(bubble_at)
    scene.play_sound("card", at=witch.pos())
    yield Parallel(
        effects.animate_move(asker, asker_at, 0.3, 40),
        effects.animate_scale(bubble, 1, 0.35),
        effects.animate_move(witch, bubble_at + WITCH_IN_BUBBLE, 0.35, 40),
    )
    scene.cast.look_at(layout.CAULDRON)
    scene.play_sound("bubble", at=layout.CAULDRON)
    yield from scene.master.move_to(poses.PEEKING, 0.3)
    card = Sprite(scene, "waz/answer_card", detail=ANSWER_SCALE).place(layout.CAULDRON_MOUTH, AIR_Z + 2, 0.2)
    scene.highlights.append(card)
    yield Parallel(
        effects.animate_move(card, layout.CAULDRON + QPointF(0, 24), 0.25, 50),
        effects.animate_scale(card, 0.8, 0.25),
        scene.master.move_to(poses.RESTING, 0.25),
    )
    start, side = card.pos(), side_of(portrait)

    def slide(t: float) -> None:
        card.place(effects.lerp(start, answer_at, t), scale=0.8 + (ANSWER_SCALE - 0.8) * t)
        card.setRotation(-14 * side * effects.arc_height(t))

    scene.cast.look_at(answer_at)
    scene.play_sound("slide", at=answer_at)
    push = scene.master.move_to(poses.reaching(side, poses.PUSHING, Mood.WAITING), 0.2, Ease.OutCubic)
    yield Parallel(iter([Tween(0.45, slide, Ease.OutCubic)]), push)
    asker.set_mood(Mood.DELIGHTED)  # at having an answer, which is still face down
    scene.play_sound("point", 0.5, at=answer_at)
    effects.emit_sparks(scene, answer_at)


def build_answer_display(scene: WazScene, answer: Answer) -> tuple[str, SecretDisplay]:
    """Return the question, and the answer as it shows under the lifted corner of the card."""
    at, is_yes = _facing(scene, answer.seat, ANSWER), answer.is_secret_witch
    question = words.question_text(answer.witch)
    pieces = [
        SecretPiece("waz/answer_corner", at, ANSWER_SCALE),
        SecretPiece("waz/answer_yes" if is_yes else "waz/answer_no", at + MARK_ON_CORNER, ANSWER_SCALE),
    ]
    rumble = RumbleSecret(question, is_yes, PEEK_AREA.translated(at))
    told = words.yes_or_no(is_yes)
    return question, SecretDisplay(
        "", pieces=pieces, place=rumble.place, screen_reader_text=told, rumble=rumble
    )


def _facing(scene: WazScene, seat: int, point: QPointF) -> QPointF:
    """Return a point as it is on the side of a seat's portrait."""
    return QPointF(point.x() * side_of(scene.portrait_places()[seat]), point.y())

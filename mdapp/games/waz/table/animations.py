"""The animation for each event of Waz Baraz, apart from a guess."""

from PySide6.QtCore import QPointF

from mdapp.core.events import Event, Won
from mdapp.games.waz.rules import circle, events
from mdapp.games.waz.rules.state import View
from mdapp.games.waz.table import cauldron, layout, poses, question, words
from mdapp.games.waz.table.items import MovementCard
from mdapp.games.waz.table.scene import HAND_Z, TEAM_CONE, WazScene
from mdapp.ui.cast.expression import Mood
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Ease, Hold, Parallel, Script, Tween
from mdapp.ui.scene.items import AIR_Z, AvatarItem, PixmapItem, Sprite, discard_items
from mdapp.ui.style import theme


def animate(scene: WazScene, event: Event) -> Script:
    match event:
        case events.CardsDealt():
            yield from _animate_deal(scene, event)
        case events.RoundBegan():
            yield from cauldron.animate_hiding_witches(scene)
        case events.CardPlayed():
            lift = scene.master.move_to(poses.LIFTING, 0.5)
            yield Parallel(_animate_card_played(scene, event), lift)
        case events.ClueGiven():
            yield from _animate_clue(scene, event)
        case events.PassedStart():
            #: A card has passed Start, so the Master scores.
            text = translate("WazTable", "Reached Start!")
            effects.float_text(scene, text, layout.card_centre(0), theme.ACCENT, 36)
        case events.Scored():
            is_smug = event.seat == scene.master.seat
            pose = scene.master.move_to(poses.SMUG if is_smug else poses.RESTING, 0.2)
            yield Parallel(_animate_scoring(scene, event.seat, event.points, event.total), pose)
            if scene.race and 0 < scene.track - event.total <= words.CLOSE_TO_FLAG:
                yield from _animate_close_to_flag(scene)
        case events.TeamScored(points, total):
            yield from _animate_scoring(scene, TEAM_CONE, points, total)
            effects.emit_sparks(scene, layout.score_position(total), "#FFD83D", 14, 110)
        case events.ConeWaited(seat):
            yield from _animate_cone_hop(scene.cones[seat], scene.cones[seat].pos(), 0.3)
            yield Hold(1)
        case events.PrivateQuestionAsked(seat, witch):
            yield from question.animate_private_question(scene, seat, witch)
        case events.RoundEnded():
            yield from _animate_round_end(scene, event)
        case Won(winners):
            cone = scene.cones[scene.cone_of(winners[0] if winners else scene.master.seat)]
            for seat in winners:
                effects.emit_sparks(scene, cone.pos(), scene.seats[seat].colour, 16 // len(winners), 150)
            yield from _animate_cone_hop(cone, cone.pos(), 0.5)


def animate_next_hand(scene: WazScene, view: View) -> Script:
    """Fan out the next player's cards in place of the last player's."""
    discard_items(scene.highlights)
    scene.show_hand(view)
    places = [(card, card.pos()) for card in scene.hand.values()]

    def fan(t: float) -> None:
        for card, at in places:
            card.setPos(effects.lerp(layout.HAND, at, t))

    scene.play_sound("card", 0.5, 1.2, layout.HAND)
    yield Tween(0.18, fan, Ease.OutCubic)


def _animate_deal(scene: WazScene, dealt: events.CardsDealt) -> Script:
    yield from scene.master.move_to(poses.LIFTING, 0.15)
    for portrait in scene.portrait_places():
        card = scene.add_temporary(Sprite(scene, "waz/movement")).place(layout.CAULDRON_MOUTH, AIR_Z, 0.3)
        scene.play_sound("card", at=portrait)
        yield from _animate_card_toss(card, portrait, 0.8, 0.16)
        card.remove_from_scene()
    scene.marker = scene.place_marker_card(dealt.marker, 0).place(layout.CAULDRON_MOUTH, AIR_Z, 0.3)
    toss = _animate_card_toss(scene.marker, layout.marker_position(0), layout.MARKER_SCALE, 0.35)
    yield Parallel(toss, scene.master.move_to(poses.RESTING, 0.35))


def _animate_card_played(scene: WazScene, played: events.CardPlayed) -> Script:
    discard_items(scene.clue_items)
    assert scene.marker is not None
    stack = scene.hand[played.card]
    taken = scene.add_temporary(MovementCard(scene, played.taken))
    taken.place(scene.marker.pos(), AIR_Z, layout.MARKER_SCALE)
    discard_items(filter(None, [scene.marker, scene.marker_frame]))
    scene.marker = scene.place_marker_card(played.card, played.origin)
    scene.marker.place(stack.pos(), AIR_Z + 1, 1.16 * stack.scale())
    stack.setVisible(stack.count > 1)
    to = layout.marker_position(played.to)
    scene.play_sound("card", at=stack.pos())
    scene.cast.look_at(to)
    yield Parallel(
        _animate_card_toss(scene.marker, to, layout.MARKER_SCALE, 0.36),
        _animate_card_toss(taken, stack.pos(), stack.scale(), 0.36),
    )
    scene.play_sound("place", 0.6, at=to)
    scene.marker_frame = scene.place_marker_frame(played.to)
    scene.marker.setZValue(HAND_Z + 1)
    taken.setZValue(HAND_Z + 1)
    scene.tray.append(taken)  # so that it leaves with the hand
    yield from _highlight_witches_one_by_one(scene, circle.jumped_witches(played.origin, played.card))


def _animate_card_toss(card: PixmapItem, to: QPointF, scale: float, seconds: float) -> Script:
    start, size = card.pos(), card.scale()

    def fly(t: float) -> None:
        height = effects.arc_height(t)
        card.place(effects.lerp(start, to, t) - QPointF(0, 60 * height))
        card.setScale(size + (scale - size) * t + 0.35 * height)
        card.setRotation(height * (28 if to.x() > start.x() else -28))  # no spin: a 9 would turn into a 6

    yield Tween(seconds, fly)


def _highlight_witches_one_by_one(scene: WazScene, span: tuple[int, ...]) -> Script:
    scene.highlights += scene.dim_cards_except(but=span)
    for index, witch in enumerate(span):
        scene.highlights.append(scene.add_card_halo(witch))
        scene.play_sound("point", 0.3, 0.8 + 0.07 * index, layout.card_centre(witch))
        card = scene.cards[witch].place(layout.card_centre(witch), scale=1.12)
        yield Tween(min(0.07, 0.32 / len(span)))
        card.setScale(1)


def _animate_clue(scene: WazScene, answer: events.ClueGiven) -> Script:
    if answer.waz:
        yield from cauldron.animate_waz(scene, answer.witches)
        scene.show_clue(answer)
    else:
        scene.show_clue(answer)
        yield from cauldron.animate_bubbling(scene, 0.7)
    discard_items(scene.highlights)
    yield Tween(0.05)  # the whole circle is painted again, so the next turn's work gets a frame of its own


def _animate_scoring(scene: WazScene, index: int, points: int, total: int) -> Script:
    cone = scene.cones[index]
    scene.cast.look_at(cone.pos())
    for score in range(scene.scores[index] + 1, total + 1):
        scene.scores[index] = score
        yield from _animate_cone_hop(cone, scene.cone_positions()[index], 0.2)
        scene.update_race()
        scene.play_sound("point", pitch=0.9 + 0.025 * score, at=cone.pos())
    beside = layout.point_inside_circle(total % circle.SPACES, 34)
    effects.float_text(scene, f"+{points}", beside, size=46)
    places = zip(scene.cones, scene.cone_positions(), strict=True)
    yield Parallel(*(effects.animate_move(each, at, 0.12) for each, at in places))


def _animate_close_to_flag(scene: WazScene) -> Script:
    """Let Old Baraz's cone swell to a heartbeat, while he gloats and the team holds its breath."""
    cone = scene.cones[scene.master.seat]
    scene.cast.react({scene.master.seat: Mood.SMUG}, Mood.TENSE)
    for _ in range(2):
        scene.play_sound("heartbeat", at=cone.pos())
        yield Tween(0.5, lambda t: cone.setScale(1 + 0.4 * effects.arc_height(t)), Ease.OutQuad)


def _animate_cone_hop(cone: PixmapItem, to: QPointF, seconds: float) -> Script:
    cone.setZValue(AIR_Z)
    stretch = Tween(seconds, lambda t: effects.squash(cone, -0.18 * effects.arc_height(t)))
    yield Parallel(effects.animate_move(cone, to, seconds, 24, Ease.Linear), iter([stretch]))


def _animate_round_end(scene: WazScene, ended: events.RoundEnded) -> Script:
    assert scene.marker is not None
    discard_items(filter(None, [scene.marker_frame]))
    scene.play_sound("card", at=scene.marker.pos())
    yield from _animate_card_toss(scene.marker, layout.marker_position(0), layout.MARKER_SCALE, 0.4)
    if ended.master != ended.old_master:
        yield from _animate_new_master(scene, ended.master)


def _animate_new_master(scene: WazScene, seat: int) -> Script:
    """Fly a player to the cauldron, where the puppet turns round and is that player."""
    player, edge_on = scene.seats[seat], poses.RESTING._replace(width=0.02)
    avatar = scene.add_temporary(AvatarItem(scene, player, 116)).place(scene.portrait_places()[seat], AIR_Z)
    scene.cast.look_at(layout.MASTER)
    flight = effects.animate_move(avatar, layout.MASTER, 0.45, 90)
    yield Parallel(flight, scene.master.move_to(edge_on, 0.45, Ease.InQuart))
    avatar.remove_from_scene()
    scene.master.dress(seat, player)
    scene.play_sound("reveal", at=layout.MASTER)
    effects.emit_sparks(scene, layout.MASTER, player.colour, 12, 140)
    yield from scene.master.move_to(poses.ROARING, 0.35, Ease.OutBack)
    yield from scene.master.move_to(poses.RESTING, 0.2, Ease.InQuad)

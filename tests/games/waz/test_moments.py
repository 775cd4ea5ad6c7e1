"""The Master, the lid, the private answer and the guesses, through the real window."""

from dataclasses import replace
from itertools import groupby, pairwise

import pytest
from PySide6.QtCore import QRectF, Qt

from mdapp.core.phases import TurnPhase
from mdapp.core.seats import Avatar, Colour, Level, Seat
from mdapp.games.waz.rules.moves import Ask, Guess, PlayCard
from mdapp.games.waz.table import layout, master, poses, puppet, question
from mdapp.games.waz.table.scene import ROARING
from mdapp.ui.cast.expression import Expression, Mood
from mdapp.ui.scene.items import AvatarItem, Sprite
from mdapp.ui.style import art
from tests.films import Picture
from tests.games.waz.table import END, alone, near_start, play, round_with, seen, shown
from tests.inspection import clipped
from tests.matches import forged, hand_over
from tests.patience import as_long_as
from tests.sofa import Sofa

Key = Qt.Key
SMALL = (800, 480)
FAMILY = [
    {"name": "Mum", "colour": "blue", "face": "queen"},
    {"name": "Leo", "colour": "light_blue", "face": "boy"},
    {"name": "Kit", "colour": "red", "face": "dragon"},
]
GUESS = Guess(witches=(3, 12))


@pytest.fixture
def player(launch):
    return launch(size=SMALL)


@pytest.fixture
def sounds(player, monkeypatch):
    played = []
    monkeypatch.setattr(player.window.services.sound, "play", lambda *sound: played.append(sound))
    return played


def family(witches, *moves, scores=None, seats=FAMILY):
    match = round_with(witches, *moves, seats=seats)
    return forged(match, view=replace(match.view(), scores=scores)) if scores else match


def on_start(witches):
    """Leo may ask in private. No clue so far has covered witch 7 or witch 15."""
    return family(witches, play(7), END, play(8), END, play(6))


def frames(player, match, move, step=0.05):
    """Make a move, and yield after each step of its animation. No real time passes for it."""
    animator = player.sit_down(match).table.animator
    player.session.play(move)
    count = len(match.history)
    for _ in as_long_as(lambda: player.session.phase is TurnPhase.PRESENTING):
        if animator.is_waiting_at_gate or len(match.history) > count:
            return
        animator.set_paused(True)
        yield player.table.scene
        animator.set_paused(False)
        player.watch(step, step)


def film(player, sounds, match, move):
    """Each frame as the room sees and hears it."""
    sounds.clear()
    return [
        (Picture(player.picture()), player.words(), list(sounds)) for _ in frames(player, match, move, 0.1)
    ]


def sprites(player):
    return {sprite.name for sprite in shown(player, Sprite) if sprite.isVisible()}


@pytest.mark.parametrize(
    ("position", "secrets", "move"),
    [
        (family, ([2, 20], [4, 13]), PlayCard(card=5)),
        (family, ([8, 20], [9, 13]), PlayCard(card=5)),
        (family, ([3, 20], [19, 20]), GUESS),
        (on_start, ([7, 9], [15, 9]), Ask(witch=7)),
    ],
    ids=["a WAZ", "no WAZ", "a wrong guess", "a private question"],
)
def test_games_that_differ_only_in_their_secrets_look_and_sound_alike(
    player, sounds, position, secrets, move
):
    one, other = (film(player, sounds, position(witches), move) for witches in secrets)
    assert len(one) > 15
    assert one == other


@pytest.mark.parametrize(
    ("secrets", "move", "scores", "seconds"),
    [
        (([2, 20], [19, 20]), PlayCard(card=5), None, 0.9),
        (([3, 12], [3, 20]), GUESS, None, 1.4),
        (([3, 12], [3, 20]), GUESS, (0, 17, 0), 2.2),
        (([3, 12], [3, 20]), GUESS, (19, 0, 0), 2.2),
    ],
    ids=["a clue", "a guess", "the guesser could win", "the Master could win"],
)
def test_the_suspense_is_alike_whatever_the_answer(player, sounds, secrets, move, scores, seconds):
    yes, no = (film(player, sounds, family(witches, scores=scores), move) for witches in secrets)
    alike = next(index for index, (one, other) in enumerate(zip(yes, no, strict=False)) if one != other)
    assert alike > seconds * 10
    assert ("heartbeat" in [name for name, *_ in yes[alike - 1][-1]]) == bool(scores)


def test_the_master_has_the_players_head_and_the_next_master_theirs(player):
    heads = (scene.master.face.seat.face for scene in frames(player, family([3, 12]), GUESS))
    assert [face for face, _ in groupby(heads)] == [Avatar.QUEEN, Avatar.BOY]
    assert player.settle().table.scene.master.face.seat == player.match.seats[1]


def test_the_masters_head_changes_when_the_seat_is_handed_over(player):
    face = player.sit_down(family([3, 20])).table.scene.master.face
    before = face.pixmap().toImage()
    hand_over(player.session, 0, Level.EASY)
    player.settle()
    assert (face.seat.bot, face.pixmap().toImage() != before) == (Level.EASY, True)


def test_the_master_blinks_and_follows_the_card(player):
    scene = player.sit_down(family([3, 20])).table.scene
    scene.cast.set_tick(29)
    assert scene.master.face.expression.is_blinking
    player.click(player.spot("Card 5."))
    assert scene.master.face.expression.gaze[0] == 1


def test_every_head_is_its_own_under_the_hat_and_shows_every_mood(qapp):
    seats = [Seat(name="", colour=Colour.RED, face=face) for face in (*Avatar, None)]
    seats += [Seat(name="", colour=colour, bot=Level.EASY) for colour in Colour]

    def below_the_hat(seat, mood):
        area = QRectF(-64, puppet.BRIM + 4, 128, 64)
        image = art.rasterise(area, 1, lambda on: puppet.paint_face(on, seat, Expression(mood))).toImage()
        return bytes(image.constBits())

    assert len({below_the_hat(seat, mood) for seat in seats for mood in Mood}) == len(seats) * len(Mood)


@pytest.mark.parametrize(("witches", "is_waz"), [([2, 20], True), ([19, 20], False)])
def test_with_no_press_the_lid_rises_and_is_slammed_only_for_a_waz(player, sounds, witches, is_waz):
    lids = []
    for scene in frames(player, family(witches), PlayCard(card=5), 0.02):
        lids.append(scene.master.pose.lid)
        assert (scene.camera.is_at_rest, scene.cast.featured) == (True, {})
    assert min(lid.imag for lid in lids) < -170
    assert [name for name, *_ in sounds if name in ("slam", "waz")] == (["slam", "waz"] if is_waz else [])
    assert player.settle().sentence.startswith("Kit, play a card")
    assert player.table.scene.master.pose == poses.RESTING


def press_cauldron(player):
    area = layout.CAULDRON_AREA.center()
    player.click(player.board.mapTo(player.window, player.board.mapFromScene(area)))


def press_space(player):
    player.key(Key.Key_Space)


@pytest.mark.parametrize("press", [press_cauldron, press_space])
@pytest.mark.parametrize("after", [0.1, 0.8])
def test_the_masters_press_gives_the_answer_at_once_and_does_not_skip_it(player, sounds, press, after):
    player.sit_down(family([2, 20])).session.play(PlayCard(card=5))
    player.watch(after)
    assert player.sentence[:3] != "WAZ"
    press(player)
    assert player.sentence[:3] == "WAZ"
    player.watch(0.15)
    assert (ROARING in sprites(player), sounds[-1][0]) == (True, "waz")


def test_a_master_is_waited_for_until_they_have_let_two_answers_go_and_again_once_they_press(player):
    player.sit_down(family([19, 20]))
    is_awaited = []
    for is_pressed in (False, False, False, True, False):
        player.session.play(PlayCard(card=min(player.match.view().hands[player.match.to_move])))
        player.watch(0.7)
        is_awaited.append(player.sentence == "Mum, press the cauldron!")
        if is_pressed:
            press_cauldron(player)
        player.settle()
    assert is_awaited == [True, True, False, False, True]


def test_the_curtain_fits_a_long_name_after_it_has_been_a_bar(launch):
    seats = [FAMILY[0] | {"name": "Grandpa Christopher"}, *FAMILY[1:]]
    player = launch().sit_down(family([7, 9], play(7), END, play(8), END, play(6), seats=seats))
    player.session.play(Ask(witch=7))
    player.settle().look()
    player.settle().click("See your secret witches")
    player.settle().lay_out()
    assert clipped(player.window) == []


def test_only_the_masters_controller_slams_the_lid(player):
    player.sit_down(family([2, 20]))
    mum, _, kit = Sofa(player).seat_everybody()
    player.hesitate()
    player.session.play(PlayCard(card=5))
    kit.tap("a")
    assert player.sentence[:3] != "WAZ"
    mum.tap("a")
    assert player.sentence[:3] == "WAZ"


def test_a_computer_master_offers_no_press(player):
    player.sit_down(family([2, 20], seats=alone(1, 2))).session.play(PlayCard(card=5))
    assert not player.board.selectable_spots


@pytest.mark.parametrize("press", [press_cauldron, press_space])
@pytest.mark.parametrize("late", [0.2, 0.6, 1.0, 1.5])
def test_a_late_press_neither_skips_the_waz_nor_plays_the_next_card(player, press, late):
    player.sit_down(family([2, 20])).key(Key.Key_Right)  # so that Space would play a card
    player.session.play(PlayCard(card=5))
    for _ in range(round((2.97 + late) / 0.02)):
        player.watch(0.02, 0.02)
    press(player)
    assert (ROARING in sprites(player)) == (late < 0.7)
    assert player.settle().sentence.startswith("Kit, play a card")
    assert len(player.match.moves) == 4
    player.key(Key.Key_Space)
    assert len(player.match.moves) == 5


@pytest.mark.parametrize(
    ("position", "card", "most"),
    [
        (lambda: round_with([2, 20]), 3, 1.96),
        (lambda: round_with([2, 20]), 9, 2.14),
        (lambda: round_with([19, 20]), 5, 1.94),
        (lambda: near_start([16, 20]), 9, 2.46),
    ],
)
def test_an_ordinary_turn_keeps_within_its_seconds_of_animation(player, monkeypatch, position, card, most):
    monkeypatch.setattr(master, "MOST_MISSES", 0)  # a Master who leaves the answers to the cauldron
    animator, steps = player.sit_down(position()).table.animator, 0
    player.session.play(PlayCard(card=card))
    for _ in as_long_as(lambda: animator.is_playing):
        animator.advance(0.01)
        steps += 1
    assert 100 < steps <= round(100 * most)


def test_the_master_is_quietly_smug_from_a_passed_start_until_the_next_card(player):
    scene = player.sit_down(near_start([3, 9])).table.scene
    moods = []
    for card in (9, 3):
        player.click(player.spot(f"Card {card}."))
        player.settle()
        moods.append((scene.master.face.expression.mood, scene.cast.featured))
    assert moods == [(Mood.SMUG, {}), (Mood.WAITING, {})]


def test_a_computers_question_is_shown_and_its_answer_is_not(player):
    match = on_start([7, 9])
    player.sit_down(match)
    hand_over(player.session, 1, Level.HARD)
    player.wait_until(lambda: player.watch(0.05, 0.05) or "waz/answer_card" in sprites(player))
    assert ("waz/question" in sprites(player), len(shown(player, AvatarItem))) == (True, 1)
    assert player.settle().curtain.isHidden()


def hold_the_card(player, is_down):
    card = player.board.mapFromScene(-question.ANSWER.x(), question.ANSWER.y())
    (player.press if is_down else player.release)(player.board.mapTo(player.window, card))


def hold_space(player, is_down):
    (player.key_down if is_down else player.key_up)(Key.Key_Space)


@pytest.mark.parametrize("hold", [hold_the_card, hold_space])
def test_the_corner_of_the_answer_lifts_only_while_it_is_held(player, sounds, heard, hold):
    told, held, around = [], [], []
    for witches in ([7, 9], [15, 9]):
        player.sit_down(on_start(witches)).session.play(Ask(witch=7))
        sounds.clear()
        covered = seen(player.settle())
        hold(player, is_down=True)
        held.append(player.picture())
        told.append((player.curtain.pieces.shown[-1].picture, heard[-1]))
        hold(player, is_down=False)
        assert not player.curtain.pieces.shown
        released = seen(player)
        player.click("Done")
        around.append((covered, released, seen(player.settle()), list(sounds)))
    assert told == [("waz/answer_yes", "Yes."), ("waz/answer_no", "No.")]
    assert around[0] == around[1]
    yes, no = held
    xs, ys = zip(
        *((x, y) for x in range(800) for y in range(480) if yes.pixel(x, y) != no.pixel(x, y)), strict=True
    )
    assert max(max(xs) - min(xs), max(ys) - min(ys)) < 24


@pytest.mark.parametrize(
    ("witches", "moods"),
    [([3, 12], {1: Mood.DELIGHTED, 0: Mood.DISMAYED}), ([3, 20], {1: Mood.DISMAYED, 0: Mood.SMUG})],
)
def test_a_guess_leans_in_comes_back_and_shows_who_is_pleased(player, sounds, witches, moods):
    steps = [(scene.camera.zoom, scene.cast.featured) for scene in frames(player, family(witches), GUESS)]
    assert [faces for faces, _ in groupby(faces for _, faces in steps)] == [{1: Mood.TENSE}, moods, {}]
    assert max(zoom for zoom, _ in steps) > 1
    assert all(zoom == 1 for zoom, faces in steps if faces == moods)
    assert player.table.scene.camera.is_at_rest
    assert [name for name, *_ in sounds if name in ("drumroll", "slam")] == ["drumroll", "slam"]


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (lambda: family([2, 20]), PlayCard(card=5)),
        (lambda: family([19, 20]), PlayCard(card=5)),
        (lambda: on_start([7, 9]), Ask(witch=7)),
        (lambda: family([3, 12]), GUESS),
        (lambda: family([3, 20], scores=(0, 17, 0)), GUESS),
    ],
)
def test_with_reduced_motion_things_change_places_and_never_travel(launch, position, move):
    player, stills = launch(size=SMALL, reduced_motion=True), []
    for scene in frames(player, position(), move, 0.005):
        assert scene.camera.is_at_rest
        items = (each for each in scene.pixmap_items if each.isVisible())
        stills.append({(id(each), each.sceneBoundingRect().getRect()) for each in items})
    lengths = [len(list(run)) for _, run in groupby(stills)]
    assert len(lengths) > 3
    assert not any(one == other == 1 for one, other in pairwise(lengths))


def test_a_computers_turn_can_be_shown_again_with_its_question_and_its_guess(player):
    ask, wrong = {"do": "ask", "witch": 7}, {"do": "guess", "witches": [3, 12]}
    match = round_with([7, 9], play(7), END, play(8), END, play(6), ask, wrong, seats=alone(0, 2))
    at_rest, names = player.sit_down(match).picture(), set()
    player.table.presentation.repeat()
    for _ in as_long_as(lambda: player.table.animator.is_playing):
        player.watch(0.05, 0.05)
        names |= sprites(player)
    assert names >= {"waz/answer_card", "waz/wrong"}
    assert player.settle().picture() == at_rest

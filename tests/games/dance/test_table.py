"""Magic Dance through the real window."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from mdapp.app import routes
from mdapp.core.bots import Advice
from mdapp.core.phrases import phrase
from mdapp.core.seats import Colour, Level
from mdapp.core.selfplay import simulate_game
from mdapp.games.dance.listing import DANCE
from mdapp.games.dance.rules.board import SPACES
from mdapp.games.dance.rules.choices import could_be_right, legal_moves
from mdapp.games.dance.rules.moves import EnterWitch, MoveWitch, Options, Peek, Roll, Takeoff
from mdapp.games.dance.table import layout
from mdapp.games.dance.table.items import DottedTrail
from mdapp.ui.i18n.text import colour_name
from mdapp.ui.scene.items import Sprite
from mdapp.ui.style import art
from tests.hands import Keys, Mouse
from tests.matches import against_computers, dance_position, example, forged, match_of, played_out
from tests.patience import as_long_as

Key = Qt.Key


class LoadedDie:
    """Rolls what a record rolled."""

    def __init__(self, moves):
        self._rolls = iter([move.die for move in moves if isinstance(move, Roll)])

    def randint(self, _lowest, _highest):
        return next(self._rolls)


@pytest.fixture
def player(launch):
    return launch(size=(1024, 640))


def witch_on(space):
    return f"Space {space + 1},"


def colours_showing(player):
    """Of the witches that are drawn in a colour, but for those who are home."""
    pictures = player.table.scene.pixmap_items
    return sorted(
        each.tint for each in pictures if isinstance(each, Sprite) and "witch" in each.name and each.tint
    )


def make(move, hands):
    player = hands.player
    match move:
        case Roll():
            hands.spot("Roll the die")
        case EnterWitch(colour=colour):
            hands.spot(f"Bring in a {colour_name(colour).lower()} witch")
        case Peek(at=space):
            hands.button("Peek")
            hands.spot(witch_on(space))
            if not player.settle().match.team:
                hands.look()
        case Takeoff() if not could_be_right(player.match.view(), move):
            player.session.play(move)  # the rules allow it, but the table does not offer it
        case MoveWitch(space=space) | Takeoff(space=space):
            has_two_ways = "can take off" in player.spot(witch_on(space)).name
            hands.spot(witch_on(space))
            if has_two_ways:
                hands.spot("Move on" if isinstance(move, MoveWitch) else "Take off")
    player.settle()


@pytest.mark.parametrize("hands", [Mouse, Keys])
def test_a_whole_game_can_be_played(player, hands):
    recorded = example("dance-two-players")
    player.sit_down(recorded.fork(0))
    player.window.services.dice = LoadedDie(recorded.moves)
    for _ in as_long_as(lambda: not player.match.is_over):
        make(recorded.moves[len(player.match.moves)], hands(player))
    assert player.match.moves == recorded.moves
    assert player.mode.result.result_text == "Yellow wins!"


@pytest.mark.parametrize(("hands", "players", "difficulty"), [(Mouse, 1, "easy"), (Keys, 5, "hard")])
def test_a_team_can_play_to_the_end(player, hands, players, difficulty):
    recorded = simulate_game(DANCE, [Level.MEDIUM] * players, 2, Options(together=difficulty))
    player.sit_down(match_of("dance", players, together=difficulty))
    player.window.services.dice = LoadedDie(recorded.moves)
    for _ in as_long_as(lambda: not player.match.is_over):
        make(recorded.moves[len(player.match.moves)], hands(player))
    assert player.match.moves == recorded.moves
    assert player.mode.result.result_text == (
        "All home before dawn!" if recorded.winners else "The sun came up too soon."
    )


def test_a_forced_move_plays_itself(player):
    player.sit_down(match_of("dance")).click("Roll")
    assert [move.do for move in player.settle().match.moves] == ["roll", "enter"]
    assert player.sentence == "Light Blue, roll the die."


def test_an_ordinary_turn_takes_under_two_seconds(player):
    player.sit_down(dance_position({3: "red", 20: "blue"}, None))
    frames = 0
    for move in (Roll(die=6), MoveWitch(space=3)):
        player.session.play(move)
        for _ in as_long_as(lambda: player.table.animator.is_playing):
            player.watch(1 / 60)
            frames += 1
    assert 30 < frames < 120


def test_pointing_at_a_witch_shows_where_she_would_go_and_whom_she_would_shove(player):
    player.sit_down(dance_position({10: "red", 13: "blue"}, 3))
    for space, trails, landing in ((13, 1, 16), (10, 2, 6)):
        player.point_at(player.spot(witch_on(space)))
        pictures = player.table.scene.pixmap_items
        assert sum(isinstance(each, DottedTrail) for each in pictures) == trails
        assert [each.pos() for each in pictures if each.opacity() < 1] == [layout.CENTRES[landing]]
    assert colours_showing(player) == []


def test_the_focus_is_ringed_for_those_who_use_keys(player):
    def white_round(space):
        area = player.board.hit_rect(player.spot(witch_on(space))).translated(
            player.board.mapTo(player.window, QPoint())
        )
        return player.picture().pixelColor(area.left() - 1, area.center().y()).lightness() > 240

    player.sit_down(dance_position({0: "red", 18: "blue"}, 1))
    rings = [(white_round(0), white_round(18))]
    for key in (Key.Key_Right, Key.Key_Tab):
        player.key(key)
        rings.append((white_round(0), white_round(18)))
    assert rings == [(False, False), (True, False), (False, True)]


def test_the_witch_who_may_take_off_is_singled_out_while_she_is_asked_about(player):
    lights = player.sit_down(dance_position({25: "red", 26: "blue"}, 4)).table.scene.highlights
    for answer in ("Back", "Move on"):
        player.click(player.spot(witch_on(25)))
        assert {round(light.x()) for light in lights} == {round(layout.CENTRES[25].x())}
        player.click(answer)
        assert lights == []


def test_a_refused_click_says_why(player):
    player.sit_down(dance_position({10: "red"}, None))
    player.click(next(spot for spot in player.board.spots if spot.name.startswith(witch_on(10))))
    assert "Roll the die first." in player.words()
    assert not player.dialogs()


def test_a_click_finishes_the_hops_but_never_cuts_a_reveal_short(player):
    player.sit_down(dance_position({10: "red", 13: "blue"}, 3))
    player.click(player.spot(witch_on(10)))
    animator = player.table.animator
    for _ in range(5):
        player.board.pressed_without_choice.emit()
    player.watch(1.2)
    assert colours_showing(player) == [Colour.BLUE]
    player.watch(0.5)
    assert Colour.BLUE in colours_showing(player)  # on her way back
    player.board.pressed_without_choice.emit()
    [landed] = [witch for witch in player.table.scene.witches if witch.body.tint]
    assert landed.pos() == layout.CENTRES[6]
    player.watch(0.5)
    assert colours_showing(player) == []
    assert not animator.is_playing


def test_the_wrong_witch_flies_to_her_owner(player, heard):
    player.sit_down(dance_position({26: "red", 5: "blue"}, 3))
    make(Takeoff(space=26, strip=Colour.BLUE), Mouse(player))
    homes = [witch.pos() for witch in player.table.scene.witches if witch.body.tint == Colour.RED]
    assert homes == [layout.home_witch_position(Colour.RED, 0, 4)]
    assert "The witch from space 27 takes off. She's red. Oops, wrong witch! Red gets her." in heard


def test_hidden_witches_cannot_be_told_apart(player, heard):
    seen = []
    for circle in ({4: "red", 5: "blue", 30: "light_blue"}, {30: "red", 5: "light_blue", 4: "blue"}):
        player.sit_down(dance_position(circle, 2))
        heard.clear()
        make(MoveWitch(space=5), Keys(player))
        seen.append((player.picture(), player.words(), list(heard)))
    assert seen[0] == seen[1]


def peek(player, colour, **options):
    player.sit_down(dance_position({4: colour, 9: "blue"}, 6, **options)).click("Peek")
    player.click(player.spot(witch_on(4)))
    return player.settle()


def test_a_peek_shows_only_while_it_is_held_and_leaves_no_trace(player, heard):
    before, answers, after = [], [], []
    for colour in ("red", "light_blue"):
        before.append((peek(player, colour).picture(), player.words()))
        assert "Use headphones" in heard[-1]
        answers.append(player.look())
        after.append((player.settle().picture(), player.words()))
    assert answers == ["Belongs to Red", "Belongs to Light Blue"]
    assert before[0] == before[1]
    assert after[0] == after[1]


def test_a_peek_hides_when_the_window_loses_the_focus(launch):
    player = peek(launch(press_twice=True), "red")
    player.key(Key.Key_Space)
    assert "Belongs to Red" in player.words()
    player.look_elsewhere()
    assert "Belongs to Red" not in player.words()


def test_pressing_twice_stands_in_for_holding(launch):
    player = peek(launch(press_twice=True), "red")
    showing = []
    for _ in range(2):
        player.click("Show or hide")
        showing.append(player.curtain.is_secret_visible)
    assert showing == [True, False]


def test_one_person_among_computers_gets_no_curtain(player):
    seats = ["blue", *({"name": name, "colour": name, "bot": "easy"} for name in ("red", "pink"))]
    assert "For your eyes only" in peek(player, "red", seats=seats).words()


def test_continue_offers_to_show_every_witch_once_after_a_real_break(player):
    match = played_out("dance", 3).fork(20)
    player.sit_down(match.fork(19))  # the last witches come in by themselves
    assert "Show all colours once" not in player.come_back(minutes=29).words()
    player.come_back(minutes=31).window.services.preferences.update(text_scale=1.25)
    player.settle().click("Show all colours once")
    player.watch(1)
    assert colours_showing(player) == sorted(match.state.circle.values())
    assert "Show all colours once" not in player.settle().words()
    assert colours_showing(player) == []
    assert "Show all colours once" not in player.come_back(minutes=0).words()


def test_bursts_of_clicks_make_one_move(player):
    player.sit_down(dance_position({10: "red", 20: "blue"}, 3))
    window, point = player.point_of(player.spot(witch_on(10)))
    QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    for button in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton) * 2:
        player.click(point, button)
    assert player.settle().match.moves == [MoveWitch(space=10)]


def test_undo_takes_back_a_step_but_not_the_roll(player):
    match = played_out("dance", 3, seed=2)
    count = next(
        index
        for index, played in enumerate(match.history)
        if isinstance(played.move, MoveWitch)
        and len(played.events) == 1
        and len(legal_moves(played.before.view)) > 1
    )
    player.sit_down(match.fork(count))
    make(match.moves[count], Mouse(player))
    for _ in range(2):
        player.key(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert player.settle().match.moves == match.moves[:count]


def test_every_stone_is_named_in_the_order_of_the_board(player):
    player.sit_down(dance_position({0: "red"}, None))
    names = [spot.name for spot in player.board.spots if spot.name.startswith("Space")]
    assert [name.split(",")[0] for name in names] == [f"Space {space + 1}" for space in range(SPACES)]
    assert names[0] == "Space 1, a witch, blue witches come in here"


def test_a_pause_hides_a_peek(launch):
    player = peek(launch(press_twice=True), "red")
    player.key(Key.Key_Space)
    assert "Belongs to Red" in player.words()
    player.key(Key.Key_P, Qt.KeyboardModifier.ControlModifier)
    assert "Belongs to Red" not in player.words()


def test_a_peek_that_was_not_seen_is_there_on_continuing(player):
    whole = played_out("dance", 3)
    count = next(count for count, move in enumerate(whole.moves) if isinstance(move, Peek))
    player.sit_down(whole.fork(count)).session.play(whole.moves[count])
    player.go(routes.Home())
    player.click("Continue Magic Dance")
    colour = whole.history[count].before.circle[whole.moves[count].at]
    assert player.settle().look() == f"Belongs to {colour_name(colour)}"


@pytest.mark.parametrize("first", [0, 12, 24])
def test_each_witch_in_a_row_is_seen_and_can_be_pressed_wherever_she_is(launch, first):
    row = range(first, first + 12)
    player = launch().sit_down(dance_position(dict.fromkeys(row, "red"), 1, 6))
    figures = {space: art.outline("dance/witch").translated(layout.CENTRES[space]) for space in row}
    for space, figure in figures.items():
        grid = (layout.CENTRES[space] + QPointF(x, y) for x in range(-24, 25, 4) for y in range(-46, 12, 4))
        pixels = [player.board.mapFromScene(point) for point in grid]
        own = [pixel for pixel in pixels if figure.contains(player.board.mapToScene(pixel))]
        before = [
            other for at, other in figures.items() if layout.CENTRES[at].y() > layout.CENTRES[space].y()
        ]
        seen = [
            pixel
            for pixel in own
            if not any(each.contains(player.board.mapToScene(pixel)) for each in before)
        ]
        assert len(seen) > 0.95 * len(own)
        assert {player.board._spot_at(pixel) for pixel in seen} == {player.spot(witch_on(space))}


def test_a_peek_shows_her_in_her_place_and_waits_for_done(player):
    peek(player, "red")
    her = player.board.mapTo(player.window, player.board.mapFromScene(layout.CENTRES[4]))
    player.press(her)
    witch = player.curtain.pieces.shown[0]
    assert (witch.tint, colours_showing(player)) == (Colour.RED, [])
    assert layout.witch_rect(layout.CENTRES[4]).contains(witch.at)
    player.hesitate(1)
    done = player.point_of(player.curtain.done_button)[1]
    player.release(her)
    player.settle().click(done)
    player.settle().hesitate(-2)
    player.click(done)  # the second of a double click
    assert (player.settle().sentence, player.match.moves[-1].do) == ("Light Blue, roll the die.", "peek")


def test_a_slip_of_the_finger_does_not_lose_the_peek(player):
    peek(player, "red").click("Hold to see")
    assert player.look() == "Belongs to Red"


def test_a_private_look_shows_her_own_witches_to_her_alone(player, heard):
    covered, shown, afterwards = [], [], []
    for circle in ({4: "blue", 9: "red", 20: "blue"}, {4: "red", 9: "blue", 20: "red"}):
        player.sit_down(dance_position(circle, None, looks={"blue": 1}))
        heard.clear()
        player.click("Reminder (1)")
        covered.append((player.settle().picture(), player.words(), list(heard)))
        player.press(player.curtain.hold_button)
        shown.append(heard[-1])
        assert len(player.curtain.pieces.shown) == 2 * list(circle.values()).count("blue")
        player.release(player.curtain.hold_button)
        player.click("Done")
        afterwards.append((player.settle().picture(), player.words()))
    assert shown == ["These witches are yours! Space 5 and Space 21.", "These witches are yours! Space 10."]
    assert (covered[0], afterwards[0]) == (covered[1], afterwards[1])
    assert [button.text() for button in player.table.frame.prompt.visible_buttons] == ["Roll"]


def test_the_opening_is_rolled_through_with_one_press(player):
    player.sit_down(match_of("dance", 4)).click("Bring all witches in")
    assert [move.do for move in player.settle().match.moves] == ["roll", "enter"] * 12
    assert (player.sentence, player.table.animator.pace.speed) == ("Blue, roll the die.", 1)


def test_a_computers_shove_is_shown_again_masked_until_the_next_move(player, heard):
    seats = ["blue", "red", {"name": "Flit", "colour": "pink", "bot": "easy"}]
    films = []
    for shoved in ("red", "blue"):
        match = dance_position({10: "pink", 13: shoved}, None, seats, turn=2)
        match.play(Roll(die=3))
        match.play(MoveWitch(space=10))
        player.sit_down(match).click("Show again")
        heard.clear()
        places = set()
        for _ in as_long_as(lambda: player.table.animator.is_playing):
            assert colours_showing(player) == []
            places.add(player.table.scene.witches[0].pos().toTuple())
            player.watch(0.05, 0.05)
        films.append((layout.CENTRES[10].toTuple() in places, list(heard), player.match.moves))
    assert films[0] == films[1]
    assert films[0][0]
    player.click("Roll")
    assert "Show again" in player.settle().words()
    player.session.play(MoveWitch(space=6))
    assert "Show again" not in player.settle().words()


def test_a_hint_to_walk_on_makes_that_the_main_button(player):
    match = against_computers(dance_position({25: "red", 4: "blue"}, 4), 0)
    player.sit_down(match).table.hints.show(Advice(MoveWitch(space=25), phrase("Test", "She is not yours.")))
    player.click(player.spot("Space 26"))
    roles = [player.button(text).role for text in ("Move on", "Take off")]
    assert roles == ["primary", ""]


def test_asking_for_the_same_hint_again_keeps_the_picked_witch(player):
    advice = Advice(MoveWitch(space=25), phrase("Test", "She is not yours."))
    player.sit_down(against_computers(dance_position({25: "red", 4: "blue"}, 4), 0)).table.hints.show(advice)
    player.click(player.spot("Space 26")).table.hints.show(advice)
    assert player.click("Move on").match.moves[0] == advice.move


@pytest.mark.parametrize(
    ("circle", "ghost"),
    [
        ({4: "blue"}, ["blue"]),
        ({4: "red"}, []),
        ({4: "red", 6: "blue"}, ["blue"]),
        ({4: "blue", 6: "red"}, []),
    ],
)
def test_a_preview_has_a_colour_only_if_its_witch_wears_no_mask(player, circle, ghost):
    player.sit_down(
        dance_position({**circle, 20: "red"}, 2, little_ones=(Colour.BLUE,))
    ).table.scene.clear_preview()
    before = colours_showing(player)
    player.table.scene.preview_move(MoveWitch(space=4))
    assert colours_showing(player) == before + ghost


@pytest.mark.parametrize(
    ("waiting", "home", "showing", "is_offered"),
    [
        (2, (), {}, False),
        (1, (), {}, True),
        (1, (Colour.RED,), {}, False),
        (1, (), {20: Colour.RED}, False),
        (0, (), {1: Colour.BLUE}, False),
        (1, (), {1: Colour.RED}, True),
    ],
)
def test_a_takeoff_is_offered_only_if_what_all_can_see_allows_it(player, waiting, home, showing, is_offered):
    match = dance_position({1: "blue", 20: "blue"}, 5, 2, {"red": waiting}, neutrals=["red", "pink"])
    assert Takeoff(space=1, strip=Colour.RED) in legal_moves(match.view())
    player.sit_down(forged(match, view=replace(match.view(), cliffs=((), home), showing=showing)))
    player.click(player.spot(witch_on(1)))
    assert player.match.moves == ([] if is_offered else [MoveWitch(space=1)])


def test_a_takeoff_is_not_lit_not_focused_and_not_where_roll_was(player):
    roll = player.sit_down(dance_position({25: "red", 4: "blue"}, None)).point_of("Roll")[1]
    player.session.play(Roll(die=4))
    Keys(player.settle()).spot(witch_on(25))
    take_off = player.button("Take off")
    assert take_off.role != "primary"
    assert not take_off.rect().contains(take_off.mapFrom(player.window, roll))
    player.hesitate()
    player.key(Key.Key_Return)
    assert player.match.moves[-1] == MoveWitch(space=25)

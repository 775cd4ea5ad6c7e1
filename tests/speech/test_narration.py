"""What is read aloud and told to a screen reader, in which order, and what the game waits for."""

import re

import pytest
from PySide6.QtCore import Qt

from mdapp.app import routes
from mdapp.core.phrases import phrase
from mdapp.core.seats import Colour
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.moves import MoveWitch, Peek, Takeoff
from mdapp.games.waz.rules.moves import Ask, PlayCard
from mdapp.games.waz.table import words
from tests.games.waz.table import DEAL, END, alone, near_start, play, round_with
from tests.learner import Learner
from tests.matches import dance_position, match_of
from tests.sofa import Sofa
from tests.speech.room import Room

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier
SHOVE = {2: "blue", 5: "red"}


@pytest.fixture
def player(launch):
    return launch(size=(1024, 640), reduced_motion=True)


@pytest.fixture
def room(player):
    return Room(player)


def test_the_voice_and_a_screen_reader_get_the_same_story_in_their_own_words(player, room, heard):
    player.sit_down(dance_position(SHOVE, 3))
    assert room.listen()[1:] == ["Press any witch to move her."]
    heard.clear()
    player.session.play(MoveWitch(space=2))
    assert room.watch() == ["Shove! She's red.", "Press the die to roll."]
    assert heard == [
        "Blue moves a witch from space 3 to space 6.",
        "The witch who was there is shoved back to space 35. She's red.",
        "Light Blue, roll the die.",
    ]


def test_the_game_waits_for_the_voice_unless_a_press_hurries_it(player, room):
    player.sit_down(dance_position(SHOVE, 3))
    room.listen()
    player.session.play(MoveWitch(space=2))
    for _ in range(10):
        player.watch(1, 0.1)
        player.breathe()
    assert (room.said, player.table.animator.is_playing) == (["Shove! She's red."], True)
    player.key(Key.Key_Space)
    assert player.sentence == "Light Blue, roll the die."


@pytest.mark.parametrize("by_keys", [True, False])
def test_a_screen_reader_is_waited_for_only_by_those_who_use_keys(player, heard, by_keys):
    player.window.services.narrator.now = lambda: 0
    player.sit_down(dance_position(SHOVE, 3))
    player.key(Key.Key_Return) if by_keys else player.click(player.spot("Space 3,"))
    for _ in range(10):
        player.watch(1, 0.1)
        player.breathe()
    assert (player.match.moves, player.table.animator.is_playing) == ([MoveWitch(space=2)], by_keys)


def test_one_key_repeats_without_the_colour_and_another_gives_the_scores(player, room, heard):
    player.sit_down(dance_position(SHOVE, 3)).session.play(MoveWitch(space=2))
    room.watch()
    player.key(Key.Key_E, CONTROL)
    assert room.listen() == [
        "Blue moves a witch. Shove! The witch goes back 7 spaces. Light "
        "Blue, roll the die. Press the die to roll."
    ]
    assert "shoved back to space 35" in heard[-1]
    assert "red" not in heard[-1].lower()
    player.key(Key.Key_B, CONTROL)
    assert room.listen() == heard[-1:] == ["Blue: 0 of 4 home. Light Blue: 0 of 4 home. Red: 0 of 4 home."]


def test_a_choice_that_is_pointed_at_is_named(player, room):
    player.point_at("Family")
    assert room.listen()[-1] == "Family."
    player.sit_down(near_start([1, 2]))
    room.listen()
    player.point_at(player.spot("Card 6"))
    assert room.listen() == [
        "Play the 6. The card asks about witches 16 to 20. It reaches Start, so the Master gets 1 point. "
        "You land on Start, and get an extra question!"
    ]


def test_the_voice_offers_the_peek_and_the_takeoff_and_says_who_took_a_controller(player, room):
    player.sit_down(dance_position({25: "blue", 4: "red"}, 6))
    assert room.listen()[-1] == "Move a witch, or press the eye to peek."
    player.sit_down(dance_position({25: "blue", 4: "red"}, 4)).board.selectable_spots[-1].act()
    assert room.listen()[-1] == "Is she blue? Press the cliff to take off, or the glowing space to move on."
    Sofa(player).plug().tap("start").tap("x")
    assert "Blue has a controller" in room.listen()


def test_the_owl_is_read_before_the_prompt(player, room):
    player.go(routes.Lesson(GAMES["dance"]))
    assert room.listen() == [player.mode.owl_bar.text_label.text(), "Press the orange button."]


@pytest.mark.parametrize(
    ("colour", "verdict"), [("blue", "She's home!"), ("red", "Oops, wrong witch! Red gets her.")]
)
def test_the_voice_says_that_a_witch_took_off_and_whether_it_was_a_mistake(player, room, colour, verdict):
    player.sit_down(dance_position({25: colour, 4: "red"}, 4))
    room.listen()
    player.session.play(Takeoff(space=25, strip=Colour.BLUE))
    assert room.watch()[0] == f"She takes off! {verdict}"


def test_the_voice_names_a_controllers_buttons_once(player, room):
    Sofa(player).plug().tap("dpleft")
    player.sit_down(round_with([1, 9]))
    assert room.listen()[-1] == "Pick a card, and press A. To guess, press Y."
    for _ in range(2):
        player.board.selectable_spots[0].act()
        player.settle()
    assert room.listen()[-1] == "Your turn, Light Blue."


@pytest.mark.parametrize("game", GAMES)
def test_in_a_lesson_only_the_owl_says_what_to_do(launch, game):
    learner = Learner(launch(size=(1024, 640), reduced_motion=True), game)
    for _ in learner.steps():
        assert learner.player.table.table.can_cancel or not learner.player.sentence
        learner.click()


def test_a_puzzles_rule_cards_are_read_to_their_end(player, room):
    player.go(routes.Primer(GAMES["dance"], phrase("Puzzles", "Win the dance"), ("shove", "win", "fog")))
    assert room.listen()[-1].endswith("No witch lands on another.")


def peek(player, room, secret):
    player.sit_down(dance_position({4: ("red", "blue")[secret], 9: ("blue", "red")[secret]}, 6))
    player.session.play(Peek(at=4))
    said = room.watch(3)
    player.key(Key.Key_E, CONTROL)
    player.look()
    return said


def question(player, room, secret):
    player.sit_down(near_start([3 + secret, 9])).session.play(PlayCard(card=6))
    player.settle().session.play(Ask(witch=3))
    said = room.watch(3)
    player.look()
    return said


def choice(seats):
    def choose(player, room, secret):
        player.sit_down(match_of("waz", seats, [DEAL]))
        if player.table.privacy.is_needed:
            player.click("Pick in secret")
            player.click("Nobody else is looking")
        said = []
        for witch in (5 + secret, 9 + secret):
            player.click(player.spot(words.witch_name(witch)))
            player.key(Key.Key_E, CONTROL)
            said += room.listen()
        return said

    return choose


def hint(player, room, secret):
    match = round_with([1 + secret, 9], play(4), END)
    match.update_metadata(hints=True)
    player.sit_down(match).click("Hint")
    player.settle().click("Nobody else is looking")
    player.key(Key.Key_Right)
    player.key(Key.Key_E, CONTROL)
    return []


@pytest.mark.parametrize("scene", [peek, question, choice(3), choice(alone(0)), hint])
def test_two_games_that_differ_in_a_secret_are_read_aloud_alike(player, room, scene):
    games = []
    for secret in (0, 0, 1):  # the first leaves the pointer where the others find it
        room.listen()
        games.append(scene(player, room, secret) + room.listen())
    assert games[1] == games[2] != []
    assert not re.search(r"space \d", " ".join(games[1]), re.IGNORECASE)


def test_a_screen_reader_tells_a_secret_only_after_one_warning(player, heard):
    player.sit_down(dance_position({4: "red"}, 6)).session.play(Peek(at=4))
    player.settle()
    assert ["headphones" in words for words in [*heard, *player.words()]].count(True) == 1
    assert not any(re.search(r"\bred\b", words, re.IGNORECASE) for words in heard)
    player.look()
    assert any("Red" in words for words in heard)


def test_a_sheet_of_text_is_read_out(player, heard):
    player.go(routes.SimpleSheet.KEYS).breathe()
    assert "Go back, or pause" in heard[-1]
    player.click("Next page")
    player.breathe()
    assert "Say the Scores" in heard[-1]


def test_a_page_a_switch_and_the_aim_of_a_game_are_read(player, room):
    player.point_at("Music")
    assert room.listen()[-1] == "Music. On."
    player.click("Magnetic Chess")
    assert "Magnetic Chess. Who's playing? Press the plus to join in." in room.listen()
    for name in ("Ada", "Bo"):
        player.introduce(name)
    for text in ("Back", "Magnetic Chess"):
        player.click(text)
    assert room.listen()[-1].endswith(
        "Ada and Bo, you haven't played Magnetic Chess yet. Press the big red button to start."
    )
    player.click("Start the game")
    assert any(words.startswith("Be the first to place") for words in room.listen())


def test_a_switch_says_its_new_state(player, room):
    player.click("Music")
    assert room.listen()[-1] == "Music. Off."


def test_pointing_at_an_open_secret_does_not_read_it(player, room):
    player.sit_down(dance_position({4: "red"}, 6)).session.play(Peek(at=4))
    player.settle().key_down(Key.Key_Space)
    room.listen()
    player.point_at(player.curtain.secret_label)
    assert (player.curtain.is_secret_visible, room.listen()) == (True, [])

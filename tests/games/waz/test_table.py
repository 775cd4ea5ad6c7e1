"""Waz Baraz through the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor, QImage, QPainter
from PySide6.QtWidgets import QWidget

from mdapp.core.seats import Colour, Seat
from mdapp.games.waz.rules import circle
from mdapp.games.waz.rules.moves import Ask, Deal, Guess, PickSecrets, PlayCard
from mdapp.games.waz.rules.state import RoundPhase
from mdapp.games.waz.table import layout, words
from mdapp.games.waz.table.items import CardDimmer, ClueBubble, ParchmentNote, WitchOrStartCard
from mdapp.games.waz.ui import UI
from mdapp.ui.contract.rulebook import ILLUSTRATION_SIZE
from mdapp.ui.scene.scene import BOARD
from tests.games.waz.table import DEAL, END, guess, near_start, play, round_with, seen, shown
from tests.hands import Keys, Mouse
from tests.matches import example, match_of
from tests.patience import as_long_as

Key = Qt.Key
SMALL = (1024, 640)


@pytest.fixture
def player(launch):
    return launch(size=SMALL)


def make(move, hands):
    """Make a move as a person would, with the private look that follows it."""
    player = hands.player
    match move:
        case PickSecrets(witches=witches) | Guess(witches=witches):
            secret = isinstance(move, PickSecrets)
            for text in ("Pick in secret", "Nobody else is looking") if secret else ():
                hands.button(text)
            for witch in witches:
                hands.spot(words.witch_name(witch))
            hands.button("Done" if secret else "That's my guess")
            if secret:
                hands.button("Continue")
        case PlayCard(card=card):
            hands.spot(f"Card {card}.")
        case Ask(witch=None):
            hands.button("Skip")
        case Ask(witch=witch):
            hands.spot(words.witch_name(witch))
            player.settle()
            hands.look()
    player.settle()


@pytest.mark.parametrize("hands", [Mouse, Keys])
def test_a_whole_game_can_be_played(player, hands):
    recorded = example("waz-whole-game")
    player.sit_down(recorded.fork(1))
    for played in recorded.history[1:]:
        if isinstance(played.move, Guess):
            own = f"{player.table.table.name(played.seat)}: guess"
            hands(player).button(own if own in player.words() else "Guess")
            player.hesitate()
        make(played.move, hands(player))
    assert player.match.moves == recorded.moves
    assert player.match.is_over


def test_a_new_game_deals_itself_and_the_cauldron_can_choose(player):
    player.sit_down(match_of("waz", 6, secrets=3))
    player.click("Pick for me")
    player.settle()
    deal, choice = player.match.moves
    assert isinstance(deal, Deal)
    assert len(set(choice.witches)) == 3
    assert player.sentence.startswith("Light Blue, play a card")


def test_pointing_at_a_card_lights_its_portion_and_marks_the_start(player):
    player.sit_down(near_start([1, 2]))
    player.point_at(player.spot("Card 6."))
    shaded = {veil.pos().toTuple() for veil in shown(player, CardDimmer)}
    lit = [space for space in range(circle.SPACES) if layout.card_centre(space).toTuple() not in shaded]
    assert lit == [0, 16, 17, 18, 19, 20]
    [note] = shown(player, ParchmentNote)
    assert [line.split(",")[0] for line in note.lines[1:]] == ["It reaches Start", "You land on Start"]
    player.point_at(player.spot("Card 5."))
    assert [len(note.lines) for note in shown(player, ParchmentNote)] == [1]


def test_the_masters_choice_leaves_no_trace(player):
    traces = []
    for witches in ((1, 2), (17, 9)):
        player.sit_down(match_of("waz", 3, [DEAL]))
        make(PickSecrets(witches=witches), Keys(player))
        traces.append((*seen(player), player.window.focusWidget().accessibleName()))
    assert traces[0] == traces[1]


@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Escape])
def test_the_pointer_is_led_off_the_masters_last_pick_before_the_others_look(player, monkeypatch, key):
    monkeypatch.delattr(QCursor, "setPos")  # a Mac would ask for the right to control the computer
    player.sit_down(match_of("waz", 3, [DEAL])).click("Pick in secret")
    player.click("Nobody else is looking")
    for name in ("Fern", "Olga"):
        player.click(player.spot(name))
    player.key(key)
    assert len(player.settle().match.moves) == (2 if key == Key.Key_Return else 1)
    assert "Everybody can look again!" in player.words()
    assert not player.board.selectable_spots
    player.click("Continue")
    assert player.settle().curtain.isHidden()
    assert player.session.awaits_person


def test_the_picks_are_gone_in_the_first_frame_after_the_choice(player):
    frames = []
    for witches in ((1, 2), (17, 9)):
        player.sit_down(match_of("waz", 3, [DEAL]))
        player.click("Pick in secret")
        player.click("Nobody else is looking")
        for witch in witches:
            player.click(player.spot(words.witch_name(witch)))
        player.table.animator.set_paused(True)
        player.click("Done")
        frames.append(seen(player))
    assert frames[0] == frames[1]


def test_the_masters_choice_hides_when_the_window_loses_the_focus(player, qtbot):
    player.sit_down(match_of("waz", 3, [DEAL]))
    player.click("Pick in secret")
    player.click("Nobody else is looking")
    player.click(player.spot("Fern"))
    assert "Fern (6), picked" in player.words()
    other = QWidget()
    qtbot.addWidget(other)
    other.show()
    with qtbot.waitActive(other):
        other.activateWindow()
    player.breathe()
    assert player.curtain.isVisible()
    assert not player.table.scene.highlights
    assert not any("picked" in text for text in player.words())


def turned_up(player):
    scene = player.table.scene
    return set(shown(player, WitchOrStartCard)) - {*scene.cards, *scene.guessed_cards}


def test_a_wrong_guess_does_not_show_which_part_was_wrong(player):
    frames = []
    for witches in ([3, 20], [19, 20]):
        player.sit_down(round_with(witches))
        guess(player, [3, 4])
        player.table.animator.skip()
        assert not turned_up(player)
        frames.append(seen(player.settle()))
    assert frames[0] == frames[1]
    assert player.match.view().scores == (2, 0, 0)
    assert not player.button("Guess").isEnabled()


def test_a_right_guess_turns_the_witches_up_one_by_one(player):
    player.sit_down(round_with([3, 4]))
    guess(player, [3, 4])
    counts = []
    for _ in as_long_as(lambda: player.table.animator.is_playing):
        player.watch(0.1, frame=0.1)
        counts.append(len(turned_up(player)))
        assert 2 in counts or "Right" not in player.sentence
    assert list(dict.fromkeys(counts)) == [0, 1, 2]


def test_a_guess_warns_of_its_price_and_can_be_changed_or_dropped(player):
    player.sit_down(round_with([3, 4]))
    player.click("Guess")
    assert "If you're wrong, the Master gets 2 points." in shown(player, ParchmentNote)[0].lines
    assert not player.button("That's my guess").isEnabled()
    for name in ("Agnes", "Bruna", "Cinder", "Bruna"):
        player.click(player.spot(name))
    assert [spot.name for spot in player.board.selectable_spots if "picked" in spot.name] == [
        "Cinder (3), picked"
    ]
    player.key(Key.Key_Escape)
    assert player.match.view().phase is RoundPhase.PLAY
    assert not shown(player, ParchmentNote)


def test_a_refused_click_says_why(player):
    player.sit_down(round_with([3, 4], {"do": "guess", "witches": [1, 2]}))
    player.click(next(spot for spot in player.board.spots if spot.name.startswith("Olga")))
    assert "You've already guessed this turn." in player.words()
    assert len(player.match.moves) == 3


@pytest.mark.parametrize("notebook", [False, True])
def test_earlier_answers_stay_only_in_the_notebook(player, notebook):
    player.sit_down(round_with([3, 20], play(7), END, play(8), END, notebook=notebook))
    text = " ".join(" ".join(player.words()).split())
    assert len(shown(player, ClueBubble)) == 1
    assert "8 to 14: No WAZ" in text
    assert ("1 to 6: WAZ" in text) == notebook


@pytest.mark.parametrize(
    ("move", "seconds"),
    [
        (PlayCard(card=6), 0.2),
        (PlayCard(card=3), 1.3),
        (Guess(witches=(16, 20)), 1.5),
        (Guess(witches=(1, 2)), 0.9),
    ],
)
def test_an_interrupted_animation_settles_as_a_fresh_table(launch, move, seconds):
    player = launch(size=SMALL)
    player.sit_down(near_start([16, 20]))
    player.session.play(move)
    player.watch(seconds, frame=0.1)
    interrupted = player.settle().picture()
    assert player.sit_down(player.match.fork(len(player.match.moves))).picture() == interrupted


def test_every_piece_is_in_sight_and_no_card_or_number_is_covered():
    marker = layout.HAND_CARD.size() * layout.MARKER_SCALE
    for space in range(circle.SPACES):
        assert BOARD.contains(layout.card_rect(space))
        assert all(BOARD.contains(at) for at in layout.cone_positions([space] * 6))
        others = [layout.card_rect(other) for other in range(circle.SPACES) if other != space]
        assert not any(layout.card_rect(space).intersects(other) for other in others)
        lying = layout.HAND_CARD.translated(0, 0)
        lying.setSize(marker)
        lying.moveCenter(layout.marker_position(space))
        assert not any(lying.intersects(layout.card_rect(witch)) for witch in circle.WITCHES)


def people(count):
    return tuple(Seat(name=colour.value, colour=colour) for colour in list(Colour)[:count])


def test_set_up_passes_the_house_rules_on():
    seats, options = UI.setup.seats_and_options(people(6), "short", {"secrets": 3, "patience": True})
    assert seats == people(6)
    assert (options.secrets, options.track, options.patience) == (3, 10, True)
    assert not options.permanent_master  # there is no seventh seat for the app


def test_one_person_can_play_against_the_app_as_master(player):
    seats, options = UI.setup.seats_and_options(people(1), "short")
    player.sit_down(match_of("waz", [seat.model_dump(mode="json") for seat in seats], **options.model_dump()))
    player.click(player.board.selectable_spots[0])
    assert [move.do for move in player.settle().match.moves] == ["deal", "choose", "play", "end"]
    assert len(player.match.view().hands[1]) == 5
    assert UI.setup.rematch(seats, options)[0] == seats


def test_each_illustration_of_the_rules_paints_something(qapp):
    blank = QImage(*ILLUSTRATION_SIZE, QImage.Format.Format_ARGB32)
    blank.fill(0)
    for section in UI.rulebook(None)[:-1]:
        image = blank.copy()
        with QPainter(image) as painter:
            section.illustrate(painter)
        assert image != blank


@pytest.mark.parametrize("moves", [[], [play(3)], [play(6)]])
def test_a_hint_names_a_move_and_its_arrow_leads_to_it(player, moves):
    match = round_with([16, 20], play(7), END, play(8), END, *moves)
    match.update_metadata(hints=True)
    player.sit_down(match)
    player.table.request_hint()
    player.settle().click("Nobody else is looking")
    assert player.sentence.startswith(("Play the", "Pick", "Ask"))
    count = len(player.match.moves)
    for _ in as_long_as(lambda: len(player.match.moves) == count):
        player.click(player.table.arrow.target)
    assert "Everybody can look again!" in player.settle().words()
    assert player.table.arrow.isHidden()
    assert not shown(player, CardDimmer)


def test_computers_play_a_game_to_its_end_on_the_table(player):
    seats = [{"name": colour, "colour": colour, "bot": "medium"} for colour in ("blue", "red", "pink")]
    player.sit_down(match_of("waz", seats, track=5))
    assert player.match.is_over
    assert max(player.table.scene.scores) == 5

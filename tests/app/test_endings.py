"""The end of a game: the last secrets, the podium, the awards and the tally."""

from functools import partial

import pytest
from PySide6.QtCore import Qt, QVariantAnimation

from mdapp.app import routes
from mdapp.app.widgets.confetti import ConfettiOverlay
from mdapp.app.widgets.podium import Podium
from mdapp.app.widgets.stage import Stage
from mdapp.core.match import MatchMetadata
from mdapp.core.seats import Level
from mdapp.games.catalogue import GAMES
from mdapp.games.magnets.rules.events import PickedUp
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.waz.rules.events import Guessed, SecretWitchesPicked
from mdapp.games.waz.table.items import WitchOrStartCard
from tests import screens
from tests.matches import match_of, played_out
from tests.sofa import Sofa

each_game = pytest.mark.parametrize("game", GAMES)


def test_the_witches_in_the_circle_are_unmasked_one_by_one(player):
    match = played_out("dance", 3, 1, Level.EASY)
    player.go(routes.Play(match))
    witches, seen = player.table.scene.circle, []
    for _ in range(50):
        seen.append(sum(witch.body.tint is not None for witch in witches.values()))
        player.watch(0.1, 0.1)
    assert sorted(set(seen)) == list(range(1, len(witches) + 1))
    assert {space: witch.body.tint for space, witch in witches.items()} == match.state.circle


def test_the_witches_whom_nobody_found_are_turned_up(player):
    match = played_out("waz", 3, 1, Level.EASY)
    rounds = [event.witches for event in match.events if isinstance(event, SecretWitchesPicked)]
    assert len(rounds) > sum(isinstance(event, Guessed) and event.right for event in match.events)
    scene = player.sit_down(match).table.scene
    raised = [
        card.space
        for card in scene.pixmap_items
        if isinstance(card, WitchOrStartCard) and card not in scene.cards
    ]
    assert tuple(sorted(raised)) == rounds[-1]


@each_game
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_every_player_gets_a_different_award_however_little_has_happened(game, players):
    match = played_out(game, players, 1, Level.EASY)
    for count in (0, 10, None):
        awards = GAMES[game].load_statistics().give_awards(match.events[:count], match.seats)
        assert sorted(awards) == list(range(players))
        assert len({str(title) for title, _ in awards.values()}) == players


def test_the_awards_are_true():
    match = played_out("magnets", 6, 1, Level.EASY)
    awards = GAMES["magnets"].load_statistics().give_awards(match.events, match.seats)
    lost = [(event.count, event.seat) for event in match.events if isinstance(event, PickedUp)]
    count, clumper = max(lost)
    assert [str(words) for words in awards[clumper]] == [
        "The biggest clump",
        f"Made a clump of {count} magnets.",
    ]
    steady = {seat for seat, (title, _) in awards.items() if str(title) == "Nerves of steel"}
    assert steady
    assert not steady & {seat for _, seat in lost}


@pytest.mark.parametrize("level", [None, Level.EASY], ids=["a person", "a computer"])
def test_only_a_persons_win_is_celebrated(player, level):
    match = played_out("magnets", 3, 1, Level.EASY)
    seats = [
        seat.model_copy(update={"bot": level if index in match.winners else None})
        for index, seat in enumerate(match.seats)
    ]
    player.sit_down(match.fork(seats=tuple(seats)))
    assert (bool(player.window.findChild(ConfettiOverlay)), "Good try!" not in player.words()) == (
        not level,
        not level,
    )


@pytest.mark.parametrize(
    ("stones", "verdict"),
    [
        (1, "You placed 1 magnet. Can you place more?"),
        (8, "You placed 8 magnets. That's your best score yet!"),
    ],
)
def test_a_solo_score_is_celebrated_only_if_it_is_worth_it(player, stones, verdict):
    player.sit_down(match_of("magnets", 1, solo=True))
    places = [(x, y, 0) for x in (-60, 0, 60) for y in (-60, 0, 60)][:stones]
    for count, at in enumerate(places, 1):
        player.settle().session.play(Place(at=at, rest=tuple(places[:count])))
    player.settle().session.play(Place(at=places[0], rest=tuple(places[1:])))
    assert (player.settle().sentence, player.mode.result.is_celebrated) == (verdict, stones == 8)


def test_play_again_keeps_a_tally_through_a_restart(launch):
    player, match = launch(), played_out("dance", 3, 1, Level.EASY)
    first = match.seats[match.winners[0]].name
    player.go(routes.Play(match.fork(-1))).session.play(match.moves[-1])
    player.settle().click("Play again")
    player.settle().click("Roll")
    player.quit()
    player = launch()
    player.click("Continue Magic Dance")
    player.settle().click("Pause")
    assert any(words.startswith(f"Games won: {first} 1, ") for words in player.words())
    player.go(routes.Go.BACK)
    second = player.play_to_the_end()
    tally = next(words for words in player.words() if words.startswith("Games won"))
    assert f"{second} {2 if second == first else 1}" in tally


def test_a_badge_is_announced_once(player):
    match = played_out("dance", 3, 1, Level.EASY)
    told = []
    for identity in "ab":
        player.sit_down(
            match.fork(len(match.moves) - 1, metadata=MatchMetadata(identity=identity))
        ).session.play(match.moves[-1])
        told.append("New badge: First win" in player.settle().words())
    assert told == [True, False]


def ceremony(player):
    """What is under way of the reveal, the confetti and the podium's rise."""
    player.breathe()
    motions = player.page.findChildren(QVariantAnimation)
    moving = {type(each.parent()) for each in motions if each.state() == QVariantAnimation.State.Running}
    return moving & {ConfettiOverlay, Podium} | ({"reveal"} if player.table.animator.is_playing else set())


def look_back(player):
    player.click("Watch the replay")
    player.go(routes.Go.BACK)


def change_language(player):
    for language in ("de", "en"):
        player.window.services.preferences.update(language=language)


@pytest.mark.parametrize(
    ("screen", "leave"),
    [
        ("ending_waz", look_back),
        ("ending_waz", change_language),
        ("ending_duel", look_back),
        ("lesson_end", change_language),
    ],
)
def test_the_ceremony_is_held_once(player, monkeypatch, screen, leave):
    sounds, player.names = [], screens.NAMES
    monkeypatch.setattr(player.window.services.sound, "play", lambda name, *_, **__: sounds.append(name))
    screens.SCREENS[screen](player)
    assert ceremony(player.settle()) == {ConfettiOverlay, Podium}
    results = player.button("Play a real game" if screen == "lesson_end" else "Play again").parent()
    shown = results.findChild(Podium).accessibleName()
    for _ in range(2):
        leave(player)
        assert ceremony(player) == set()
        assert shown in player.words()
    assert sounds.count("win") == 1


def test_reduced_motion_stills_the_stage(launch):
    player = launch(reduced_motion=True)
    player.names = screens.NAMES
    screens.SCREENS["ending_waz"](player)
    assert (ceremony(player), player.page.findChild(Stage).isVisible()) == (set(), True)


@pytest.mark.parametrize("by_key", [False, True])
def test_impatient_presses_leave_a_look_at_the_board_and_miss_the_buttons(player, by_key):
    match = played_out("dance", 3, 1, Level.EASY)
    _, place = player.sit_down(match).point_of("Play again")
    page = player.go(routes.Play(match)).page
    player.lay_out()
    press = partial(player.key, Qt.Key.Key_Space) if by_key else partial(player.click, place)
    player.table.animator.skip()
    press()
    assert player.board.isVisible()
    for _ in range(8):
        player.watch(0.3)
        press()
    assert (player.board.isVisible(), player.page) == (False, page)
    player.hesitate()
    press()
    assert player.page is not page


def test_the_result_and_then_the_awards_are_told(player, heard):
    player.names = screens.NAMES[1:]
    screens.SCREENS["ending_waz"](player)
    player.wait_until(lambda: heard)
    assert heard[-4] == "Bartholomew wins!"
    assert heard[-3] == "Bartholomew: Slyest Master. Scored 11 points as the Master."
    assert player.window.focusWidget() is player.button("Play again")


def test_a_screenshot_of_a_finished_game_shows_the_board(player):
    player.go(routes.Screenshot(played_out("dance", 3, 1, Level.EASY))).settle()
    assert (player.board.isVisible(), player.page.findChild(Stage)) == (True, None)


def test_a_controller_leads_on_from_the_stage(player):
    pad = Sofa(player).plug()
    player.sit_down(played_out("dance", 3, 1, Level.EASY)).lay_out()
    pad.tap("dpleft")
    assert pad.focus is player.button("Watch the replay")
    pad.tap("a")
    assert isinstance(player.page.route, routes.Replay)

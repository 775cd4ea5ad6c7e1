"""A fourth game needs its folder, its art and its line in the catalogue, and nothing else."""

import json

import pytest
from PySide6.QtGui import Qt

from mdapp.app import routes
from mdapp.core.outcome import Outcome
from mdapp.core.review import win_chances_by_move
from mdapp.core.seats import Colour, Level, Seat
from mdapp.games.catalogue import GAMES
from mdapp.journey.achievements import Achievements
from mdapp.storage.night import NightGame
from mdapp.storage.records import format_record
from tests.games.candles.listing import CANDLES
from tests.games.candles.rules import CandleRules
from tests.games.candles.table import SMOKE
from tests.games.conformance import Conformance
from tests.matches import match_of
from tests.nights import points_by_game


class TestConformance(Conformance):
    game = CANDLES

    def pieces(self, state):
        return state.burning + sum(state.blown)


@pytest.fixture(autouse=True)
def line_in_the_catalogue(monkeypatch):
    monkeypatch.setitem(GAMES, CANDLES.key, CANDLES)


def blow(player, count):
    player.click(player.spot(f"Blow out {count}"))
    player.settle()


def test_it_is_on_the_home_page_and_is_saved_resumed_and_replayed(launch):
    family = [Seat(name="Ada", colour=Colour.RED), Seat(name="Soot", colour=Colour.BLUE, bot=Level.HARD)]
    player = launch(
        players=(*family, Seat(name="Cy", colour=Colour.PINK)), choices={"candles": {"starter": "red"}}
    )
    player.click("Last Candle")
    player.click("Computer")
    assert player.answer("Close").startswith("The game is full.")
    assert player.seated == ["Ada", "Cy"]
    player.page.seating.set_seats(tuple(family))
    player.click("Start the game")
    blow(player.settle(), 1)
    summary = player.match.summary()
    player.quit()
    player = launch()
    player.click("Continue Last Candle")
    assert player.settle().match.summary() == summary
    for _ in range(2):
        blow(player, player.match.view().burning % 3)
    assert player.mode.result.result_text == "Ada wins!"
    player.click("Watch the replay")
    player.click("Play")
    assert player.settle().sentence == "Ada blew. Ada wins!"
    assert len(player.mode.analysis.chances) == len(player.match.moves) == 5


def test_it_brings_its_lesson_its_rules_and_its_setting(player):
    player.window.menus.actions["learn_candles"].trigger()
    player.key(Qt.Key.Key_F1)
    assert "Blow out the last candle." in player.words()
    player.click("Close")
    player.go(routes.SimpleSheet.SETTINGS).lay_out()
    player.click("Games")
    player.click("Candles smoke")
    player.click("Close")
    blow(player, 2)
    assert (player.match.winners, player.window.services.settings.is_on(SMOKE)) == ((0,), True)


@pytest.mark.parametrize(("clicks", "winner", "record_format"), [(0, "Bo", 1), (1, "Ada", 2)])
def test_a_house_rule_is_asked_played_and_recorded_from_its_declaration(
    launch, clicks, winner, record_format
):
    family = (Seat(name="Ada", colour=Colour.RED), Seat(name="Bo", colour=Colour.BLUE))
    player = launch(players=family, choices={"candles": {"starter": "red"}})
    for text in ("Last Candle", "House rules", *["The last candle loses"] * clicks, "Done", "Start the game"):
        player.click(text)
    for count in (2, 2, 2, 1):
        blow(player.settle(), count)
    assert player.mode.result.result_text == f"{winner} wins!"
    assert json.loads(format_record(player.match))["format"] == record_format


def test_a_night_for_three_names_it_as_unfit(launch):
    player = launch(players=match_of("dance").seats).go(routes.Night())
    player.click("Start game night")
    assert player.answer("Close").startswith("Last Candle")


@pytest.mark.parametrize(
    ("winners", "verdict", "points", "chances"),
    [
        ((0, 1), "It's a tie! Blue and Light Blue win.", (2, 2), (0.5, 0.5)),
        ((), "Nobody wins.", (0, 0), (0, 0)),
    ],
)
def test_a_shared_win_or_loss_reaches_the_ending_the_night_the_statistics_and_the_replay(
    player, data_folder, monkeypatch, winners, verdict, points, chances
):
    monkeypatch.setattr(CandleRules, "outcome", lambda *_: Outcome(winners, (1, 1)))
    player.go(
        player.night.start_night(match_of("candles", 2).seats, [NightGame(game="candles")] * 2)
    ).settle()
    for count in (2, 2, 2, 1):
        blow(player, count)
    match = player.match
    assert (player.sentence, player.mode.result.is_celebrated) == (verdict, bool(winners))
    assert points_by_game(player.night.current_night) == [points]
    assert [
        Achievements(player.household, seat).career.overall_tally.won
        for seat in player.household.players.active
    ] == [len(winners) // 2] * 2
    assert list(win_chances_by_move(match))[-1] == chances
    player.click("Continue")
    assert verdict in player.words()
    assert player.go(routes.Replay(match, len(match.moves))).settle().sentence.endswith(verdict)

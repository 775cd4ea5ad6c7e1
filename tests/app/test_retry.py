"""Trying a mistake of a finished game again."""

import pytest
from PySide6.QtCore import Qt

from mdapp.app import routes
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.moves import MoveWitch
from mdapp.games.waz.rules.moves import Guess
from tests.hands import Keys, Mouse
from tests.matches import blundered
from tests.sofa import Sofa
from tests.solver import Solver


@pytest.fixture
def player(launch):
    return launch(size=(800, 480))


def make(solver, move):
    if isinstance(move, Guess):
        solver.hands.button("Guess")
    solver.make(move)
    solver.player.settle()


@pytest.mark.parametrize(("game", "hands"), [("dance", Keys), ("waz", Mouse), ("magnets", Mouse)])
def test_the_better_move_is_praised_and_leads_back_with_nothing_saved(player, data_folder, game, hands):
    match, mistake = blundered(game)
    player.go(routes.Replay(match, mistake.index)).settle()
    moves, files = list(match.moves), set(data_folder.rglob("*.json"))
    hands(player).button("Try this turn again")
    solver = Solver(player, hands=hands)
    assert (solver.owl, len(player.match.moves)) == ("Can you find a better move?", mistake.index)
    make(solver, mistake.verdict.better)
    assert solver.owl == "Yes, that's a good move!"
    solver.hands.button("Back to the replay")
    assert player.settle().mode.playback.position == mistake.index
    assert (list(match.moves), set(data_folder.rglob("*.json"))) == (moves, files)


def test_another_mistake_is_explained_and_a_controller_finds_the_way(player):
    match, mistake = blundered("dance")
    player.go(routes.Replay(match, mistake.index)).settle()
    pad = Sofa(player).plug()
    pad.tap("y")
    solver = Solver(player, hands=lambda _: pad)
    make(solver, MoveWitch(space=min(player.match.view().taken - {mistake.verdict.better.space})))
    assert (solver.owl, player.sentence) == ("Not this time.", str(mistake.verdict.reason))
    pad.button("Try again")
    assert len(player.settle().match.moves) == mistake.index
    pad.tap("b")
    assert isinstance(player.settle().page.route, routes.Replay)


@pytest.mark.parametrize("game", GAMES)
def test_show_me_plays_the_better_move(player, monkeypatch, game):
    monkeypatch.setattr("mdapp.app.modes.mode.PREVIEW_SECONDS", 0)
    match, mistake = blundered(game)
    player.go(routes.Home()).go(routes.Retry(match, mistake)).settle().click("Show me")
    player.wait_until(lambda: "That's the better move." in player.settle().words())
    assert mistake.verdict.better.as_json().items() <= player.match.moves[-1].as_json().items()
    player.key(Qt.Key.Key_Escape)
    assert not player.has_table

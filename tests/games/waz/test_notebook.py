"""The notebook on the circle, the players' marks and the answers after a break."""

import pytest
from PySide6.QtCore import QPoint, Qt

from mdapp.app import routes
from mdapp.games.waz.rules.circle import WITCHES
from mdapp.games.waz.table import layout
from mdapp.games.waz.table.notebook import ClueArc, RuledOutCross
from tests.games.waz.table import END, alone, guess, play, round_with, seen, shown
from tests.hands import Keys, Mouse
from tests.matches import hand_over

TO_THE_START = (play(7), END, play(8), END, play(6), {"do": "ask", "witch": 7}, END, play(3), END)


@pytest.fixture
def player(launch):
    return launch(size=(1024, 640))


def crossed(player):
    places = [crossing.pos() for crossing in shown(player, RuledOutCross)]
    return [witch for witch in WITCHES if layout.card_centre(witch) in places]


def test_a_waz_is_an_arc_and_silence_crosses_witches_out(player):
    player.sit_down(round_with([3, 20], play(7), END, play(8), END, notebook=True))
    assert [arc.clue.witches for arc in shown(player, ClueArc)] == [(1, 2, 3, 4, 5, 6)]
    assert crossed(player) == list(range(8, 15))


def test_a_private_answer_is_noted_only_while_one_person_plays(player):
    player.sit_down(round_with([3, 15], *TO_THE_START, seats=alone(1), notebook=True))
    assert 7 in crossed(player)
    hand_over(player.session, 2, None)
    assert 7 not in crossed(player.settle())


@pytest.mark.parametrize("seats", [alone(0, 1, 2), alone(1, 2)])
@pytest.mark.parametrize("notebook", [True, False])
def test_neither_notebook_nor_recap_tells_a_table_what_one_player_was_told(player, heard, seats, notebook):
    tables = []
    for witches in ([7, 15], [3, 15]):
        moves = (play(3), END, play(4), END, play(8), END, play(6), {"do": "ask", "witch": 7}, END)
        player.go(routes.Play(round_with(witches, *moves, seats=seats, notebook=notebook), after_break=True))
        heard.clear()
        if not notebook:
            player.settle().click("Show all clues once")
        player.settle().picture()
        for y in (300, 310):  # a real move, so that nothing stays hovered
            player.point_at(QPoint(5, y))
        tables.append((seen(player.settle()), list(heard)))
    assert crossed(player)
    assert tables[0] == tables[1]


@pytest.mark.parametrize("hands", [Mouse, Keys])
def test_marks_are_saved_and_last_for_the_round(player, hands):
    player.sit_down(round_with([3, 20], notebook=True))
    for name in ("Cinder", "Fern", "Fern", "Olga", "Olga", "Olga"):
        hands(player).spot(name)
    player.go(routes.Home()).click("Continue Waz Baraz")
    marked = [spot.name for spot in player.settle().board.selectable_spots if "marked" in spot.name]
    assert marked == ["Cinder (3), marked with a star", "Fern (6), marked with a cross"]
    guess(player, [3, 20])
    assert (player.settle().match.metadata.marks, player.table.scene.notebook.pictures) == ({}, [])


def test_the_answers_are_offered_once_and_only_after_a_break(player):
    player.sit_down(round_with([3, 20], play(7), END)).click(player.spot("Card 8."))
    assert "Show all clues once" not in player.come_back(minutes=29).words()
    player.come_back(minutes=31).click("Show all clues once")
    assert crossed(player) == list(range(8, 15))
    player.key(Qt.Key.Key_Escape)
    assert not crossed(player.settle())
    assert "Show all clues once" not in [*player.words(), *player.come_back(minutes=0).words()]


@pytest.mark.parametrize(
    ("more", "text"),
    [([], "Wrong guesses: 3 & 12, 2 & 5"), ([20], "Wrong guesses: 3 & 12 & 20, 2 & 5 & 20")],
)
def test_a_wrong_guess_is_noted_as_a_whole_and_crosses_nobody_out(player, more, text):
    first, second = ({"do": "guess", "witches": [*pair, *more]} for pair in ((3, 12), (2, 5)))
    moves = (play(3), first, second)
    player.sit_down(round_with([2, 12, *more], *moves, notebook=True, secrets=2 + len(more)))
    assert text in [" ".join(words.split()) for words in player.words()]
    assert crossed(player) == []

"""The tree that Qt gives a screen reader, and what it announces."""

import pytest
from PySide6.QtGui import QAccessible

from tests.matches import example, match_of


def tree(interface):
    yield interface
    for index in range(interface.childCount()):
        if not (child := interface.child(index)).state().invisible:
            yield from tree(child)


def buttons(player):
    everything = tree(QAccessible.queryAccessibleInterface(player.window))
    return {
        each.text(QAccessible.Text.Name): each
        for each in everything
        if each.role() == QAccessible.Role.Button
    }


@pytest.mark.parametrize(
    ("name", "start", "count"),
    [
        ("dance-double-shove", "Space ", 36),
        ("waz-first-rounds", "Card ", 3),
        ("magnets-safe", "Standard magnet", 2),
    ],
)
def test_every_space_witch_card_and_stone_is_in_the_tree(player, name, start, count):
    found = buttons(player.sit_down(example(name)))
    assert {spot.name for spot in player.board.spots} <= set(found)
    assert sum(words.startswith(start) for words in found) == count


def test_a_move_can_be_made_through_the_tree_and_is_announced(player, heard):
    buttons(player.sit_down(match_of("dance")))["Roll the die"].actionInterface().doAction("Press")
    player.wait_until(lambda: player.match.moves)
    die = player.settle().match.moves[0].die
    assert heard[:2] == ["Blue, roll the die.", f"Blue rolls {die}."]
    assert heard[-2:] == [
        f"A witch comes in and lands on space {die}. She's blue.",
        "Light Blue, roll the die.",
    ]

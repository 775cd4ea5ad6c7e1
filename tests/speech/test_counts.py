"""Whole games with the voice on: how much it says in a turn, and what it must not leave out."""

import re
from random import Random

import pytest

from mdapp.app import routes
from mdapp.core.seats import Level
from mdapp.core.selfplay import next_move
from mdapp.games.dance.rules.moves import MoveWitch, Peek, Takeoff
from mdapp.games.waz.rules.moves import Guess, PickSecrets
from mdapp.ui.gamepad.pad import Control
from tests.matches import match_of
from tests.patience import as_long_as
from tests.speech.room import Room

MOST_WORDS = {"dance": 9, "waz": 14, "magnets": 6}
SEATS = [
    {"name": "Rusty", "colour": "green", "bot": "medium"},
    {"name": "Mia", "colour": "red"},
    {"name": "Leo", "colour": "blue"},
]
SHORT = {"dance": {"witches": 2}, "waz": {"track": 10}, "magnets": {"string_mm": 240}}


def words_in(text):
    return len(re.findall(r"\S*\w\S*", text))


def hear_a_game(player, match):
    """Return each thing said with the number of turns before it, and every prompt that asks for a move."""
    room, dice, said, prompts = Room(player), Random(0), [], set()
    player.go(routes.Play(match))
    for _ in as_long_as(lambda: not match.is_over, 3000):
        player.wait_until(lambda: not player.window.services.worker.is_busy)
        said += [(turns_of(match), words) for words in room.listen()]
        if (
            player.session.awaits_person
            and player.table.frame.prompt.visible_buttons + player.board.selectable_spots
        ):
            prompts.add(player.sentence)
            for _ in make(player, next_move(match, Level.MEDIUM, 1, dice)):
                prompts.add(player.sentence)
                said += [(turns_of(match), words) for words in room.listen()]
        elif player.curtain.hold_button.isVisible():
            player.curtain.hold_button.click()
            player.curtain.done_button.click()
        elif player.curtain.isVisible():
            player.curtain.done_button.click()
        else:
            player.watch(1, 0.25)
    return said, prompts


def make(player, move):
    """Make a move, and stop at each further prompt on the way to it."""
    match move:
        case MoveWitch() | Takeoff() if "can take off" in player.spot(f"Space {move.space + 1},").name:
            player.spot(f"Space {move.space + 1},").act()
            yield
        case Peek() | Guess():
            offers = player.table.frame.prompt.prompt_actions
            next(each for each in offers if each.control is Control.NORTH and each.seat is None).act()
            yield
        case PickSecrets():
            for text in ("Pick in secret", "Nobody else is looking"):
                player.button(text).click()
                yield
    player.session.play(move)


def turns_of(match):
    return sum(match.rules.ends_turn(each.move, each.events) for each in match.history)


@pytest.mark.parametrize("together", [{}, {"together": "easy"}], ids=["race", "together"])
@pytest.mark.parametrize("game", MOST_WORDS)
def test_the_voice_is_brief_from_the_second_turn_on_and_so_is_each_prompt(launch, game, together):
    match = match_of(game, SEATS, **together or SHORT[game])
    said, prompts = hear_a_game(launch(size=(800, 480), reduced_motion=True), match)
    later = sum(words_in(words) for turn, words in said if turn >= len(SEATS))
    assert later / (turns_of(match) - len(SEATS)) <= MOST_WORDS[game]
    assert [prompt for prompt in prompts if words_in(prompt) > 8] == []
    everything = [words for _, words in said]
    assert [everything.count(words) for words in ("Mia, you're red.", "Leo, you're blue.")] == [1, 1]

"""What every table does alike."""

import pytest

from mdapp.app import routes
from mdapp.core.match import Match
from mdapp.core.seats import Level
from mdapp.games.catalogue import GAMES
from tests.matches import against_computers, hand_over, match_of, played_out
from tests.patience import as_long_as

each_game = pytest.mark.parametrize("game", GAMES)


def before_a_computer(game):
    """The next seat is a computer's, and every other a person's."""
    whole = played_out(game, 4, level=Level.EASY)
    count = next(n for n in range(3, 99) if whole.history[n].seat != whole.history[n - 1].seat)
    match = whole.fork(count)
    hand_over(match, match.to_move, Level.EASY)
    return match


@each_game
def test_a_computer_can_wait_for_a_press_and_its_turn_can_be_shown_again(launch, heard, game):
    player, match = launch(computers_wait=True), before_a_computer(game)
    computer, count = match.seats[match.to_move], len(match.moves)
    player.sit_down(match)
    assert (player.sentence, len(match.moves)) == (f"{computer.name} is next.", count)
    assert player.table.frame.prompt.current_seat == computer
    player.click("Continue")
    after = player.settle().picture(), match.moves
    heard.clear()
    player.click("Show again")
    assert player.table.frame.prompt.current_seat == computer
    assert (player.settle().picture(), match.moves) == after
    assert any(computer.name in said for said in heard)


@each_game
def test_nothing_tells_who_starts_while_the_lot_is_drawn(player, game):
    match, frames = match_of(game, 3), []
    for first in range(2):
        player.go(routes.Play(Match(match.game, match.seats[first:] + match.seats[:first]), by_lot=True))
        player.table.animator.set_paused(True)
        frames.append((player.picture(), player.words()))
    assert frames[0] == frames[1]


@each_game
def test_the_buttons_do_not_give_the_end_away(player, game):
    whole = played_out(game, 3, level=Level.EASY)
    player.sit_down(whole.fork(len(whole.moves) - 1))
    if not player.match.is_over:
        player.session.play(whole.moves[-1])
        assert player.button("Pause").isEnabled()
    assert "pause" not in player.settle().page.action_handlers()


@pytest.mark.parametrize(
    ("game", "seats", "options", "said", "unsaid"),
    [
        ("dance", 2, {"neutrals": ["red", "pink"], "witches": 1}, "Get 1 witch home to win.", "Four witches"),
        ("dance", 5, {}, "Get 2 witches", "Neutral colours"),
        ("waz", 3, {"secrets": 3, "track": 10}, "first player to get 10", "21 "),
        ("waz", 3, {"secrets": 3, "notebook": True}, "picks 3 secret witches", "Only the latest clue"),
        ("magnets", 6, {"long_game": True}, "starts with 7 magnets", "clock"),
        ("magnets", 2, {"seconds": 120, "turn_seconds": 6}, "more than 6 seconds", "15 seconds"),
    ],
)
def test_rules_and_tips_speak_of_the_game_in_hand(player, game, seats, options, said, unsaid):
    player.sit_down(match_of(game, seats, **options)).click("Pause")
    tips = player.words()
    player.click("Rules")
    sections = player.mode.ui.rulebook(player.window.navigator.top_sheet_route.view)
    text = " ".join([*tips, *player.words(), *(section.text for section in sections)])
    assert (said in text, unsaid in text) == (True, False)


@pytest.mark.parametrize("game", ["dance", "magnets"])
def test_a_hint_points_at_the_board_and_leaves_it_open(player, game):
    whole = played_out(game, 2, level=Level.EASY)
    match = whole.fork(
        next(n for n, move in enumerate(whole.moves) if n > 5 and move.do in ("step", "place"))
    )
    match.update_metadata(hints=True)
    match = against_computers(match, match.to_move)
    player.sit_down(match)
    choices, count = len(player.board.selectable_spots), len(match.moves)
    player.click("Hint")
    assert len(player.settle().board.selectable_spots) == choices
    for _ in as_long_as(lambda: len(match.moves) == count):
        player.click(player.table.arrow.target)
        player.watch(1.5, 0.05)
    assert player.table.arrow.isHidden()

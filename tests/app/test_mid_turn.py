"""What is done or shown in the middle of a turn outlasts leaving, and no secret slips out meanwhile."""

import gc
from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap, QPixmapCache

from mdapp.app import routes
from mdapp.app.widgets.rival import create_duel
from mdapp.core.phases import TurnPhase
from mdapp.core.seats import Level
from mdapp.games.dance.rules.moves import MoveWitch
from mdapp.games.magnets.rules.moves import Place, TimeUp
from mdapp.games.waz.table.notebook import RuledOutCross
from mdapp.journey.places import PLACES, STOP_IDS
from mdapp.storage.household.progress import Help, Star
from tests.games.magnets.table import lay_by_mouse, lower, lying, point, turn
from tests.games.waz.table import END, alone, play, round_with, shown
from tests.games.waz.test_notebook import TO_THE_START, crossed
from tests.journey.test_window import blunder, won
from tests.matches import against_computers, dance_position, hand_over, played_out
from tests.patience import as_long_as
from tests.solver import Solver
from tests.test_session import before_a_shove
from tests.travel import travelled

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier


@pytest.fixture(params=["quit", "home", "language"])
def leave(request, launch):
    """Leaves a table and comes back to it. Returns the player."""

    def leave(player):
        title = player.match.game.title
        if request.param == "language":
            for language in ("de", "en"):
                player.window.services.preferences.update(language=language)
            return player
        if request.param == "quit":
            player.quit()
            player = launch()
        player.go(routes.Home()).click(f"Continue {title}")
        return player

    return leave


def drag_string(player):
    lower(player, 120, 0, 0.1)
    player.point_at(point(player, 155, 0))
    player.watch(1)
    player.release(point(player, 155, 0))


def is_revealed_within(player, seconds):
    for _ in range(round(seconds * 10)):
        player.watch(0.1, 0.1)
        if any(getattr(each, "name", "") == "dance/witch_dizzy" for each in player.table.scene.pixmap_items):
            return True
    return False


def test_a_reveal_that_was_left_before_it_came_is_shown_once_on_return(player, leave):
    match, shove = before_a_shove()
    player.sit_down(match).session.play(shove)
    assert not is_revealed_within(player, 0.5)
    player = leave(player)
    assert is_revealed_within(player, 3)
    assert not is_revealed_within(leave(player.settle()), 3)


def test_the_scores_wait_for_the_reveal_after_leaving_too(player, leave):
    whole = played_out("dance", 3)
    player.sit_down(whole.fork(-1)).session.play(whole.moves[-1])
    before = [card.standing for card in player.table.frame.portraits]
    player = leave(player)
    assert [card.standing for card in player.table.frame.portraits] == before
    assert player.settle().mode.result.result_text.endswith("wins!")
    assert not player.go(routes.Home()).page.continue_buttons
    assert len(player.window.services.library.finished()) == 1


def test_a_magnet_that_was_pushed_aside_stays_there(player, leave):
    lower(player.sit_down(lying([40, 0, 180])), -30, 0)
    for x in range(-28, 6, 2):
        player.point_at(point(player, x, 0))
        player.watch(0.1, 0.05)
    player.key(Key.Key_Escape)
    player.release(point(player, 6, 0))
    player = leave(player).settle()
    [pushed] = turn(player).table_magnets
    assert pushed.x > 45
    assert [piece.magnet for piece in player.table.scene.table_sprites] == [pushed]
    lay_by_mouse(player, -80, 0)
    assert player.match.view().table[0] == pushed
    assert player.match.metadata.turn_so_far is None


def test_a_pulled_string_stays_pulled_and_is_not_offered_again(player, leave):
    player.sit_down(lying([0, 0, 0], pull_cord=True)).click("Pull the string")
    drag_string(player)
    player = leave(player).settle()
    assert "Pull the string" not in player.words()
    lay_by_mouse(player, 128, 0)
    assert player.match.view().table[1].x > 120


def test_magnets_that_are_sliding_together_clump_although_the_table_is_left(player, leave):
    lower(player.sit_down(lying([40, 0, 0])), -40, 0)
    player.point_at(point(player, 5, 0))
    for _ in as_long_as(lambda: turn(player).table_magnets[0].x > 36):
        player.watch(0.001, 0.001)
    assert len(player.match.moves) == 1
    assert leave(player).settle().match.view().hand_counts == (9, 11)


@pytest.mark.parametrize(
    "so_far", [{"nudged": [[500, 0, 0]]}, {"nudged": [[0, 0, 0]] * 2}, {"cord": "loose"}]
)
def test_a_turn_so_far_that_does_not_fit_the_table_is_passed_over(player, so_far):
    match = lying([40, 0, 0])
    match.update_metadata(turn_so_far=so_far)
    assert turn(player.sit_down(match)).table_magnets == match.view().table


def test_a_new_best_is_still_new_after_leaving(player, leave):
    lay_by_mouse(player.sit_down(lying(seats=1, solo=True)), 0, 0)
    player.session.play(Place(at=(10, 0, 0)))
    assert leave(player).settle().mode.result.result_text == "You placed 1 magnet. Can you place more?"


def test_the_replay_of_a_solo_game_sets_no_best(player):
    match = lying([0, 0, 0], seats=1, solo=True)
    match.play(Place(at=(10, 0, 0)))
    player.go(routes.Replay(match)).click("Play")
    assert player.settle().match.is_over
    assert player.household.progress.best(match.seats[0].with_legacy_id(), "magnets/circle/0") == 0


def test_a_late_guess_that_has_been_begun_is_still_open_after_leaving(player, leave):
    player.sit_down(round_with([3, 20], play(5), END)).click("Light Blue: guess")
    assert leave(player).settle().sentence.startswith("Light Blue, pick 2 witches")


def test_handing_over_a_seat_opens_no_private_answer(player, leave):
    player.sit_down(round_with([3, 15], *TO_THE_START, seats=alone(1, 2), notebook=True))
    hand_over(player.session, 2, Level.EASY)
    assert 7 not in crossed(player)
    player = leave(player)
    assert 7 not in crossed(player)
    assert player.table.privacy.is_needed


def test_taking_over_a_seat_drops_the_move_that_its_computer_was_finding(player):
    match, _ = before_a_shove()
    player.go(routes.Play(against_computers(match, 1)))
    worker = player.window.services.worker
    assert worker.is_busy
    hand_over(player.session, 0, None)
    assert not worker.is_busy
    assert player.settle().match.moves == match.moves


def test_a_replay_shows_no_pencil_marks_from_the_end_of_the_game(player):
    match = round_with([3, 4], play(7), END, {"do": "guess", "witches": [3, 4]}, notebook=True, track=5)
    pictures = []
    for marks in ({}, {"5": "cross", "10": "star"}):
        match.update_metadata(marks=marks)
        player.go(routes.Replay(match)).settle()
        pictures.append((len(player.table.scene.pixmap_items), shown(player, RuledOutCross)))
    assert pictures[0] == pictures[1]


def test_a_puzzle_is_scored_as_its_answer_is_given_and_help_after_that_costs_nothing(player):
    solver = Solver(player, "name-02")
    player.session.play(solver.best_move())
    assert (solver.stars("name-02"), player.mode.result) == (set(Star), None)
    player.key(Key.Key_I, CONTROL)
    player.click("Hint (costs a star)")
    assert player.settle().sentence == "Solved! You have 3 stars for this puzzle."
    assert not player.household.progress.has_taken_help(
        player.page.route.solver, "name-02", Help.HINT, date.min
    )


def test_a_wrong_answer_that_is_left_unseen_is_a_try(player):
    solver = Solver(player, "name-02")
    player.session.play(blunder(solver))
    Solver(player, "name-02").play()
    assert solver.stars("name-02") == {Star.SOLVED}


def before_beating_the_first_rival(player):
    """Returns the winning move."""
    traveller = travelled(player, STOP_IDS[: STOP_IDS.index(PLACES[0].duel_id)]).current_player
    whole = won(create_duel(PLACES[0], traveller))
    player.sit_down(whole.fork(-1))
    return whole.moves[-1]


@pytest.mark.parametrize("is_killed", [False, True])
def test_a_win_over_a_rival_is_scored_at_once_and_its_ending_waits_for_the_next_launch(launch, is_killed):
    player = launch()
    move = before_beating_the_first_rival(player)
    player.session.play(move)
    player.session.set_paused(True) if is_killed else player.quit()
    player = launch()
    journey = travelled(player, [])
    assert Star.SOLVED in journey.player_progress(journey.current_player).stars_at(PLACES[0].duel_id)
    player.click("Continue Magnetic Chess")
    assert "New avatar: Troll" in player.settle().words()
    assert not player.go(routes.Home()).page.continue_buttons


def test_a_rival_says_why_a_computers_win_earns_no_stars(player):
    move = before_beating_the_first_rival(player)
    player.click(player.table.frame.portraits[0])
    warning = "You won't earn any stars if somebody else takes over."
    assert any(words.endswith(warning) for words in player.words())
    for text in ("Computer", "Computer: expert", "Done"):
        player.click(text)
    player.wait_until(lambda: player.session.phase is not TurnPhase.PRESENTING)
    player.session.play(move)
    assert warning in player.settle().words()


def test_undo_drops_the_animation_of_the_move(player):
    player.sit_down(dance_position({4: "blue", 9: "red"}, 2)).session.play(MoveWitch(space=4))
    player.key(Key.Key_Z, CONTROL)
    assert (player.match.moves, player.session.awaits_person) == ([], True)


def test_a_page_that_is_left_frees_its_pictures_without_the_collector(player):
    def pixels():
        held = gc.get_referents(*(owner for owner in gc.get_objects() if type(owner) in (list, dict)))
        pictures = {each.cacheKey(): each for each in held if type(each) is QPixmap}
        return sum(each.width() * each.height() for each in pictures.values())

    match, sizes = played_out("dance", 3), []
    gc.disable()
    try:
        for _ in range(3):
            QPixmapCache.clear()  # so that no two pages share a picture
            player.go(routes.Replay(match)).picture()
            player.sit_down(match).picture()
            sizes.append(pixels())
    finally:
        gc.enable()
    assert sizes[2] - sizes[0] < player.window.width() * player.window.height() / 2


def finish(player):
    whole = played_out("dance", 3)
    player.sit_down(whole.fork(-1)).session.play(whole.moves[-1])
    return player.settle()


def test_a_deleted_game_stays_deleted_on_going_back_to_its_ending(player):
    library = finish(player).window.services.library
    player.key(Key.Key_L, CONTROL)
    player.wait_until(lambda: not player.page.game_list.is_loading)
    player.click("More")
    for _ in range(2):
        player.answer("Delete")
    assert not library.finished()
    player.go(routes.Go.BACK).settle()
    assert not library.finished()


def test_an_ending_that_was_seen_is_not_offered_again(player):
    finish(player).click("Watch the replay")
    player.click("Back")
    assert not player.go(routes.Home()).page.continue_buttons


def test_an_unseen_ending_outlasts_the_end_of_another_game(player):
    whole = played_out("waz", 3)
    player.sit_down(whole.fork(-1)).session.play(whole.moves[-1])
    assert "waz" in player.go(routes.Home()).page.continue_buttons
    assert "waz" in finish(player).go(routes.Home()).page.continue_buttons


def test_a_timed_game_waits_for_go_after_a_visit_to_another_page(player):
    lay_by_mouse(player.sit_down(lying(seconds=60)), 0, 0)
    player.key(Key.Key_L, CONTROL)
    assert not player.has_table
    assert player.go(routes.Go.BACK).settle().session.phase is TurnPhase.AWAITING_GO


def test_a_save_with_pencil_marks_from_the_round_before_opens_without_them(player):
    match = round_with([3, 4], play(7), END, {"do": "guess", "witches": [3, 4]}, notebook=True)
    match.update_metadata(marks={"5": "cross"})
    assert player.sit_down(match).match.metadata.marks == {}


def test_a_picture_of_a_win_over_a_rival_earns_no_stars(player):
    journey = travelled(player, [])
    player.go(routes.Screenshot(won(create_duel(PLACES[0], journey.current_player))))
    assert journey.player_progress(journey.current_player).total_stars == 0


def test_a_puzzle_that_is_rebuilt_after_midnight_keeps_the_help_of_its_own_day(player):
    solver = Solver(player, "name-02")
    player.go(replace(player.page.route, begun=date(2026, 12, 31))).click("Hint (costs a star)")
    solver.play()
    player.window.services.preferences.update(language="de")
    assert player.settle().sentence == "Gelöst! Du hast 2 Sterne für dieses Rätsel."
    assert Star.UNAIDED not in solver.stars("name-02")


@pytest.mark.parametrize("ends_by", ["computer", "clock"])
def test_a_computer_that_takes_over_plays_on_the_table_as_it_was_pulled_and_pushed(player, ends_by):
    match = lying([0, 0, 0], pull_cord=True, seconds=60)
    player.sit_down(match).click("Go!")
    player.click("Pull the string")
    drag_string(player)
    player.watch(3)
    pulled = turn(player).outline.points
    player.table.presenter.hand.end_turn()  # or it would save its own table over this one
    player.session.update_metadata(turn_so_far={**match.metadata.turn_so_far, "nudged": [[-20, 0, 0]]})
    hand_over(player.session, 1, Level.HARD)
    if ends_by == "clock":
        player.table.presenter.clocks.expired.emit(TimeUp())
    view = player.settle().match.view()
    assert (view.outline.points, view.table[0][:2]) == (pulled, (-20, 0))


def test_a_pull_is_kept_although_the_seat_is_handed_over_at_once(player):
    player.sit_down(lying([0, 0, 0], pull_cord=True)).click("Pull the string")
    drag_string(player)
    pulled = turn(player).outline.points
    hand_over(player.session, 1, Level.HARD)
    assert player.settle().match.view().outline.points == pulled

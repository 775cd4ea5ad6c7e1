"""The journey and the days' puzzles, through the real window."""

from datetime import date, timedelta
from itertools import product
from random import Random

import pytest
from PySide6.QtCore import Qt

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.pages.journey.page import JourneyPage
from mdapp.app.widgets.finale import ChampionOverlay
from mdapp.app.widgets.rival import create_duel
from mdapp.core.seats import Boost, Colour, Level, Seat
from mdapp.core.selfplay import next_move
from mdapp.games.dance.puzzles.follow import MaskWitches, PickWitches
from mdapp.games.dance.rules.choices import legal_moves
from mdapp.games.dance.rules.moves import MoveWitch
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.magnets.table.items import MotionArrowItem
from mdapp.games.waz.puzzles.search import worst_case_cost
from mdapp.games.waz.rules.moves import Ask, Guess, PlayCard
from mdapp.journey import puzzle_bank
from mdapp.journey.duel import duel_stars
from mdapp.journey.places import PLACES, PUZZLE_KINDS, STOP_IDS
from mdapp.storage.household.progress import Star
from mdapp.ui.i18n.text import tr_phrase
from mdapp.ui.table.targets import AreaTarget
from tests.hands import Keys, Mouse
from tests.matches import hand_over
from tests.patience import as_long_as
from tests.screens import move_in_crowd
from tests.solver import Solver


@pytest.fixture
def player(launch):
    return launch(size=(1024, 640))


def blunder(solver):
    """A move that is not the solution's."""
    best, view, puzzle = solver.best_move(), solver.player.match.view(), solver.player.mode.puzzle
    match best:
        case PickWitches(spaces=spaces):
            return PickWitches(spaces=(min(view.taken - set(spaces)), *spaces[1:]))
        case Guess(witches=witches):
            return Guess(witches=(next(w for w in range(1, 21) if w not in witches), *witches[1:]))
        case PlayCard():
            hunt = solver.player.match.state.search_position
            return PlayCard(card=max(hunt.choices, key=lambda card: worst_case_cost(hunt, card, 3)))
        case Place():
            x, y, _ = puzzle.table[0]
            return Place(
                at=(round(x - 30 * x / abs(complex(x, y))), round(y - 30 * y / abs(complex(x, y))), 0)
            )
        case MaskWitches() | Ask():
            return best
    return next(move for move in reversed(legal_moves(view)) if isinstance(move, MoveWitch) and move != best)


def travelled(player, stops):
    journey = JourneyController(player.window.services)
    seat = journey.select_player(journey.current_player)
    for stop in stops:
        player.model.sync(
            lambda household, stop=stop: household.progress.add_stars(seat, stop, {Star.SOLVED})
        )
    return journey


def finish_duel(player, match):
    """Sit down at a game before its last move, and make that."""
    player.go(routes.Play(match.fork(-1))).session.play(match.moves[-1])
    return player.settle()


def won(begun):
    """By the rival's challenger."""
    own = len(begun.seats) - 2
    for seed in range(40):
        match, dice = begun.fork(), Random(seed)
        for _ in as_long_as(lambda match=match: not match.is_over):
            match.play(next_move(match, Level.HARD if match.to_move == own else Level.EASY, seed, dice))
        if match.winners == (own,):
            break
    return match


@pytest.mark.parametrize("hands", [Mouse, Keys])
@pytest.mark.parametrize("kind", PUZZLE_KINDS)
def test_each_kind_is_failed_with_a_reason_tried_again_and_solved(player, kind, hands):
    stop = f"{kind}-04"
    solver = Solver(player, stop, hands)
    verdict = solver.play(lambda: blunder(solver))
    assert (verdict.is_solved, solver.owl, solver.stars(stop)) == (False, tr_phrase(verdict.reason), set())
    if kind == "fit":
        assert any(isinstance(prop, MotionArrowItem) for prop in player.table.scene.temporary_items)
    player.hesitate()
    solver.hands.button("Try again")
    assert solver.play().is_solved
    assert solver.stars(stop) - {Star.FEAT} == {Star.SOLVED, Star.UNAIDED}
    assert (Star.FEAT in solver.stars(stop)) == (kind in ("corner", "fit"))


@pytest.mark.parametrize("kind", PUZZLE_KINDS)
def test_help_comes_in_three_steps_and_costs_the_second_star(player, kind):
    stop = f"{kind}-03"
    solver, puzzle = Solver(player, stop), puzzle_bank.journey_puzzles_by_id()[stop]
    player.click("Help: the idea")
    assert solver.owl == str(puzzle.IDEAS[puzzle.idea])
    player.click("Help: a start")
    assert player.settle().table.arrow.isVisible()
    player.click("Help: the solution")
    player.wait_until(lambda: player.settle().mode.result)
    assert (player.mode.result.is_solved, solver.stars(stop)) == (True, set())
    player.click("My turn")
    solver.play()
    assert solver.stars(stop) - {Star.FEAT} == {Star.SOLVED}


def test_a_newcomer_is_taught_is_led_after_a_slip_and_goes_onward(player):
    player.click("Journey")
    player.hesitate()
    player.key(Qt.Key.Key_Return)
    solver = Solver(player)
    assert solver.owl == str(player.mode.puzzle.INTRODUCTION)
    solver.play(lambda: blunder(solver))
    player.click("Try again")
    for _ in as_long_as(lambda: player.settle().mode.result is None):
        if target := player.table.arrow.target:
            player.click(target)
    assert solver.stars("follow-01") == {Star.SOLVED, Star.UNAIDED}
    player.click("Onward")
    assert (list(player.page.map.players_by_stop), bool(player.page.map.hopping_avatar.seat)) == ([1], True)
    player.hesitate()
    player.key(Qt.Key.Key_Return)
    assert player.settle().mode.puzzle.id == "name-01"


def test_onward_from_an_old_stop_leads_to_its_own_place(player):
    travelled(player, STOP_IDS[:13])
    player.click("Journey")
    states = [player.button(str(place.name)).accessibleDescription() for place in PLACES[:3:2]]
    assert states == ["11 stars", "not open yet"]
    player.click("The village")
    player.click(player.page.map.buttons[1])
    Solver(player).play()
    player.click("Onward")
    assert player.page.place.number == 1


def test_the_ring_that_a_shown_solution_speaks_of_is_there_until_the_stone_is_laid(player):
    player.go(
        routes.Solve(
            puzzle_bank.journey_puzzles_by_id()["fit-01"], travelled(player, ()).current_player, is_shown=True
        )
    )
    player.wait_until(lambda: "ring" in player.sentence)
    assert isinstance(player.table.arrow.target, AreaTarget)
    player.wait_until(lambda: player.settle().mode.result)
    assert player.table.arrow.target is None


def test_the_fast_dance_earns_the_third_star(player):
    solver = Solver(player, "follow-02")
    solver.make(MaskWitches(is_fast=True))
    solver.play()
    assert solver.stars("follow-02") == set(Star)


def test_a_dance_to_follow_hides_the_colours_until_the_masks_come_off(player):
    Solver(player, "follow-06").make(MaskWitches())
    assert not any(witch.body.tint for witch in player.settle().table.scene.circle.values())
    assert not any("a witch of" in spot.name for spot in player.board.spots)


def test_each_person_has_their_own_place_and_a_shut_stop_says_why(player):
    travelled(player, STOP_IDS[:13])
    player.click("Journey")
    assert (player.page.place.number, list(player.page.map.players_by_stop)) == (2, [2])
    player.click("Change player")
    player.introduce("Kit")
    assert (player.page.place.number, player.page.map.players_by_stop[0][0].name) == (1, "Kit")
    player.click(player.page.map.buttons[5])
    assert "Solve a stop with an orange ring first." in player.words()


@pytest.mark.parametrize("size", [(1280, 800), (800, 480), (480, 800)], ids=str)
@pytest.mark.parametrize("stop", [0, 10])
def test_no_face_of_fifty_runs_off_the_map(launch, size, stop):
    player = move_in_crowd(launch(size=size))

    def travel(household):
        for seat, done in product(household.players.active, STOP_IDS[:stop]):
            household.progress.add_stars(seat, done, {Star.SOLVED})

    player.model.sync(travel)
    board = player.go(routes.Journey()).page.map
    player.lay_out()
    assert len(board.players_by_stop[stop]) == 50
    assert [board.rect().contains(face.toRect()) for face in board.avatar_rects(stop)] == [True] * 4
    assert all(map(player.can_reach, board.buttons))


@pytest.mark.parametrize("place", PLACES[:3], ids=lambda place: place.rival.game)
def test_a_rival_is_challenged_from_the_map_and_a_win_earns_stars(player, place):
    journey = travelled(player, STOP_IDS[: STOP_IDS.index(place.duel_id)])
    player.click("Journey")
    player.click(player.page.map.buttons[-1])
    assert str(place.rival.greeting) in player.words()
    player.click("Start the game")
    match = won(player.match.fork(0))
    own = len(match.seats) - 2
    match.update_metadata(hinted=place.number == 2)
    assert str(place.rival.defeat_line) in finish_duel(player, match).words()
    assert (Star.UNAIDED in journey.player_progress(journey.current_player).stars_at(place.duel_id)) == (
        place.number != 2
    )
    assert not player.window.findChild(ChampionOverlay)
    player.click("To the map")
    assert isinstance(player.page, JourneyPage)
    assert player.page.place.number == place.number + 1
    hand_over(match, own + 1, Level.RANDOM)
    assert not duel_stars(match)


def test_the_win_on_the_brocken_has_a_champions_finale(player):
    traveller = travelled(player, STOP_IDS[:-1]).current_player
    finish_duel(player, won(create_duel(PLACES[-1], traveller)))
    assert [seat.player_key for seat in player.window.findChild(ChampionOverlay).champions] == [
        traveller.player_key
    ]


@pytest.mark.parametrize(("before", "after", "hops"), [(1, 4, 3), (9, 12, 2)])
def test_a_face_hops_once_to_where_it_has_got_to(player, before, after, hops):
    travelled(player, STOP_IDS[:before])
    assert player.go(routes.Journey()).page.map.hopping_avatar.seat is None
    traveller = travelled(player.go(routes.Home()), STOP_IDS[:after]).current_player
    board, landings = player.go(routes.Journey()).page.map, []
    player.lay_out()
    assert (board.hopping_avatar.seat, board.hopping_avatar.isVisible()) == (traveller, True)
    board.hopping_avatar.landed.connect(lambda: landings.append(board.hopping_avatar.geometry().center()))
    for _ in as_long_as(lambda: board.hopping_avatar.seat):
        board.hopping_avatar.animation.setCurrentTime(board.hopping_avatar.animation.currentTime() + 10)
    stones = [button.geometry() for button in board.buttons[: after % len(board.buttons) + 1]][-hops:]
    assert [at.x() for at in landings] == pytest.approx([stone.center().x() for stone in stones], abs=5)
    assert board.hopping_avatar.isHidden()
    assert player.go(routes.Home()).go(routes.Journey()).page.map.hopping_avatar.seat is None


def test_with_reduced_motion_a_face_is_simply_there(launch):
    player = launch(reduced_motion=True)
    travelled(player, STOP_IDS[:1])
    travelled(player.go(routes.Journey()).go(routes.Home()), STOP_IDS[:3])
    board = player.go(routes.Journey()).page.map
    assert (board.hopping_avatar.seat, list(board.players_by_stop)) == (None, [3])


def test_a_face_is_locked_until_its_stars_are_won(player):
    journey = travelled(player, STOP_IDS[:11])
    player.go(routes.EditPlayer(journey.current_player)).click("Troll")
    assert player.sheet.draft.face != "troll"
    player.click("Cancel")
    Solver(player, "name-03").play()
    assert "New avatar: Troll" in player.words()
    player.go(routes.EditPlayer(journey.current_player)).click("Troll")
    assert player.sheet.draft.face == "troll"


def test_a_day_of_the_past_week_can_be_made_up(player):
    day = date.today() - timedelta(7)
    player.go(routes.Daily(day)).click(player.page.cards[1])
    solver = Solver(player)
    assert player.mode.puzzle == puzzle_bank.daily_puzzles(day)[1]
    solver.play()
    assert solver.stars(f"{day}-waz") == set(Star)
    player.leave()
    assert (player.page.day, player.page.cards[1].accessibleDescription()) == (day, "Waz Baraz. 3 stars")


def test_leaving_a_puzzle_and_coming_back_does_not_undo_its_help(player):
    Solver(player, "name-02")
    player.click("Help: the idea")
    player.leave()
    solver = Solver(player, "name-02")
    solver.play()
    assert solver.stars("name-02") == {Star.SOLVED, Star.FEAT}
    assert "another day" in player.sentence


def test_a_rival_says_if_he_takes_the_colour_and_his_game_can_be_continued(player):
    route = routes.Rival(1, player.model.save_player(Seat(name="Ada", colour=Colour.BLUE)))
    assert any("has your colour" in words for words in player.go(route).words())
    player.click("Start the game")
    player.settle().session.play_chance()
    moves = player.settle().match.moves
    player.go(routes.Home()).go(route).click("Continue")
    assert player.match.moves[: len(moves)] == moves != ()


def test_help_is_on_offer_until_the_puzzle_is_solved(player):
    solver = Solver(player, "name-02")
    assert "hint" in player.page.action_handlers()
    solver.play()
    assert "hint" not in player.page.action_handlers()


def test_a_person_with_hints_gets_one_button_for_help(player):
    seat = JourneyController(player.window.services).current_player
    seat = seat.model_copy(update={"help": Boost(hints=True)})
    player.go(routes.Solve(puzzle_bank.journey_puzzles_by_id()["name-02"], seat)).settle()
    assert player.match.allows_hints(player.match.to_move)
    assert {"Hint", "Help: the idea"} & set(player.words()) == {"Help: the idea"}


def test_in_a_low_window_the_stars_and_the_week_are_in_sight(launch):
    player = launch(size=(792, 440)).go(routes.Daily())
    player.lay_out()
    assert player.page.body.verticalScrollBar().maximum() == 0

"""The journey and the days' puzzles, through the real window."""

import re
from datetime import date, timedelta
from itertools import cycle, product
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.pages.journey.page import JourneyPage
from mdapp.app.widgets.finale import ChampionOverlay
from mdapp.app.widgets.rival import create_duel
from mdapp.core.seats import Boost, Colour, Level, Seat
from mdapp.core.selfplay import next_move
from mdapp.games.dance.puzzles.follow import MaskWitches, PickWitches
from mdapp.games.dance.rules.choices import legal_moves
from mdapp.games.dance.rules.events import TookOff
from mdapp.games.dance.rules.moves import MoveWitch
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.magnets.table.items import MotionArrowItem
from mdapp.games.waz.puzzles.search import worst_case_cost
from mdapp.games.waz.rules.moves import Ask, Guess, PlayCard
from mdapp.journey import puzzle_bank
from mdapp.journey.duel import duel_stars
from mdapp.journey.places import PLACES, STOP_IDS
from mdapp.storage.household.progress import Star
from mdapp.ui.i18n.text import tr_phrase
from mdapp.ui.table.targets import AreaTarget
from tests.hands import Keys, Mouse
from tests.matches import hand_over
from tests.patience import as_long_as
from tests.screens import move_in_crowd
from tests.solver import Solver
from tests.travel import KINDS, first_puzzle, travelled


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


def finish_duel(player, match):
    """Sit down at a game before its last move, and make that."""
    player.go(routes.Play(match.fork(-1))).session.play(match.moves[-1])
    return player.settle()


def won(begun, *, by_rival=False):
    own = len(begun.seats) - 2 + by_rival
    for seed in range(40):
        match, dice = begun.fork(), Random(seed)
        for _ in as_long_as(lambda match=match: not match.is_over):
            match.play(next_move(match, Level.HARD if match.to_move == own else Level.EASY, seed, dice))
        if match.winners == (own,):
            break
    return match


@pytest.mark.parametrize(("kind", "hands"), list(zip(KINDS, cycle([Mouse, Keys]))))
def test_each_kind_is_failed_with_a_reason_and_guessing_earns_only_the_first_star(player, kind, hands):
    stop = "corner-05" if kind == "corner" else first_puzzle(kind).id
    solver = Solver(player, stop, hands)
    verdict = solver.play(lambda: blunder(solver))
    assert (verdict.is_solved, solver.owl, solver.stars(stop)) == (False, tr_phrase(verdict.reason), set())
    if kind == "fit":
        assert any(isinstance(prop, MotionArrowItem) for prop in player.table.scene.temporary_items)
    player.hesitate()
    solver.hands.button("Try again")
    assert player.settle().table.arrow.target is None
    assert "Solve it first time, with no hints" not in player.words()
    assert solver.play().is_solved
    assert solver.stars(stop) == {Star.SOLVED}


@pytest.mark.parametrize("stop", ["follow-07", "name-02", "win-03", "corner-05", "name-08"])
def test_hints_come_in_three_steps_and_say_their_cost_first(player, stop):
    solver, puzzle = Solver(player, stop), puzzle_bank.journey_puzzles_by_id()[stop]
    player.click("Hint (costs a star)")
    assert solver.owl == str(puzzle.IDEAS[puzzle.idea])
    player.click("Another hint")
    assert player.settle().table.arrow.isVisible()
    player.click("Solution (costs a star)")
    player.wait_until(lambda: player.settle().mode.result)
    assert (player.mode.result.is_solved, solver.stars(stop)) == (True, set())
    player.click("My turn")
    solver.play()
    assert solver.stars(stop) == {Star.SOLVED}


def test_a_first_move_that_is_the_whole_solution_is_no_step_of_its_own(player):
    Solver(player, "fit-01")
    assert "Solution (costs a star)" in player.click("Hint (costs a star)").words()


def test_a_gift_can_be_the_solution(player):
    assert Solver(player, "win-11").play().is_solved
    assert any(
        isinstance(event, TookOff) and event.scorer != event.seat == 0 for event in player.match.events
    )


def test_a_double_click_takes_one_hint(player):
    Solver(player, "name-02")
    button = player.button("Hint (costs a star)")
    player.hesitate()
    QTest.mouseDClick(
        player.window.windowHandle(),
        Qt.MouseButton.LeftButton,
        pos=button.mapTo(player.window, button.rect().center()),
    )
    assert player.mode.route.hints == 1


def test_a_solved_dance_cannot_be_followed_fast_from_memory(player):
    Solver(player, "follow-01").play()
    solver = Solver(player, "follow-01")
    solver.make(MaskWitches(is_fast=True))
    solver.play()
    assert solver.stars("follow-01") == {Star.SOLVED, Star.UNAIDED}


def test_a_solved_puzzle_keeps_its_stars_when_its_page_is_built_again(player):
    Solver(player, "name-01").play()
    assert player.go(routes.Go.AGAIN).settle().sentence == "Solved! You have 3 stars for this puzzle."


def test_the_rules_and_the_pause_of_a_puzzle_are_about_that_puzzle(player):
    Solver(player, "fit-02")
    player.page.action_handlers()["pause"]()
    assert "Place 1 magnet without a clump." in player.words()
    assert "Save a copy…" not in player.words()
    assert {"Don't make a clump", "Red and blue"} <= set(player.click("Rules").words())
    assert not any("starts with" in words for words in player.words())


def test_a_dance_to_follow_waits_in_a_pause(player):
    Solver(player, "follow-02")
    player.session.play(MaskWitches())
    player.page.action_handlers()["pause"]()
    made = len(player.match.moves)
    player.settle()
    assert (len(player.match.moves), player.session.is_paused) == (made, True)


def test_next_from_an_old_stop_leads_to_its_own_place(player):
    travelled(player, STOP_IDS[:13])
    player.click("Journey")
    states = [player.button(str(place.name)).accessibleDescription() for place in PLACES[:3:2]]
    assert states == ["11 stars", "Locked"]
    player.click("The village")
    player.click(player.page.map.buttons[1])
    Solver(player).play()
    player.click("Next")
    assert player.page.place.number == 1


def test_a_shown_solution_has_its_arrow_until_the_magnet_is_placed(player):
    player.go(
        routes.Solve(
            puzzle_bank.journey_puzzles_by_id()["fit-01"], travelled(player, ()).current_player, is_shown=True
        )
    )
    player.wait_until(lambda: player.sentence == "Watch!")
    assert isinstance(player.table.arrow.target, AreaTarget)
    player.wait_until(lambda: player.settle().mode.result)
    assert player.table.arrow.target is None


def test_the_fast_dance_earns_the_third_star(player):
    solver = Solver(player, "follow-02")
    solver.make(MaskWitches(is_fast=True))
    solver.play()
    assert solver.stars("follow-02") == set(Star)


def test_a_dance_to_follow_hides_the_colours_until_the_masks_come_off(player):
    Solver(player, "follow-05").make(MaskWitches())
    assert not any(witch.body.tint for witch in player.settle().table.scene.circle.values())
    assert not any(re.search(r", a [\w ]+ witch", spot.name) for spot in player.board.spots)


def test_each_person_has_their_own_place_and_a_shut_stop_says_why(player):
    travelled(player, STOP_IDS[:13])
    player.click("Journey")
    assert (player.page.place.number, list(player.page.map.players_by_stop)) == (2, [2])
    player.click("Change player")
    player.introduce("Kit").click("Skip")
    assert (player.page.place.number, player.page.map.players_by_stop[0][0].name) == (1, "Kit")
    player.click(player.page.map.buttons[5])
    assert "Solve one of the unlocked puzzles first." in player.words()
    assert "Solve 8 more puzzles first." in player.click(player.page.map.buttons[-1]).words()
    player.click("The misty marsh").click(player.page.map.buttons[-1])
    assert "Go back and play the previous rival first." in player.words()


@pytest.mark.parametrize("size", [(1280, 800), (800, 480), (480, 800)], ids=str)
@pytest.mark.parametrize("stop", [0, 10])
def test_no_face_of_fifty_runs_off_the_map(launch, size, stop):
    player = move_in_crowd(launch(size=size))

    def travel(household):
        for seat, done in product(household.players.active, STOP_IDS[:stop]):
            household.progress.add_stars(seat, done, {Star.SOLVED})

    player.model.sync(travel)
    travelled(player, ())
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
    assert str(place.rival.challenge) in player.words()
    player.click("Start the game")
    match = won(player.match.fork(0))
    own = len(match.seats) - 2
    match.update_metadata(hinted=place.number == 2)
    assert str(place.rival.defeat) in finish_duel(player, match).words()
    assert (Star.UNAIDED in journey.player_progress(journey.current_player).stars_at(place.duel_id)) == (
        place.number != 2
    )
    assert not player.window.findChild(ChampionOverlay)
    assert str(place.rival.farewell) in player.click("Next").words()
    assert str(PLACES[place.number].rival.hello) in player.click("Next").words()
    player.click("Next")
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


def test_a_face_is_locked_until_its_stars_are_won_and_can_then_be_worn_at_once(player):
    journey = travelled(player, STOP_IDS[:11])
    player.go(routes.EditPlayer(journey.current_player)).click("Troll")
    assert player.sheet.draft.face != "troll"
    player.click("Cancel")
    Solver(player, "win-03").play()
    assert player.sheet.title == "New avatar: Troll"
    player.click("Use it")
    assert journey.current_player.face == "troll"
    assert player.click("Next").match.seats[0].face == "troll"


def test_a_day_of_the_past_week_can_be_made_up(player):
    day = date.today() - timedelta(7)
    player.go(routes.Daily(day)).click(player.page.cards[1])
    solver = Solver(player)
    assert player.mode.puzzle == puzzle_bank.daily_puzzles(day)[1]
    solver.play()
    assert solver.stars(f"{day}-waz") == set(Star)
    player.leave()
    assert (player.page.day, player.page.cards[1].accessibleDescription()) == (day, "Waz Baraz: 3 stars")


def test_leaving_a_puzzle_and_coming_back_does_not_undo_its_help(player):
    Solver(player, "name-02")
    player.click("Hint (costs a star)")
    player.leave()
    solver = Solver(player, "name-02")
    solver.play()
    assert solver.stars("name-02") == {Star.SOLVED, Star.FEAT}
    assert "Try for the last star tomorrow!" in player.words()


def test_a_challenger_keeps_the_rivals_colour_and_their_game_can_be_continued(player):
    route = routes.Rival(2, player.model.save_player(Seat(name="Ada", colour=PLACES[1].rival.colour)))
    seats = player.go(route).click("Start the game").match.seats
    assert [(seat.name, seat.colour) for seat in seats] == [("Ada", Colour.GREEN), ("Wisp", Colour.BLUE)]
    player.settle().session.play_chance()
    moves = player.settle().match.moves
    player.go(routes.Home()).go(route).click("Continue")
    assert player.match.moves[: len(moves)] == moves != ()


def test_a_hint_against_a_rival_says_its_cost_first(player):
    player.go(routes.Rival(1, travelled(player, ()).current_player)).click("Start the game").settle()
    assert "In this game, a hint costs a star." in player.click("Hint").words()
    assert not player.match.metadata.hinted
    player.click("Hint").wait_until(lambda: player.table.hints.move)
    assert player.match.metadata.hinted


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
    assert {"Hint", "Hint (costs a star)"} & set(player.words()) == {"Hint (costs a star)"}


def test_in_a_low_window_the_stars_and_the_week_are_in_sight(launch):
    player = launch(size=(792, 440)).go(routes.Daily())
    player.lay_out()
    assert player.page.body.verticalScrollBar().maximum() == 0

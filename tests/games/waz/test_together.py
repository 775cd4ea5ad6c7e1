"""All against Old Baraz: its rules, its computers, its review and its table."""

from dataclasses import replace
from functools import cache
from statistics import fmean

import pytest

from mdapp.core.errors import IllegalMoveError, IllegalSetupError
from mdapp.core.match import Match
from mdapp.core.questions import TOGETHER, Draft
from mdapp.core.review import win_chances_by_move
from mdapp.core.seats import Level, Seat
from mdapp.core.selfplay import computer_seats, simulate_game
from mdapp.games.waz.bots import advise, reasons
from mdapp.games.waz.listing import WAZ
from mdapp.games.waz.review import describe
from mdapp.games.waz.rules.events import OpenAnswer, TeamScored
from mdapp.games.waz.rules.moves import Ask, EndTurn, Guess, Options, PlayCard
from mdapp.games.waz.statistics import STATISTICS
from mdapp.games.waz.table import layout
from mdapp.games.waz.table.items import BREW_GREEN, WARNING_COLOUR
from mdapp.games.waz.table.notebook import RuledOutCross
from mdapp.games.waz.ui import UI
from tests.games.waz.table import END, alone, guess, nearly_solved, play, round_with, shown
from tests.matches import forged

THINKERS = [Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT]
WITH_A_COMPUTER = alone(1, level="medium")
TWO_PEOPLE = alone(1, 2)


@pytest.fixture
def player(launch):
    return launch(size=(1024, 640))


def begun(*moves, seats=TWO_PEOPLE):
    return round_with([1, 2], *moves, seats=seats, together="easy")


def near_start():
    """Light Blue is to move from space 15, so that a 6 lands on Start."""
    return begun(play(7), END, play(8), END)


def with_view(match, **changes):
    return forged(match, view=replace(match.view(), **changes))


def solved_by_red(seats):
    """Red has just played the card that leaves only the right pair, and may guess."""
    cards = (play(3), END, play(10), END, play(9), END, play(3), END, play(10), END, play(9))
    return round_with([2, 3], *cards, seats=seats, together="easy")


@cache
def games(players, level, team, count):
    return [
        simulate_game(WAZ, [players] * (team + 1), seed, Options(together=level)) for seed in range(count)
    ]


# The rules.


@pytest.mark.parametrize(
    ("level", "fixed", "head_start"),
    [("easy", (2, True, 15), 2), ("medium", (2, True, 15), 6), ("hard", (3, False, 10), 5)],
)
def test_the_level_alone_sets_the_game_up(level, fixed, head_start):
    match = Match(WAZ, computer_seats([Level.EASY] * 3), Options(together=level))
    played = match.view().options
    assert (played.secrets, played.notebook, played.track) == fixed
    assert (match.view().scores, match.team) == ((head_start, 0, 0), (1, 2))
    assert match.options.as_json() == {"together": level}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"secrets": 2}, '"secrets" can only be 3'),
        ({"notebook": True}, '"notebook" can only be false'),
        ({"track": 21}, '"track" can only be 10'),
        ({"permanent_master": False}, '"permanent_master" can only be true'),
        ({"patience": True}, '"patience" can.t be used'),
        ({"hand_size": 5}, '"hand_size" can.t be used'),
        ({"little_ones": ["red"]}, '"little_ones" can.t be used'),
    ],
    ids=str,
)
def test_an_option_that_contradicts_the_level_is_refused_with_the_cause(options, cause):
    with pytest.raises(IllegalSetupError, match=cause):
        Match(WAZ, computer_seats([Level.EASY] * 3), Options(together="hard", **options))


def test_an_option_that_agrees_with_the_level_changes_nothing():
    agreeing = Options(together="hard", secrets=3, notebook=False, track=10, permanent_master=True)
    assert simulate_game(WAZ, [Level.EASY] * 3, 0, agreeing).moves == games(Level.EASY, "hard", 2, 1)[0].moves


def test_a_right_guess_moves_the_one_cone_and_old_baraz_stays_the_master():
    match = begun(play(3), END)
    assert TeamScored(5, 5) in match.play(Guess(witches=(1, 2)))
    assert (match.summary()["scores"], match.summary()["master"]) == ([2, 5, 5], 0)


@pytest.mark.parametrize(
    ("witches", "winners", "places"), [((1, 2), (1, 2), (2, 1, 1)), ((1, 3), (), (2, 2, 2))]
)
def test_the_team_wins_or_loses_as_one(witches, winners, places):
    match = with_view(begun(), scores=(13, 10, 10))
    match.play(Guess(witches=witches))
    assert (match.to_move, match.winners, match.outcome.places) == (None, winners, places)


def test_an_idea_must_be_a_whole_guess():
    with pytest.raises(IllegalMoveError, match="exactly 2"):
        begun(play(3)).play(EndTurn(idea=(4,)))


# The computers.


def test_everybody_hears_an_answer_and_a_team_mate_uses_it():
    match = near_start()
    match.play(PlayCard(card=6))
    assert match.play(Ask(witch=2)) == (OpenAnswer(1, 2, is_secret_witch=True),)
    match.play(EndTurn())
    cornered = with_view(match, scores=(14, 0, 0), marker_at=20).observation_for(2)
    assert all(2 in advise(cornered, Level.EASY, seed).move.witches for seed in range(10))
    assert str(describe(match, len(match.history) - 2)).endswith("witch 2. The answer is yes.")


@pytest.mark.parametrize("level", THINKERS)
def test_a_computer_never_loses_by_a_card_while_it_could_do_otherwise(level):
    match = with_view(near_start(), scores=(14, 0, 0))
    assert all(advise(match.observation_for(1), level, seed).move.card < 6 for seed in range(5))
    advice = advise(with_view(match, marker_at=19).observation_for(1), level, 0)
    assert (advice.move.do, advice.reason) == ("guess", reasons.LAST_CHANCE)


@pytest.mark.parametrize("level", THINKERS)
def test_a_computer_that_knows_leaves_the_guess_to_a_person_who_is_next(level):
    def move_with(seats):
        return advise(solved_by_red(seats).observation_for(2), level, 0).move

    assert move_with(WITH_A_COMPUTER) == EndTurn(idea=(2, 3))
    assert move_with(alone()) == move_with(TWO_PEOPLE) == Guess(witches=(2, 3))


def test_the_level_of_old_baraz_changes_nothing():
    first, second = (
        simulate_game(WAZ, [level, Level.EASY, Level.EASY], 3, Options(together="easy")).moves
        for level in (Level.RANDOM, Level.EXPERT)
    )
    assert first == second


@pytest.mark.parametrize(
    ("players", "level", "team", "count", "least", "most"),
    [
        (Level.EASY, "easy", 5, 30, 0.55, 1),
        (Level.EASY, "hard", 3, 20, 0, 0.2),
        (Level.MEDIUM, "medium", 2, 60, 0.35, 0.8),
        (Level.EXPERT, "hard", 4, 16, 0.3, 0.85),
        (Level.RANDOM, "medium", 3, 20, 0, 0.1),
    ],
)
def test_the_levels_are_real_and_skill_matters(players, level, count, least, most, team):
    assert least <= fmean(bool(match.winners) for match in games(players, level, team, count)) <= most


# The review.


def test_the_chances_are_shared_and_foretell_the_result():
    late = {True: [], False: []}
    for match in games(Level.MEDIUM, "medium", 2, 60)[:20]:
        chances = list(win_chances_by_move(match))
        assert all(first == second == pytest.approx(1 - baraz) for baraz, first, second in chances)
        assert 0.4 < chances[0][1] < 0.8
        late[bool(match.winners)].append(chances[-10][1])
    assert fmean(late[False]) < 0.4 < 0.7 < fmean(late[True])


def test_nothing_is_told_or_awarded_as_private():
    for match in games(Level.MEDIUM, "medium", 2, 60)[:5]:
        told = [describe(match, index) for index in range(len(match.history))]
        told += [sentence for _, sentence in STATISTICS.give_awards(match.events, match.seats).values()]
        assert not any("in secret" in str(sentence) for sentence in told)


# Set-up and the table.


def test_set_up_seats_old_baraz_and_asks_only_for_the_level():
    mia = (Seat(name="Mia", colour="blue", help={"memory": True, "little_one": True}),)
    answers = {TOGETHER: "hard", "secrets": 2, "track": 21, "patience": True}
    seats, options = UI.setup.seats_and_options(mia, TOGETHER, answers)
    assert ([seat.name for seat in seats], options.as_json()) == (["Old Baraz", "Mia"], {"together": "hard"})
    assert [choice.key for choice in UI.setup.choices(Draft(mia, TOGETHER, answers))] == [TOGETHER]
    assert "You have to remember the clues." in UI.setup.remark(Draft(mia, TOGETHER, answers))
    assert UI.setup.rematch(seats, options)[0] == seats
    assert "isn't in the printed rules" in UI.rulebook(Match(WAZ, seats, options).view())[0].text


def test_an_answer_is_shown_to_all_with_no_curtain_and_goes_into_the_notebook(player):
    player.sit_down(near_start()).click(player.spot("Card 6."))
    player.settle().click(player.spot("Greta"))
    player.watch(2, 0.1)
    assert player.sentence == "No, witch 7 isn't a secret witch."
    assert player.settle().sentence == "Red, play a card."
    assert layout.card_centre(7) in [cross.pos() for cross in shown(player, RuledOutCross)]
    assert [button.text() for button in player.table.frame.prompt.visible_buttons] == ["Guess"]


def test_a_person_is_asked_before_a_computer_could_guess_and_never_counted_down(player):
    player.sit_down(begun(seats=WITH_A_COMPUTER)).session.play(PlayCard(card=5))
    player.watch(5, 0.1)
    assert player.sentence == "Red is thinking…"
    player.sit_down(nearly_solved(seats=WITH_A_COMPUTER, together="easy")).click(player.spot("Card 7."))
    assert player.settle().sentence == "Light Blue, do you want to guess?"
    guess(player, [1, 2])
    assert player.match.view().scores == (2, 5, 5)


def test_a_person_can_see_a_computers_idea_and_guess_it(player):
    player.sit_down(solved_by_red(WITH_A_COMPUTER))
    assert player.sentence == "Red has an idea. Light Blue, guess or play."
    player.click("Show the idea")
    player.click("That's my guess")
    assert player.match.view().scores[1] == 5


@pytest.mark.parametrize(("score", "is_close"), [(11, False), (12, True)])
def test_the_way_to_the_flag_shows_the_race(player, score, is_close):
    scene = player.sit_down(with_view(begun(), scores=(score, 5, 5))).table.scene
    tints = [stones[-1].tint for stones in scene.race.stones]
    assert (tints.count(BREW_GREEN), WARNING_COLOUR in tints) == (score, is_close)
    assert [cone.pos() for cone in scene.cones] == [layout.score_position(score), layout.score_position(5)]
    assert [star.name for star in scene.race.stars.values()] == ["waz/star", "waz/star_unlit"]


@pytest.mark.parametrize(
    ("witches", "text", "is_won", "detail"),
    [
        ([1, 2], "You beat Old Baraz!", True, "Old Baraz was 2 points from the flag."),
        ([1, 3], "Old Baraz reached the flag first this time.", False, "You needed 1 more right guess"),
    ],
)
def test_the_result_is_shared_and_says_how_close_it_was(player, witches, text, is_won, detail):
    guess(player.sit_down(with_view(begun(), scores=(13, 10, 10))), witches)
    result = player.settle().table.presenter.result_text()
    assert (result.text, result.is_celebrated, result.detail.startswith(detail)) == (text, is_won, True)


def test_a_whole_game_can_be_replayed(player):
    match = games(Level.MEDIUM, "medium", 2, 60)[0]
    player.sit_down(match.fork(0))
    overlay = UI.replay_overlay(match, player.table.scene)
    assert all(overlay.describe_move(index) for index in range(len(match.history)))

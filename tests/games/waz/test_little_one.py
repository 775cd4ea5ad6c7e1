"""The little one's edge, open hint and pictures."""

from dataclasses import replace
from statistics import fmean

import pytest

from mdapp.core.errors import IllegalSetupError
from mdapp.core.match import Match
from mdapp.core.questions import PRINTED, SHORT, Draft
from mdapp.core.seats import Colour, Level, Seat
from mdapp.core.selfplay import computer_seats, simulate_game
from mdapp.games.waz.bots import advise
from mdapp.games.waz.bots.memory import MemoryDuration, recall_clues
from mdapp.games.waz.bots.sets import witch_sets
from mdapp.games.waz.listing import WAZ
from mdapp.games.waz.review import describe
from mdapp.games.waz.rules.events import ConeWaited
from mdapp.games.waz.rules.moves import Guess, Options, PlayCard
from mdapp.games.waz.ui import UI
from tests.games.waz.table import END, play, round_with
from tests.matches import forged

LITTLE = {"little_ones": ["light_blue"]}


def at_the_finish():
    """Everybody has had two turns, and the little one, a point from winning, is to move from space 15."""
    match = round_with([3, 16], play(7), END, play(8), END, **LITTLE)
    return forged(match, view=replace(match.view(), scores=(20, 20, 0), turns_owed=()))


def test_only_a_little_ones_own_waz_scores():
    match = round_with([2, 5], play(3), END, play(4), END, play(5), END, **LITTLE)
    assert match.view().scores == (0, 1, 0)


def test_the_cone_waits_before_the_finish_until_everybody_else_has_had_two_turns():
    match = round_with([2, 5], play(3), track=5, **LITTLE)
    assert ConeWaited(1) in match.play(Guess(witches=(2, 5)))
    assert (match.view().scores, match.is_over) == ((0, 4, 0), False)
    assert not match.view().is_wrong_guess_fatal
    assert str(describe(match, 3)) == "Light Blue guesses right, but it's too early to win."


def test_a_waz_wins_before_the_same_card_passes_start():
    match = at_the_finish()
    match.play(PlayCard(card=9))
    assert match.winners == (1,)
    assert (
        str(describe(match, len(match.history) - 1))
        == "Light Blue gets 1 point for a WAZ, and wins the game!"
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"little_ones": ["pink"]}, "nobody plays"),
        ({"little_ones": ["blue"], "permanent_master": True}, "no cards"),
    ],
)
def test_a_little_one_who_plays_no_cards_is_refused(options, cause):
    with pytest.raises(IllegalSetupError, match=cause):
        Match(WAZ, computer_seats([Level.EASY] * 3), Options(**options))


@pytest.mark.parametrize(("players", "track"), [(3, 21), (4, 10), (6, 10)])
def test_the_edge_gives_about_a_fair_share_and_no_early_win(players, track):
    wins = []
    for seed in range(240):
        little = seed % players
        levels = [Level.EASY if seat == little else Level.MEDIUM for seat in range(players)]
        match = simulate_game(WAZ, levels, seed, Options(track=track, little_ones=[list(Colour)[little]]))
        wins.append(little in match.winners)
        cards = [played.seat for played in match.history if isinstance(played.move, PlayCard)]
        assert not wins[-1] or all(cards.count(seat) >= 2 for seat in range(players) if seat != little)
    assert 0.7 <= players * fmean(wins) <= 1.5


def test_an_open_hint_is_short_and_honest_and_only_the_masters_choice_is_secret():
    match, guesses = simulate_game(WAZ, [Level.EASY] * 3, 1), 0
    for earlier in map(match.fork, range(1, len(match.history))):
        is_choosing = match.moves[len(earlier.history)].do == "choose"
        assert match.rules.is_secret_turn(earlier.state) == is_choosing
        if is_choosing:
            continue
        sight = replace(earlier.observation_for(earlier.to_move), is_open=True)
        advice, sets = advise(sight, Level.EXPERT, 0), witch_sets(2)
        assert len(str(advice.reason).split()) <= 5
        left = recall_clues(sight.events, sets, MemoryDuration(), "").candidates
        if isinstance(advice.move, PlayCard) and not any(map(sight.view.is_card_fatal, range(3, 11))):
            told = {
                card: sets.card_information(left, sight.view.marker_at, card)
                for card in sight.view.hands[sight.seat]
            }
            assert told[advice.move.card] == max(told.values())
        if isinstance(advice.move, Guess) and not sight.view.is_last_chance:
            guesses += 1
            assert set(advice.move.witches) == earlier.state.secret_witches
        earlier.play(advice.move)
    assert guesses


@pytest.mark.parametrize(("others", "variant"), [(0, SHORT), (1, SHORT), (2, PRINTED)])
def test_set_up_names_the_edge_and_the_rules_explain_it(qapp, others, variant):
    mia = Seat(name="Mia", colour="pink", help={"little_one": True})
    seats = (mia, *computer_seats([Level.EASY] * others))
    match = Match(WAZ, *UI.setup.seats_and_options(seats, variant))
    assert match.options.little_ones == (Colour.PINK,)
    assert UI.setup.remark(Draft(seats, variant, {})) == "Mia gets 1 point for every WAZ."
    assert "little one" in UI.rulebook(match.view())[1].text


def test_the_table_shows_the_edge_and_the_witches_after_a_winning_waz(launch):
    player = launch().sit_down(at_the_finish())
    assert [each.standing.detail for each in player.table.frame.portraits] == ["Master", "+1 for a WAZ", ""]
    player.click(player.spot("Card 3."))
    assert player.settle().match.winners == (1,)


def test_every_button_of_a_turn_has_a_picture(launch):
    player = launch().sit_down(round_with([3, 20]).fork(1))

    def press(text):
        assert all(action.icon for action in player.settle().table.frame.prompt.prompt_actions)
        player.click(text)

    press("Pick for me")
    player.sit_down(round_with([3, 20], play(7), END, play(8), END))
    press("Light Blue: guess")
    press("Back")
    player.settle().click(player.spot("Card 6."))
    press("Skip")

"""How the computer players of Waz Baraz remember, guess and explain themselves."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

from mdapp.core.seats import Level
from mdapp.core.selfplay import simulate_game
from mdapp.games.waz.bots import advise, reasons
from mdapp.games.waz.bots.memory import recall_clues
from mdapp.games.waz.bots.players import PROFILES
from mdapp.games.waz.bots.sets import witch_sets
from mdapp.games.waz.listing import WAZ
from mdapp.games.waz.notes import current_round_entries
from mdapp.games.waz.rules.circle import WITCHES, jumped_witches, landing_space
from mdapp.games.waz.rules.events import ClueGiven, Guessed, PrivateAnswer, RoundBegan, SecretWitchesPicked
from mdapp.games.waz.rules.moves import Ask, EndTurn, Guess, Options, PickSecrets, PlayCard
from mdapp.games.waz.rules.state import RoundPhase
from tests.games.waz.table import END, play, round_with
from tests.matches import forged

THINKERS = [Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT]


@cache
def turns(level, seed=0, **options):
    """A game for four, as it stood before each move of a seeker."""
    match = simulate_game(WAZ, [level] * 4, seed, Options(**options))
    earlier = map(match.fork, range(len(match.history)))
    return [each for each in earlier if each.view().phase not in (RoundPhase.DEAL, RoundPhase.CHOOSE)]


def fitting(match):
    """The sets that fit all that the mover was told, worked out the slow way."""
    for event in match.observation_for(match.to_move).events:
        match event:
            case RoundBegan():
                sets = list(combinations(WITCHES, match.options.secrets))
            case ClueGiven():
                sets = [each for each in sets if bool(set(each) & set(event.witches)) == event.waz]
            case PrivateAnswer():
                sets = [each for each in sets if (event.witch in each) == event.is_secret_witch]
            case Guessed(right=False):
                sets = [each for each in sets if each != event.witches]
    return sets


def remembered(match, level, **how):
    sets = witch_sets(match.options.secrets)
    return sets.sets_in_mask(
        recall_clues(
            match.observation_for(match.to_move).events, sets, PROFILES[level].memory_duration, "", **how
        ).candidates
    )


def advice_in(match, level, seed=0):
    return advise(match.observation_for(match.to_move), level, seed)


def with_scores(match, master, mover=0):
    view = match.view()
    scores = tuple({view.master: master, view.turn: mover}.get(seat, 0) for seat in range(4))
    return forged(match, view=replace(view, scores=scores))


def last_words(fewest, most):
    """Positions in which the card is played, and so many sets fit."""
    played = (each for seed in range(3) for each in turns(Level.HARD, seed))
    return [
        each
        for each in played
        if each.view().phase is RoundPhase.GUESS_OR_END and fewest <= len(fitting(each)) <= most
    ]


@pytest.mark.parametrize("secrets", [2, 3])
def test_the_expert_keeps_just_the_sets_that_fit(secrets):
    for match in turns(Level.HARD, secrets=secrets)[::3]:
        assert remembered(match, Level.EXPERT) == fitting(match)


def test_weaker_players_forget_more_but_never_rule_out_the_truth():
    lapses = Counter()
    for match in (each for seed in range(3) for each in turns(Level.MEDIUM, seed)[::2]):
        for level in THINKERS:
            sets = remembered(match, level)
            assert tuple(sorted(match.state.secret_witches)) in sets
            lapses[level] += sets != fitting(match)
    assert lapses[Level.EASY] > lapses[Level.MEDIUM] > lapses[Level.HARD] >= lapses[Level.EXPERT] == 0


def test_with_a_notebook_no_open_answer_is_forgotten():
    for match in turns(Level.EASY, notebook=True):
        guess = advice_in(match, Level.EASY).move
        if isinstance(guess, Guess):
            for note in current_round_entries(match.observation_for(None).events):
                if isinstance(note, ClueGiven):
                    assert bool(set(guess.witches) & set(note.witches)) == note.waz
                else:
                    assert guess.witches != note.witches


def test_an_old_master_starts_a_round_knowing_nothing():
    fresh = [each for each in turns(Level.HARD) if isinstance(each.moves[-1], PickSecrets)]
    old_masters = [
        each for each in fresh if SecretWitchesPicked in map(type, each.observation_for(each.to_move).events)
    ]
    assert old_masters
    for match in old_masters:
        assert len(remembered(match, Level.EXPERT)) == 190


@pytest.mark.parametrize("level", Level)
def test_the_master_chooses_unpredictably(level):
    match = turns(Level.HARD)[0].fork(1)
    chosen = [advice_in(match, level, seed).move.witches for seed in range(200)]
    counts = Counter(witch for witches in chosen for witch in witches)
    assert len(set(chosen)) > 100
    assert all(5 < counts[witch] < 40 for witch in WITCHES)


@pytest.mark.parametrize("level", THINKERS)
def test_the_private_question_is_used(level):
    asking = [
        each for seed in range(3) for each in turns(Level.HARD, seed) if each.view().phase is RoundPhase.ASK
    ]
    assert asking
    for match in asking:
        assert (advice_in(match, level).move.witch is not None) or len(fitting(match)) == 1


def test_the_expert_guesses_before_he_is_sure_but_not_blindly():
    early = [advice_in(each, Level.EXPERT).move for each in last_words(2, 4)]
    assert sum(isinstance(move, Guess) for move in early) > len(early) / 2
    assert all(
        advice_in(with_scores(each, 0), Level.EXPERT).move == EndTurn() for each in last_words(40, 190)
    )


@pytest.mark.parametrize("level", THINKERS)
def test_nobody_risks_a_long_shot_that_would_hand_the_master_the_game(level):
    for match in last_words(5, 9):
        if match.view().marker_at < 8:
            assert advice_in(with_scores(match, master=19, mover=0), level).move == EndTurn()


def test_the_expert_takes_a_long_shot_at_the_win_when_the_next_lap_would_end_the_game():
    late = [each for each in last_words(5, 20) if each.view().marker_at >= 18]
    assert late
    for match in late:
        assert isinstance(advice_in(with_scores(match, master=20, mover=16), Level.EXPERT).move, Guess)


def is_true(advice, match):
    view, sets, move = match.view(), fitting(match), advice.move

    def split(witches):
        yes = sum(not set(each).isdisjoint(witches) for each in sets)
        return yes, len(sets) - yes

    def says(reason):
        return advice.reason == reason

    match move:
        case Guess():
            return move.witches in sets and (says(reasons.RISKY_GUESS) if sets[1:] else says(reasons.CERTAIN))
        case Ask(witch=None):
            return len(sets) == 1 and says(reasons.NO_QUESTION)
        case Ask(witch=witch):
            return min(split([witch])) == max(min(split([each])) for each in WITCHES) and says(reasons.ASK)
        case PlayCard(card=card):
            yes, no = split(jumped_witches(view.marker_at, card))
            best = max(min(split(jumped_witches(view.marker_at, each))) for each in view.hands[view.turn])
            return (
                (says(reasons.QUESTION) and landing_space(view.marker_at, card) == 0)
                or (says(reasons.MOST_INFORMATIVE) and min(yes, no) == best > 0)
                or (says(reasons.HELPS_RIVALS_LESS) and min(yes, no) < best)
                or (says(reasons.LEAST_HARM) and best == 0)
            )
    return says(reasons.WAIT)


@pytest.mark.parametrize("options", [{}, {"secrets": 3, "patience": True, "track": 12}], ids=str)
def test_every_hint_gives_a_true_reason(options):
    for match in turns(Level.HARD, **options):
        assert is_true(advice_in(match, Level.EXPERT), match)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("secrets", [2, 3])
def test_the_expert_never_passes_the_start_with_a_card_that_asks_no_more_than_landing_on_it(seed, secrets):
    witches = Random(seed).sample(range(1, 21), secrets)
    match = round_with(witches, play(7), END, play(9), END, secrets=secrets)
    view = replace(match.view(), hands=((), (5, 6), (5, 6)))
    assert advise(replace(match.observation_for(1), view=view), Level.EXPERT, seed).move == PlayCard(card=5)

"""Plants one blunder in a game between experts. Each sort is told by the rules alone, not by the coach."""

from itertools import combinations, starmap
from random import Random

import numpy as np

from mdapp.core.coach import Fault
from mdapp.core.match import Match
from mdapp.core.review import Coaching
from mdapp.core.seats import Level
from mdapp.core.selfplay import next_move
from mdapp.games.dance.bots.evaluation import fitted_weights
from mdapp.games.dance.bots.positions import simulator_for
from mdapp.games.dance.bots.search import play_best_moves
from mdapp.games.dance.rules.board import SPACES, min_takeoff_roll
from mdapp.games.dance.rules.choices import legal_moves
from mdapp.games.dance.rules.moves import MoveWitch, Takeoff
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.magnets.rules.spots import clamp_inside, random_spot
from mdapp.games.waz.bots.memory import MemoryDuration, recall_clues
from mdapp.games.waz.bots.sets import witch_sets
from mdapp.games.waz.rules.circle import WITCHES, reaches_start
from mdapp.games.waz.rules.moves import Ask, EndTurn, Guess, PlayCard
from mdapp.games.waz.rules.state import RoundPhase
from mdapp.physics.magnet import Magnet
from tests.patience import as_long_as


def wrong_takeoff(match, expert):
    takeoffs = (move for move in legal_moves(match.view()) if isinstance(move, Takeoff))
    return [move for move in takeoffs if match.state.circle[move.space] != move.strip]


def missed_takeoff(match, expert):
    """A team's witch can wait for the next player's roll, so only a race has this."""
    if match.team or not isinstance(expert, Takeoff):
        return []
    return [move for move in _witch_moves(match) if move.space != expert.space]


def past_her_cliff(match, expert):
    view, circle = match.view(), match.state.circle
    own = (move for move in _witch_moves(match) if view.dawn or circle[move.space] == view.colours[view.turn])
    return [move for move in own if min_takeoff_roll(move.space, circle[move.space]) <= view.die]


def easy_win_left(match, expert):
    """The next player's last witch takes off on a 3 or more, and the expert moves her past her cliff."""
    view, rival = match.view(), (match.to_move + 1) % len(match.seats)
    if view.dawn or not isinstance(expert, MoveWitch) or len(view.cliffs[rival]) < view.goal - 1:
        return []
    colour = match.state.circle[expert.space]
    if colour != view.colours[rival] or min_takeoff_roll(expert.space, colour) > min(3, view.die):
        return []
    moves = _witch_moves(match)
    return [move for move in moves if expert.space not in (move.space, (move.space + view.die) % SPACES)]


def _witch_moves(match):
    return [move for move in legal_moves(match.view()) if isinstance(move, MoveWitch)]


def _candidates(match):
    sets = witch_sets(match.view().options.secrets)
    return sets, recall_clues(
        match.observation_for(match.to_move).events, sets, MemoryDuration(), ""
    ).candidates


def ruled_out_guess(match, expert):
    if not match.view().can_guess:
        return []
    sets, candidates = _candidates(match)
    return [Guess(witches=each) for each in sets.sets_in_mask(~candidates)[::17]]


def wild_guess(match, expert):
    if not match.view().can_guess or isinstance(expert, Guess):
        return []
    sets, candidates = _candidates(match)
    return [Guess(witches=each) for each in sets.sets_in_mask(candidates)[:3] if candidates.bit_count() >= 12]


def sure_guess_missed(match, expert):
    view = match.view()
    if view.phase is not RoundPhase.GUESS_OR_END or view.team or view.next_player == view.turn:
        return []
    return [EndTurn()] if _candidates(match)[1].bit_count() == 1 else []


def dull_card(match, expert):
    if not isinstance(expert, PlayCard):
        return []
    (sets, candidates), at = _candidates(match), match.view().marker_at
    bits = {card: sets.card_information(candidates, at, card) for card in match.view().hands[match.to_move]}
    if bits[expert.card] < 0.8 or reaches_start(at, expert.card):
        return []
    return [PlayCard(card=card) for card in bits if not bits[card]]


def fatal_card(match, expert):
    view = match.view()
    if view.phase is not RoundPhase.PLAY or (
        isinstance(expert, PlayCard) and view.is_card_fatal(expert.card)
    ):
        return []
    return [PlayCard(card=card) for card in view.hands[view.turn] if view.is_card_fatal(card)]


def no_question(match, expert):
    is_open = isinstance(expert, Ask) and 1 < _candidates(match)[1].bit_count() <= 30
    return [Ask(witch=None)] if is_open else []


def _if_lost(match, expert, magnets):
    """Where the expert's own magnet holds, the moves to those of these places that lose some."""
    view = match.view()
    if len(expert.rest) <= len(view.table):
        return []
    moves = (
        match.rules.complete(view, Place.from_magnet(clamp_inside(each, view.outline))) for each in magnets
    )
    return [move for move in moves if len(move.rest) <= len(view.table)]


def _near_another(match, expert, millimetres):
    last = match.view().table[-2:]
    return _if_lost(
        match, expert, [each._replace(x=each.x + millimetres, size=_size_of(expert)) for each in last]
    )


def _size_of(move):
    return (*move.at, 1.0)[3]


def right_beside_another(match, expert):
    return _near_another(match, expert, 24)


def too_close(match, expert):
    return _near_another(match, expert, 36)


# These were written after the coach, and it has not been tuned to them.


def longest_way_round(match, expert):
    """A team is left with 15 more spaces to go. In a race that costs little, as rivals undo it anyway."""
    if not (match.team and isinstance(expert, MoveWitch)):
        return []

    def way(move):
        return sum(starmap(min_takeoff_roll, _after(match, move).state.circle.items()))

    return [move for move in _witch_moves(match) if way(move) >= way(expert) + 15]


def costly_in_playouts(match, expert):
    """Any move at all, if it wins 15 in 100 fewer playouts than the expert's. Bigger tables take too long."""
    if match.team or len(match.seats) > 4:
        return []
    move = Random(len(match.history)).choice(legal_moves(match.view()))
    is_costly = move != expert and _share_won(match, expert) - _share_won(match, move) >= 0.15
    return [move] if is_costly else []


def _share_won(match, move, playouts=300):
    seat, after, dice = match.to_move, _after(match, move), np.random.default_rng(0)
    if after.is_over:
        return float(seat in after.winners)
    simulator, wins = simulator_for(after.view()), 0
    weights = fitted_weights(simulator.seats)
    games = simulator.encode_position(after.view(), after.state.circle).select_rows(np.zeros(playouts, int))
    for turn in range(after.to_move, 1000):
        rolls = dice.integers(1, 7, len(games.needs))
        games, _ = play_best_moves(weights, simulator, games, turn % simulator.seats, rolls)
        wins += (games.needs[:, seat] <= 0).sum()
        games = games.select_rows((games.needs > 0).all(1).nonzero()[0])
        if not len(games.needs):
            break
    return wins / playouts


def _after(match, move):
    after = match.fork()
    after.play(move)
    return after


def win_thrown_away(match, expert):
    is_win = isinstance(expert, Takeoff) and match.to_move in _after(match, expert).winners
    return [move for move in legal_moves(match.view()) if is_win and not isinstance(move, Takeoff)]


def one_witch_off(match, expert):
    """A sure guess, with one witch changed for her neighbour."""
    if not isinstance(expert, Guess) or _candidates(match)[1].bit_count() > 1:
        return []
    first, *others = expert.witches
    return [
        Guess(witches=(near, *others)) for near in (first - 1, first + 1) if near in {*WITCHES} - {*others}
    ]


def answered_question(match, expert):
    if not isinstance(expert, Ask):
        return []
    sets, candidates = _candidates(match)
    known = [witch for witch in WITCHES if not candidates & sets.mask_by_witch[witch]]
    return [Ask(witch=witch) for witch in known if candidates.bit_count() > 1]


def careless_drop(match, expert):
    view = match.view()
    return _if_lost(match, expert, [random_spot(view.outline, Random(len(match.history)), _size_of(expert))])


def between_two(match, expert):
    pairs = sorted(combinations(match.view().table, 2), key=lambda pair: pair[0].distance(pair[1]))[:1]
    middles = [Magnet((a.x + b.x) / 2, (a.y + b.y) / 2, 0, _size_of(expert)) for a, b in pairs]
    return _if_lost(match, expert, middles)


SORTS = {
    "dance": (wrong_takeoff, missed_takeoff, past_her_cliff, easy_win_left),
    "waz": (ruled_out_guess, wild_guess, sure_guess_missed, dull_card, fatal_card, no_question),
    "magnets": (right_beside_another, too_close),
}
UNTUNED_SORTS = {
    "dance": (longest_way_round, costly_in_playouts, win_thrown_away),
    "waz": (one_witch_off, answered_question),
    "magnets": (careless_drop, between_two),
}


def planted(game: Match, sort, seed, most=1):
    """Yield the experts' game up to a place where this sort of blunder was possible, with one made there."""
    rng = Random(seed)
    for index in rng.sample(range(len(game.history)), len(game.history)):
        before, expert = game.fork(index), game.history[index].move
        if not most:
            return
        if before.chance_move(rng) or expert.do == "time_up":
            continue
        if blunders := [move for move in sort(before, expert) if move != expert]:
            before.play(rng.choice(blunders))
            most -= 1
            yield before


def is_last_move_blamed(match):
    verdict = Coaching(match).judge(len(match.history) - 1)
    return isinstance(verdict, Fault) and verdict.is_mistake


def hinted_game(match, seed):
    """Play a match to its end by hints alone, each with a fresh seed. A little one gets her own."""
    dice = Random(seed)
    for _ in as_long_as(lambda: not match.is_over and len(match.history) < 2000, 2001):
        seat = match.to_move
        is_open = match.seats[seat].colour in match.options.little_ones
        if is_open and not (match.chance_move(Random(0)) or match.rules.is_secret_turn(match.state)):
            match.play(
                match.game.advise(match.open_observation_for(seat), Level.EXPERT, dice.getrandbits(32)).move
            )
        else:
            match.play(next_move(match, Level.EXPERT, dice.getrandbits(32), dice))
    return match

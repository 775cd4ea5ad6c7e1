"""The plain players that the experts are measured against. Each is a function of a sight and a seed."""

from random import Random

from mdapp.games.dance.bots.memory import MemoryErrorRates, recall_colours
from mdapp.games.dance.rules.board import min_takeoff_roll
from mdapp.games.dance.rules.choices import legal_moves
from mdapp.games.dance.rules.play import DanceRules
from mdapp.games.dance.rules.state import State
from mdapp.games.magnets.bots.perception import candidate_spots, gaps, magnet_at, sample_spots
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.magnets.rules.spots import with_hand_wobble
from mdapp.games.waz.bots import memory
from mdapp.games.waz.bots.sets import split_imbalance, witch_sets
from mdapp.games.waz.rules.circle import WITCHES
from mdapp.games.waz.rules.moves import Ask, EndTurn, Guess, PickSecrets, PlayCard
from mdapp.games.waz.rules.state import RoundPhase

WAY_FROM_START = 29
TAKEOFF = 6  # pips that a takeoff is worth beyond the way itself


def _rng(sight, seed):
    return Random(f"{seed}/{sight.seat}/{len(sight.events)}")


def one_move(sight, seed):
    """Magic Dance: remembers every witch, shortens his own way home and lengthens the leader's."""
    circle = {
        space: belief.colour for space, belief in recall_colours(sight, MemoryErrorRates(), seed).items()
    }
    state, rng = State(sight.view, circle), _rng(sight, seed)

    def worth(move):
        ways = _ways_home(DanceRules().apply(state, move)[0])
        own = ways.pop(sight.seat)
        return own == 0, min(ways) > 0, min(ways) - own, rng.random()

    return max(legal_moves(sight.view), key=worth)


def _ways_home(state):
    """For each seat, the pips that the nearest witches it needs have still to go."""
    view = state.view
    ways = {colour: [WAY_FROM_START] * count for colour, count in view.waiting.items()}
    for space, colour in state.circle.items():
        ways[colour].append(min_takeoff_roll(space, colour))
    neutral = [way for colour in view.options.neutrals for way in ways[colour]]
    return [
        sum(way + TAKEOFF for way in sorted(ways[colour] + neutral)[: view.goal - len(strip)])
        for colour, strip in zip(view.colours, view.cliffs, strict=True)
    ]


def halver(sight, seed):
    """Waz Baraz: remembers every answer, halves the candidates, and guesses once there are two."""
    view, rng = sight.view, _rng(sight, seed)
    if view.phase is RoundPhase.CHOOSE:
        return PickSecrets(witches=tuple(rng.sample(WITCHES, view.options.secrets)))
    sets = witch_sets(view.options.secrets)
    candidates = memory.recall_clues(sight.events, sets, memory.MemoryDuration(), "").candidates
    if view.phase is RoundPhase.ASK:
        return Ask(witch=sets.most_informative_witch(candidates))
    if view.can_guess and candidates.bit_count() <= (1 if view.phase is RoundPhase.PLAY else 2):
        return Guess(witches=rng.choice(sets.sets_in_mask(candidates)))
    if view.phase is RoundPhase.GUESS_OR_END:
        return EndTurn()
    waz = sets.waz_masks[view.marker_at]
    return PlayCard(card=min(view.hands[sight.seat], key=lambda card: split_imbalance(candidates, waz[card])))


def widest_gap(sight, seed):
    """Magnetic Chess: finds the widest gap with a perfect eye, and lets go at any heading."""
    view, rng = sight.view, _rng(sight, seed)
    spots = candidate_spots(view.outline, 1.0)
    spots = sample_spots(spots, len(spots), rng)
    aim = magnet_at(spots[gaps(view.table, spots).argmax()], rng.uniform(0, 360), 1.0)
    return Place.from_magnet(with_hand_wobble(aim, view.outline, rng))

"""The plain players that the experts are measured against. Each is a function of a sight and a seed."""

from random import Random

from mdapp.games.dance.bots.memory import Lapses, recall
from mdapp.games.dance.rules.board import pips_to_strip
from mdapp.games.dance.rules.choices import legal_moves
from mdapp.games.dance.rules.play import DanceRules
from mdapp.games.dance.rules.state import State
from mdapp.games.magnets.bots.eye import gaps, glance, spots_in, stone_at
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.magnets.rules.spots import wobbled
from mdapp.games.waz.bots import memory
from mdapp.games.waz.bots.sets import imbalance, sets_of
from mdapp.games.waz.rules.circle import WITCHES
from mdapp.games.waz.rules.moves import Ask, Choose, End, Guess, Play
from mdapp.games.waz.rules.state import Phase

WAY_FROM_START = 29
TAKEOFF = 6  # pips that a takeoff is worth beyond the way itself


def _rng(sight, seed):
    return Random(f"{seed}/{sight.seat}/{len(sight.events)}")


def one_move(sight, seed):
    """Magic Dance: remembers every witch, shortens his own way home and lengthens the leader's."""
    circle = {space: belief.colour for space, belief in recall(sight, Lapses(), seed).items()}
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
        ways[colour].append(pips_to_strip(space, colour))
    neutral = [way for colour in view.options.neutrals for way in ways[colour]]
    return [
        sum(way + TAKEOFF for way in sorted(ways[colour] + neutral)[: view.goal - len(strip)])
        for colour, strip in zip(view.colours, view.strips, strict=True)
    ]


def halver(sight, seed):
    """Waz Baraz: remembers every answer, halves the candidates, and guesses once there are two."""
    view, rng = sight.view, _rng(sight, seed)
    if view.phase is Phase.CHOOSE:
        return Choose(witches=tuple(rng.sample(WITCHES, view.options.secrets)))
    sets = sets_of(view.options.secrets)
    candidates = memory.recall(sight.events, sets, memory.Span(), "").candidates
    if view.phase is Phase.ASK:
        return Ask(witch=sets.most_telling_witch(candidates))
    if view.can_guess and candidates.bit_count() <= (1 if view.phase is Phase.PLAY else 2):
        return Guess(witches=rng.choice(sets.listed(candidates)))
    if view.phase is Phase.LAST_WORD:
        return End()
    waz = sets.waz[view.marker_at]
    return Play(card=min(view.hands[sight.seat], key=lambda card: imbalance(candidates, waz[card])))


def widest_gap(sight, seed):
    """Magnetic Chess: finds the widest gap with a perfect eye, and lets go at any heading."""
    view, rng = sight.view, _rng(sight, seed)
    spots = spots_in(view.outline, 1.0)
    spots = glance(spots, len(spots), rng)
    aim = stone_at(spots[gaps(view.table, spots).argmax()], rng.uniform(0, 360), 1.0)
    return Place.of(wobbled(aim, view.outline, rng))

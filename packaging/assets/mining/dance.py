"""Mines the puzzles of Magic Dance: witches to follow, and races to win or to stop."""

from collections.abc import Sequence
from itertools import compress, product
from random import Random

from mdapp.core.events import Event
from mdapp.core.seats import Colour, Seat
from mdapp.games.dance.listing import DANCE
from mdapp.games.dance.puzzles.fog import FogPuzzle
from mdapp.games.dance.puzzles.follow import FollowWitchesPuzzle
from mdapp.games.dance.puzzles.race import RacePosition, is_forced_win, winning_moves
from mdapp.games.dance.puzzles.stop import StopPuzzle
from mdapp.games.dance.puzzles.win import WinPuzzle
from mdapp.games.dance.rules.board import SPACES, TAKEOFF_SPACE, min_takeoff_roll, shove_hops
from mdapp.games.dance.rules.events import Moved, Shoved
from mdapp.games.dance.rules.moves import MoveWitch, Roll

LONGEST_DANCE = 18.5  # seconds by the estimate, which keeps the window's own under 20
FOG_SPACES = 13


def seconds_to_watch(events: Sequence[Event]) -> float:
    """Estimate how long the window takes to show a dance."""
    moves = sum(0.9 + 0.15 * len(each.path) for each in events if isinstance(each, Moved))
    return 0.8 + moves + sum(2.4 + 0.8 * len(each.hops) for each in events if isinstance(each, Shoved))


def follow(rng: Random, grade: float) -> FollowWitchesPuzzle | None:
    """Try to make a puzzle in which the witches start close together, and the moves keep them so."""
    players = 3 if grade < 0.75 else 4
    each = min(4 if players == 3 else 3, 1 + int(3.4 * grade + 0.6 * rng.random()))
    colours, first = tuple(rng.sample(list(Colour), players)), rng.randrange(SPACES)
    spaces = rng.sample(range(first, first + players * each + 7), players * each)
    circle = {space % SPACES: colour for space, colour in zip(spaces, colours * each, strict=True)}
    in_order, home = dict(sorted(circle.items())), (0,) * players
    puzzle = FollowWitchesPuzzle(
        id="", idea="alone", colours=colours, neutrals=(), circle=in_order, home=home, goal=each, moves=()
    )
    match = puzzle.start_attempt(DANCE, Seat(name="", colour=colours[0]), is_shown=True)
    own: list[list[int]] = [[space] for space, colour in circle.items() if colour == colours[0]]
    passes = 0
    for _ in range(players * (1 + round(1.7 * grade)) if players == 3 else 8):
        die, now = rng.randint(1, 6), dict(match.state.circle)
        ahead = {at: [(at + step) % SPACES for step in range(1, die + 1)] for at in now}
        passed = {at: [now[to] for to in ahead[at] if to in now] for at in now}
        involves_own = {at: colours[0] in (now[at], *passed[at]) for at in now}
        weights = [(1 + 3 * len(passed[at])) * (2 if involves_own[at] else 1) for at in now]
        match.play(Roll(die=die))
        moved, *shove = match.play(MoveWitch(space=rng.choices(list(now), weights)[0]))
        assert isinstance(moved, Moved)
        passes += bool(passed[moved.space]) and involves_own[moved.space]
        ends = {moved.space: moved.path[-1]}
        ends |= {each.space: each.hops[-1] for each in shove if isinstance(each, Shoved)}
        for path in own:
            if path[-1] in ends:
                path.append(ends[path[-1]])
    if passes < 1 + 5 * grade or max(map(len, own)) < 2:
        return None
    shoves = [event for event in match.events if isinstance(event, Shoved)]
    if seconds_to_watch(match.events) > LONGEST_DANCE:
        return None
    ends_at = {path[-1] for path in own}
    own_shoves = [shove for shove in shoves if shove.colour == colours[0]]
    others_at = match.view().taken - ends_at
    ideas = {
        "bounce": any(len(shove.hops) > 1 for shove in own_shoves),
        "row": any({(at + step) % SPACES for step in (-1, 1)} <= others_at for at in ends_at),
        "twins": any((at + 1) % SPACES in ends_at for at in ends_at),
        "still": any(len(path) == 1 for path in own),
        "shoved": bool(own_shoves),
        "shover": any(
            shove.space in path[1:] for shove in shoves if shove.colour != colours[0] for path in own
        ),
        "runner": each > 1 and any(len(path) > 3 and 13 < (path[-1] - path[0]) % SPACES < 28 for path in own),
        "overtake": passes > 1,
        "alone": each == 1,
    }
    true = [idea for idea, holds in ideas.items() if holds]
    moves = tuple(match.moves[2:])
    return puzzle.model_copy(update={"moves": moves, "idea": rng.choice(true[:3])}) if true else None


def fog(rng: Random, grade: float) -> FogPuzzle | None:
    """Try to make a dance of a move for each seat. From a low grade on, the fog hides all of it."""
    colours, first = tuple(rng.sample(list(Colour), 3 + (grade > 0.7))), rng.randrange(SPACES)
    witches = [*colours, *colours[1:]][: 3 + round(2.6 * grade)]
    starts = rng.sample(range(first, first + len(witches) + 2), len(witches))
    now, visited, moves = list(starts), set(starts), list[Roll | MoveWitch]()
    for die in rng.sample(range(1, 7), len(colours)):
        mover = rng.randrange(len(now))
        moves += [Roll(die=die), MoveWitch(space=now[mover] % SPACES)]
        now[mover] += die
        visited.add(now[mover])
    hidden = range(first + (len(witches) + 2) * (grade < 0.1), first + FOG_SPACES)
    puzzle = FogPuzzle(
        id="",
        idea="count",
        colours=colours,
        neutrals=(),
        circle=dict(sorted((at % SPACES, colour) for at, colour in zip(starts, witches, strict=True))),
        home=(0,) * len(colours),
        goal=2,
        moves=tuple(moves),
        fog=tuple(space % SPACES for space in hidden),
    )
    if max(visited) not in hidden or len(set(now)) < len(now) or any(puzzle.find_defects(DANCE)):
        return None
    ideas = {
        "blocked": len(
            _answers_in_any_order(starts, now, [move.die for move in moves if isinstance(move, Roll)])
        )
        > 1,
        "stranger": starts[0] in now[1:],
        "still": now[0] == starts[0],
        "twice": now[0] - starts[0] not in (move.die for move in moves if isinstance(move, Roll)),
        "overtake": sorted(now).index(now[0]) != sorted(starts).index(starts[0]),
        "count": True,
    }
    return puzzle.model_copy(update={"idea": next(idea for idea, holds in ideas.items() if holds)})


def _answers_in_any_order(starts: list[int], ends: list[int], dice: list[int]) -> set[int]:
    """Return where the first witch could have ended if no witch were ever in another's way."""
    answers = set()
    for movers in product(range(len(starts)), repeat=len(dice)):
        places = [
            at + sum(compress(dice, (each == index for each in movers))) for index, at in enumerate(starts)
        ]
        if sorted(places) == sorted(ends):
            answers.add(places[0])
    return answers


def stop(rng: Random, grade: float) -> StopPuzzle | None:
    """Try to make a position for two, in which the rival needs one more witch."""
    own, rival, *neutrals = rng.sample(list(Colour), 4)
    witches = (own, own, rival, *neutrals[: 1 + rng.randrange(2)])
    near = rng.choice(witches[2:])
    spaces = [TAKEOFF_SPACE[rng.choice((near, each))] - rng.randint(-2, 9) for each in witches]
    circle = {space % SPACES: colour for space, colour in zip(spaces, witches, strict=True)}
    puzzle = StopPuzzle(
        id="",
        idea="past",
        colours=(own, rival),
        neutrals=tuple(neutrals),
        circle=dict(sorted(circle.items())),
        home=(1, 2),
        goal=3,
        dice=tuple(rng.randint(1, 6) for _ in range(2 if grade < 0.5 else 4)),
    )
    race = puzzle.as_race_position
    if len(circle) < len(witches) or len(winning := winning_moves(race)) != 1 or winning[0][1]:
        return None
    space, (die, reply, *_) = winning[0][0], race.dice
    threats = [at for at, colour in circle.items() if colour != own and min_takeoff_roll(at, colour) <= reply]
    is_shove = (space + die) % SPACES in circle
    ideas = {
        "both": len(threats) > 1,
        "shove": is_shove and (space + die) % SPACES in threats,
        "past": space in threats and not is_shove,
        "closer": circle[space] != own and not is_shove and die < min_takeoff_roll(space, circle[space]) < 12,
    }
    idea = next((idea for idea, holds in ideas.items() if holds), None)
    return puzzle.model_copy(update={"idea": idea}) if idea else None


def win(rng: Random, grade: float) -> WinPuzzle | None:
    """Try to make a late position, with most witches near their cliffs or just past them."""
    players = rng.choice((2, 3, 3)) if grade > 0.3 else 3
    turns = 2 if grade < 0.7 else 3
    *colours, one, other = rng.sample(list(Colour), players + 2)
    neutrals, goal = [one, other] if players == 2 else [], 2 if grade < 0.3 else rng.choice((3, 4))
    needs = [rng.randint(1, min(goal, turns))] + [rng.randint(1, 1 + (grade > 0.15)) for _ in colours[1:]]
    circle: dict[int, Colour] = {}
    for colour, count in zip([*colours, *neutrals], [*needs, 2, 2], strict=False):
        for _ in range(count):
            near = colour if rng.random() < 0.65 else colours[0]
            circle[(TAKEOFF_SPACE[near] - rng.randint(-7, 9)) % SPACES] = colour
    if len(circle) < sum(needs) + 2 * len(neutrals):
        return None
    dice = tuple(rng.randint(1, 6) for _ in range(players * (turns - 1) + 1))
    puzzle = WinPuzzle(
        id="",
        idea="onward",
        colours=tuple(colours),
        neutrals=tuple(neutrals),
        circle=dict(sorted(circle.items())),
        home=tuple(goal - need for need in needs),
        goal=goal,
        dice=dice,
    )
    race = puzzle.as_race_position
    if len(winning := winning_moves(race)) != 1 or is_forced_win(race._replace(dice=dice[:-players])):
        return None
    idea = _idea(race, *winning[0])
    is_plain = idea == "onward"
    return puzzle.model_copy(update={"idea": idea}) if idea and (grade < 0.1 or not is_plain) else None


def _idea(race: RacePosition, space: int, cliff: Colour | None) -> str | None:
    circle, own, die = dict(race.circle), race.colours[0], race.dice[0]
    colour, goal = circle[space], (space + die) % SPACES
    fliers = [at for (at, onto), _ in race.successors() if onto == circle[at]]
    if cliff and cliff != colour:
        return "gift"
    if cliff:
        return "neutral" if cliff != own else "order" if len(fliers) > 1 else None
    if shoved := circle.get(goal):
        hops = shove_hops(goal, circle.keys() - {space})
        return "bounce" if len(hops) > 1 else "back" if shoved in (own, *race.neutrals) else "shove"
    if colour in race.colours[1:] and die >= min_takeoff_roll(space, colour):
        return "past"
    if fliers:
        return "patience"
    if colour in race.neutrals and die < min_takeoff_roll(space, colour) <= die + 12:
        return "neutral"
    if colour == own:
        return "onward"
    standing = race._replace(turn=1, dice=race.dice[1:])
    threatens = any(circle.get((space + roll) % SPACES) == own for roll in race.dice[1 : len(race.colours)])
    return "wait" if is_forced_win(standing) else "disarm" if threatens else None

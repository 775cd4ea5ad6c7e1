"""The computer players of Magnetic Chess."""

from dataclasses import dataclass
from random import Random

from mdapp.core.bots import Advice, Sight
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.seats import Level
from mdapp.games.magnets.bots import expert
from mdapp.games.magnets.bots.eye import calmest, gaps, glance, misjudged, spots_in, stone_at
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.magnets.rules.spots import random_spot, wobbled
from mdapp.games.magnets.rules.state import View
from mdapp.physics.stone import Stone

ANY_SPOT = phrase("Magnets", "Why not try here?")
WIDE_GAP = phrase("Magnets", "This looks like the widest gap.")
CALM_SPOT = phrase("Magnets", "Turned like this, a stone should disturb its neighbours least here.")

_ROOMY = 70.0  # mm: a gap in which to be rid of a large stone


@dataclass(frozen=True)
class Style:
    """How many spots a player looks at, and how far off he sees each stone's place and heading.
    With no `degrees` he pays no heed to the poles."""

    looks: int
    millimetres: float
    degrees: float | None = None


STYLES = {
    Level.EASY: Style(looks=20, millimetres=7.0),
    Level.MEDIUM: Style(looks=80, millimetres=3.0),
    Level.HARD: Style(looks=200, millimetres=1.0, degrees=6.0),
}


def advise(sight: Sight[View], level: Level, seed: int) -> Advice:
    view, rng = sight.view, Random(f"{seed}/{sight.seat}/{len(sight.events)}")
    if level is Level.RANDOM:
        aim, reason = random_spot(view.outline, rng, rng.choice(view.choices)), ANY_SPOT
    elif level is Level.EXPERT:
        aim, reason = expert.aim(view, rng)
    else:
        aim, reason = _by_eye(view, STYLES[level], rng)
    return Advice(Place.of(wobbled(aim, view.outline, rng)), reason)


def _by_eye(view: View, style: Style, rng: Random) -> tuple[Stone, Phrase]:
    table = misjudged(view.table, style.millimetres, style.degrees or 0.0, rng)
    size = view.choices[-1]
    if gaps(table, spots_in(view.outline, size)).max() < _ROOMY:
        size = view.choices[0]
    spots = glance(spots_in(view.outline, size), style.looks, rng)
    if style.degrees is None or not table:
        return stone_at(spots[gaps(table, spots).argmax()], rng.uniform(0, 360), size), WIDE_GAP
    headings, strain = calmest(table, spots, size)
    best = strain.argmin()
    return stone_at(spots[best], headings[best], size), CALM_SPOT

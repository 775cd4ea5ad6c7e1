"""The tables at which speed is measured, and the stopwatch."""

import time
from random import Random

from PySide6.QtWidgets import QApplication

from mdapp.games.magnets.rules.moves import Place, to_positions
from tests.matches import dance_position, example, match_of
from tests.physics.tables import crowded

FRAME = 1 / 60
CIRCLE = {
    space: ("blue", "light_blue", "red")[space % 3] for space in (1, 4, 6, 10, 13, 17, 20, 23, 26, 29, 32, 35)
}


def milliseconds(action):
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def frame(player):
    """A sixtieth of a second, worked out, painted and sent to the screen."""
    if player.has_table:
        animator = player.table.animator
        animator.set_paused(False)
        animator.advance(FRAME)
        animator.set_paused(True)  # so that its own timer adds no frames
    QApplication.processEvents()
    QApplication.processEvents()


def seated(player, match):
    player.sit_down(match).wait(1.5)
    return player.table


def full_table(**options):
    match, stones = match_of("magnets", 2, **options), crowded(Random(4), tries=3000)
    for count in range(1, len(stones) + 1):
        match.play(Place(at=stones[count - 1][:3], rest=to_positions(stones[:count])))
    return match


def waiting_tables():
    return {
        "dance": dance_position(CIRCLE, 3),
        "waz": example("waz-first-rounds").fork(2),
        "magnets": full_table(),
    }

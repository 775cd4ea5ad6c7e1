"""How fast the magnets are simulated and drawn: `python -m tests.benchmarks.magnets`.

All times are CPU time. Frames are painted by the software rasteriser into a 1920x1080 window.
"""

import math
import os
import statistics
import time
from random import Random

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from mdapp.core.match import Match
from mdapp.core.seats import Colour, Seat
from mdapp.games.magnets import GAME
from mdapp.games.magnets.rules.moves import Options, Place, positions
from mdapp.games.magnets.table.table import MagnetTable
from mdapp.physics.settling import settle
from mdapp.physics.stone import STEP
from mdapp.ui import theme
from mdapp.ui.preferences import Preferences
from mdapp.ui.room import Room
from mdapp.ui.sound import Sound
from tests.physics.tables import STRING, crowded, crowded_drop

DROPS = 500


def timed(action):
    start = time.process_time()
    result = action()
    return time.process_time() - start, result


def physics():
    rng = Random(1)
    drops = [crowded_drop(rng, tries=600) for _ in range(DROPS)]
    cost, outcomes = timed(lambda: [settle(stones, STRING) for stones in drops])
    seconds = [outcome.seconds for outcome in outcomes]
    print(f"{DROPS} drops on full tables of {min(map(len, drops))} to {max(map(len, drops))} stones")
    print(f"  {sum(seconds) / cost:.1f} times real time (target: 10)")
    print(f"  at rest after {statistics.median(seconds):.2f} s (median), {max(seconds):.2f} s (longest)")
    halved = [settle(stones, STRING, until_impact=True, step=STEP / 2) for stones in drops]
    changed = sum(bool(a.impacts) != bool(b.impacts) for a, b in zip(outcomes, halved, strict=True))
    print(f"  {sum(bool(each.impacts) for each in outcomes)} clump; half the step changes that in {changed}")
    cost, _ = timed(lambda: [settle(stones[:-1], STRING) for stones in drops])
    print(f"  a drop that stirs nothing takes {1000 * cost / DROPS:.2f} ms")


def full_table(room, **options):
    seats = (Seat(name="Blue", colour=Colour.BLUE), Seat(name="Red", colour=Colour.RED))
    match, stones = Match(GAME, seats, Options(**options)), crowded(Random(4), tries=3000)
    for count in range(1, len(stones) + 1):
        match.play(Place(at=stones[count - 1][:3], rest=positions(stones[:count])))
    table = MagnetTable(match, room)
    table.page.resize(1920, 1080)
    table.page.show()
    table.begin()
    QApplication.processEvents()
    return table


def frame(table):
    """Advance by a sixtieth of a second, and paint what changed."""
    table.director.set_paused(False)
    table.director.advance(1 / 60)
    table.director.set_paused(True)  # so that its own timer adds no frames
    QApplication.processEvents()
    QApplication.processEvents()


def report(name, costs, target):
    costs = sorted(1000 * cost for cost in costs)
    figures = statistics.median(costs), costs[len(costs) * 95 // 100], costs[-1]
    print(
        "{}: median {:.1f} ms, 95% under {:.1f}, longest {:.1f} (target: {})".format(name, *figures, target)
    )


def carrying(table):
    costs = []
    for step in range(240):
        table.player.point_at(80 * math.cos(step / 25), 80 * math.sin(step / 17))
        table.player.twist(15 * (step % 20 == 0))
        costs.append(timed(lambda: frame(table))[0])
    return costs


def clumping(table):
    costs = []
    table.play(max(big_drops(table), key=lambda move: -len(move.rest)))
    while table.director.is_playing:
        costs.append(timed(lambda: frame(table))[0])
    return costs


def big_drops(table):
    for x in range(-60, 61, 20):
        yield table.match.rules.complete(table.match.state, Place(at=(x, 10, 40)))


def waiting(table):
    table.director.set_paused(False)
    table.director.advance(5)
    loop = QEventLoop()
    QTimer.singleShot(2000, loop.quit)
    QApplication.processEvents()
    print(f"a table at rest: {50 * timed(loop.exec)[0]:.1f}% of a core")


def drawing():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    theme.apply(1, 1, high_contrast=False)
    preferences = Preferences(None)
    room = Room(preferences, Sound(preferences, audible=False), dice=Random(1))
    for name, options, scenario, target in (
        ("the live hand", {}, carrying, 8),
        ("the live hand with the lens", {"lens": True}, carrying, 16.7),
        ("a big clump", {}, clumping, 8),
    ):
        table = full_table(room, **options)
        report(name, scenario(table), target)
        if scenario is clumping:
            waiting(table)
        table.close()
    application.quit()


if __name__ == "__main__":
    drawing()
    physics()

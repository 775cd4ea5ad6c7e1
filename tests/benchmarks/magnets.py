"""How fast the magnets are simulated, in CPU time: `python -m tests.benchmarks.magnets`."""

import statistics
import time
from random import Random

from mdapp.physics.magnet import TIME_STEP
from mdapp.physics.settling import settle
from tests.physics.tables import STRING, crowded_drop

DROPS = 500


def timed(action):
    start = time.process_time()
    result = action()
    return time.process_time() - start, result


def physics():
    rng = Random(1)
    drops = [crowded_drop(rng, tries=600) for _ in range(DROPS)]
    cost, outcomes = timed(lambda: [settle(magnets, STRING) for magnets in drops])
    seconds = [outcome.seconds for outcome in outcomes]
    print(f"{DROPS} drops on full tables of {min(map(len, drops))} to {max(map(len, drops))} magnets")
    print(f"  {sum(seconds) / cost:.1f} times real time (target: 10)")
    print(f"  at rest after {statistics.median(seconds):.2f} s (median), {max(seconds):.2f} s (longest)")
    halved = [settle(magnets, STRING, until_impact=True, step=TIME_STEP / 2) for magnets in drops]
    changed = sum(bool(a.impacts) != bool(b.impacts) for a, b in zip(outcomes, halved, strict=True))
    print(f"  {sum(bool(each.impacts) for each in outcomes)} clump; half the step changes that in {changed}")
    cost, _ = timed(lambda: [settle(magnets[:-1], STRING) for magnets in drops])
    print(f"  a drop that stirs nothing takes {1000 * cost / DROPS:.2f} ms")


if __name__ == "__main__":
    physics()

"""The bounds on every wait, so that a fault fails its test at once instead of hanging it."""

import time

SECONDS = 60  # for another process, on a slow machine
ROUNDS = 5_000


def as_long_as(condition, rounds=ROUNDS):
    """`for _ in as_long_as(...)` is a `while` that gives up."""
    for _ in range(rounds):
        if not condition():
            return
        yield
    raise AssertionError(f"it still went on after {rounds} rounds")


def wait_until(condition, meanwhile=lambda: time.sleep(0.01), seconds=SECONDS):
    """Returns what the condition came to."""
    end = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < end, "it never happened"
        meanwhile()
    return outcome

"""Seeds, levels and loops. A stereo signal has a row for each frame."""

import zlib

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44_100


def seeded(name: str) -> Generator:
    """Return a random generator for one file, so that changing it leaves the others as they are."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def level(signal: Signal) -> float:
    """Return the RMS in dBFS over blocks of 0.4 s, without rests: the blocks 10 dB under the mean."""
    block = round(0.4 * RATE)
    powers = (signal[: len(signal) // block * block] ** 2).reshape(-1, block * 2).mean(axis=1)
    return float(10 * np.log10(powers[powers > powers.mean() / 10].mean()))


def levelled(signal: Signal, decibels: float) -> Signal:
    return signal * float(10 ** ((decibels - level(signal)) / 20))


def add_round(total: Signal, part: Signal, start: int) -> None:
    """Add a part to a loop. What runs past the end comes in again at the start."""
    np.add.at(total, (start + np.arange(len(part))) % len(total), part)


def quiet_cuts(loop: Signal, within: float) -> list[int]:
    """List places to cut a loop in its last seconds, as frames before the end, the quietest first."""
    reach, stretches = 32, 40
    stretch = round(within * RATE / stretches)
    backwards = np.roll(loop, -reach, axis=0)[::-1][: stretch * stretches + 2 * reach]
    power = np.convolve((backwards**2).sum(axis=1), np.hanning(2 * reach + 1), "valid")
    cuts = power.reshape(stretches, stretch).argmin(axis=1) + stretch * np.arange(stretches)
    return sorted(map(int, cuts), key=lambda cut: float(power[cut]))


def seamless(loop: Signal) -> bool:
    """True if the step from the last frame to the first is no larger than most of its neighbours."""
    reach = RATE // 20
    steps = np.abs(np.diff(np.concatenate([loop[-reach:], loop[:reach]]), axis=0))
    return bool(np.all(steps[reach - 1] <= np.percentile(steps, 70, axis=0)))

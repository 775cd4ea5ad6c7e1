"""Faint background loops. Their filters and events wrap round the end, so there is no seam."""

import numpy as np
from numpy.random import Generator

from music.signals import RATE, Signal, add_round

SECONDS = 24
LENGTH = SECONDS * RATE


def band(rng: Generator, centre: float, octaves: float, length: int = LENGTH) -> Signal:
    """Return noise of unit power round a frequency."""
    distance = np.log2((np.fft.rfftfreq(length, 1 / RATE) + 1e-6) / centre) / octaves
    noise = np.fft.irfft(np.fft.rfft(rng.standard_normal(length)) * np.exp(-(distance**2)), length)
    return noise / float(noise.std())


def breath(rng: Generator, centre: float, octaves: float, pace: float, depth: float) -> Signal:
    """Return a stereo band that swells about `pace` times a second. Both channels share most of it."""
    shared = band(rng, centre, octaves)
    ears = np.column_stack([0.85 * shared + 0.5 * band(rng, centre, octaves) for _ in range(2)])
    swell: Signal = 1 + depth * np.tanh(band(rng, pace, 1.5))
    return ears * swell[:, None]


def scatter(rng: Generator, total: Signal, event: Signal, start: int) -> None:
    angle = np.pi / 4 + rng.uniform(-0.45, 0.45)
    add_round(total, np.outer(event, [np.cos(angle), np.sin(angle)]), start)


def crackles(rng: Generator, clusters: int, centre: float) -> Signal:
    """Return small runs of ticks, none above 1, so that none startles."""
    total = np.zeros((LENGTH, 2))
    t = np.arange(2048) / RATE
    for start in rng.integers(LENGTH, size=clusters):
        for delay in np.cumsum(rng.exponential(0.035, rng.integers(1, 5))):
            tick = band(rng, centre * 2 ** rng.uniform(-1, 1), 0.9, len(t))
            tick *= np.exp(-t / rng.uniform(0.001, 0.005)) * (1 - np.exp(-t / 0.0003))
            tick *= rng.uniform(0.35, 1) ** 2 / np.abs(tick).max()
            scatter(rng, total, tick, int(start + delay * RATE))
    return total


def bubbles(rng: Generator, count: int, lowest: float, highest: float) -> Signal:
    """Return bubbles, whose pitch rises as they near the surface. A large one rings longer."""
    total = np.zeros((LENGTH, 2))
    for start in rng.integers(LENGTH, size=count):
        frequency = lowest * (highest / lowest) ** rng.random()
        decay = 9 / frequency
        t = np.arange(round(7 * decay * RATE)) / RATE
        phase = 2 * np.pi * frequency * (t + rng.uniform(0.06, 0.14) * t**2 / decay)
        bubble = np.sin(phase) * np.exp(-t / decay) * (1 - np.exp(-t / 0.003))
        scatter(rng, total, rng.uniform(0.3, 1) * bubble, int(start))
    return total


def fire(rng: Generator) -> Signal:
    flames = breath(rng, 170, 1.3, 0.8, 0.3) + 0.35 * breath(rng, 700, 1.4, 3, 0.4)
    return flames + 0.08 * breath(rng, 3000, 1, 6, 0.5) + 8 * crackles(rng, 110, 2000)


def cauldron(rng: Generator) -> Signal:
    simmer = 0.6 * breath(rng, 150, 1.1, 0.6, 0.25) + 0.04 * breath(rng, 2200, 1, 0.3, 0.4)
    return simmer + 5 * bubbles(rng, 110, 150, 400) + 1.6 * bubbles(rng, 380, 400, 1200)


def candle(rng: Generator) -> Signal:
    """Return a flame's flutter and the odd tick of the wick, with the night wind far outside."""
    wind = 0.5 * breath(rng, 380, 0.4, 0.1, 0.6) + 0.25 * breath(rng, 620, 0.3, 0.12, 0.7)
    air = 0.06 * breath(rng, 1800, 1.5, 0.2, 0.4)  # or the ticks would stand out bare
    return 0.8 * breath(rng, 160, 1, 4, 0.35) + wind + air + 3 * crackles(rng, 14, 2600)

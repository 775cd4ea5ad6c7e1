"""What the sounds are made of: envelopes, noise, struck things, a horn, a throat and a room."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.random import Generator

from music.signals import RATE, Signal

T = TypeVar("T")
Partials = Sequence[tuple[float, float]]  # how a struck thing rings: frequency ratios and their strengths
Formants = Sequence[tuple[Signal | float, float]]  # how a throat rings: frequencies and their widths

WOOD = ((1.0, 1.0), (2.3, 0.45), (3.9, 0.2), (5.8, 0.08))
MARIMBA = ((1.0, 1.0), (2.0, 0.15), (4.0, 0.2))
CHIME = ((1.0, 1.0), (2.0, 0.25), (2.76, 0.12))
BRONZE = ((0.5, 0.25), (1.0, 1.0), (1.004, 0.4), (1.19, 0.3), (1.5, 0.25), (2.0, 0.5), (3.0, 0.2))
FERRITE = ((1.0, 1.0), (1.47, 0.9), (2.09, 0.7), (2.9, 0.45))
IRON = ((1.0, 1.0), (1.59, 0.9), (2.14, 0.8), (2.65, 0.7), (3.6, 0.6), (4.83, 0.5), (6.9, 0.35), (9.4, 0.2))


class Take(NamedTuple):
    """One performance of a sound."""

    number: int  # from 0
    rng: Generator

    def pick(self, *values: T) -> T:
        """Return this take's own value, of one for each take."""
        return values[self.number]


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def pitch(semitones: float) -> float:
    """Return the frequency so many semitones above middle C. All tunes are in C, so that overlaps agree."""
    return float(261.63 * 2 ** (semitones / 12))


def curve(t: Signal, *points: tuple[float, float]) -> Signal:
    """Join (time, value) points with straight lines."""
    return np.interp(t, [time for time, _ in points], [value for _, value in points])


def phase(frequency: Signal) -> Signal:
    return 2 * np.pi * np.cumsum(frequency) / RATE


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Add up signals, each from its own starting time."""
    total = np.zeros(max(round(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        total[round(start * RATE) :][: len(part)] += part
    return total


def faded(signal: Signal, rise: float, fall: float) -> Signal:
    t = times(len(signal) / RATE)
    ramp = curve(t, (0, 0), (rise, 1), (t[-1] - fall, 1), (t[-1], 0))
    gain: Signal = np.sin(ramp * np.pi / 2) ** 2
    return signal * gain


def noise(rng: Generator, seconds: float, centre: float, octaves: float = 0.7) -> Signal:
    """Return a band of noise of unit power."""
    white = rng.standard_normal(round(seconds * RATE))
    distance = np.log2((np.fft.rfftfreq(len(white), 1 / RATE) + 1) / centre) / octaves
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-(distance**2)), len(white))
    return band / float(band.std())


def wind(rng: Generator, centre: Signal) -> Signal:
    """Return noise whose band follows a moving centre frequency."""
    total = np.zeros(len(centre))
    for band in np.geomspace(150, 6000, 14):
        total += noise(rng, len(centre) / RATE, band, 0.3) * np.exp(-((np.log2(band / centre) / 0.7) ** 2))
    return total


def struck(frequency: float, decay: float, partials: Partials) -> Signal:
    t = times(decay * 6)
    total = np.zeros(len(t))
    for ratio, strength in partials:
        total += strength * np.sin(2 * np.pi * frequency * ratio * t) * np.exp(-t * ratio**0.6 / decay)
    return faded(total, 0.001, decay)


def knock(rng: Generator, frequency: float, decay: float) -> Signal:
    contact = noise(rng, 0.02, frequency * 3) * np.exp(-times(0.02) / 0.003)
    return mix((0, struck(frequency, decay, WOOD)), (0, 0.4 * faded(contact, 0.0005, 0.005)))


def horn(frequency: Signal, brightness: float = 1.0) -> Signal:
    """Return a soft brass note, which brightens as it swells."""
    t = times(len(frequency) / RATE)
    swell = faded(np.exp(-t / 1.2), 0.025, t[-1] * 0.4)
    angle = phase(frequency * (1 + 0.005 * np.sin(2 * np.pi * 5.5 * t)))
    total = np.zeros(len(t))
    for harmonic in range(1, 13):
        total += np.sin(harmonic * angle) * np.exp(-(harmonic - 1) / (0.5 + 2.2 * brightness * swell))
    return total * swell


def tune(step: float, notes: Sequence[int], decay: float, partials: Partials) -> Signal:
    return mix(*((i * step, struck(pitch(note), decay, partials)) for i, note in enumerate(notes)))


def resonance(formants: Formants, frequency: Signal) -> Signal:
    """Return how strongly a throat passes a frequency."""
    gain = np.ones(len(frequency))
    for centre, width in formants:
        gain *= centre**2 / np.hypot(centre**2 - frequency**2, width * frequency)
    return gain


def vowel(frequency: Signal, formants: Formants) -> Signal:
    """Return a sung note of unit power."""
    angle, total = phase(frequency), np.zeros(len(frequency))
    for harmonic in range(1, int(9000 / frequency.max())):
        strength = resonance(formants, frequency * harmonic) / harmonic**0.7
        total += strength * np.sin(harmonic * angle + harmonic**2 / 10)
    return total / float(total.std())


def whisper(rng: Generator, seconds: float, formants: Formants) -> Signal:
    """Return a breath of unit power, through a throat that keeps still."""
    white = rng.standard_normal(round(seconds * RATE))
    frequency = np.arange(len(white) // 2 + 1, dtype=np.float64) * RATE / len(white)
    gain = resonance(formants, frequency) * frequency / (frequency + 900)
    breath = np.fft.irfft(np.fft.rfft(white) * gain, len(white))
    return breath / float(breath.std())


def in_a_room(rng: Generator, dry: Signal, seconds: float) -> Signal:
    """Add reverberation, and cut the whole to the given length."""
    echo = noise(rng, 0.5, 900, 2.0) * np.exp(-times(0.5) / 0.09)
    size = round(seconds * RATE) + len(dry) + len(echo)
    wet = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(echo / np.linalg.norm(echo), size), size)
    return faded(mix((0, dry), (0.02, 0.1 * wet))[: round(seconds * RATE)], 0.001, seconds / 5)

"""Synthesise the sounds in resources/sounds/. Run as `python packaging/assets/make_sounds.py [FOLDER]`."""

import argparse
import wave
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.random import Generator

from music.signals import RATE, Signal, seeded

Partials = Sequence[tuple[float, float]]  # how a struck thing rings: frequency ratios and their strengths

CEILING = 0.8
LOOPS = {"hum"}
FOLDER = Path(__file__).resolve().parents[2] / "resources" / "sounds"

WOOD = ((1.0, 1.0), (2.3, 0.45), (3.9, 0.2), (5.8, 0.08))
MARIMBA = ((1.0, 1.0), (2.0, 0.15), (4.0, 0.2))
CHIME = ((1.0, 1.0), (2.0, 0.25), (2.76, 0.12))
BRONZE = ((0.5, 0.25), (1.0, 1.0), (1.004, 0.4), (1.19, 0.3), (1.5, 0.25), (2.0, 0.5), (3.0, 0.2))
FERRITE = ((1.0, 1.0), (1.47, 0.9), (2.09, 0.7), (2.9, 0.45))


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


def in_a_room(rng: Generator, dry: Signal, seconds: float) -> Signal:
    """Add reverberation, and cut the whole to the given length."""
    echo = noise(rng, 0.5, 900, 2.0) * np.exp(-times(0.5) / 0.09)
    size = round(seconds * RATE) + len(dry) + len(echo)
    wet = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(echo / np.linalg.norm(echo), size), size)
    return faded(mix((0, dry), (0.02, 0.1 * wet))[: round(seconds * RATE)], 0.001, seconds / 5)


def die(rng: Generator) -> Signal:
    bounces = (0, 0.11, 0.2, 0.275, 0.335, 0.38, 0.415, 0.44)
    return mix(*((at, 0.83**i * knock(rng, rng.uniform(620, 980), 0.01)) for i, at in enumerate(bounces)))


def hop(_: Generator) -> Signal:
    t = times(0.08)
    angle = phase(curve(t, (0, 330), (0.08, 560)))
    return faded((np.sin(angle) + 0.2 * np.sin(2 * angle)) * np.exp(-t / 0.025), 0.004, 0.02)


def shove(rng: Generator) -> Signal:
    t = times(0.6)
    wobble = 1 + 0.3 * np.exp(-t / 0.3) * np.sin(2 * np.pi * 15 * t)
    angle = phase(curve(t, (0, 140), (0.1, 270), (0.6, 390)) * wobble)
    spring = np.sin(angle + 1.8 * np.exp(-t / 0.25) * np.sin(angle)) * np.exp(-t / 0.2)
    return mix((0, 0.6 * knock(rng, 170, 0.025)), (0.01, faded(spring, 0.005, 0.15)))


def reveal(rng: Generator) -> Signal:
    return in_a_room(rng, tune(0.045, (19, 24, 26, 28, 31, 36), 0.13, CHIME), 0.85)


def broom(rng: Generator) -> Signal:
    centre = curve(times(0.7), (0, 300), (0.3, 1700), (0.7, 600))
    return faded(wind(rng, centre) + 0.25 * np.sin(phase(centre * 0.6)), 0.28, 0.4)


def cheer(rng: Generator) -> Signal:
    chord = tune(0.012, (16, 19, 24, 28), 0.2, CHIME)
    return in_a_room(rng, mix((0, tune(0.085, (7, 12, 16, 19), 0.1, MARIMBA)), (0.36, 0.55 * chord)), 1.1)


def oops(rng: Generator) -> Signal:
    first = horn(curve(times(0.2), (0, pitch(2)), (0.2, pitch(3))), 0.7)
    second = horn(curve(times(0.5), (0, pitch(0)), (0.15, pitch(-1)), (0.5, pitch(-5))), 0.7)
    return in_a_room(rng, mix((0, first), (0.23, second)), 0.85)


def card(rng: Generator) -> Signal:
    slide = faded(wind(rng, curve(times(0.1), (0, 1400), (0.1, 3400))), 0.06, 0.035)
    return mix((0, 0.3 * slide), (0.075, knock(rng, 420, 0.007)))


def formants(t: Signal, frequency: Signal) -> Signal:
    """Return how strongly a big throat passes a frequency as it glides from W through a long A to Z."""
    tracks = (
        (curve(t, (0.07, 290), (0.2, 730), (0.52, 700), (0.64, 260)), 100),
        (curve(t, (0.07, 600), (0.2, 1130), (0.52, 1200), (0.64, 1500)), 110),
        (curve(t, (0.07, 2200), (0.2, 2450), (0.64, 2550)), 160),
        (curve(t, (0, 3400)), 250),
    )
    gain = np.ones(len(t))
    for centre, width in tracks:
        gain *= centre**2 / np.hypot(centre**2 - frequency**2, width * frequency)
    return gain


def waz(rng: Generator) -> Signal:
    t = times(0.95)
    voice_pitch = curve(t, (0, 92), (0.24, 150), (0.48, 136), (0.66, 100), (0.95, 82))
    voice_pitch *= 1 + 0.012 * noise(rng, 0.95, 30)
    angle = phase(voice_pitch)
    voice = np.zeros(len(t))
    # The half-harmonics are the growl.
    for half in range(2, 80):
        strength = (0.28 if half % 2 else 1.0) / half**0.6
        voice += strength * formants(t, voice_pitch * half / 2) * np.sin(angle * half / 2 + half**2 / 40)
    voice *= curve(t, (0, 0.5), (0.08, 0.8), (0.2, 1), (0.52, 0.9), (0.66, 0.55), (0.95, 0.3)) / voice.std()
    buzz = noise(rng, 0.95, 5200, 0.4) * (1 + 0.7 * np.sin(angle)) * curve(t, (0.56, 0), (0.68, 0.15))
    return in_a_room(rng, faded(voice + buzz + 0.12 * noise(rng, 0.95, 90), 0.06, 0.14), 1.2)


def bubble(_: Generator) -> Signal:
    t = times(0.12)
    pops = []
    for at, low, size in ((0, 230, 1), (0.14, 340, 0.6), (0.23, 270, 0.8), (0.41, 410, 0.45)):
        pops.append((at, size * faded(np.sin(phase(low * (1 + 11 * t))) * np.exp(-t / 0.03), 0.004, 0.03)))
    return mix(*pops)


def point(rng: Generator) -> Signal:
    return mix((0, 0.5 * knock(rng, 520, 0.008)), (0, struck(pitch(19), 0.05, MARIMBA)))


def place(rng: Generator) -> Signal:
    return mix((0, knock(rng, 260, 0.022)), (0.035, 0.25 * knock(rng, 610, 0.008)))


def clack(rng: Generator) -> Signal:
    click = mix((0, struck(2500, 0.007, FERRITE)), (0, 0.9 * knock(rng, 1100, 0.006)))
    return mix((0, click), (0.021, 0.45 * click), (0.034, 0.2 * click), (0.043, 0.08 * click))


def hum(_: Generator) -> Signal:
    # Whole numbers of cycles in one second, so that the loop has no seam.
    t = times(1.0)
    tone = np.zeros(len(t))
    for frequency, strength in ((110, 1), (220, 0.55), (222, 0.15), (330, 0.3), (440, 0.14), (550, 0.05)):
        tone += strength * np.sin(2 * np.pi * frequency * t)
    return tone


def tick(rng: Generator) -> Signal:
    return knock(rng, 1150, 0.01)


def bell(rng: Generator) -> Signal:
    return in_a_room(rng, struck(pitch(12), 0.4, BRONZE), 1.5)


def curtain(rng: Generator) -> Signal:
    t = times(0.6)
    folds = 1 + 0.2 * np.sin(2 * np.pi * 11 * t)
    return faded(wind(rng, curve(t, (0, 1900), (0.6, 550))) * folds, 0.17, 0.4)


def refuse(_: Generator) -> Signal:
    return tune(0.1, (4, 0), 0.035, MARIMBA)


def win(rng: Generator) -> Signal:
    melody = ((0, 7, 0.12), (0.13, 12, 0.12), (0.26, 16, 0.12), (0.39, 19, 0.24), (0.65, 16, 0.12))
    harmony = ((0.39, 4, 0.24), (0.39, 0, 0.24), *((0.78, note, 1.05) for note in (-12, 4, 12, 19)))
    brass = mix(*((at, horn(np.full(round(held * RATE), pitch(note)))) for at, note, held in melody))
    band = mix(*((at, horn(np.full(round(held * RATE), pitch(note)))) for at, note, held in harmony))
    glitter = tune(0.07, (24, 28, 31, 36), 0.16, CHIME)
    drum = knock(rng, pitch(-17), 0.12)
    return in_a_room(rng, mix((0, brass), (0, 0.6 * band), (0.78, drum), (0.85, 0.5 * glitter)), 2.0)


# The level of each sound's loudest 50 ms, in dB below full scale: the commonest sounds are the quietest.
LEVELS: dict[Callable[[Generator], Signal], float] = {
    die: -20, hop: -23, shove: -16, reveal: -19, broom: -20, cheer: -16, oops: -18,
    card: -24, waz: -12, bubble: -20, point: -20, place: -19, clack: -19, hum: -24,
    tick: -25, bell: -16, curtain: -25, refuse: -22, win: -14,
}  # fmt: skip


def levelled(signal: Signal, decibels: float) -> Signal:
    window = round(0.05 * RATE)
    loudest = np.sqrt(np.convolve(signal**2, np.ones(window) / window).max())
    return signal * float(min(10 ** (decibels / 20) / loudest, CEILING / np.abs(signal).max()))


def write(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(signal * 32767).astype(np.int16).tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise the app's sounds.")
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for recipe, decibels in LEVELS.items():
        name = recipe.__name__
        signal = recipe(seeded(name))
        if name not in LOOPS:
            signal = faded(signal, 0.0005, 0.005)
        write(folder / f"{name}.wav", levelled(signal, decibels))


if __name__ == "__main__":
    main()

"""The sounds that are notes. Their takes differ in timing, voicing and timbre, and all stay in C."""

import numpy as np

from music.signals import RATE, Signal
from sounds.synthesis import (
    BRONZE,
    CHIME,
    MARIMBA,
    Take,
    curve,
    faded,
    horn,
    in_a_room,
    knock,
    mix,
    phase,
    pitch,
    struck,
    times,
    tune,
    wind,
)


def reveal(take: Take) -> Signal:
    notes = take.pick((19, 24, 26, 28, 31, 36), (19, 24, 28, 31, 36), (16, 19, 24, 28, 31, 33, 36))
    return in_a_room(take.rng, tune(0.225 / (len(notes) - 1), notes, 0.13, CHIME), 0.85)


def soar(take: Take) -> Signal:
    t = times(0.95)
    centre = 260 * take.pick(13, 16, 10) ** (t / 0.95)
    whistle = np.sin(phase(centre / 2 * (1 + 0.02 * np.sin(2 * np.pi * take.pick(8, 10, 6) * t))))
    rush = faded(wind(take.rng, centre) + 0.5 * whistle, 0.4, 0.35)
    notes = take.pick(
        (12, 16, 19, 24, 28, 31, 36), (12, 14, 16, 19, 21, 24, 28, 31, 36), (7, 12, 19, 24, 31, 36)
    )
    return in_a_room(take.rng, mix((0, rush), (0.2, tune(0.55 / len(notes), notes, 0.11, CHIME))), 1.1)


def cheer(take: Take) -> Signal:
    run = take.pick((7, 12, 16, 19), (12, 16, 12, 19), (4, 7, 12, 16, 19))
    chord = tune(0.012, take.pick((16, 19, 24, 28), (19, 24, 28, 31), (12, 19, 24, 28)), 0.2, CHIME)
    return in_a_room(take.rng, mix((0, tune(0.34 / len(run), run, 0.1, MARIMBA)), (0.36, 0.55 * chord)), 1.1)


def oops(take: Take) -> Signal:
    high, low, brightness = take.pick((2, 0, 0.7), (6, 4, 0.5), (-1, -3, 1.0))
    first = horn(curve(times(0.2), (0, pitch(high)), (0.2, pitch(high + 1))), brightness)
    fall = curve(
        times(0.5), (0, pitch(low)), (take.pick(0.15, 0.25, 0.1), pitch(low - 1)), (0.5, pitch(low - 5))
    )
    return in_a_room(take.rng, mix((0, first), (0.23, horn(fall, brightness))), 0.85)


def point(take: Take) -> Signal:
    bar = take.pick(MARIMBA, ((1, 1), (2, 0.55), (4, 0.1)), ((1, 1), (3, 0.45), (4, 0.3)))
    mallet = take.pick(0.5, 0.3, 0.8) * knock(take.rng, take.pick(520, 620, 440), 0.008)
    return mix((0, mallet), (0, struck(pitch(19), take.pick(0.05, 0.06, 0.04), bar)))


def refuse(_: Take) -> Signal:
    return tune(0.1, (4, 0), 0.035, MARIMBA)


def bell(take: Take) -> Signal:
    return in_a_room(take.rng, struck(pitch(12), 0.4, BRONZE), 1.5)


def win(take: Take) -> Signal:
    melody = ((0, 7, 0.12), (0.13, 12, 0.12), (0.26, 16, 0.12), (0.39, 19, 0.24), (0.65, 16, 0.12))
    harmony = ((0.39, 4, 0.24), (0.39, 0, 0.24), *((0.78, note, 1.05) for note in (-12, 4, 12, 19)))
    brass = mix(*((at, horn(np.full(round(held * RATE), pitch(note)))) for at, note, held in melody))
    band = mix(*((at, horn(np.full(round(held * RATE), pitch(note)))) for at, note, held in harmony))
    glitter = tune(0.07, (24, 28, 31, 36), 0.16, CHIME)
    drum = knock(take.rng, pitch(-17), 0.12)
    return in_a_room(take.rng, mix((0, brass), (0, 0.6 * band), (0.78, drum), (0.85, 0.5 * glitter)), 2.0)

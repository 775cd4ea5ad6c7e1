"""The sounds of the toys on the boards."""

import numpy as np

from music.signals import Signal
from sounds.synthesis import (
    CHIME,
    Take,
    curve,
    faded,
    in_a_room,
    knock,
    mix,
    noise,
    phase,
    pitch,
    struck,
    times,
    tune,
    vowel,
)


def meow(take: Take) -> Signal:
    seconds = take.pick(0.6, 0.42, 0.7)
    t = times(seconds) / seconds
    start, top, end = take.pick((520, 760, 470), (600, 780, 880), (480, 660, 400))
    frequency = curve(t, (0, start), (0.3, top), (0.55, top), (1, end)) * (
        1 + 0.008 * noise(take.rng, seconds, 30)
    )
    throat = (  # from M through EE and AH to OO
        (curve(t, (0.05, 450), (0.2, 750), (0.5, 1350), (0.95, 600)), 220),
        (curve(t, (0.05, 2600), (0.2, 3000), (0.5, 2000), (0.95, 1150)), 260),
        (3900, 450),
        (5000, 600),
    )
    return faded(vowel(frequency, throat), 0.07, seconds * 0.3)


def croak(take: Take) -> Signal:
    def rattle(count: int, gap: float, low: float) -> Signal:
        ring = ((1, 1), (2.1, 0.7), (3.3, 0.4))
        pulses = ((i * gap, struck(low * (1 + 0.3 * i / count), 0.005, ring)) for i in range(count))
        return faded(mix(*pulses), 0.02, 0.03)

    low = take.pick(560, 470, 660)
    first = rattle(take.pick(10, 13, 7), take.pick(0.015, 0.017, 0.014), low)
    return mix((0, first), (take.pick(0.22, 0.29, 0.17), rattle(11, 0.009, low * 1.3)))


def twinkle(take: Take) -> Signal:
    notes = take.pick((24, 31, 28), (28, 24, 31), (31, 33, 36))
    return in_a_room(take.rng, tune(0.13, notes, 0.14, CHIME), 0.8)


def twang(take: Take) -> Signal:
    t = times(0.6)
    stretch = 1 - 0.3 * (1 - t / 0.6) * np.sin(take.pick(8, 10, 6) * t) ** 2
    angle = phase(pitch(take.pick(12, 16, 9)) * stretch)
    return faded(np.sin(angle + 2 * np.exp(-t / 0.15) * np.sin(angle)) * np.exp(-t / 0.2), 0.002, 0.2)


def cork(take: Take) -> Signal:
    t = times(0.07)
    pop = np.sin(phase(take.pick(380, 450, 320) * (1 + 16 * t))) * np.exp(-t / 0.016)
    drop = faded(np.exp(-t / 0.012), 0.002, 0.02)
    fizz = (
        (at, 0.25 * drop * np.sin(phase(take.rng.uniform(900, 2400) * (1 + 9 * t))))
        for at in take.rng.uniform(0.08, 0.5, 12)
    )
    return mix((0, faded(pop, 0.001, 0.02)), (0, 0.3 * knock(take.rng, 700, 0.004)), *fizz)


def whirr(take: Take) -> Signal:
    clicks = np.cumsum(0.014 * take.pick(1.12, 1.11, 1.125) ** np.arange(take.pick(17, 19, 15)))
    ring = take.pick(1900, 2200, 1650)
    return mix(*((at - clicks[0], knock(take.rng, ring * (1 - at / 4), 0.004)) for at in clicks))


def squeak(take: Take) -> Signal:
    t = times(0.09)
    peeps = take.pick(
        ((0, 2300), (0.13, 2700)), ((0, 2600), (0.1, 2400), (0.2, 2900)), ((0, 2800), (0.17, 2100))
    )
    angles = ((at, phase(top * curve(t, (0, 0.75), (0.05, 1), (0.09, 0.9)))) for at, top in peeps)
    return mix(*((at, faded(np.sin(angle) + 0.2 * np.sin(2 * angle), 0.015, 0.03)) for at, angle in angles))


def buzz(take: Take) -> Signal:
    t = times(0.9)
    wings = take.pick(210, 250, 180) * (1 + 0.12 * np.sin(take.pick(13, 9, 17) * t))
    return faded(
        vowel(wings * (1 + 0.01 * noise(take.rng, 0.9, 40)), ((1500, 1600), (3400, 1500))), 0.15, 0.35
    )

"""The sounds of things on the table: dice, cards, witches, magnets and the cauldron."""

import numpy as np

from music.signals import RATE, Signal
from sounds.synthesis import (
    FERRITE,
    IRON,
    Take,
    curve,
    faded,
    in_a_room,
    knock,
    mix,
    noise,
    phase,
    struck,
    times,
    wind,
)


def die(take: Take) -> Signal:
    bounces = take.pick(
        (0, 0.11, 0.2, 0.275, 0.335, 0.38, 0.415, 0.44),
        (0, 0.14, 0.245, 0.32, 0.37, 0.4),
        (0, 0.06, 0.17, 0.22, 0.3, 0.35, 0.39, 0.42, 0.44),
    )
    rng = take.rng
    return mix(*((at, 0.83**i * knock(rng, rng.uniform(620, 980), 0.01)) for i, at in enumerate(bounces)))


def hop(take: Take) -> Signal:
    t = times(0.08)
    angle = phase(curve(t, (0, take.pick(330, 290, 360)), (0.08, take.pick(560, 660, 490))))
    overtone = take.pick(0.2, 0.45, 0.25) * np.sin(take.pick(2, 2, 3) * angle)
    return faded((np.sin(angle) + overtone) * np.exp(-t / take.pick(0.025, 0.02, 0.03)), 0.004, 0.02)


def _spring(frequency: Signal, wobbles: float, twang: float, decay: float) -> Signal:
    t = times(len(frequency) / RATE)
    angle = phase(frequency * (1 + 0.3 * np.exp(-t / 0.3) * np.sin(2 * np.pi * wobbles * t)))
    ring = np.sin(angle + twang * np.exp(-t / 0.25) * np.sin(angle)) * np.exp(-t / decay)
    return faded(ring, 0.005, t[-1] / 4)


def shove(take: Take) -> Signal:
    frequency = curve(times(0.6), (0, 140), (take.pick(0.1, 0.05, 0.17), 270), (0.6, 390))
    spring = _spring(frequency, take.pick(15, 19, 12), take.pick(1.8, 1.3, 2.4), 0.2)
    return mix((0, 0.6 * knock(take.rng, take.pick(170, 200, 145), 0.025)), (0.01, spring))


def boing(take: Take) -> Signal:
    frequency = curve(times(0.36), (0, 150), (take.pick(0.05, 0.08, 0.035), 330), (0.36, 440))
    return _spring(frequency, take.pick(24, 20, 29), take.pick(1.2, 2.0, 0.7), 0.13)


def thud(take: Take) -> Signal:
    t, low = times(0.26), take.pick(75, 66, 86)
    angle = phase(low * (1 + 1.6 * np.exp(-t / 0.025)))
    # The overtones and the knock are what a laptop's speakers can play of it.
    body = np.tanh(2.2 * np.sin(angle) * np.exp(-t / take.pick(0.05, 0.06, 0.04)))
    dust = 0.22 * noise(take.rng, 0.26, 520, 1.2) * np.exp(-t / 0.035)
    return mix((0, faded(body + dust, 0.002, 0.08)), (0, 0.7 * knock(take.rng, low * 2.9, 0.022)))


def broom(take: Take) -> Signal:
    top = take.pick((0.3, 1700), (0.22, 2100), (0.38, 1400))
    centre = curve(times(0.7), (0, 300), top, (0.7, 600))
    return faded(wind(take.rng, centre) + 0.25 * np.sin(phase(centre * 0.6)), 0.28, 0.4)


def card(take: Take) -> Signal:
    centre = curve(times(0.1), (0, take.pick(1400, 2200, 1000)), (0.1, take.pick(3400, 4200, 2500)))
    swish = faded(wind(take.rng, centre), 0.06, 0.035)
    return mix(
        (0, 0.3 * swish), (take.pick(0.075, 0.06, 0.085), knock(take.rng, take.pick(420, 480, 370), 0.007))
    )


def slide(take: Take) -> Signal:
    seconds = take.pick(0.42, 0.36, 0.48)
    t = times(seconds)
    centre = curve(t, (0, 1100), (seconds * 0.3, take.pick(2400, 2900, 2000)), (seconds, 800))
    pile = 1 + 0.2 * noise(take.rng, seconds, 70)
    return faded(wind(take.rng, centre) * pile, seconds * 0.2, seconds * 0.65)


def curtain(take: Take) -> Signal:
    t = times(0.6)
    folds = 1 + 0.2 * np.sin(2 * np.pi * take.pick(11, 8, 14) * t)
    centre = curve(t, (0, take.pick(1900, 1500, 2400)), (0.6, 550))
    return faded(wind(take.rng, centre) * folds, 0.17, 0.4)


def bubble(take: Take) -> Signal:
    t = times(0.12)
    pops = take.pick(
        ((0, 230, 1), (0.14, 340, 0.6), (0.23, 270, 0.8), (0.41, 410, 0.45)),
        ((0, 310, 0.7), (0.09, 210, 1), (0.3, 370, 0.6), (0.38, 290, 0.5)),
        ((0, 250, 0.9), (0.17, 200, 1), (0.26, 430, 0.4), (0.33, 330, 0.6), (0.42, 480, 0.3)),
    )
    fading = faded(np.exp(-t / 0.03), 0.004, 0.03)
    return mix(*((at, size * fading * np.sin(phase(low * (1 + 11 * t)))) for at, low, size in pops))


def slam(take: Take) -> Signal:
    low = take.pick(196, 172, 221)
    crash = faded(noise(take.rng, 0.12, 1900, 1.6) * np.exp(-times(0.12) / 0.022), 0.0005, 0.03)
    lid = mix((0, struck(low, 0.13, IRON)), (0, 0.5 * struck(low * 2.37, 0.1, IRON)), (0, 1.3 * crash))
    rattles = take.pick((0.09, 0.15), (0.12,), (0.07, 0.125, 0.165))
    settling = ((at, 0.4 * 0.6**i * struck(low * 1.8, 0.03, IRON)) for i, at in enumerate(rattles))
    whole = mix((0, lid), (0, 2.5 * knock(take.rng, 80, 0.05)), *settling)
    return in_a_room(take.rng, np.tanh(whole / 4), 0.7)


def place(take: Take) -> Signal:
    rock = take.pick(0.25, 0.15, 0.32) * knock(take.rng, take.pick(610, 700, 540), 0.008)
    return mix((0, knock(take.rng, take.pick(260, 285, 240), 0.022)), (take.pick(0.035, 0.05, 0.024), rock))


def _click(take: Take, frequency: float) -> Signal:
    return mix((0, struck(frequency, 0.007, FERRITE)), (0, 0.9 * knock(take.rng, frequency * 0.44, 0.006)))


def clack(take: Take) -> Signal:
    click = _click(take, take.pick(2500, 2280, 2750))
    bounces = take.pick((0, 0.021, 0.034, 0.043), (0, 0.028, 0.046), (0, 0.015, 0.026, 0.034, 0.04))
    return mix(*((at, 0.45**i * click) for i, at in enumerate(bounces)))


def snap(take: Take) -> Signal:
    crack = faded(noise(take.rng, 0.06, 3000, 1.4) * np.exp(-times(0.06) / 0.012), 0.0005, 0.02)
    # Magnets that meet hard chatter, ever faster.
    bounces = np.cumsum(take.pick(0.03, 0.038, 0.024) * 0.8 ** np.arange(11))
    click = _click(take, take.pick(2100, 1850, 2400))
    chatter = ((float(at), 0.7 * 0.8**i * click) for i, at in enumerate(bounces))
    table = 1.6 * knock(take.rng, take.pick(150, 130, 175), 0.028)
    return in_a_room(
        take.rng, np.tanh(0.8 * mix((0, 1.6 * crack), (0, 1.5 * click), (0, table), *chatter)), 0.32
    )


def clatter(take: Take) -> Signal:
    dish = take.pick(880, 790, 960)
    bounces = take.pick(
        (0, 0.075, 0.13, 0.17, 0.2, 0.222),
        (0, 0.1, 0.165, 0.21, 0.24),
        (0, 0.045, 0.12, 0.15, 0.195, 0.22, 0.24),
    )
    hits = [
        mix((0, _click(take, take.rng.uniform(1900, 2900))), (0, 0.7 * struck(dish, 0.022, FERRITE)))
        for _ in bounces
    ]
    return mix(*((at, 0.7**i * hits[i]) for i, at in enumerate(bounces)))


def hum(_: Take) -> Signal:
    # Whole numbers of cycles in one second, so that the loop has no seam.
    t = times(1.0)
    tone = np.zeros(len(t))
    for frequency, strength in ((110, 1), (220, 0.55), (222, 0.15), (330, 0.3), (440, 0.14), (550, 0.05)):
        tone += strength * np.sin(2 * np.pi * frequency * t)
    return tone


def tick(take: Take) -> Signal:
    return knock(take.rng, take.pick(1150, 1090, 1210), take.pick(0.01, 0.012, 0.009))


def drumroll(take: Take) -> Signal:
    rng, t = take.rng, times(0.08)
    strokes = []
    for i, at in enumerate(0.82 * np.linspace(0, 1, take.pick(21, 24, 18)) ** 0.88):
        snares = noise(rng, 0.08, take.pick(2600, 3200, 2100) * (1 + at / 2), 1.3) * np.exp(-t / 0.022)
        skin = knock(rng, take.pick(175, 195, 160) * (1 + at / 3), 0.014)
        force = (0.16 + at**1.5) * (0.8 if i % 2 else 1) * rng.uniform(0.9, 1.1)
        strokes.append((float(at), force * mix((0, skin), (0, 0.5 * faded(snares, 0.001, 0.02)))))
    return mix(*strokes)

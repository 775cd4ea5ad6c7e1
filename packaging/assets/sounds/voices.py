"""The sounds of throats and chests: the cauldron, a witch, and the people round the table."""

import numpy as np

from music.signals import Signal
from sounds.synthesis import (
    WOOD,
    Take,
    curve,
    faded,
    in_a_room,
    mix,
    noise,
    phase,
    resonance,
    struck,
    times,
    vowel,
    whisper,
)

AH = ((800, 160), (1250, 190), (2700, 280), (3700, 400))
EH = ((650, 130), (2050, 170), (2950, 240), (4100, 350))
EE = ((450, 120), (2600, 190), (3300, 240), (4300, 350))
OH = ((520, 140), (900, 170), (2600, 280), (3500, 400))


def waz(take: Take) -> Signal:
    rng, t = take.rng, times(0.95)
    top, held = take.pick((150, 136), (128, 158), (172, 120))
    voice_pitch = curve(t, (0, 92), (0.24, top), (0.48, held), (0.66, 100), (0.95, 82))
    voice_pitch *= 1 + 0.012 * noise(rng, 0.95, 30)
    throat = (  # from W through a long A to Z
        (curve(t, (0.07, 290), (0.2, 730), (0.52, 700), (0.64, 260)), 100),
        (curve(t, (0.07, 600), (0.2, 1130), (0.52, 1200), (0.64, 1500)), 110),
        (curve(t, (0.07, 2200), (0.2, 2450), (0.64, 2550)), 160),
        (3400, 250),
    )
    angle = phase(voice_pitch)
    voice = np.zeros(len(t))
    # The half-harmonics are the growl.
    for half in range(2, 80):
        strength = (take.pick(0.28, 0.45, 0.18) if half % 2 else 1.0) / half**0.6
        voice += (
            strength * resonance(throat, voice_pitch * half / 2) * np.sin(angle * half / 2 + half**2 / 40)
        )
    voice *= curve(t, (0, 0.5), (0.08, 0.8), (0.2, 1), (0.52, 0.9), (0.66, 0.55), (0.95, 0.3)) / voice.std()
    buzz = noise(rng, 0.95, 5200, 0.4) * (1 + 0.7 * np.sin(angle)) * curve(t, (0.56, 0), (0.68, 0.15))
    return in_a_room(rng, faded(voice + buzz + 0.12 * noise(rng, 0.95, 90), 0.06, 0.14), 1.2)


def cackle(take: Take) -> Signal:
    # Each syllable's length, pitch and vowel: a shriek, and a run that tumbles down from it.
    syllables = take.pick(
        ((0.3, 760, EE), *((0.125, 740 - 48 * i, EH) for i in range(5)), (0.2, 480, AH)),
        ((0.11, 520, EH), (0.11, 620, EH), (0.3, 820, AH), *((0.12, 720 - 60 * i, AH) for i in range(5))),
        (*((0.105, 600 + 45 * i, EE) for i in range(5)), (0.28, 840, EH), (0.14, 640, EH), (0.18, 520, AH)),
    )
    rng, at, parts = take.rng, 0.0, []
    for seconds, top, throat in syllables:
        t = times(seconds * 0.8)
        arch = curve(t / t[-1], (0, 0.8), (0.3, 1), (0.6, 0.98), (1, 0.8))
        quaver = 1 + 0.02 * np.sin(2 * np.pi * 17 * t) + 0.014 * noise(rng, seconds * 0.8, 90)
        frequency = top * arch * quaver
        rasp = 1 + 0.35 * np.sin(phase(frequency) / 2) + 0.15 * noise(rng, seconds * 0.8, 150)
        loudness = top / 800
        parts.append((at, 0.22 * loudness * faded(whisper(rng, seconds, throat), 0.015, seconds / 2)))
        parts.append((at + 0.022, loudness * faded(vowel(frequency, throat) * rasp, 0.008, seconds * 0.45)))
        at += seconds
    return in_a_room(rng, mix(*parts), 1.25)


def _crowd(take: Take, seconds: float, glide: float, voiced: float, rise: float) -> Signal:
    """Return six people's breath, not quite together. Their voices glide by a factor."""
    rng, t, people = take.rng, times(seconds), []
    for size in (0.9, 0.96, 1.04, 1.12, 1.2, 1.3):
        throat = [(centre * size, width) for centre, width in take.pick(AH, OH, EH)]
        frequency = 150 * size**3 * glide ** (t / seconds) * (1 + 0.012 * noise(rng, seconds, 25))
        breath = whisper(rng, seconds, throat) + voiced * vowel(frequency, throat)
        people.append((rng.uniform(0, 0.07), faded(breath, seconds * rise, seconds * (0.95 - rise))))
    return mix(*people)


def gasp(take: Take) -> Signal:
    return in_a_room(take.rng, _crowd(take, take.pick(0.36, 0.44, 0.3), 1.5, 0.25, 0.7), 0.6)


def sigh(take: Take) -> Signal:
    return in_a_room(take.rng, _crowd(take, take.pick(0.9, 0.95, 0.8), 0.62, 0.7, 0.15), 1.0)


def heartbeat(take: Take) -> Signal:
    t = times(0.2)

    def beat(low: float, decay: float) -> Signal:
        # Overdriven and knocked, since a laptop's speakers play only the overtones of so low a note.
        swing = np.sin(phase(low * (1 + 0.9 * np.exp(-t / 0.03)))) * np.exp(-t / decay)
        flesh = 0.2 * noise(take.rng, 0.2, 260) * np.exp(-t / 0.025)
        return faded(mix((0, np.tanh(3 * swing) + flesh), (0, struck(low * 3.8, 0.03, WOOD))), 0.006, 0.08)

    low = take.pick(62, 57, 68)
    return mix(
        (0, beat(low, 0.04)),
        (take.pick(0.22, 0.25, 0.2), take.pick(0.75, 0.65, 0.85) * beat(low * 1.25, 0.028)),
    )

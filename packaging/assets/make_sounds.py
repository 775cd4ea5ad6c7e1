"""Synthesise the sounds in resources/sounds/. Run as `python packaging/assets/make_sounds.py [FOLDER]`."""

import argparse
import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np

from music.signals import RATE, Signal, seeded
from sounds import things, toys, tunes, voices
from sounds.synthesis import Take, faded

CEILING = 0.78
FOLDER = Path(__file__).resolve().parents[2] / "resources" / "sounds"

# The level of each sound's loudest 50 ms, in dB below full scale: the commonest sounds are the quietest.
LEVELS: dict[Callable[[Take], Signal], float] = {
    things.die: -20, things.hop: -23, things.shove: -16, things.boing: -18, things.thud: -15,
    things.broom: -20, things.card: -24, things.slide: -25, things.curtain: -25, things.bubble: -20,
    things.slam: -13, things.place: -19, things.clack: -19, things.snap: -13, things.clatter: -22,
    things.hum: -24, things.tick: -25, things.drumroll: -18,
    tunes.reveal: -19, tunes.soar: -16, tunes.cheer: -16, tunes.oops: -18, tunes.point: -20,
    tunes.refuse: -22, tunes.bell: -16, tunes.win: -14,
    voices.waz: -12, voices.cackle: -16, voices.gasp: -21, voices.sigh: -22, voices.heartbeat: -15,
    toys.meow: -21, toys.croak: -21, toys.twinkle: -23, toys.twang: -21, toys.cork: -21, toys.whirr: -26,
    toys.squeak: -26, toys.buzz: -26,
}  # fmt: skip
TAKES = 3
SINGLE_TAKES = {things.hum, tunes.refuse, tunes.bell, tunes.win}  # a loop, and signals to be known at once


def at_half_rate(signal: Signal) -> Signal:
    """Return a signal at half the sample rate, which halves its file. No sound needs more than 11 kHz."""
    frames = len(signal) // 2
    spectrum = np.fft.rfft(signal[: frames * 2])[: frames // 2 + 1]
    return np.fft.irfft(spectrum * np.minimum(np.linspace(10, 0, len(spectrum)), 1), frames) / 2


def levelled(signal: Signal, decibels: float) -> Signal:
    window = round(0.05 * RATE)
    loudest = np.sqrt(np.convolve(signal**2, np.ones(window) / window).max())
    return signal * float(min(10 ** (decibels / 20) / loudest, CEILING / np.abs(signal).max()))


def write(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE // 2)
        file.writeframes(np.round(signal * 32767).astype(np.int16).tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise the app's sounds.")
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for recipe, decibels in LEVELS.items():
        for number in range(1 if recipe in SINGLE_TAKES else TAKES):
            name = f"{recipe.__name__}-{number + 1}"
            signal = recipe(Take(number, seeded(name)))
            if recipe is not things.hum:
                signal = faded(signal, 0.001, 0.005)
            write(folder / f"{name}.wav", at_half_rate(levelled(signal, decibels)))


if __name__ == "__main__":
    main()

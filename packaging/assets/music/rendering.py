"""From a score to samples with fluidsynth, and from samples to a file with oggenc."""

import subprocess
import tempfile
from pathlib import Path

import mido  # type: ignore[import-untyped, unused-ignore]
import miniaudio
import numpy as np
from numpy.random import Generator

from music.notation import MusicPiece, Part
from music.signals import RATE, Signal, add_round, levelled, quiet_cuts, seamless

TICKS = 480
CEILING = 0.75  # Vorbis may overshoot a little
TAIL = 5.0  # seconds, by which the reverb has died away
ENDING = 2.5  # seconds after the last bar of a piece that does not loop
PAN, REVERB = 10, 91  # MIDI controllers
SETTINGS = (
    "synth.dynamic-sample-loading=1",  # or the whole soundfont is unpacked for each part
    "synth.chorus.active=0",
    "synth.reverb.room-size=0.7",
    "synth.reverb.damp=0.4",
    "synth.reverb.width=0.9",
    "synth.reverb.level=0.7",
)


def performed(piece: MusicPiece, part: Part, rng: Generator) -> list[tuple[float, int, int]]:
    """Return each MIDI event's beat, key and velocity, which is 0 for a release."""
    notes = list(piece.parse_notes(part))
    events = []
    for index, note in enumerate(notes):
        # A player leans on the first beat, swells over four bars and is never quite on time.
        accent = 4 if note.start % piece.metre == 0 else 0 if note.start % 1 == 0 else -4
        swell = 6 * np.sin(np.pi * (note.start / (4 * piece.metre) % 1))
        velocity = round(part.velocity + accent + swell + rng.uniform(-3, 3))
        # A late release would silence the next note on the same key.
        again = next((later.start for later in notes[index + 1 :] if later.key == note.key), np.inf)
        events.append((note.start + rng.uniform(0, 0.02), note.key, velocity))
        events.append((min(note.start + note.length + part.sustain_beats, again - 0.02), note.key, 0))
    return sorted(events)


def write_midi(path: Path, piece: MusicPiece, part: Part, rng: Generator) -> None:
    track = [
        mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(piece.tempo)),
        mido.Message("program_change", program=int(part.instrument)),
        mido.Message("control_change", control=PAN, value=round(64 + 63 * part.pan)),
        mido.Message("control_change", control=REVERB, value=70),
    ]
    now = 0
    for beat, key, velocity in performed(piece, part, rng):
        tick = round(beat * TICKS)
        track.append(mido.Message("note_on", note=key, velocity=velocity, time=tick - now))
        now = tick
    end = round((piece.duration_seconds + TAIL) * piece.tempo / 60 * TICKS)
    track.append(mido.MetaMessage("end_of_track", time=end - now))
    mido.MidiFile(ticks_per_beat=TICKS, tracks=[mido.MidiTrack(track)]).save(path)


def stem(piece: MusicPiece, part: Part, soundfont: Path, rng: Generator) -> Signal:
    """Render one part alone, so that its level is measured and does not depend on its samples."""
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder) / "part.mid", Path(folder) / "part.raw"
        write_midi(midi, piece, part, rng)
        options = [word for setting in SETTINGS for word in ("-o", setting)]
        output = ["-r", str(RATE), "-T", "raw", "-O", "float", "-F", str(raw)]
        subprocess.run(["fluidsynth", "-niq", *options, *output, str(soundfont), str(midi)], check=True)
        samples = np.fromfile(raw, np.float32).reshape(-1, 2).astype(np.float64)
    return levelled(samples[: round((piece.duration_seconds + TAIL) * RATE)], part.decibels)


def rendered(piece: MusicPiece, soundfont: Path, rng: Generator) -> Signal:
    total = np.zeros((round((piece.duration_seconds + (0 if piece.loops else TAIL)) * RATE), 2))
    for part in piece.parts:
        add_round(total, stem(piece, part, soundfont, rng), 0)
    if piece.loops:
        return total
    end = piece.duration_seconds + ENDING
    t = np.arange(round(end * RATE)) / RATE
    fade: Signal = np.interp(t, [0, 0.005, end - 1.2, end - 0.2], [0, 1, 1, 0]) ** 2
    return total[: len(t)] * fade[:, None]


def write_ogg(path: Path, signal: Signal, quality: int) -> None:
    if (peak := np.abs(signal).max()) > CEILING:
        raise ValueError(f"{path.name} peaks at {peak:.2f}")
    # The stream's serial number is random unless given.
    options = ["--quiet", "--raw", f"--raw-rate={RATE}", "--serial=1", f"--quality={quality}"]
    samples = np.round(signal * 32767).astype("<i2").tobytes()
    subprocess.run(["oggenc", *options, "-o", str(path), "-"], input=samples, check=True)


def write_loop(path: Path, loop: Signal, quality: int, within: float) -> None:
    """Write a loop, trying cuts until its ends, which Vorbis codes apart, meet without a tick."""
    for cut in quiet_cuts(loop, within):
        write_ogg(path, np.roll(loop, cut, axis=0), quality)
        decoded = miniaudio.decode(path.read_bytes(), miniaudio.SampleFormat.FLOAT32, 2, RATE)
        if seamless(np.array(decoded.samples, np.float64).reshape(-1, 2)):
            return
    raise ValueError(f"{path.name} ticks wherever it is cut")

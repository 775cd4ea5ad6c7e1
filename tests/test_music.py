"""The shipped music, decoded as the app decodes it."""

from functools import cache
from pathlib import Path

import miniaudio
import numpy as np
import pytest

from music.signals import RATE, level

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "music"
PIECES = {"home": (60, 80), "journey": (60, 90), "champion": (6, 10)}
AMBIENCES = dict.fromkeys(("fire", "cauldron", "candle"), (20, 30))
SECONDS = PIECES | AMBIENCES
LOOPS = [name for name in SECONDS if name != "champion"]


@cache
def decoded(name):
    sound = miniaudio.decode((FOLDER / f"{name}.ogg").read_bytes(), miniaudio.SampleFormat.FLOAT32, 2, RATE)
    return np.frombuffer(sound.samples, np.float32).reshape(-1, 2)


def rms(signal):
    return np.sqrt(np.mean(signal**2))


def test_the_files_are_few_and_small():
    files = list(FOLDER.glob("*.ogg"))
    assert {file.stem for file in files} == set(SECONDS)
    assert sum(file.stat().st_size for file in files) < 2_300_000


@pytest.mark.parametrize("name", SECONDS)
def test_format_length_and_headroom(name):
    info = miniaudio.vorbis_get_info((FOLDER / f"{name}.ogg").read_bytes())
    assert (info.sample_rate, info.nchannels) == (44_100, 2)
    shortest, longest = SECONDS[name]
    assert shortest <= len(decoded(name)) / RATE <= longest
    assert np.abs(decoded(name)).max() < 0.8


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_does_not_click(name):
    signal, reach = decoded(name), RATE // 20
    steps = np.abs(np.diff(np.concatenate([signal[-reach:], signal[:reach]]), axis=0))
    assert np.all(steps[reach - 1] <= np.percentile(steps, 95, axis=0))


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_gap(name):
    signal, reach = decoded(name), RATE // 100
    assert min(rms(signal[-reach:]), rms(signal[:reach])) > rms(signal) / 10


def test_the_fanfare_ends_in_silence():
    assert np.abs(decoded("champion")[-RATE // 10 :]).max() < 1e-4


def test_the_pieces_are_level_and_the_journey_is_the_quietest():
    levels = {name: level(decoded(name)) for name in PIECES}
    assert levels["journey"] == min(levels.values()) == pytest.approx(-23, abs=0.5)
    assert max(levels.values()) - levels["journey"] < 2


@pytest.mark.parametrize("name", AMBIENCES)
def test_an_ambience_is_faint_and_never_startles(name):
    for piece in PIECES:
        assert 14 <= level(decoded(piece)) - level(decoded(name)) <= 20
    assert np.abs(decoded(name)).max() < 0.15

"""The committed sounds are fit to play, and are what their script makes."""

import subprocess
import sys
import wave
from pathlib import Path

import numpy as np
import pytest

from tests.patience import SECONDS

ROOT = Path(__file__).resolve().parents[2]
SOUNDS = sorted((ROOT / "resources" / "sounds").glob("*.wav"))
HUM = ROOT / "resources" / "sounds" / "hum.wav"


def samples(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768


@pytest.mark.parametrize("path", SOUNDS, ids=lambda path: path.stem)
def test_a_sound_is_short_mono_and_audible_without_clipping(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44_100)
        assert 0.05 <= file.getnframes() / file.getframerate() <= 2
    assert 0.05 < np.abs(samples(path)).max() <= 0.8


@pytest.mark.parametrize("path", [path for path in SOUNDS if path != HUM], ids=lambda path: path.stem)
def test_a_sound_starts_and_ends_without_a_click(path):
    signal = np.abs(samples(path))
    assert signal[:3].max() < 0.002
    assert signal[-44:].max() < 0.002


def test_the_hum_loops_at_110_hertz_without_a_seam():
    signal = samples(HUM)
    assert len(signal) == 44_100
    assert np.abs(np.fft.rfft(signal)).argmax() == 110
    bends = np.diff(np.concatenate([signal[-5:], signal[:5]]), 2)
    assert np.abs(bends).max() < 0.0005


def test_the_script_makes_the_committed_sounds(tmp_path):
    subprocess.run(
        [sys.executable, ROOT / "packaging/assets/make_sounds.py", tmp_path], check=True, timeout=SECONDS
    )
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in SOUNDS}
    for path in SOUNDS:
        # Platforms may round the last bit differently.
        np.testing.assert_allclose(samples(tmp_path / path.name), samples(path), atol=1e-4, err_msg=path.name)

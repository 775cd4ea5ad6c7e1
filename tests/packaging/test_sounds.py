"""The committed sounds are fit to play, and are what their script makes."""

import subprocess
import sys
import wave
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from mdapp.ui.audio.takes import IN_TUNE, takes_of
from tests.patience import SECONDS

ROOT = Path(__file__).resolve().parents[2]
SOUNDS = sorted((ROOT / "resources" / "sounds").glob("*.wav"))
NAMES = sorted({path.stem.partition("-")[0] for path in SOUNDS})
HUM = ROOT / "resources" / "sounds" / "hum-1.wav"


def samples(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768


@pytest.mark.parametrize("path", SOUNDS, ids=lambda path: path.stem)
def test_a_sound_is_short_mono_and_audible_without_clipping(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 22_050)
        assert 0.05 <= file.getnframes() / file.getframerate() <= 2
    assert 0.05 < np.abs(samples(path)).max() <= 0.8


@pytest.mark.parametrize("path", [path for path in SOUNDS if path != HUM], ids=lambda path: path.stem)
def test_a_sound_starts_and_ends_without_a_click(path):
    signal = np.abs(samples(path))
    assert signal[:2].max() < 0.004
    assert signal[-22:].max() < 0.002


@pytest.mark.parametrize("name", sorted(set(NAMES) - {"hum", "refuse", "bell", "win"}))
def test_a_sound_has_three_takes_that_differ_but_are_about_as_loud(name):
    takes = [samples(path) for path in takes_of(name)]
    assert len(takes) == 3
    for one, other in combinations(takes, 2):
        likeness = np.fft.irfft(np.fft.rfft(one, 2**17) * np.fft.rfft(other, 2**17).conj())
        assert np.abs(likeness).max() < 0.95 * np.linalg.norm(one) * np.linalg.norm(other)
    levels = [10 * np.log10(np.convolve(take**2, np.ones(1102)).max()) for take in takes]
    assert np.ptp(levels) < 3


def test_what_is_kept_in_tune_is_a_sound():
    assert set(NAMES) >= IN_TUNE


def test_the_hum_loops_at_110_hertz_without_a_seam():
    signal = samples(HUM)
    assert len(signal) == 22_050
    assert np.abs(np.fft.rfft(signal)).argmax() == 110
    bends = np.diff(np.concatenate([signal[-5:], signal[:5]]), 2)
    assert np.abs(bends).max() < 0.002


def test_the_script_makes_the_committed_sounds(tmp_path):
    subprocess.run(
        [sys.executable, ROOT / "packaging/assets/make_sounds.py", tmp_path], check=True, timeout=SECONDS
    )
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in SOUNDS}
    for path in SOUNDS:
        # Platforms may round the last bit differently.
        np.testing.assert_allclose(samples(tmp_path / path.name), samples(path), atol=1e-4, err_msg=path.name)

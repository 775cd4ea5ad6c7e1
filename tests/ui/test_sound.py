"""The mixer, and play going on in silence."""

import sys
from functools import partial

import miniaudio
import pytest

from mdapp.ui import mixer
from mdapp.ui.preferences import Preferences
from mdapp.ui.sound import Sound


@pytest.fixture
def preferences(qapp):
    return Preferences(None)


@pytest.fixture
def sound(preferences, monkeypatch):
    """With no device to play it, so that the test is the only one to take samples."""
    monkeypatch.setattr(mixer, "serve", lambda _: None)
    sound = Sound(preferences)
    yield sound
    sound.close()


def loudness(sound, *volumes):
    for volume in volumes:
        sound.play("clack", volume)
    return max(map(abs, mixer.mix(sound, mixer.RATE)))


def test_sounds_overlap_follow_their_volume_and_end(sound):
    assert (
        0
        < loudness(sound, 0.2)
        < loudness(sound, 0.2, 0.2)
        < loudness(sound, 1)
        < loudness(sound, *[1] * 30)
        < 2**15
    )
    assert sound.voices() == []


def test_volume_and_mute(sound, preferences):
    usual = loudness(sound, 1)
    preferences.update(volume=0.25)
    assert 0 < loudness(sound, 1) < usual
    preferences.update(muted=True)
    assert loudness(sound, 1) == 0


def test_a_hum_lasts_until_it_is_hushed(sound):
    sound.drone("strain", 0.5)
    assert all(loudness(sound) for _ in range(4))
    sound.hush()
    assert loudness(sound) == 0


def test_a_device_plays_a_sound_to_its_end(preferences, monkeypatch, qtbot):
    device = partial(miniaudio.PlaybackDevice, backends=[miniaudio.Backend.NULL])
    monkeypatch.setattr(miniaudio, "PlaybackDevice", device)
    sound = Sound(preferences)
    sound.play("tick")
    assert sound.voices()
    qtbot.waitUntil(lambda: not sound.voices(), timeout=60_000)
    sound.close()


@pytest.mark.parametrize("missing", ["device", "library"])
def test_without_a_device_or_the_library_there_is_silence(preferences, monkeypatch, capfd, missing):
    def no_device(**_):
        raise miniaudio.MiniaudioError("failed to init device")

    if missing == "device":
        monkeypatch.setattr(miniaudio, "PlaybackDevice", no_device)
    else:
        monkeypatch.setitem(sys.modules, "mdapp.ui.mixer", None)
    sound = Sound(preferences)
    sound.play("tick")
    sound._thread.join()
    sound.play("win")
    assert "win" not in [voice.name for voice in sound.voices()]
    assert capfd.readouterr() == ("", "")

"""The mixer, and play going on in silence."""

import sys
from functools import partial

import miniaudio
import pytest

from mdapp.storage.settings import read_settings
from mdapp.ui.audio import mixer
from mdapp.ui.audio.sound import Sound
from mdapp.ui.preferences import Preferences
from tests.patience import SECONDS, wait_until


@pytest.fixture
def preferences(qapp):
    return Preferences(read_settings(None))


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


class Speakers:
    """Makes devices that play into nothing, while they are plugged in."""

    def __init__(self, monkeypatch):
        self.opened, self.tries, self.are_plugged_in = [], 0, True
        self._open = partial(miniaudio.PlaybackDevice, backends=[miniaudio.Backend.NULL])
        monkeypatch.setattr(miniaudio, "PlaybackDevice", self.open)
        monkeypatch.setattr(mixer, "RETRY_SECONDS", 0.01)

    def open(self, **settings):
        self.tries += 1
        if not self.are_plugged_in:
            raise miniaudio.MiniaudioError("failed to init device")
        self.opened.append(self._open(**settings))
        return self.opened[-1]


def is_played_out(sound):
    sound.play("tick")
    [voice] = sound.voices()
    wait_until(lambda: not sound.voices())
    return voice.position > 0


def test_sound_comes_back_after_the_device_has_stopped(preferences, monkeypatch):
    speakers, sound = Speakers(monkeypatch), Sound(preferences)
    assert is_played_out(sound)
    speakers.opened[-1]._stop_callback(None)  # what Windows causes when headphones are plugged in
    assert is_played_out(sound)
    sound.close()


def test_without_a_device_there_is_silence_until_there_is_one(preferences, monkeypatch, capfd):
    speakers, sound = Speakers(monkeypatch), Sound(preferences)
    speakers.are_plugged_in = False
    assert not is_played_out(sound)
    speakers.are_plugged_in = True
    assert is_played_out(sound)
    sound.close()
    assert capfd.readouterr() == ("", "")


def test_without_the_library_there_is_silence(preferences, monkeypatch, capfd):
    monkeypatch.setitem(sys.modules, "mdapp.ui.audio.mixer", None)
    sound = Sound(preferences)
    sound.play("tick")
    sound._thread.join(SECONDS)
    sound.play("win")
    assert "win" not in [voice.name for voice in sound.voices()]
    assert capfd.readouterr() == ("", "")

"""What comes out of the real mixer, whose device needs no sound card, and play going on in silence."""

import ctypes
import re
import sys
import wave
from itertools import pairwise

import miniaudio
import numpy as np
import pytest

from mdapp.storage.settings import SettingsFile
from mdapp.ui.audio import device, mixer, music
from mdapp.ui.audio.device import RATE
from mdapp.ui.audio.sound import SoundPlayer
from mdapp.ui.audio.takes import TakePicker, takes_of
from mdapp.ui.preferences import Preferences
from mdapp.ui.resources import RESOURCES
from mdapp.ui.sdl import mix
from tests.patience import SECONDS, as_long_as, wait_until


class Speakers:
    """Hears all that is mixed, with the left ear unless `ear` is 1."""

    def __init__(self, monkeypatch):
        self.opened, self._buffers, self._open = 0, [], device.open_device
        self.ear = 0
        self._callback = mix.mix_func(
            lambda _, data, size: self._buffers.append(ctypes.string_at(data, size))
        )
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
        monkeypatch.setattr(device, "open_device", self.open)
        monkeypatch.setattr(mixer, "RETRY_SECONDS", 0.2)

    def open(self):
        self._open()
        mix.Mix_SetPostMix(self._callback, None)
        self.opened += 1

    def listen(self, seconds=0.2):
        """From the last time on, by the device's clock."""
        wait_until(lambda: len(self._buffers) * device.BUFFER_FRAMES >= seconds * RATE)
        buffers, self._buffers = self._buffers, []
        return np.frombuffer(b"".join(buffers), np.int16)[self.ear :: 2].astype(float)

    def hear(self):
        """The next sound, from its beginning to the silence after it."""
        heard = np.zeros(0)
        for _ in as_long_as(lambda: not heard.any() or heard[-RATE // 10 :].any(), 20 * SECONDS):  # noqa: B023
            heard = np.concatenate([heard, self.listen(0.05)])
        return np.trim_zeros(heard)

    def steady(self, is_right):
        return wait_until(lambda: is_right(self.listen()))


def pitch_of(samples):
    return np.argmax(np.abs(np.fft.rfft(samples, 4 * RATE))) / 4


def playing(piece):
    """True once the piece of this length is heard."""
    seconds = miniaudio.vorbis_get_file_info(str(RESOURCES / "music" / f"{piece}.ogg")).duration
    return lambda: mix.Mix_PlayingMusic() and abs(mix.Mix_MusicDuration(None) - seconds) < 0.01


@pytest.fixture
def preferences(qapp):
    return Preferences(SettingsFile(None))


@pytest.fixture
def speakers(monkeypatch):
    return Speakers(monkeypatch)


@pytest.fixture
def sound(preferences, speakers):
    sound = SoundPlayer(preferences)
    sound.start()
    yield sound
    sound.close()
    sound._thread.join(SECONDS)
    mix.Mix_SetPostMix(mix.mix_func(), None)


def test_an_effect_follows_its_volume_the_setting_and_mute(sound, speakers, preferences):
    def peak(volume):
        sound.play("refuse", volume)
        return np.abs(speakers.hear()).max()

    usual = peak(1)
    assert peak(0.5) == pytest.approx(usual / 2, rel=0.05)
    preferences.update(volume=0.35)
    assert peak(1) == pytest.approx(usual / 4, rel=0.05)
    preferences.update(muted=True)
    sound.play("clack")
    assert not speakers.listen().any()


def test_an_octave_higher_is_half_as_long(sound, speakers):
    sound.play("hum", pitch=2)
    heard = speakers.hear()
    with wave.open(str(RESOURCES / "sounds" / "hum-1.wav")) as file:
        assert len(heard) == pytest.approx(file.getnframes() / file.getframerate() * RATE / 2, abs=10)
    assert pitch_of(heard) == pytest.approx(220, abs=2)


@pytest.mark.parametrize(("ear", "side"), [(0, -1), (1, 1)])
def test_a_sound_comes_from_its_side_and_leaves_the_next_in_the_middle(sound, speakers, ear, side):
    def peak(pan):
        sound.play("refuse", pan=pan)
        return np.abs(speakers.hear()).max()

    speakers.ear = ear
    middle = peak(0)
    shares = [peak(pan * side) / middle for pan in (1, -0.5, -1, -7, 0)]
    assert shares == pytest.approx([1, 0.675, 0.35, 0.35, 1], abs=0.01)


def test_a_hum_is_in_the_middle_on_the_channel_of_a_panned_sound(sound, speakers):
    sound.play("hum")
    middle = np.abs(speakers.hear()).max()
    sound.play("tick", pan=1)
    speakers.hear()
    sound.set_hum("strain", 1)
    speakers.steady(lambda heard: np.abs(heard).max() > 0.9 * middle)


def test_every_sound_that_the_source_names_has_a_take():
    source = "".join(file.read_text("utf-8") for file in RESOURCES.with_name("mdapp").rglob("*.py"))
    names = set(re.findall(r'(?:play_sound|sound\.play)\(\s*"(\w+)"', source))
    assert len(names) > 20
    assert all(map(takes_of, names))


def test_every_take_is_played_and_none_twice_running():
    picker = TakePicker()
    takes = [picker.next_take("die") for _ in range(200)]
    assert set(takes) == set(takes_of("die"))
    assert all(one != other for one, other in pairwise(takes))
    assert picker.next_take("win") == picker.next_take("win")
    with pytest.raises(FileNotFoundError, match="no sound called moo"):
        picker.next_take("moo")


def test_a_noise_changes_its_pitch_a_little_and_a_note_stays_in_tune(sound, speakers):
    def pitches(name):
        return [sound.play(name) or pitch_of(speakers.hear()) for _ in range(6)]

    assert pitches("point") == pytest.approx([784] * 6, abs=3)
    ticks = pitches("tick")
    assert len(set(ticks)) > 3
    assert ticks == pytest.approx([1150] * 6, rel=0.11)


def test_a_sound_is_freed_when_it_has_ended_and_no_sooner(sound, speakers, monkeypatch):
    was_playing, free = [], mix.Mix_FreeChunk

    def note_and_free(chunk):
        busy = [mix.Mix_GetChunk(channel) for channel in range(device.CHANNELS) if mix.Mix_Playing(channel)]
        was_playing.append(
            ctypes.addressof(chunk.contents) in [ctypes.addressof(one.contents) for one in busy]
        )
        free(chunk)

    monkeypatch.setattr(mix, "Mix_FreeChunk", note_and_free)
    sound.play("bell")
    for _ in range(10):
        sound.play("tick")
        speakers.listen(0.03)
    wait_until(lambda: len(was_playing) == 11)
    assert not any(was_playing)


def test_a_flood_of_sounds_takes_little_memory(sound, speakers):
    for _ in range(30):
        sound.play("win")
    wait_until(lambda: speakers.opened and not sound.requests.effects)
    assert mix.Mix_Playing(-1) <= 3  # of 353 kB each


@pytest.mark.parametrize(("is_speaking", "usual"), [(False, 63), (True, 19)])
def test_an_impact_dips_the_music_at_once_and_it_comes_back(sound, monkeypatch, is_speaking, usual):
    sound.duck_music(is_speaking)
    sound.play_music("home")
    wait_until(lambda: playing("home")() and mix.Mix_VolumeMusic(-1) == usual)
    monkeypatch.setattr(music, "IMPACT_SECONDS", 100 * SECONDS)
    sound.duck_for_impact()
    wait_until(lambda: mix.Mix_VolumeMusic(-1) != usual)
    assert mix.Mix_VolumeMusic(-1) == round(usual / 4)
    monkeypatch.setattr(music, "IMPACT_SECONDS", 0.2)
    wait_until(lambda: mix.Mix_VolumeMusic(-1) == usual)


def test_a_hum_glides_and_lasts_until_it_is_hushed(sound, speakers):
    for pitch in (1, 2**0.5):
        sound.set_hum("strain", 0.5, pitch)
        speakers.steady(lambda heard, pitch=pitch: abs(pitch_of(heard) - 110 * pitch) < 3)
    assert speakers.listen(1.1)[-100:].any()
    sound.stop_hums()
    speakers.steady(lambda heard: not heard.any())


def test_music_hums_and_effects_share_one_device(sound, speakers):
    sound.play_music("home")
    sound.set_hum("strain", 0.5)
    sound.play("win")
    wait_until(lambda: playing("home")() and mix.Mix_Playing(-1) == 2)
    assert speakers.opened == 1


def test_a_loop_comes_round_to_the_sample(sound, speakers, preferences):
    whole = np.array(miniaudio.decode((RESOURCES / "music" / "candle.ogg").read_bytes()).samples[::2], float)
    preferences.update(music_volume=1)
    sound.play_music("candle")
    wait_until(lambda: playing("candle")() and mix.Mix_VolumeMusic(-1) == mix.MIX_MAX_VOLUME)
    speakers.listen(0)
    mix.Mix_SetMusicPosition(len(whole) / RATE - 0.3)
    heard, seam = speakers.listen(1), np.concatenate([whole[-2000:], whole[:2000]])
    start = np.argmax(np.correlate(heard, seam))
    assert np.abs(heard[start : start + len(seam)] - seam).max() <= 1


def test_the_music_fades_from_piece_to_piece_and_goes_on_after_a_fanfare(sound, monkeypatch):
    volumes, set_volume = [], mix.Mix_VolumeMusic
    monkeypatch.setattr(mix, "Mix_VolumeMusic", lambda volume: volumes.append(volume) or set_volume(volume))
    for piece in ("home", "fire"):
        sound.play_music(piece)
        wait_until(lambda piece=piece: playing(piece)() and volumes[-1] == 63)
    assert np.abs(np.diff(volumes)).max() <= 5
    assert sound.play_fanfare("champion")
    wait_until(playing("champion"))
    mix.Mix_SetMusicPosition(mix.Mix_MusicDuration(None) - 0.1)
    wait_until(playing("fire"))


def test_without_the_focus_the_device_is_closed_and_the_music_keeps_its_place(sound, monkeypatch):
    monkeypatch.setattr(mixer, "IDLE_SECONDS", 0.1)
    sound.play_music("home")
    wait_until(playing("home"))
    mix.Mix_SetMusicPosition(50)
    sound.set_window_active(False)
    wait_until(lambda: not mix.Mix_QuerySpec(None, None, None))
    sound.set_window_active(True)
    wait_until(playing("home"))
    assert mix.Mix_GetMusicPosition(None) >= 50


def test_sound_comes_back_after_the_device_has_stopped(sound, speakers, monkeypatch):
    sound.play_music("home")
    wait_until(playing("home"))
    monkeypatch.setattr(device, "is_device_playing", lambda: speakers.opened > 1)
    wait_until(lambda: speakers.opened == 2 and playing("home")())
    speakers.listen(0)
    speakers.steady(np.any)


def test_without_a_device_there_is_silence_until_there_is_one(sound, speakers, monkeypatch, capfd, caplog):
    caplog.set_level("INFO")
    monkeypatch.setattr(mixer, "IDLE_SECONDS", SECONDS)
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    sound.play("win")
    wait_until(lambda: "without sound for now" in caplog.text and not sound.requests.effects)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    wait_until(lambda: speakers.opened)
    sound.play("tick")
    assert len(speakers.hear()) < RATE / 10  # the earlier one is not played late
    assert capfd.readouterr() == ("", "")


def test_without_the_library_there_is_silence(preferences, monkeypatch, capfd, caplog):
    monkeypatch.setitem(sys.modules, "mdapp.ui.audio.mixer", None)
    sound = SoundPlayer(preferences)
    sound.play("tick")
    sound._thread.join(SECONDS)
    sound.play("win")
    assert "No sound" in caplog.text
    assert capfd.readouterr() == ("", "")

"""Which music plays when, and the switches for every sound."""

import pytest

from mdapp.app import routes
from tests.matches import match_of
from tests.screens import visit


@pytest.fixture
def playlist(player):
    return player.window.services.sound.requests


def test_each_page_has_its_music_and_a_champion_a_fanfare(player, playlist):
    pieces = [playlist.music]
    for route in (routes.Journey(), *(routes.Play(match_of(game)) for game in ("dance", "waz", "magnets"))):
        player.go(route)
        pieces.append(playlist.music)
    assert pieces == ["home", "journey", "fire", "cauldron", "candle"]
    visit(player, "night_champion")
    assert playlist.fanfare == "champion"


def test_it_stops_without_the_focus_and_at_one_press(player, playlist):
    with player.looking_elsewhere():
        assert playlist.music_volume == 0
    assert playlist.music_volume > 0
    player.click("Music")
    assert playlist.music_volume == 0


def test_it_gives_way_to_the_voice(player, playlist):
    full, voice = playlist.music_volume, player.window.services.narrator.voice
    voice.status, voice.is_busy = voice.status.READY, True
    voice.changed.emit()
    assert 0 < playlist.music_volume < full / 3


@pytest.mark.parametrize(("door", "key"), [("Music", "music"), ("Read aloud", "read_aloud")])
@pytest.mark.parametrize("was_on", [True, False])
def test_a_muted_sound_shows_as_off_and_switching_it_on_unmutes(launch, door, key, was_on):
    player = launch(muted=True, **{key: was_on})
    player.window.services.narrator.voice.start_engine = lambda _: None
    assert not player.button(door).isChecked()
    player.click(door)
    settings = player.window.services.settings
    assert (player.button(door).isChecked(), getattr(settings, key), settings.muted) == (True, True, False)


@pytest.mark.parametrize("key", ["music", "read_aloud", "pull_tone", "volume", "music_volume"])
def test_a_switch_in_the_settings_unmutes_too_but_a_volume_does_not(launch, key):
    player = launch(muted=True, music=False).go(routes.SimpleSheet.SETTINGS)
    player.window.services.narrator.voice.start_engine = lambda _: None
    player.click("Games" if key == "pull_tone" else "Sound")
    row, is_volume = player.sheet.form.rows[key], key.endswith("volume")
    player.choose(row, "25%") if is_volume else player.click(row.lever)
    player.click("Sound")
    assert (
        player.window.services.settings.muted
        == player.sheet.form.rows["muted"].lever.isChecked()
        == is_volume
    )

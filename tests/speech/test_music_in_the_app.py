"""Which music plays when, and the jukebox that plays it."""

import threading
from array import array
from itertools import pairwise

import miniaudio
import pytest

from mdapp.app import routes
from mdapp.ui.audio import jukebox
from mdapp.ui.audio.programme import Programme
from mdapp.ui.resources import RESOURCES
from tests.matches import match_of
from tests.screens import visit


@pytest.fixture
def programme(player):
    return player.window.services.music.programme


def test_each_page_has_its_music_and_a_champion_a_fanfare(player, programme):
    pieces = [programme.piece]
    for route in (routes.Journey(), *(routes.Play(match_of(game)) for game in ("dance", "waz", "magnets"))):
        player.go(route)
        pieces.append(programme.piece)
    visit(player, "night_champion")
    assert [*pieces, programme.piece] == ["home", "journey", "fire", "cauldron", "candle", "champion"]


def test_it_stops_without_the_focus_and_at_one_press(player, programme):
    with player.looking_elsewhere():
        assert programme.volume == 0
    assert programme.volume > 0
    player.click("Music")
    assert programme.volume == 0


def test_it_gives_way_to_the_voice(player, programme):
    full, voice = programme.volume, player.window.services.narrator.voice
    voice.status, voice.is_busy = voice.status.READY, True
    voice.changed.emit()
    assert 0 < programme.volume < full / 3


def test_a_loop_comes_round_to_the_sample():
    whole = miniaudio.decode((RESOURCES / "music" / "candle.ogg").read_bytes()).samples
    stream, heard = jukebox.stream("candle", looped=True), array("h")
    next(stream)
    for _ in range(len(whole) // 8000 + 2):
        heard += stream.send(4000)
    assert heard == (whole + whole)[: len(heard)]


def test_the_jukebox_fades_from_piece_to_piece_and_goes_on_after_a_fanfare(player, monkeypatch):
    levels, programme = [], Programme(loop="home", volume=0.5)
    box = jukebox.Jukebox(programme, [miniaudio.Backend.NULL])
    monkeypatch.setattr(miniaudio.PlaybackDevice, "set_master_volume", lambda _, level: levels.append(level))
    monkeypatch.setattr(jukebox, "stream", lambda _, looped: (b"" for _ in range(999 if looped else 12)))
    threading.Thread(target=box.serve, daemon=True).start()
    player.wait_until(lambda: box.level == 0.5)
    programme.change(loop="fire")
    player.wait_until(lambda: (box.piece, box.level) == ("fire", 0.5))
    assert max(abs(after - before) for before, after in pairwise(levels)) < 0.1
    programme.change(once="champion")
    player.wait_until(lambda: box.piece == "champion")
    player.wait_until(lambda: box.piece == "fire")
    programme.change(is_closed=True)

"""The voice's own process, with a stand-in for each system's voices."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from mdapp.app import routes
from mdapp.ui.speech import voice
from mdapp.ui.speech.voice import VoiceStatus
from tests.matches import match_of
from tests.patience import SECONDS, wait_until
from tests.sofa import Sofa
from tests.speech.voices.prism import LONG


@pytest.fixture(autouse=True)
def voices(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent / "voices")
    monkeypatch.setattr(voice, "CLOSE_SECONDS", SECONDS)


@pytest.fixture
def said(data_folder):
    """Waits for some words, and returns all that has been said."""
    log = data_folder / "said"

    def said(words, wait=wait_until):
        wait(lambda: log.exists() and words in log.read_text("utf-8"))
        return log.read_text("utf-8").splitlines()

    return said


def test_the_home_page_turns_it_on_and_it_speaks_the_apps_language(system, launch, said):
    player = launch(language="de", voice_volume=0.4)
    player.click("Vorlesen")
    assert player.window.services.settings.read_aloud
    name = {"linux": "German", "windows": "Hedda", "macos": "Anna (Premium)"}[system.name]
    assert said("Hallo!", player.wait_until)[0].startswith(f"{name} 0.4 Hallo!")


@pytest.mark.parametrize(("code", "name"), [("pt_BR", "Brazilian"), ("zh_CN", "Mandarin")])
def test_the_voice_is_of_the_languages_region(imitate, launch, said, code, name):
    imitate("linux")
    player = launch(language=code, read_aloud=True)
    assert said(name, player.wait_until)[0].startswith(name)


def test_a_wide_character_takes_as_long_as_a_syllable():
    assert voice.seconds_for("日本語") == voice.seconds_for("ni hon go")


def test_a_natural_voice_says_one_sentence_after_another(system, player, said, caplog):
    player.window.services.preferences.update(read_aloud=True)
    for words in ("One", "Two"):
        player.window.services.narrator.announce(words)
    name = {"linux": "English", "windows": "Zira", "macos": "Samantha"}[system.name]
    assert said("Two", player.wait_until) == [f"{name} 0.85 One", f"{name} 0.85 Two"]
    assert "stopped answering" not in caplog.text


def test_a_mac_is_given_the_time_to_ask_about_personal_voice(imitate, player):
    imitate("macos")
    player.window.services.preferences.update(read_aloud=True)
    assert player.window.services.narrator.voice._watchdog.interval() > 120_000


def test_a_game_that_the_app_starts_on_is_read_from_its_first_word(launch, said):
    player = launch(read_aloud=True).sit_down(match_of("dance"))
    goal, prompt = said("roll", player.wait_until)
    assert ("0.85 Get 4 witches" in goal, prompt.endswith("0.85 Press the die to roll.")) == (True, True)


@pytest.mark.parametrize("before", [{"read_aloud": False}, {"read_aloud": True, "muted": True}])
def test_the_prompt_that_is_due_is_spoken_once_the_voice_can_be_heard(launch, said, before):
    player = launch(**before).sit_down(match_of("dance"))
    player.window.services.preferences.update(read_aloud=True, muted=False)
    [line] = said("roll", player.wait_until)
    assert line.endswith("0.85 Press the die to roll.")


def test_with_no_voice_for_the_language_the_setting_says_how_to_get_one(system, launch):
    player = launch(language="fr")
    player.go(routes.SimpleSheet.SETTINGS).click("Son")
    player.tab_to("Lire à voix haute")
    player.key(Qt.Key.Key_Space)
    player.wait_until(lambda: player.window.services.narrator.voice.status is VoiceStatus.MISSING)
    advice = player.window.focusWidget().accessibleDescription()
    assert "voix" in advice
    assert {"linux": "espeak-ng", "windows": "Windows", "macos": "Accessibilité"}[system.name] in advice


def test_the_notice_of_a_missing_voice_stays_closed(launch):
    player = launch(language="fr", read_aloud=True)
    player.wait_until(player.window.notice_bar.isVisible)
    player.click("Fermer")
    player.go(routes.Players()).lay_out()
    assert not player.window.notice_bar.isVisible()


@pytest.mark.parametrize("fault", ["crash", "hang"])
def test_a_voice_that_fails_costs_only_its_sentence(player, said, fault, monkeypatch):
    monkeypatch.setattr(voice, "PATIENCE_SECONDS", 1.5)
    player.window.services.preferences.update(read_aloud=True)
    player.window.services.narrator.announce(fault)
    player.window.services.narrator.announce("Still here")
    [line] = said("Still here", player.wait_until)
    assert line.endswith("0.85 Still here")
    assert player.dialogs() == []


def change(**settings):
    return lambda player: player.window.services.preferences.update(**settings)


SILENCERS = {
    "closing": lambda player: player.window.close(),
    "minimising": lambda player: player.window.showMinimized(),
    "muting": change(muted=True),
    "switching it off": change(read_aloud=False),
    "another language": change(language="de"),
    "a key": lambda player: player.key(Qt.Key.Key_X),
    "a controller": lambda player: Sofa(player).plug().tap("y"),
}


@pytest.mark.parametrize("cause", SILENCERS)
def test_it_stops_in_mid_sentence(player, said, cause):
    player.window.services.preferences.update(read_aloud=True)
    player.window.services.narrator.announce(LONG)
    said(LONG, player.wait_until)
    SILENCERS[cause](player)
    assert said("(stopped)")[1] == "(stopped)"


def test_it_stops_when_the_app_is_killed(player, said):
    player.window.services.preferences.update(read_aloud=True)
    player.window.services.narrator.announce(LONG)
    said(LONG, player.wait_until)
    speaker = player.window.services.narrator.voice
    speaker.interrupt = lambda: None
    with speaker._process.process.stdin as pipe:  # all that the voice's process sees of a kill
        speaker._process.run = lambda _: pipe.closed and None
    assert said("(stopped)")[1] == "(stopped)"


def test_a_sentence_that_outlasts_its_estimate_is_stopped_too(imitate, player, said, monkeypatch):
    imitate("linux")
    monkeypatch.setattr(voice, "seconds_for", lambda _: 0)
    player.window.services.preferences.update(read_aloud=True)
    player.window.services.narrator.announce(LONG)
    said(LONG, player.wait_until)
    player.wait_until(lambda: not player.window.services.narrator.voice.is_busy)
    player.key(Qt.Key.Key_X)
    assert said("(stopped)")[1] == "(stopped)"

"""The voice's own process, with a stand-in for the system's voices."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from mdapp.app import routes
from mdapp.ui.speech import voice
from mdapp.ui.speech.narrator import announce
from mdapp.ui.speech.voice import Status


@pytest.fixture(autouse=True)
def voices(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent / "voices")


def said(player, words):
    log = player.window.services.folder / "said"
    player.wait_until(lambda: log.exists() and words in log.read_text("utf-8"))
    return log.read_text("utf-8").splitlines()


def test_the_home_page_turns_it_on_and_it_speaks_the_apps_language(launch):
    player = launch(language="de", voice_volume=0.4)
    player.click("Vorlesen")
    assert player.window.services.settings.read_aloud
    assert said(player, "Hallo!")[0].startswith("de_DE 0.4 Hallo!")


def test_with_no_voice_for_the_language_the_setting_says_how_to_get_one(launch):
    player = launch(language="fr")
    player.go(routes.Sheets.SETTINGS).tab_to("Lire à voix haute")
    player.key(Qt.Key.Key_Space)
    player.wait_until(lambda: player.window.services.narrator.voice.status is Status.MISSING)
    assert "pas de voix" in player.window.focusWidget().accessibleDescription()


@pytest.mark.parametrize("fault", ["crash", "hang"])
def test_a_voice_that_fails_costs_only_its_sentence(player, fault, monkeypatch):
    monkeypatch.setattr(voice, "PATIENCE_SECONDS", 1.5)
    player.window.services.preferences.update(read_aloud=True)
    announce(fault)
    announce("Still here")
    assert said(player, "Still here") == ["en-GB 0.85 Still here"]
    assert player.dialogs() == []

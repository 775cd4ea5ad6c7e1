"""The translations: finished, current, safe to fill in, and spoken when asked for."""

import ast
import re
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QRawFont

import translations
from mdapp.app import routes
from mdapp.app.actions import action_groups_by_menu
from mdapp.app.sheets.settings import SettingsSheet
from mdapp.core.phrases import phrase
from mdapp.ui.i18n import translators
from mdapp.ui.i18n.languages import LANGUAGES
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.resources import RESOURCES
from tests.matches import example

each_language = pytest.mark.parametrize("code", LANGUAGES)


def file_of(code):
    return translations.FOLDER / f"mdapp_{code}.ts"


def messages(file):
    """Each context and source text, with the element that holds its translation."""
    return {
        (context.findtext("name"), message.findtext("source")): message.find("translation")
        for context in ElementTree.parse(file).iter("context")
        for message in context.iter("message")
    }


def forms(translation):
    return [form.text or "" for form in list(translation) or [translation]]


@pytest.fixture(scope="module")
def texts(tmp_path_factory):
    template = tmp_path_factory.mktemp("linguist") / "template.ts"
    translations.extract(template)
    return set(messages(template))


@pytest.fixture
def speak(qapp):
    yield translators.install
    translators.install("en")


def test_linguist_finds_every_text_as_the_app_will_ask_for_it(texts):
    calls = [
        node
        for file in (translations.ROOT / "mdapp").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("translate", "phrase")
        and isinstance(node.args[0], ast.Constant)
    ]
    assert {tuple(map(ast.literal_eval, call.args[:2])) for call in calls} == texts


@each_language
def test_every_text_is_translated_with_its_blanks(texts, code):
    translated = messages(file_of(code))
    assert set(translated) == {key for key in texts if code != "en" or "%n" in key[1]}
    for (_, source), translation in translated.items():
        assert translation.get("type") is None, source
        for form in forms(translation):
            assert form, source
            wanted = source
            if code == "en" and form == forms(translation)[0] and "%n" not in form:
                wanted = source.replace("%n", "")  # "your witch"
            assert sorted(re.findall(r"\{.*?\}|[{}]|%n", form)) == sorted(re.findall(r"\{.*?\}|%n", wanted))


@each_language
def test_no_menu_has_an_access_letter_twice(speak, code):
    speak(code)
    lists = [
        list(action_groups_by_menu()),
        *([each.text for group in groups for each in group] for groups in action_groups_by_menu().values()),
    ]
    for texts in lists:
        letters = [letter.lower() for text in texts for letter in re.findall("&(.)", tr_phrase(text))]
        assert len(set(letters)) == len(letters) == sum("&" in str(text) for text in texts), letters


@each_language
def test_the_compiled_file_is_current(tmp_path, code):
    translations.release(file_of(code), tmp_path / "fresh.qm")
    assert (tmp_path / "fresh.qm").read_bytes() == file_of(code).with_suffix(".qm").read_bytes()


@each_language
def test_the_bundled_fonts_have_every_letter(qapp, code):
    letters = set("".join(form for each in messages(file_of(code)).values() for form in forms(each))) - {"\n"}
    for file in (RESOURCES / "fonts").glob("*.ttf"):
        font = QRawFont(str(file), 16)
        assert {letter for letter in letters if not font.supportsCharacter(ord(letter))} == set(), file.name


@pytest.mark.parametrize(("code", "different"), [("en", 2), ("de", 2), ("es", 2), ("fr", 2), ("ru", 3)])
def test_plurals_follow_the_language(speak, code, different):
    speak(code)
    said = [tr_phrase(phrase("WazSetup", "%n points").fill(count)) for count in (1, 2, 5)]
    assert [words.split()[0] for words in said] == ["1", "2", "5"]
    assert len({words.split()[1] for words in said}) == different


def test_qts_own_buttons_are_translated(speak):
    speak("de")
    assert translate("QPlatformTheme", "Cancel") == "Abbrechen"


@pytest.mark.parametrize(("wanted", "code"), [("de_AT", "de"), ("ru_RU", "ru"), ("ja_JP", "en")])
def test_the_app_follows_the_system(monkeypatch, wanted, code):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(wanted))
    assert translators.system_language() == code


def test_the_setting_changes_the_language_in_the_middle_of_a_game(player, speak):
    english = player.sit_down(example("waz-first-rounds")).sentence
    before = player.match.summary()
    player.go(routes.SimpleSheet.SETTINGS)
    player.click("Display")
    player.click("Русский")
    assert isinstance(player.sheet, SettingsSheet)
    player.click("Закрыть")
    assert player.settle().match.summary() == before
    assert player.sentence != english
    assert re.search("[а-я]", player.sentence)  # noqa: RUF001

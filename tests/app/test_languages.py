"""The translations: finished, current, safe to fill in, and spoken when asked for."""

import ast
import re
from datetime import date
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QFontMetrics, QInputMethodEvent, QRawFont, QTextLayout
from PySide6.QtWidgets import QApplication

import make_fonts
import translations
from mdapp.app import routes
from mdapp.app.actions import action_groups_by_menu
from mdapp.app.sheets.settings import SettingsSheet
from mdapp.core.phrases import phrase
from mdapp.ui.i18n import translators
from mdapp.ui.i18n.dates import month_text
from mdapp.ui.i18n.languages import LANGUAGES
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.resources import RESOURCES
from mdapp.ui.style import theme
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
    own = f"MagicDance{make_fonts.REGIONS.get(code)}-*.otf"
    for pattern, is_cjk in (("*.ttf", False), (own, True)):
        wanted = {letter for letter in letters if (ord(letter) >= make_fonts.FIRST_CJK) == is_cjk}
        fonts = [QRawFont(str(file), 16) for file in (RESOURCES / "fonts").glob(pattern)]
        assert fonts or not wanted
        assert {each for each in wanted for font in fonts if not font.supportsCharacter(ord(each))} == set()


@pytest.mark.parametrize(("code", "family"), [("ja", "Magic Dance JP"), ("zh_CN", "Magic Dance SC")])
def test_a_character_is_drawn_in_its_own_languages_form_on_a_taller_line(speak, code, family):
    english = QFontMetrics(theme.text_font("")).height()
    speak(code)
    layout = QTextLayout("日a", theme.text_font(""))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    assert {run.rawFont().familyName() for run in layout.glyphRuns()} == {family, theme.TEXT_FAMILY}
    assert QFontMetrics(theme.text_font("")).height() > english


@pytest.mark.parametrize("code", ["ja", "zh_CN"])
def test_titles_and_text_of_one_size_keep_their_own_latin_letters(speak, code):
    speak(code)
    for is_title, family in ((True, theme.TITLE_FAMILY), (False, theme.TEXT_FAMILY)):
        layout = QTextLayout("Mia", theme.font(37, title=is_title))
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        assert [run.rawFont().familyName() for run in layout.glyphRuns()] == [family]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_book_of_keys_shows_no_access_letter(launch, code):
    player = launch(language=code)
    player.window.menus.actions["keys"].trigger()
    pages = []
    for spread in range(player.sheet.count):
        player.sheet.turn_to(spread)
        pages += player.words()
    assert any("Q" in words for words in pages)
    assert [words for words in pages if re.search(r"&|\([A-Z]\)", words)] == []


@pytest.mark.parametrize(
    ("code", "text"), [("en", "January 2027"), ("zh_CN", "2027年1月"), ("ja", "2027年1月")]
)
def test_a_calendar_names_its_month_as_the_language_does(speak, code, text):
    speak(code)
    assert month_text(date(2027, 1, 9)) == text


def test_a_name_can_be_typed_with_an_input_method(player):
    player.click("Magic Dance").click("New player")
    field = player.sheet.name_edit
    assert field.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    chosen = QInputMethodEvent()
    chosen.setCommitString("花子")
    for event in (QInputMethodEvent("はなこ", []), chosen):
        QApplication.sendEvent(field, event)
    player.click("That's me!")
    assert [seat.name for seat in player.page.seating.seats] == ["花子"]


@pytest.mark.parametrize("code", list(LANGUAGES)[1:])
def test_each_language_has_a_glossary_of_the_same_terms(code):
    own, german = (ElementTree.parse(file_of(each).with_suffix(".qph")) for each in (code, "de"))
    assert [each.text for each in own.iter("source")] == [each.text for each in german.iter("source")]
    terms = {each.findtext("source"): each.findtext("target") for each in own.iter("phrase")}
    assert len({terms[term] for term in ("hint", "clue", "turn", "round")}) == 4


@pytest.mark.parametrize(
    ("code", "different"), [("en", 2), ("de", 2), ("it", 2), ("pt_BR", 2), ("pl", 3), ("ru", 3)]
)
def test_plurals_follow_the_language(speak, code, different):
    speak(code)
    said = [tr_phrase(phrase("WazSetup", "%n points").fill(count)) for count in (1, 2, 5)]
    assert [words.split()[0] for words in said] == ["1", "2", "5"]
    assert len({words.split()[1] for words in said}) == different


def test_qts_own_buttons_are_translated(speak):
    speak("de")
    assert translate("QPlatformTheme", "Cancel") == "Abbrechen"


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        ("de_AT", "de"),
        ("ru_RU", "ru"),
        ("ja_JP", "ja"),
        ("zh_CN", "zh_CN"),
        ("pt_BR", "pt_BR"),
        ("ko_KR", "en"),
    ],
)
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

"""The English texts keep to the style and the glossary of docs/translating.md."""

import re
from xml.etree import ElementTree

import pytest

import translations

# Each is banned in the meaning that the pattern catches.
BANNED = [
    r"\bstones?\b(?<!Stepping stones)",
    r"\bwalks?\b|\bbump|\b(lay|lays|laid)\b",
    r"\b(flies|flew|fly) (her|a|the|all|%n|home)\b",
    r"\b(strip|exit|cord|rope|ring|bell|lap|silence|sign|stool)\b",
    r"\b((a|new|the) face|handicap(?!\")|lots?(?! of))\b(?<!a lot)",
    r"\b(choose|chooses|chose|chosen|hidden witch|tap)\b",
    r"private|^home$|^(go|play) on$|onward",
    r"\b(turn|turned) (it|your|the) (magnet|red|like)",
    r"\bnames? (the|them|witches|\{)",
    r"\b(are|start) level\b",
    r"\b(cannot|do not|is not|are not|let us)\b|(^|[.!] )(it is|you are)\b",
]


@pytest.fixture(scope="module")
def notes(tmp_path_factory):
    """Each context and text, with its note for translators."""
    template = tmp_path_factory.mktemp("linguist") / "template.ts"
    translations.extract(template)
    return {
        (context.findtext("name"), message.findtext("source")): (
            message.findtext("extracomment") or message.findtext("comment")
        )
        for context in ElementTree.parse(template).iter("context")
        for message in context.iter("message")
    }


def words_in(text):
    return len(re.findall(r"\S*\w\S*", text))


def matching(notes, pattern):
    return [text for _, text in notes if re.search(pattern, text, re.IGNORECASE)]


@pytest.mark.parametrize("pattern", BANNED)
def test_no_text_has_a_word_that_the_glossary_bans(notes, pattern):
    assert matching(notes, pattern) == []


def test_a_short_text_has_a_note(notes):
    assert [key for key, note in notes.items() if words_in(key[1]) <= 2 and not note] == []


def test_a_speech_bubble_has_at_most_twenty_words(notes):
    bubbles = [text for context, text in notes if re.search("Lesson|Rivals|Puzzles|Coach|Journey", context)]
    assert [text for text in bubbles if words_in(text) > 20] == []


def test_no_blank_takes_an_ending_or_holds_a_count_or_a_colour(notes):
    counted = r"\{(?!name)\w+\} (witches|magnets|cards|games|players|moves|points|stars|seconds|spaces)\b"
    assert matching(notes, rf"\}}'s|{counted}") == []
    assert matching(notes, r"\w \{colour\}|\{colour\} \w") == []

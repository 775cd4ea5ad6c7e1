"""Joins finished texts. The marks between them are translated, as each language has its own."""

from collections.abc import Iterable
from functools import reduce

from mdapp.ui.i18n.text import translate


def join_sentences(*texts: str) -> str:
    """Put texts in a row. Empty ones are left out, and a bare label gets a full stop."""
    #: Ends a label that is read as a sentence.
    ended = translate("Punctuation", "{label}.")
    sentences = (ended.format(label=text) if text[-1].isalnum() else text for text in texts if text)
    #: Two sentences in a row.
    return _join(translate("Punctuation", "{one} {other}"), sentences)


def join_labels(labels: Iterable[str]) -> str:
    """Put labels in a row, with no "and" before the last. Empty ones are left out."""
    #: Two items of a list.
    return _join(translate("Punctuation", "{one}, {other}"), filter(None, labels))


def labelled(label: str, value: object) -> str:
    #: Such as a player's name and their score.
    return translate("Punctuation", "{label}: {value}").format(label=label, value=value)


def score_text(name: str, number: int) -> str:
    #: A player and their wins or their roll, as an item of a list.
    return translate("Punctuation", "{name} {number}").format(name=name, number=number)


def numbered(number: int, label: str) -> str:
    #: An item of a numbered list, or a player after their rank.
    return translate("Punctuation", "{number}. {label}").format(number=number, label=label)


def _join(pair: str, texts: Iterable[str]) -> str:
    return reduce(lambda one, other: pair.format(one=one, other=other) if one else other, texts, "")

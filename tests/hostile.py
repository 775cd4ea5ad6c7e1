"""Records that ask for as much memory as they can, most of them just within the limits."""

import json
from bisect import bisect_left

from mdapp.physics.outline import circle
from mdapp.storage.limits import MAX_BYTES, MAX_KNOWN_VALUES, MAX_MOVES, MAX_VALUES, is_too_much
from tests.matches import COLOURS, record

EMOJI = "\N{MAGE}"  # makes every letter of its string take four bytes
NEST = "[" * 14 + "]" * 14
ROLL, REMIND, PASS = {"do": "roll", "die": 1}, {"do": "remind"}, {"do": "pass"}
DROP = {"do": "place", "at": [0, 0, 0]}
CROWD = [
    move
    for die in (4, 3, 2, 1)
    for colour in COLOURS
    for move in (ROLL | {"die": die}, {"do": "enter", "colour": colour})
]
REMINDERS = record("dance", 6, CROWD + [REMIND] * (MAX_MOVES - len(CROWD)), witches=4)  # the dearest moves


def spliced(content, text):
    """The record with that JSON in the place of "?"."""
    return json.dumps(content, ensure_ascii=False).replace('"?"', text)


def unknown(text):
    return spliced(record("dance") | {"x": "?"}, text)


def largest(make, most=MAX_VALUES):
    """What `make` gives for about the highest count that is still parsed."""
    counts = range(0, most + 1, most // 500)
    return make(counts[bisect_left(counts, True, key=lambda count: is_too_much(make(count).encode())) - 1])


def many(item, count):
    return f"[{','.join([item] * count)}]"


def keys(count):
    return "{" + ",".join(f'"K{number:x}":"ab"' for number in range(count)) + "}"


def letters(count):
    return f'"{"N" * count}\\n{EMOJI}"'


def with_letters(content, inside="?"):
    """The record with as many wide letters as fit in the place of "?"."""
    text = json.dumps(content, ensure_ascii=False).replace('"!"', inside)
    return largest(lambda count: text.replace('"?"', letters(count)), MAX_BYTES)


def filled(content, item):
    return largest(lambda count: spliced(content, many(item, count)))


def magnet_moves(count):
    cord = [[round(x, 1), round(y, 1)] for x, y in circle(240).points]
    return json.dumps(record("magnets", 2, [{"do": "pass", "cord": cord}] * count, seconds=9, pull_cord=True))


HOSTILE = {
    "brackets": lambda: "[" * MAX_BYTES,
    "deep lists": lambda: unknown(many("[" * 900 + "]" * 900, 4600)),
    "fewer deep lists": lambda: unknown(many("[" * 900 + "]" * 900, 440)),
    "one deep list": lambda: unknown("[" * 100_000 + "]" * 100_000),
    "lists": lambda: filled(record("dance") | {"x": "?"}, NEST),
    "objects": lambda: filled(record("dance") | {"x": "?"}, '{"":' * 13 + "{}" + "}" * 13),
    "strings": lambda: filled(record("dance") | {"x": "?"}, f'"ab{EMOJI}"'),
    "long numbers": lambda: filled(record("dance") | {"x": "?"}, "9" * 300),
    "one long number": lambda: unknown("9" * (MAX_BYTES - 999)),
    "keys": lambda: largest(lambda count: unknown(keys(count))),
    "keys of the record": lambda: largest(lambda count: unknown("0," + keys(count)[1:-1])),
    "keys of a move": lambda: largest(
        lambda count: spliced(record("dance", 3, [ROLL | {"x": "?"}]), "0," + keys(count)[1:-1])
    ),
    "keys in every move": lambda: filled(record("dance") | {"moves": "?"}, '{"do":"remind",' + keys(20)[1:]),
    "a long text": lambda: with_letters(record("dance") | {"x": "?"}),
    "a long plain text": lambda: unknown(f'"{"n" * (MAX_BYTES - 999)}"'),
    "a long text, cut off": lambda: with_letters(record("dance", 3, [ROLL | {"x": "?"}]))[:-2],
    "a long text and lists": lambda: with_letters(record("dance") | {"x": "!", "y": "?"}, many(NEST, 26_000)),
    "lists, cut off": lambda: filled(record("dance", 3, [ROLL | {"x": "?"}]), NEST)[:-2],
    "a long key": lambda: with_letters(record("dance") | {"?": 0}),
    "a long name": lambda: with_letters(record("dance", [{"name": "?", "colour": "red"}])),
    "a long colour": lambda: with_letters(record("dance", [{"name": "", "colour": "?"}])),
    "a long game's name": lambda: with_letters(record("?")),
    "a long kind of move": lambda: with_letters(record("dance", 3, [{"do": "?"}])),
    "a long number's text": lambda: with_letters(record("dance", 3, [ROLL, {"do": "step", "from": "?"}])),
    "a long move": lambda: with_letters(record("dance", 3, ["?"])),
    "seats": lambda: filled(record("dance") | {"seats": "?"}, '{"name":"","colour":"red"}'),
    "hand-overs": lambda: filled(record("dance") | {"handed_over": "?"}, '{"seat":0}'),
    "faults": lambda: filled(record("waz", 3, [{"do": "choose", "witches": "?"}]), "0"),
    "fewer faults": lambda: spliced(record("dance") | {"seats": "?"}, many("{}", MAX_KNOWN_VALUES - 9)),
    "empty moves": lambda: filled(record("dance") | {"moves": "?"}, "{}"),
    "reminders and a long text": lambda: with_letters(REMINDERS | {"x": "?"}),
    "reminders and a long text, cut off": lambda: with_letters({"x": "?"} | REMINDERS)[:-30],
    "reminders and lists": lambda: filled(REMINDERS | {"x": "?"}, NEST),
    "passes and lists": lambda: filled(
        record("magnets", 2, [PASS] * MAX_MOVES, seconds=9) | {"x": "?"}, NEST
    ),
    "physics and lists": lambda: filled(
        record("magnets", 2, [DROP] + [PASS] * (MAX_MOVES - 1), seconds=9) | {"x": "?"}, NEST
    ),
    "pulls of the string": lambda: largest(magnet_moves, 4000),
    "physics": lambda: json.dumps(record("magnets", 2, [DROP] * MAX_MOVES)),
}

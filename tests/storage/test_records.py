"""Records as people have them, and as accidents leave them."""

import json
import tracemalloc
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mdapp.games.catalogue import GAMES
from mdapp.storage import limits
from mdapp.storage.files import BadFileError, DamagedFileError
from mdapp.storage.records import DamagedTailError, format_record, parse_record, read_record
from tests.hostile import HOSTILE
from tests.matches import COLOURS, RECORDS, example, match_from, record

SAMPLES = sorted(path.stem for path in RECORDS.glob("*.json"))
ROLL, ENTER = {"do": "roll", "die": 3}, {"do": "enter", "colour": "blue"}
NOT_UNICODE = "This isn't Unicode text. If it's a game, save it as UTF-8."


def text_of(name):
    return (RECORDS / f"{name}.json").read_text("utf-8")


def reason(content):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    with pytest.raises(BadFileError) as refused:
        parse_record(data, GAMES)
    return str(refused.value.reason)


def shouted(value, key=""):
    if isinstance(value, dict):
        return {name.upper(): shouted(item, name) for name, item in reversed(value.items())}
    if isinstance(value, list):
        return [shouted(item) for item in value]
    return value.title() if isinstance(value, str) and key != "name" else value


FORMS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian, no mark": lambda text: text.encode("utf-16-be"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "blank lines": lambda text: f"\n\n{text}".replace("\n", "\n \n").encode(),
    "key order and letter case": lambda text: json.dumps(shouted(json.loads(text))).encode(),
}


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("form", FORMS)
def test_a_record_opens_in_any_everyday_form(name, form):
    assert format_record(parse_record(FORMS[form](text_of(name)), GAMES)) == format_record(example(name))


@pytest.mark.parametrize("name", ["Zoë", "魔女", "ساحرة", "🧙‍♀️", "<b>&%1{0}", "../x", 'a"\\\nb', ""])
def test_names_and_paths_take_any_script(name, tmp_path):
    path = tmp_path / "jeu à 三" / "партия.mdgame"
    path.parent.mkdir()
    path.write_bytes(
        format_record(match_from(record("dance", [{"name": name, "colour": "red"}, "blue", "pink"])))
    )
    assert read_record(path, GAMES).seats[0].name == name


def test_unknown_optional_fields_are_kept():
    content = record(
        "dance", [{"name": "A", "colour": "red", "Hat": 1}, "blue", "pink"], [ROLL | {"ms": [1]}], fog=True
    )
    content["Comment"] = {"by": None}
    assert json.loads(format_record(match_from(content))) == content


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"", "The file is empty."),
        (bytes(512), "The file is empty."),
        (b"\x89PNG\r\n", NOT_UNICODE),
        (b"[]", "The file doesn't hold a JSON object."),
        (b'{"format": 1,\n "game" "waz"}', "The JSON is broken at line 2, column 9."),
        (b'{"format": 1,\n "game": "Z\xf6\xf6 too"}', NOT_UNICODE),
        (
            b'{"game": "waz", "Game": "dance"}',
            'The key "Game" appears twice in one object.',
        ),
        (b'{"a": NaN}', '"a" isn\'t a usable number.'),
        (b'{"a": 1e999}', '"a" isn\'t a usable number.'),
        (b'{"a": ' + b"9" * 5000 + b"}", "A number has too many digits."),
        (b'{"a": ' + b"9" * 400 + b"}", '"a" isn\'t a usable number.'),
        (b'{"\\udc00": 1}', "The text has a broken Unicode character."),
        (b'{"a": [1,\n', "The file is cut off at line 2."),
        (b'{"a": [1,\0\0\0', "The file is cut off at line 1."),
        ('{\n"a": "Zoë'.encode()[:-1], "The file is cut off at line 2."),
        (b'{"a": [1,]}', "The JSON is broken at line 1, column 10."),
        (b'{"a": "\\ud800"}', "The text has a broken Unicode character."),
        ({"format": 5}, "The file has format 5 and needs a newer version of the app."),
        (
            b'{"b": "NaN {", "c": {"b": 1},\n "a": [1, -Infinity]}',
            '"a[1]" isn\'t a usable number.',
        ),
        ({"format": 9.0}, "The file has format 9 and needs a newer version of the app."),
        (
            record("magnets", 2, string_mm=30, shape="waist", mixed=True),
            'The string has no room for a magnet. Make "string_mm" larger.',
        ),
        ({"format": True}, '"format" can\'t be true. Input should be a valid integer.'),
        ({"format": 1, "game": "waz", "moves": []}, '"seats" is missing.'),
        (record("chess"), '"game" can\'t be "chess". The value must be one of these: dance, waz, magnets.'),
        (record("dance", ["red", "red", "blue"]), "Two players have the same colour."),
        (record("dance", [*COLOURS, "red"]), "A game can have up to 6 players, not 7."),
        (record("dance", 1), "This game is for 2 to 6 players, not 1."),
        (
            record("waz", secrets=4),
            'options: "secrets" can\'t be 4. Input should be less than or equal to 3.',
        ),
        (record("dance", 3, [ROLL, ROLL]), "move 2: You've already rolled."),
        (
            record("dance", 3, [ROLL | {"die": "3"}]),
            'move 1: "die" can\'t be "3". Input should be a valid integer.',
        ),
        (record("dance", 3, [ROLL, {"do": "step"}]), 'move 2: "from" is missing.'),
        (record("dance", 3, [ROLL, 7]), "move 2: This must be an object in curly brackets, not 7."),
        (record("dance", 3, [ENTER, 7]), "move 1: Roll the die first."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_place_and_the_cause(content, expected):
    assert reason(content) == expected


def test_a_wrong_colour_is_named_with_its_seat():
    assert reason(record("dance", ["red", "mauve", "blue"])).startswith(
        '"seats[1].colour" can\'t be "mauve".'
    )


def test_a_newer_file_is_not_taken_for_a_damaged_one():
    with pytest.raises(BadFileError) as refused:
        match_from({"format": 5})
    assert not isinstance(refused.value, DamagedFileError)


@pytest.mark.parametrize("padding", [b"", bytes(100)])
def test_a_record_cut_off_anywhere_keeps_every_whole_move(padding):
    whole = example("dance-six-players")
    data = format_record(whole)
    first_move = data.index(b'"moves"')
    for length in range(data.index(b"}", first_move) + 1, len(data) - 2, 7):
        with pytest.raises(DamagedTailError) as damage:
            parse_record(data[:length] + padding, GAMES)
        assert damage.value.intact.moves == whole.moves[: data[first_move:length].count(b"}")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_cut_off_record_is_rescued_in_any_encoding(encoding):
    whole = example("dance-six-players")
    text = format_record(whole).decode().replace("\n", "\r\n")
    with pytest.raises(DamagedTailError) as damage:
        parse_record(text[: text.rindex('"do"')].encode(encoding), GAMES)
    assert damage.value.intact.moves == whole.moves[:-1]


def test_a_rescue_takes_nothing_that_could_not_be_saved_again():
    text = json.dumps(record("dance", 3, [ROLL | {"ms": float("nan")}, ENTER]))
    with pytest.raises(DamagedFileError) as damage:
        parse_record(text[:-9].encode(), GAMES)
    assert not isinstance(damage.value, DamagedTailError)


def test_limits(tmp_path):
    place = {"do": "place", "at": [0, 0, 0]}
    assert "more than 20000 moves" in reason(record("dance", 3, [ROLL] * (limits.MAX_MOVES + 1)))
    assert 'have no "rest"' in reason(record("magnets", 2, [place] * (limits.MAX_UNSETTLED_MOVES + 1)))
    assert "values" in reason(record("dance", 3, [{}] * limits.MAX_VALUES))
    assert "values" in reason(record("dance") | {"x": [[[[]]]] * (limits.MAX_VALUES // 4)})
    assert "at most 200" in reason(record("dance", [{"name": "n" * 201, "colour": "red"}, "blue", "pink"]))
    for depth in (limits.MAX_DEPTH, 100_000):
        assert "levels deep" in reason(b'{"a":' + b"[" * depth + b"]" * depth + b"}")
    (tmp_path / "big").write_bytes(b" " * (limits.MAX_BYTES + 1))
    with pytest.raises(BadFileError, match="larger than"):
        read_record(tmp_path / "big", GAMES)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("deep lists", "too many values"),
        ("fewer deep lists", "levels deep"),
        ("keys of a move", "too many values"),
        ("a long key", "too much text"),
        ("a long colour", '"seats" is too long'),
        ("a long text, cut off", "cut off"),
        ("faults", 'move 1: "witches" is too long'),
    ],
)
def test_a_hostile_file_is_refused_in_100_mib(name, cause):
    data = HOSTILE[name]().encode()
    tracemalloc.start()
    try:
        assert cause in reason(data)
        assert len(data) + tracemalloc.get_traced_memory()[1] < 100 * 2**20
    finally:
        tracemalloc.stop()


POSITION = [-112.34, -112.34, 123.45]


@pytest.mark.parametrize(
    "move",
    [
        {"do": "pass", "cord": [POSITION[:2]] * 64},
        {"do": "place", "rest": [POSITION] * 3, "at": POSITION},
        {
            "do": "place",
            "rest": [POSITION] * 9,
            "at": POSITION,
            "path": [[1.23, *POSITION[:2], 12, 123]] * 48,
        },
    ],
    ids=["most brackets", "most moves", "longest moves"],
)
def test_the_longest_games_of_earlier_versions_are_within_the_limits(move):
    """They wrote up to 250,000 commas."""
    line = json.dumps(move)
    moves = ",\n    ".join([line] * (250_000 // (line.count(",") + 1)))
    assert not limits.is_too_much(f'{{"name": "\N{MAGE}", "moves": [{moves}]}}'.encode())


def opens_or_is_refused(data):
    try:
        match = parse_record(data, GAMES)
    except BadFileError:
        assert reason(data)
    else:
        assert parse_record(format_record(match), GAMES).summary() == match.summary()


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 40) | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)


def slots(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from slots(value[key])


@settings(max_examples=400)
@given(st.sampled_from(SAMPLES), st.integers(0, 10_000), VALUES, st.booleans())
def test_a_record_with_any_value_changed_opens_or_is_refused(name, where, value, delete):
    content = json.loads(text_of(name))
    places = list(slots(content))
    holder, key = places[where % len(places)]
    if delete:
        del holder[key]
    else:
        holder[key] = value
    opens_or_is_refused(json.dumps(content).encode())


@pytest.mark.parametrize("name", SAMPLES)
def test_a_record_with_mangled_bytes_opens_or_is_refused(name):
    rng = Random(name)
    for _ in range(100):
        data = bytearray(text_of(name).encode())
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data))
            data[at : at + rng.randint(0, 8)] = rng.choice([b"", rng.randbytes(2), b"1", b"}", b'"', b"-"])
        opens_or_is_refused(bytes(data))


def test_a_whole_number_may_have_a_point():
    assert (
        parse_record(json.dumps(record("dance", 3, [{"do": "roll", "die": 4.0}])).encode(), GAMES).view().die
        == 4
    )
    assert "valid integer" in reason(record("dance", 3, [{"do": "roll", "die": 4.5}]))


def test_what_another_program_keeps_under_a_newer_fields_name_does_not_stop_a_record():
    seats = [
        {"name": "A", "colour": "red", "face": "../x", "help": 1, "member": 7},
        {"name": "B", "colour": "blue"},
    ]
    record = {"format": 1, "game": "magnets", "seats": seats, "percent_done": "half", "moves": []}
    match = parse_record(json.dumps(record).encode(), GAMES)
    assert (match.seats[0].face, match.seats[0].member, match.metadata.percent_done) == (None, None, None)

"""How much one file may ask for. Each limit is far above any real game."""

MAX_BYTES = 8 * 1024 * 1024
MAX_VALUES = 400_000  # counted by commas and opening brackets
MAX_MEMORY = 66 * 1024 * 1024  # for parsing; playing the moves through takes the rest of 100 MiB
MAX_DEPTH = 16
MAX_LETTERS = 100_000  # in the keys of one object, or in a known field: these are copied as they are checked
MAX_KNOWN_VALUES = 20_000  # in one move, or apart from the moves: each may become an error of a kilobyte
MAX_MOVES = 20_000
MAX_UNSETTLED_MOVES = 1_000  # each of these runs the physics

# The bytes of memory that each mark costs to parse. An object costs most, as it may be a move.
_MEMORY_BY_MARK = {b",": 40, b'"': 40, b":": 100, b"[": 90, b"{": 500}


def is_too_much(data: bytes) -> bool:
    """Tell, without parsing it, whether JSON holds more than may be parsed."""
    # One emoji makes Python keep four bytes for every letter, both in the text and in its string.
    memory = len(data) * (4 if data.isascii() and b"\\u" not in data else 10)
    memory += sum(size * data.count(mark) for mark, size in _MEMORY_BY_MARK.items())
    return len(data) > MAX_BYTES or sum(map(data.count, b",[{")) > MAX_VALUES or memory > MAX_MEMORY

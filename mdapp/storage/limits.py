"""How much one file may ask for. Each limit is far above any real game."""

MAX_BYTES = 8 * 1024 * 1024
MAX_VALUES = 250_000  # each takes far more memory than the few bytes that ask for it
MAX_DEPTH = 16
MAX_MOVES = 20_000
MAX_UNSETTLED_MOVES = 1_000  # each of these runs the physics

"""The tables of `household.db`, as numbered migrations. A released one is never edited: add the next."""

from collections.abc import Callable
from sqlite3 import Connection, Cursor

Execute = Callable[..., Cursor]  # as `Connection.execute`

APPLICATION_ID = 0x4D444150  # "MDAP"

# Earlier releases opened a place once all but two of the puzzles before it were solved, rivals or not.
KEEP_REACHED_PLACES = """WITH
    places (number) AS (VALUES (1), (2), (3), (4), (5)),
    solved AS (
        SELECT DISTINCT aliases.player, stop FROM stars JOIN aliases ON alias = stars.player
        WHERE stop GLOB '[a-z]*-[0-9][0-9]' AND stop NOT GLOB 'table-*'
    )
    INSERT OR IGNORE INTO milestones SELECT player, 'reached-' || (number + 1)
    FROM places JOIN solved ON CAST(substr(stop, -2) AS INTEGER) <= 2 * number
    GROUP BY player, number HAVING count(*) >= 10 * number - 2"""

MIGRATIONS: list[tuple[str, ...]] = [
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        # With STRICT and CHECK, `integrity_check` notices damage inside a row too.
        "CREATE TABLE household (id TEXT NOT NULL, has_imported INTEGER NOT NULL) STRICT",
        "INSERT INTO household VALUES (lower(hex(randomblob(8))), FALSE)",
        # No player's row or earnings are ever deleted or moved, so removing and merging can be undone.
        """CREATE TABLE players (
            id TEXT PRIMARY KEY, seat TEXT NOT NULL,
            is_removed INTEGER NOT NULL DEFAULT FALSE, merged_into TEXT
        ) STRICT""",
        # Every id, with the player for whom it counts after any merges.
        """CREATE VIEW aliases AS WITH RECURSIVE found (alias, player) AS (
            SELECT id, id FROM players WHERE merged_into IS NULL
            UNION SELECT id, player FROM players JOIN found ON merged_into = alias
        ) SELECT * FROM found""",
        "CREATE TABLE known_games (player TEXT, game TEXT, PRIMARY KEY (player, game)) STRICT, WITHOUT ROWID",
        """CREATE TABLE stars (
            player TEXT, stop TEXT, star TEXT CHECK (star IN ('solved', 'unaided', 'feat')),
            PRIMARY KEY (player, stop, star)
        ) STRICT, WITHOUT ROWID""",
        """CREATE TABLE help_taken (
            player TEXT, stop TEXT, kind TEXT, last_day TEXT NOT NULL, PRIMARY KEY (player, stop, kind)
        ) STRICT, WITHOUT ROWID""",
        """CREATE TABLE bests (
            player TEXT, challenge TEXT, score INTEGER NOT NULL, PRIMARY KEY (player, challenge)
        ) STRICT, WITHOUT ROWID""",
        """CREATE TABLE nights (
            number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, night TEXT NOT NULL CHECK (json_valid(night))
        ) STRICT""",
        """CREATE TABLE nights_won (
            player TEXT, night TEXT, PRIMARY KEY (player, night)
        ) STRICT, WITHOUT ROWID""",
        # The index of `finished/`, with a row for each file.
        """CREATE TABLE games (
            number INTEGER PRIMARY KEY, file TEXT NOT NULL UNIQUE, identity TEXT NOT NULL, game TEXT NOT NULL,
            seat_count INTEGER NOT NULL, time REAL NOT NULL, has_unseen_ending INTEGER NOT NULL
        ) STRICT""",
        "CREATE INDEX unseen_endings ON games (time) WHERE has_unseen_ending",
        # With no opponent, `is_beaten` is null. With only people, `opponent` is.
        """CREATE TABLE results (
            player TEXT, game INTEGER, won INTEGER NOT NULL, opponent TEXT, is_beaten INTEGER,
            badges TEXT NOT NULL, samples TEXT NOT NULL CHECK (json_valid(samples)),
            PRIMARY KEY (player, game)
        ) STRICT, WITHOUT ROWID""",
    ),
    (
        # From here on a night is stored with its points by player. An older row is converted as it is read.
        "CREATE TABLE finished_nights (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID",
        """INSERT INTO finished_nights SELECT id FROM nights WHERE json_array_length(night, '$.points') > 0
            AND json_array_length(night, '$.points') = json_array_length(night, '$.games')""",
    ),
    (
        "CREATE TABLE milestones (player TEXT, name TEXT, PRIMARY KEY (player, name)) STRICT, WITHOUT ROWID",
        KEEP_REACHED_PLACES,
    ),
]


# For a query: the ids of the player `:player`, and of all who have been merged into them.
ALIASES = "(SELECT alias FROM aliases WHERE player = (SELECT player FROM aliases WHERE alias = :player))"


def version_of(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: Connection) -> None:
    """Run the migrations that a database lacks, inside the caller's transaction."""
    for number, statements in enumerate(MIGRATIONS, 1):
        if number > version_of(connection):
            for statement in statements:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {number}")

"""Filling a database with a long history, far faster than playing it would."""

import sqlite3
from contextlib import closing

from tests.players import SERVER

RESULTS_EACH = 100


def fill(path: str, results: int, open_games: int = 0, space: int = SERVER) -> None:
    """All in one server, with 100 daily results a player: ten times the results is ten times the players."""
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(f"""
            PRAGMA synchronous = OFF;
            CREATE TEMP TABLE n AS
                WITH RECURSIVE up(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM up WHERE i < {results + open_games})
                SELECT i, 1 + (i - 1) / {RESULTS_EACH} AS player, i <= {results} AS done,
                       date('2026-01-01', (i % {RESULTS_EACH}) || ' days') AS day FROM up;
            INSERT INTO instances (id, space, puzzle, body) SELECT i, {space}, 'hanoi', printf('%100s', '') FROM n;
            INSERT INTO games (id, space, player, puzzle, mode, level, private, instance, state, status, version,
                               started_at, moved_at, day)
                SELECT i, {space}, iif(done, player, i), 'hanoi', iif(done, 'daily', 'practice'), 'easy', 1, i,
                       printf('%60s', ''), iif(done, 'won', 'open'), 1, 0, 0, day FROM n;
            INSERT INTO events SELECT i, 0, 'old ' || i, player, 'start', '', 0 FROM n;
            INSERT INTO seats SELECT {space}, i, 'hanoi', 1, i, 1 FROM n WHERE NOT done;
            INSERT INTO results (game, space, player, mode, puzzle, day, status, points, weight, millis)
                SELECT i, {space}, player, 'daily', 'hanoi', day, 'won', abs(random()) % 101, 1 + i % 3,
                       abs(random()) % 300000 FROM n WHERE done;
            INSERT INTO players SELECT DISTINCT {space}, player, 'Player ' || player FROM n WHERE done;
            INSERT INTO standings SELECT space, 'all::', player, SUM(points * weight), SUM(millis), COUNT(*)
                FROM results GROUP BY player;
        """)

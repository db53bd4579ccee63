"""This module brings a store to the newest format. A new file goes through every step too."""

import hashlib
import json
import sqlite3
from collections.abc import Callable
from functools import partial

_FORMAT_1 = """
CREATE TABLE submissions (number INTEGER PRIMARY KEY, student TEXT NOT NULL, answers TEXT NOT NULL,
    source TEXT NOT NULL, received REAL NOT NULL, stamped REAL, version TEXT NOT NULL, flagged TEXT NOT NULL,
    origin TEXT NOT NULL, digest TEXT NOT NULL, after_close INTEGER NOT NULL, ruling TEXT NOT NULL);
CREATE TABLE overrides (student TEXT, part TEXT, mark REAL NOT NULL, comment TEXT NOT NULL,
    typed TEXT NOT NULL, PRIMARY KEY (student, part));
CREATE TABLE dropped (part TEXT PRIMARY KEY);
CREATE TABLE flags (name TEXT PRIMARY KEY);
CREATE TABLE drafts (student TEXT PRIMARY KEY, answers TEXT NOT NULL);
CREATE TABLE secrets (name TEXT PRIMARY KEY, secret TEXT NOT NULL);
CREATE TABLE notes (topic TEXT, name TEXT, note TEXT NOT NULL, PRIMARY KEY (topic, name))
"""

_FORMAT_2 = """
ALTER TABLE submissions RENAME TO old_submissions;
CREATE TABLE submissions (number INTEGER PRIMARY KEY, student TEXT NOT NULL, answers TEXT NOT NULL,
    source TEXT NOT NULL, received REAL NOT NULL, route TEXT NOT NULL DEFAULT 'unknown',
    line INTEGER NOT NULL DEFAULT 0, typed_id TEXT NOT NULL, stamp TEXT NOT NULL DEFAULT '',
    times TEXT NOT NULL, first_times TEXT NOT NULL DEFAULT '[]',
    version TEXT NOT NULL, flagged TEXT NOT NULL, origin TEXT NOT NULL,
    after_close INTEGER NOT NULL, doubt TEXT NOT NULL DEFAULT '', suspects TEXT NOT NULL DEFAULT '[]',
    unread TEXT NOT NULL DEFAULT '', ruling TEXT NOT NULL, ruled REAL NOT NULL DEFAULT 0);
CREATE INDEX of_student ON submissions (student);
CREATE INDEX in_doubt ON submissions (number) WHERE doubt != '';
ALTER TABLE overrides ADD COLUMN origin TEXT NOT NULL DEFAULT '';
CREATE TABLE past_overrides (student TEXT, part TEXT, mark REAL, PRIMARY KEY (student, part, mark));
CREATE TABLE matches (typed_id TEXT PRIMARY KEY, student TEXT NOT NULL);
CREATE TABLE closures (start REAL NOT NULL, end REAL);
CREATE TABLE assignment (identity TEXT NOT NULL, released INTEGER NOT NULL, revision INTEGER NOT NULL);
CREATE TABLE known_files (digest TEXT, role TEXT, PRIMARY KEY (digest, role));
CREATE TABLE cache (topic TEXT, name TEXT, content TEXT NOT NULL, PRIMARY KEY (topic, name));

INSERT INTO past_overrides SELECT student, part, mark FROM overrides;
INSERT INTO matches SELECT name, json_extract(note, '$') FROM notes WHERE topic = 'matches';
INSERT INTO assignment VALUES ('', EXISTS (SELECT 1 FROM flags WHERE name = 'released'), 0);
INSERT INTO known_files SELECT name, topic FROM notes WHERE topic IN ('written', 'taken-in');
INSERT INTO cache SELECT topic, name, note FROM notes WHERE topic = 'published';
-- Format 1 kept no closing time, so take the last moment at which the assignment is known to have been open.
INSERT INTO closures (start)
    SELECT (SELECT coalesce(max(received), 0) FROM old_submissions WHERE NOT after_close)
    FROM flags WHERE name = 'closed'
"""

_FORMAT_3 = """
CREATE TABLE course (identity TEXT NOT NULL, title TEXT NOT NULL, language TEXT NOT NULL,
    time_zone TEXT NOT NULL);
CREATE TABLE students (id TEXT PRIMARY KEY, name TEXT NOT NULL, section TEXT NOT NULL, email TEXT NOT NULL,
    has_left INTEGER NOT NULL);
CREATE TABLE joiners (student TEXT PRIMARY KEY, joined REAL NOT NULL);
CREATE TABLE extensions (student TEXT NOT NULL, granted REAL NOT NULL, due TEXT);
CREATE TABLE excused (student TEXT PRIMARY KEY);
CREATE TABLE printed_pages (code TEXT PRIMARY KEY, sheet TEXT NOT NULL, layout TEXT NOT NULL,
    position INTEGER);
ALTER TABLE submissions ADD COLUMN page TEXT NOT NULL DEFAULT '';
CREATE TABLE practice (student TEXT PRIMARY KEY, problems INTEGER NOT NULL, answers INTEGER NOT NULL,
    mastered INTEGER NOT NULL, last REAL NOT NULL, profile TEXT NOT NULL);

CREATE TABLE links (fingerprint TEXT PRIMARY KEY, token TEXT NOT NULL, role TEXT NOT NULL,
    holder TEXT NOT NULL, withdrawn REAL);
CREATE UNIQUE INDEX good_links ON links (role, holder) WHERE withdrawn IS NULL;
INSERT INTO links SELECT fingerprint(secret), secret, substr(name, 1, 7), substr(name, 9), NULL FROM secrets;
DROP TABLE secrets;

CREATE TABLE assistants (id TEXT PRIMARY KEY, name TEXT NOT NULL, sections TEXT NOT NULL);
CREATE TABLE visits (student TEXT PRIMARY KEY, first REAL NOT NULL);
CREATE TABLE queries (number INTEGER PRIMARY KEY, student TEXT NOT NULL, part TEXT NOT NULL,
    text TEXT NOT NULL, asked REAL NOT NULL, reply TEXT NOT NULL, replied REAL NOT NULL, replier TEXT);
CREATE TABLE changes (number INTEGER PRIMARY KEY, time REAL NOT NULL, actor TEXT NOT NULL,
    student TEXT NOT NULL, part TEXT NOT NULL, what TEXT NOT NULL, why TEXT NOT NULL, marks TEXT NOT NULL);
CREATE INDEX changes_of_student ON changes (student);

CREATE TABLE releases (start REAL NOT NULL, end REAL);
INSERT INTO releases (start)
    SELECT (SELECT coalesce(max(start), 0) FROM closures) FROM assignment WHERE released;
ALTER TABLE assignment RENAME TO old_assignment;
CREATE TABLE assignment (identity TEXT NOT NULL, revision INTEGER NOT NULL);
INSERT INTO assignment SELECT identity, revision FROM old_assignment;
DROP TABLE old_assignment;

ALTER TABLE overrides RENAME TO old_overrides;
CREATE TABLE overrides (student TEXT, part TEXT, mark REAL NOT NULL, comment TEXT NOT NULL, typed TEXT,
    out_of REAL NOT NULL, origin TEXT NOT NULL, points TEXT NOT NULL, PRIMARY KEY (student, part, typed));
INSERT INTO overrides SELECT student, part, mark, comment, typed, 0, origin, '' FROM old_overrides;
DROP TABLE old_overrides
"""

_FORMAT_4 = """
CREATE TABLE site_records (kind TEXT, key TEXT, record TEXT NOT NULL, PRIMARY KEY (kind, key));
CREATE INDEX accounts_of_student ON site_records (json_extract(record, '$.student')) WHERE kind = 'account'
"""


def fingerprint(token: str) -> str:
    """Return the digest by which a link is looked up. The time taken then says nothing about a near guess."""
    return hashlib.sha256(token.encode()).hexdigest()


def _run(database: sqlite3.Connection, script: str) -> None:
    # executescript() would commit the transaction that holds the whole migration.
    for statement in script.split(";"):
        database.execute(statement)


def _to_format_2(database: sqlite3.Connection) -> None:
    """Give times their readings, and keep rows with unknown ids among the submissions."""
    _run(database, _FORMAT_2)
    rows = [
        {**row, "answers": json.loads(row["answers"]), "flagged": json.loads(row["flagged"]), "doubt": ""}
        for row in database.execute("SELECT * FROM old_submissions ORDER BY number")
    ]
    placed = {frozenset(row["answers"].items()) for row in rows}
    notes = database.execute("SELECT note FROM notes WHERE topic = 'strays'")
    for row in sorted((json.loads(note) for (note,) in notes), key=lambda r: (r["received"], r["number"])):
        if frozenset(row["answers"].items()) not in placed:
            doubt = json.dumps(["classroom.doubts.unknown-id", {"id": row["student"]}])
            rows.append({**row, "number": None, "doubt": doubt})
    for row in rows:
        # These reasons were stored as finished sentences.
        flagged = {part: ["classroom.as-written", {"text": text}] for part, text in row["flagged"].items()}
        row["typed_id"], row["student"] = row["student"], "" if row["doubt"] else row["student"]
        row["answers"], row["flagged"] = json.dumps(row["answers"]), json.dumps(flagged)
        row["times"] = json.dumps([] if row["stamped"] is None else [row["stamped"]] * 4)
    names = "number student answers source received typed_id times version flagged origin after_close"
    columns = [*names.split(), "doubt", "ruling"]
    query = f"INSERT INTO submissions ({', '.join(columns)}) VALUES (:{', :'.join(columns)})"
    database.executemany(query, rows)
    _run(database, "DROP TABLE old_submissions; DROP TABLE notes; DROP TABLE flags")


_STEPS: tuple[Callable[[sqlite3.Connection], None], ...] = (
    partial(_run, script=_FORMAT_1),
    _to_format_2,
    partial(_run, script=_FORMAT_3),
    partial(_run, script=_FORMAT_4),
)
FORMAT = len(_STEPS)


def stored_format(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def migrate(database: sqlite3.Connection) -> None:
    """Run every step that the file lacks, in one transaction."""
    if stored_format(database) == FORMAT:
        return
    # With no write-ahead log, the one file holds every finished change, however the program ends.
    database.execute("PRAGMA journal_mode = DELETE")
    database.create_function("fingerprint", 1, fingerprint)
    with database:
        database.execute("BEGIN IMMEDIATE")
        for step in _STEPS[stored_format(database) :]:
            step(database)
        database.execute(f"PRAGMA user_version = {FORMAT}")

"""Whatever was confirmed stays, and typing goes on."""

import os
import random
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from likho.user import store
from likho.user.dictionary import Dictionary, DictionaryError
from likho.user.entry import Entry
from likho.user.recovery import damaged_copies
from tests.composer.field import FakeField
from tests.composer.small_model import use_small_model
from tests.user.writer import IMPORT_ROWS

THANKS = Entry("hi", "dhn", "धन्यवाद")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and modes")


@pytest.fixture
def start_writer(tmp_path):
    def start(*words, before=()):
        return subprocess.Popen(
            [*before, sys.executable, "-m", "tests.user.writer", *map(str, words)],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"TMPDIR": str(tmp_path)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    return start


@pytest.fixture
def field(monkeypatch):
    use_small_model(monkeypatch)
    return FakeField()


def stored():
    with closing(Dictionary(pytest.fail)) as dictionary:
        return dictionary.entries()


def put(*entries):
    with closing(Dictionary()) as dictionary:
        dictionary.add(entries)
    return dictionary.path


def test_kill_9_loses_nothing_confirmed_and_leaves_no_half_import(start_writer, long):
    chance, confirmed = random.Random(9), set()
    for number in range(200 if long else 9):
        writer = start_writer(("import", "learn", "add")[number % 3], f"w{number}", 1000)
        assert writer.stdout.readline() == "ready\n"
        if number > 1:  # the first two are killed about when they create the file
            confirmed.add(writer.stdout.readline().strip())
        time.sleep(chance.uniform(0, 0.02))
        writer.kill()
        confirmed |= set(writer.stdout.read().split("\n")[:-1])
        writer.communicate()
    rounds = Counter(entry.roman.partition("/")[0] for entry in stored() if entry.roman)
    assert confirmed <= set(rounds)
    assert set(rounds.values()) == {1, IMPORT_ROWS}


def test_eight_writers_lose_nothing(start_writer, long):
    rounds = 400 if long else 30
    writers = [start_writer(("add", "learn")[n % 2], f"w{n}", rounds) for n in range(8)]
    results = [(writer.communicate()[1], writer.returncode) for writer in writers]
    assert results == [("", 0)] * 8
    *picks, count = stored()
    assert len(picks) == 8 * rounds
    assert long or count == Entry("hi", "", "नाम", added=False, weight=4 * rounds)  # or it fades


@contextmanager
def locked(path, mode):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript(f"PRAGMA locking_mode = {mode}; BEGIN EXCLUSIVE")
        yield


@pytest.mark.parametrize("mode", ["NORMAL", "EXCLUSIVE"])
def test_a_key_never_waits_for_a_lock(field, monkeypatch, mode):
    monkeypatch.setattr(store.time, "sleep", lambda _: pytest.fail("a key waited"))
    with locked(put(THANKS), mode):
        field.type("kamal<Ctrl+2> kamal ")
    field.type("dhn ").leave()
    assert (field.text, field.notices) == ("कमाल कमाल धन्यवाद ", [])
    assert [entry.roman for entry in stored()] == ["dhn", "kamal"]


def test_a_command_gives_up_on_a_lock_and_says_so(monkeypatch):
    monkeypatch.setattr(store, "PATIENCE_SECONDS", 0.05)
    with locked(put(THANKS), "NORMAL"), pytest.raises(DictionaryError, match="is locked"):
        put(THANKS._replace(roman="dh"))


@contextmanager
def full_disk(_home):
    yield "prlimit", "--fsize=1024"  # every write past a file's first kilobyte fails


@contextmanager
def read_only(home):
    for path in (*home.iterdir(), home):
        path.chmod(0o500)
    yield ("setpriv", "--bounding-set=-dac_override") if os.geteuid() == 0 else ()
    for path in (*home.iterdir(), home):
        path.chmod(0o700)


@posix_only
@pytest.mark.parametrize("trouble", [full_disk, read_only])
def test_a_home_that_cannot_be_written(start_writer, likho_home, trouble):
    put(THANKS)
    with trouble(likho_home) as prefix:
        output, complaint = start_writer("learn", "w", 3, before=prefix).communicate()
        assert output.split() == ["ready", "w.0", "w.1", "w.2"]
        assert "is not being saved" in complaint

        def likho(*words):
            command = [*prefix, sys.executable, "-B", "-m", "likho_app", *words]
            return subprocess.run(command, capture_output=True, encoding="utf-8")

        assert likho("suggest", "-l", "hi", "-n", "1", "dhn").stdout == "dhn\tधन्यवाद\n"
        refusal = likho("dict", "add", "-l", "hi", "a", "आ")
        assert (refusal.returncode, len(refusal.stderr.splitlines())) == (2, 1)
    assert stored() == [THANKS]


def test_a_home_that_cannot_be_made(field, likho_home):
    likho_home.write_text("a file in the way")
    field.type("kamal<Ctrl+2> kamal <Ctrl+G>kamal <Ctrl+G>kamal ")
    assert field.text == "कमाल कमाल kamal कमाल "
    assert len(field.notices) == 2


MANY = [Entry("hi", f"word{number:04}", "कमल") for number in range(2000)]
DAMAGE = {
    "header": (lambda data: bytes(100) + data[100:], 2000),
    "first pages": (lambda data: bytes(3 * 4096) + data[3 * 4096 :], 2000),
    "cut short": (lambda data: data[: len(data) // 2 + 7], 500),
    "not a database": (lambda _: b"hello\n" * 1000, 0),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_dictionary_is_set_aside_recovered_and_reported(field, kind):
    spoil, least = DAMAGE[kind]
    path = put(*MANY)
    path.write_bytes(damaged := spoil(path.read_bytes()))
    assert field.type("kamal<Ctrl+2> kamal ").text == "कमाल कमाल "
    (copy,) = damaged_copies(path)
    (notice,) = field.notices
    *recovered, pick = stored()
    assert copy.read_bytes() == damaged
    assert f"{len(recovered):,} entries were recovered" in notice
    assert copy.name in notice
    assert set(recovered) <= set(MANY)
    assert len(recovered) >= least
    assert pick.roman == "kamal"


@posix_only
def test_recovery_reads_the_log_and_other_processes_follow_it(field):
    path = put(THANKS)
    field.type("kamal<Ctrl+2> ")  # still in the log, which this composer keeps open
    subprocess.run([sys.executable, "-c", f"open({str(path)!r}, 'r+b').write(bytes(12288))"])
    notices = []
    with closing(Dictionary(notices.append)) as other:
        assert [entry.roman for entry in other.entries()] == ["dhn", "kamal"]
    field.type("mera<Ctrl+2> ").composer.close()
    assert [entry.roman for entry in stored()] == ["dhn", "kamal", "mera"]
    assert len(notices) == len(damaged_copies(path)) == 1


def test_random_damage_never_stops_the_typing(monkeypatch, tmp_path, long):
    use_small_model(monkeypatch)
    chance, sound = random.Random(8), put(THANKS, *MANY[:200]).read_bytes()
    for number in range(2000 if long else 40):
        monkeypatch.setenv("LIKHO_HOME", str(home := tmp_path / str(number)))
        data = bytearray(sound)
        for _ in range(chance.choice([1, 20, 400])):
            data[chance.randrange(chance.choice([100, 4096, len(data)]))] = chance.randrange(256)
        home.mkdir()
        (home / "dictionary.sqlite3").write_bytes(data)
        field = FakeField().type("kamal<Ctrl+2> kamal mera ")
        field.composer.close()
        assert field.text.endswith(" मेरा ")
        assert not [notice for notice in field.notices if "Roman letters" in notice]

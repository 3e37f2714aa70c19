import shutil
import sqlite3
import stat
import sys
from contextlib import closing
from pathlib import Path

import pytest

from likho.errors import InputError
from likho.scripts import load_language
from likho.user import memory
from likho.user.dictionary import Dictionary, DictionaryError
from likho.user.entry import Entry
from likho.user.memory import Memory

THANKS = Entry("hi", "dhn", "धन्यवाद")
PICK = Entry("hi", "kamal", "कमाल", added=False)
TAMIL = Entry("ta", "vk", "வணக்கம்")


@pytest.fixture
def dictionary():
    with closing(Dictionary()) as opened:
        yield opened


def memory_of(dictionary, report=pytest.fail):
    return Memory(dictionary.store, load_language("hi"), report)


def test_reading_creates_nothing(dictionary, likho_home):
    assert (dictionary.entries(), dictionary.count(), dictionary.erase()) == ([], 0, [])
    assert memory_of(dictionary).spelled("dhn") == []
    assert not likho_home.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_the_owner_can_read_it(dictionary, likho_home):
    dictionary.add([THANKS])
    assert {stat.S_IMODE(path.stat().st_mode) for path in likho_home.iterdir()} == {0o600}
    assert stat.S_IMODE(likho_home.stat().st_mode) == 0o700


def test_listing_searching_and_paging(dictionary):
    dictionary.add([TAMIL, PICK, THANKS])
    assert dictionary.entries() == [THANKS, PICK, TAMIL]
    assert dictionary.entries(limit=1, offset=1) == dictionary.entries("hi", "KAM") == [PICK]
    assert [dictionary.count(containing=text) for text in ("", "कम", "%", "_")] == [3, 1, 0, 0]


def test_what_is_removed_can_be_put_back(dictionary):
    dictionary.add([THANKS, PICK._replace(weight=2.5, after="क्या"), TAMIL])
    before = dictionary.entries()
    erased = dictionary.erase("hi")
    assert dictionary.entries() == [TAMIL]
    dictionary.add(erased)
    assert dictionary.entries() == before


@pytest.mark.parametrize(
    "entry",
    [
        *(THANKS._replace(word=word) for word in ("", "िक", "வணக்கம்", "एक\nदो", "क" * 1001)),
        *(THANKS._replace(roman=roman) for roman in ("two words", "धन", "a" * 65)),
        *(Entry("hi", "", "दो शब्द"), THANKS._replace(weight=float("nan"))),
    ],
)
def test_a_bad_entry_stops_the_whole_change(dictionary, entry):
    dictionary.add([TAMIL])
    with pytest.raises(InputError):
        dictionary.add([PICK, entry])
    with pytest.raises(InputError):
        dictionary.replace(TAMIL, entry)
    assert dictionary.entries() == [TAMIL]


def test_entries_are_normalised_and_a_nukta_is_welcome(dictionary):
    dictionary.add([Entry("hi", " Zara", "\u095bरा "), Entry("kn", "zoo", "ಜ಼ೂ")])
    assert [entry[1:3] for entry in dictionary.entries()] == [("zara", "ज\u093cरा"), ("zoo", "ಜ಼ೂ")]


def test_a_removed_word_is_in_no_file(dictionary, likho_home):
    dictionary.add([THANKS, Entry("hi", "secretname", "गुप्तनाम")])
    dictionary.remove(dictionary.entries(containing="secret"))
    assert not any(b"secretname" in path.read_bytes() for path in likho_home.iterdir())


def test_typing_sees_what_another_process_adds_and_removes(dictionary):
    typing = memory_of(dictionary)
    with closing(Dictionary()) as other:
        for change, expected in ((other.add, [THANKS]), (other.remove, []), (other.add, [THANKS])):
            change([THANKS])
            assert dictionary.refresh()
            assert typing.spelled("dhn") == typing.longer("dh") == expected
    assert not dictionary.refresh()


def test_every_entry_under_a_crowded_prefix_is_found(dictionary):
    words = ["कम", "काम", "कमी", "कमल", "कमाल", "कामी", "कमला", "कामना"]
    dictionary.add(Entry("hi", "kam" + "a" * extra, word) for extra in range(3) for word in words)
    typing = memory_of(dictionary)
    found = [len(typing.spelled("kamaaa"[:length])) for length in range(1, 7)]
    assert found == [0, 0, 8, 8, 8, 0]


def test_weights_fade_with_commits_and_added_entries_do_not(dictionary, monkeypatch):
    monkeypatch.setattr(memory, "FADE", 0.5)
    dictionary.add([THANKS, PICK, PICK._replace(roman=""), TAMIL._replace(added=False)])
    typing, weights = memory_of(dictionary), []
    for _ in range(4):
        for _ in range(memory.FADE_COMMITS):
            typing.tick()
        typing.flush(with_counts=True)
        weights.append([round(entry.weight, 6) for entry in dictionary.entries()])
    assert weights == [[1, 0.5, 0.5, 1], [1, 0.25, 0.25, 1], [1, 0.125, 0.125, 1], [1, 1]]


def test_a_row_that_another_program_spoiled_is_not_offered(dictionary):
    dictionary.add([THANKS])
    with closing(sqlite3.connect(dictionary.path)) as database, database:
        database.executemany(
            "INSERT INTO entries VALUES ('hi', 'dhn', ?, 1, ?, '')",
            [("िक", 1), (b"\xff\xfe", 1), ("धन", "heavy"), ("धान", -3), ("", 1)],
        )
    assert memory_of(dictionary).spelled("dhn") == [THANKS]


def test_a_newer_version_is_refused_and_left_alone(dictionary):
    dictionary.add([THANKS])
    dictionary.close()
    with closing(sqlite3.connect(dictionary.path)) as database:
        database.execute("PRAGMA user_version = 2")
    before, notices = dictionary.path.read_bytes(), []
    with pytest.raises(DictionaryError, match="newer Likho"):
        dictionary.add([TAMIL])
    typing = memory_of(dictionary, notices.append)
    typing.put([PICK])
    assert typing.spelled("kamal") == [PICK]
    assert "newer Likho" in notices[0]
    assert dictionary.path.read_bytes() == before


def test_version_1_still_opens(likho_home):
    shutil.copytree(Path(__file__).with_name("version-1"), likho_home)
    dictionary = Dictionary(pytest.fail)
    dictionary.add([TAMIL])
    assert dictionary.entries() == [
        THANKS,
        Entry("hi", "ki", "कि", added=False, weight=2.0, after="कहा सोचा"),
        Entry("hi", "", "नाम", added=False, weight=3.0),
        TAMIL,
    ]

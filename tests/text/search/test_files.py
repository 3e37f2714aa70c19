import json
import os
import sqlite3
import stat
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from likho.errors import InputError, LikhoError
from likho.text.search import index, passages, remove_index, search

SONG = "पहली पंक्ति\nमन का रेडियो बजने दे\nआखिरी पंक्ति\n"


@pytest.fixture
def notes(tmp_path, monkeypatch):
    monkeypatch.setattr(index, "FRESH_NANOSECONDS", 0)
    folder = tmp_path / "notes"
    (folder / "old").mkdir(parents=True)
    (folder / "song.txt").write_text(SONG, "utf-8")
    (folder / "old" / "list.md").write_text("radio theek karwana hai\nmera naam raam hai\n")
    return folder


def where(query, *paths, **options):
    return [(Path(hit.path).name, hit.line) for hit in search(query, "hi", paths, **options).hits]


def database():
    return closing(sqlite3.connect(index.index_folder() / "hi.sqlite3", isolation_level=None))


def stored_text():
    with database() as connection:
        rows = connection.execute("SELECT text FROM texts")
        return "".join(zlib.decompress(text).decode() for (text,) in rows)


def test_finds_either_script_from_the_other(notes):
    hit = search("mann ka radio", "hi", [notes]).hits[0]
    assert (hit.path, hit.line, hit.text) == (str(notes / "song.txt"), 2, "मन का रेडियो बजने दे")
    assert [hit.text[start:end] for start, end in hit.spans] == ["मन", "का", "रेडियो"]
    assert where("मेरा नाम राम", notes) == [("list.md", 2)]
    assert where("bilkul alag cheez", notes) == []


def test_an_inflected_word_is_found_after_the_word_itself(notes):
    (notes / "trip.txt").write_text("சென்னையில்\nசென்னை\nசெய்தி\n", "utf-8")
    (notes / "return.txt").write_text("சென்னையிலிருந்து", "utf-8")
    found = [hit.text for hit in search("chennai", "ta", [notes]).hits]
    assert (found[0], set(found[1:])) == ("சென்னை", {"சென்னையில்", "சென்னையிலிருந்து"})


def test_words_in_order_beat_words_apart_and_fewer_words(notes):
    lines = ["naam to mera", "naam hai kya mera", "mera to naam hai", "mera naam hai"]
    (notes / "order.txt").write_text("\n\n".join(lines))
    assert [line for _, line in where("मेरा नाम है", notes / "order.txt")] == [7, 5, 3, 1]


def test_a_phrase_may_run_over_a_line_end(notes):
    (notes / "film.srt").write_text("1\n00:00:01,000 --> 00:00:02,000\n<i>yeh mera\nghar hai</i>\n")
    best = search("यह मेरा घर है", "hi", [notes]).hits[0]
    assert (best.text, best.score > 0.8) == ("<i>yeh mera", True)


@pytest.mark.parametrize(
    "query",
    [
        '"mann ka radio',
        "mann* ka radio*",
        "mann -ka radio",
        "mann ka NEAR(radio)",
        "x:mann ka radio",
    ],
)
def test_query_syntax_is_plain_text(notes, query):
    assert where(query, notes)[0] == ("song.txt", 2)


def test_a_query_of_marks_alone_is_looked_for_as_it_is(notes):
    (notes / "sums.txt").write_text("one\n2 * 3\n")
    assert where("*", notes) == [("sums.txt", 2)]
    assert where('"', notes) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_files_as_people_save_them(notes, encoding, line_end):
    (notes / "song.txt").write_bytes(SONG.replace("\n", line_end).encode(encoding))
    hit = search("mann ka radio", "hi", [notes]).hits[0]
    assert (hit.line, hit.text) == (2, "मन का रेडियो बजने दे")


@settings(max_examples=25)
@given(
    st.lists(
        st.tuples(st.sampled_from(["a", "क ", "\r\n", "b\n", "\r"]), st.integers(0, 40_000)),
        max_size=4,
    )
)
def test_passages_hold_the_whole_text_and_know_their_lines(tmp_path, runs):
    text = "".join(piece * times for piece, times in runs)
    (tmp_path / "file").write_bytes(text.encode())
    whole = ""
    for line, piece in passages.read_passages(str(tmp_path / "file")):
        assert line == whole.count("\n") + 1
        assert len(piece) <= passages.MAX_PASSAGE_LENGTH + 1
        whole += piece
    assert whole == text.replace("\r\n", "\n").replace("\r", "\n")


def test_notices_new_changed_and_deleted_files(notes):
    assert where("mera naam", notes) == [("list.md", 2)]
    (notes / "old" / "list.md").unlink()
    (notes / "song.txt").write_text("मेरा नाम\n", "utf-8")
    (notes / "new.txt").write_text("\n\nमेरा नाम\n", "utf-8")
    assert sorted(where("mera naam", notes)) == [("new.txt", 3), ("song.txt", 1)]
    assert stored_text().split() == ["मेरा", "नाम"] * 2


def test_a_fresh_file_is_read_again_whatever_its_stamp(notes, monkeypatch):
    monkeypatch.setattr(index, "FRESH_NANOSECONDS", 10**12)
    monkeypatch.setattr(index, "hash", lambda _: 1, raising=False)  # every stamp is the same
    assert where("ghar", notes) == []
    (notes / "song.txt").write_text("घर", "utf-8")
    assert where("ghar", notes) == [("song.txt", 1)]


def test_a_file_that_settled_while_others_were_indexed_is_not_read_again(notes, monkeypatch):
    def let_time_pass(_done, total):
        if total:
            monkeypatch.setattr(index, "FRESH_NANOSECONDS", 0)

    monkeypatch.setattr(index, "FRESH_NANOSECONDS", 10**12)
    where("radio", notes, progress=let_time_pass)
    totals = set()
    assert where("radio", notes, progress=lambda _, total: totals.add(total))
    assert totals == {0}


def test_an_unchanged_file_is_not_read_again(notes):
    where("radio", notes)
    totals = set()
    assert where("radio", notes, progress=lambda _, total: totals.add(total))
    assert totals == {0}


def test_a_deleted_folder_leaves_the_index_at_any_search(notes):
    where("radio", notes / "old")
    (notes / "old" / "list.md").unlink()
    (notes / "old").rmdir()
    where("radio", notes / "song.txt")
    assert stored_text() == SONG


def test_only_the_given_paths_are_searched_and_each_once(notes, monkeypatch):
    (notes / "older").mkdir()
    (notes / "older" / "more.txt").write_text("radio")
    assert len(where("radio", notes, notes / "old", notes / "song.txt")) == 3
    monkeypatch.chdir(notes)
    assert [hit.path for hit in search("radio", "hi", ["old"]).hits] == [str(Path("old/list.md"))]


def test_skips_and_counts_what_is_not_text(notes, monkeypatch):
    monkeypatch.setattr(passages, "MAX_FILE_BYTES", 200_000)
    (notes / "zeros").write_bytes(b"radio\n" * 20_000 + b"\0")
    (notes / "latin-1").write_bytes(b"radio \xe9")
    (notes / "large").write_bytes(b"radio\n" * 40_000)
    (notes / "broken").symlink_to("nowhere")
    os.mkfifo(notes / "pipe")
    (notes / "loop").symlink_to(notes)
    (notes / ".hidden").write_text("radio")
    (notes / "empty").touch()
    for _ in range(2):
        hits, skipped = search("radio", "hi", [notes])
        assert (len(hits), skipped) == (2, 5)


def test_an_unreadable_file_is_tried_again(notes, monkeypatch):
    def refuse(path):
        raise PermissionError(path)

    with monkeypatch.context() as patch:
        patch.setattr(index, "read_passages", refuse)
        assert search("radio", "hi", [notes]) == ([], 2)
    assert len(where("radio", notes)) == 2


def test_a_cancelled_search_keeps_its_work(notes, monkeypatch):
    monkeypatch.setattr(index, "SAVE_SECONDS", -1)
    for number in range(3):
        (notes / f"{number}.txt").write_text("radio")

    def cancel(done, _):
        if done == 4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        where("radio", notes, progress=cancel)
    totals = set()
    assert len(where("radio", notes, progress=lambda _, total: totals.add(total))) == 5
    assert totals == {0, 2}


def test_waits_for_another_search_that_is_writing(notes):
    where("radio", notes / "old")
    with database() as other:
        other.execute("BEGIN EXCLUSIVE")
        turns = iter([None, None, other.commit])

        def wait(*_):
            if action := next(turns, None):
                action()

        assert len(where("radio", notes, progress=wait)) == 2


def test_the_index_is_private_and_holds_no_query(notes, likho_home):
    where("radio zq7secret", notes)
    where("radio", likho_home.parent)  # nor does it index itself
    assert search("radio", "hi", [likho_home]) == ([], 0)
    for path in [index.index_folder(), *index.index_folder().iterdir()]:
        assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0
        assert path.is_dir() or b"7s" not in path.read_bytes()
    remove_index()
    assert list(likho_home.iterdir()) == []


def test_a_newer_index_is_refused_and_an_older_one_made_anew(notes, monkeypatch):
    where("radio", notes)
    monkeypatch.setattr(index, "FORMAT_VERSION", 2)
    assert len(where("radio", notes)) == 2
    monkeypatch.setattr(index, "FORMAT_VERSION", 1)
    before = (index.index_folder() / "hi.sqlite3").read_bytes()
    with pytest.raises(LikhoError, match="newer Likho"):
        where("radio", notes)
    assert (index.index_folder() / "hi.sqlite3").read_bytes() == before


def test_a_damaged_index_says_what_to_do(notes):
    where("radio", notes)
    (index.index_folder() / "hi.sqlite3").write_bytes(b"nonsense" * 1000)
    with pytest.raises(LikhoError, match="--remove-index"):
        where("radio", notes)


@pytest.mark.parametrize(("query", "limit"), [(" ", 5), ("radio", 0), ("radio", 10_001)])
def test_mistakes(notes, query, limit):
    with pytest.raises(InputError):
        where(query, notes, limit=limit)


def test_the_command_prints_as_grep_does(notes, likho_command):
    def run(*words):
        return likho_command("search", "-l", "hi", *words, cwd=notes)

    (notes / "photo.png").write_bytes(b"\x89PNG")
    (notes / "bell.txt").write_text("ghar \x1b[2J")
    result = run("mann ka", ".")
    assert (result.returncode, result.stdout) == (0, "./song.txt:2:मन का रेडियो बजने दे\n")
    assert "skipped 1 file" in result.stderr
    assert (
        run("--color=always", "घर", ".").stdout == "./bell.txt:1:\x1b[1;31mghar\x1b[0m \ufffd[2J\n"
    )
    hit = json.loads(run("--json", "-n", "1", "--", "-mann ka radio", "song.txt").stdout)
    assert (hit["path"], hit["line"], 0.8 < hit["score"] <= 1) == ("song.txt", 2, True)
    assert run("bilkul", ".").returncode == 1
    missing = run("radio", "nowhere")
    assert (missing.returncode, "nowhere" in missing.stderr) == (2, True)
    assert likho_command("search", "--remove-index").returncode == 0
    assert not index.index_folder().exists()

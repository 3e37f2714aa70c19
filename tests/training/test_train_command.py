import os

import pytest

from likho.errors import InputError
from likho.scripts import load_language
from likho.suggest.transliterator import Transliterator
from likho.training.own_pairs import read_own_pairs
from tests.training import samples

HINDI = load_language("hi")


def test_the_same_corpus_gives_the_same_bytes_and_dev_files_stay_out(tmp_path, likho_command):
    corpus = samples.write_corpus(tmp_path / "corpus")
    for seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": seed}
        done = likho_command(
            "train", "-l", "hi", "--corpus", corpus, "-o", tmp_path / seed, env=environment
        )
        assert (done.returncode, done.stdout) == (0, "")
        assert "aligning" in done.stderr
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()

    words = Transliterator(HINDI, tmp_path / "1")
    assert words.to_native("lomiken")[0][0] == "लोमिकेन"  # in no file
    assert words.next_words("मेरा")[0] in ("नाम", "घर")
    assert words.vocabulary.knows("सपना")
    assert not words.vocabulary.knows("झंझावात")


def test_a_language_with_no_pairs_borrows_them(tmp_path, likho_command):
    corpus = samples.write_corpus(tmp_path / "corpus")
    (corpus / "ne").mkdir()
    (corpus / "ne" / "stories.text.txt").write_text("मेरो नाम कमल हो", "utf-8")
    assert (
        likho_command("train", "-l", "ne", "--corpus", corpus, "-o", tmp_path / "p").returncode == 0
    )
    assert Transliterator(load_language("ne"), tmp_path / "p").to_native("mero")[0][0] == "मेरो"


@pytest.mark.parametrize("count", [1, 40])
def test_train_use_and_score_your_own_pairs(tmp_path, likho_command, count):
    pairs, pack = tmp_path / "pairs.tsv", tmp_path / "own.likho"
    pairs.write_text(samples.table(samples.pairs()[:count]), "utf-8")
    assert likho_command("train", "-l", "hi", "--pairs", pairs, "-o", pack).returncode == 0
    assert (
        likho_command("suggest", "-l", "hi", "-n", 1, "--pack", pack, "mera").stdout
        == "mera\tमेरा\n"
    )
    report = likho_command("evaluate", "-l", "hi", "--pack", pack, "--pairs", pairs).stdout
    assert "top-5 100.0%" in " ".join(report.split())


def test_scores_ignore_the_users_dictionary(tmp_path, likho_command):
    likho_command("dict", "add", "-l", "hi", "mera", "कमल")
    (tmp_path / "p.tsv").write_text("mera\tमेरा\n", "utf-8")
    (tmp_path / "s.tsv").write_text("mera naam\tमेरा काम\n", "utf-8")
    files = ["--pairs", tmp_path / "p.tsv", "--sentences", tmp_path / "s.tsv"]
    report = " ".join(likho_command("evaluate", "-l", "hi", *files).stdout.split())
    assert "top-1 100.0%" in report
    assert "word error 50.0% commonest confusions काम as नाम (1)" in report


ROWS = [("mera", "मेरा", 2), ("ladka", "लड़का", 1)]


@pytest.mark.parametrize(
    "saved",
    [
        samples.table(ROWS).encode("utf-8-sig"),
        samples.table(ROWS, end="\r\n").encode("utf-16"),
        samples.table(
            [["My words"], [], ["Roman", "Word", "Count"], *ROWS, ["", ""]], ";"
        ).encode(),
        samples.table([(word, roman.title(), count) for roman, word, count in ROWS], ",").encode(),
        samples.table(ROWS).replace("ड़", "\u095c").encode(),
    ],
)
def test_pairs_as_people_save_them(tmp_path, saved):
    (tmp_path / "pairs.csv").write_bytes(saved)
    assert read_own_pairs(tmp_path / "pairs.csv", HINDI) == {row[:2]: row[2] for row in ROWS}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("naam", "line 3"),
        ("\tनाम", "line 3: it has no Roman spelling"),
        ("naam\tநாம்", "not one well-formed Hindi word"),
        ("naam2\tनाम", "letters from a to z"),
        ("naam\tनाम\t0", "the count '0'"),
    ],
)
def test_a_bad_row_is_named_and_the_old_pack_stays(tmp_path, likho_command, row, cause):
    pairs, pack = tmp_path / "pairs.tsv", tmp_path / "own.likho"
    pairs.write_text(samples.table(ROWS) + row, "utf-8")
    pack.write_bytes(b"old")
    done = likho_command("train", "-l", "hi", "--pairs", pairs, "-o", pack)
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1
    assert cause in done.stderr
    assert pack.read_bytes() == b"old"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("train -l xx --pairs p.tsv -o out", "unknown language 'xx'"),
        ("train -l hi --pairs missing.tsv -o out", "missing.tsv: No such file"),
        ("train -l hi --corpus nowhere -o out", "no folder"),
        ("train -l hi --pairs p.tsv -o p.tsv", "would overwrite"),
        ("train -l hi -o out", "nothing to train on"),
        ("evaluate -l hi", "nothing to score"),
        ("evaluate -l hi --pack p.tsv --pairs p.tsv", "not a Likho pack"),
    ],
)
def test_mistakes_get_one_line(tmp_path, likho_command, words, cause):
    (tmp_path / "p.tsv").write_text(samples.table(ROWS), "utf-8")
    done = likho_command(*words.split(), cwd=tmp_path)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert cause in done.stderr


@pytest.mark.parametrize("count", ["1.200", "1,200", "NaN"])
def test_an_ambiguous_count_is_refused(tmp_path, count):
    (tmp_path / "pairs.csv").write_text(f"roman;word;count\nmera;मेरा;{count}\n", "utf-8")
    with pytest.raises(InputError, match="line 2: the count"):
        read_own_pairs(tmp_path / "pairs.csv", HINDI)

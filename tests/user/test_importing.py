import csv
import io
import json
import random
import zipfile
from contextlib import closing, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from likho.errors import InputError
from likho.user import formats
from likho.user.dictionary import Dictionary
from likho.user.entry import Entry
from likho.user.exporting import as_table, export_file
from likho.user.importing import import_file
from likho.user.settings import SettingsFile

PAIRS = {("dhn", "धन्यवाद"), ("jaipur", "जयपुर")}
GBOARD = (
    "# Gboard Dictionary version:1\ndhn\tधन्यवाद\thi-IN\njaipur\tजयपुर\t\n"
    "\tझुमरी\thi\nomw\ton my way\ten-US\npune\tपुणे\tmr-IN\n"
)
VARNAM = {"words": [{"w": "മലയാളം", "c": 3, "l": 1}], "patterns": [{"p": "veedu", "w": "വീട്"}]}


def zipped(text, name="dictionary.txt"):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, text)
    return data.getvalue()


@pytest.fixture
def dictionary():
    with closing(Dictionary()) as opened:
        yield opened


@pytest.fixture
def bring(dictionary, tmp_path):
    def import_content(content, language="hi", name="words.csv", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return import_file(dictionary, path, language, **options)

    return import_content


def pairs(dictionary):
    return {(entry.roman, entry.word) for entry in dictionary.entries()}


@pytest.mark.parametrize(
    "content",
    [
        "dhn,धन्यवाद\njaipur,जयपुर\n",
        "धन्यवाद\tdhn\r\nजयपुर\tJaipur",
        "dhn , धन्यवाद\rjaipur , जयपुर\r",
        "dhn धन्यवाद\njaipur   जयपुर\n",
        "dhn = धन्यवाद\njaipur = जयपुर\n",
        '"Roman";"Word"\n"dhn";"धन्यवाद"\n;\n\n"jaipur";"जयपुर"\n',
        "My words,\n,\nEnglish,Hindi\ndhn,धन्यवाद\njaipur,जयपुर\n,\n",
        "शब्दकोश,\nroman,word\ndhn,धन्यवाद\njaipur,जयपुर\n",
        "English,हिन्दी\ndhn,धन्यवाद\njaipur,जयपुर\n",
        "no,note,word,roman\n1,polite,धन्यवाद,dhn\n2,a city,जयपुर,jaipur\n",
        "# from my phone\ndhn,धन्यवाद,12\njaipur,जयपुर,3\ndhn,धन्यवाद,1\n",
        "sep=;\ndhn;धन्यवाद\njaipur;जयपुर\n",
        "dhn,धन्यवाद\njaipur,जयपुर\n".encode("utf-8-sig"),
        "dhn\tधन्यवाद\r\njaipur\tजयपुर\r\n".encode("utf-16"),
    ],
)
def test_a_table_as_people_save_it(bring, dictionary, content):
    assert bring(content).summary() == "Imported 2 Hindi entries."
    assert pairs(dictionary) == PAIRS


def test_a_phrase_keeps_its_commas(bring, dictionary):
    bring('addr,"12, गांधी मार्ग, जयपुर"\ndhn,धन्यवाद\n')
    assert ("addr", "12, गांधी मार्ग, जयपुर") in pairs(dictionary)


def test_the_first_word_listed_for_a_spelling_comes_first(bring, dictionary):
    bring("kal,काल\nkal,कल\nkal,खल\n")
    assert [entry.word for entry in dictionary.entries()] == ["काल", "कल", "खल"]


def test_words_alone_are_added_and_running_text_is_learned(bring, dictionary):
    bring("झुमरी\nतलैया\n")
    assert "running text" in bring("आज, कल और आज। Today: परसों\n").summary()
    assert {entry[2:5] for entry in dictionary.entries()} == {
        *(("झुमरी", True, 1), ("तलैया", True, 1)),
        *(("आज", False, 10), ("कल", False, 5), ("और", False, 5), ("परसों", False, 5)),
    }


def test_a_list_can_be_read_as_text(bring, dictionary):
    bring("dhn,धन्यवाद\n", as_text=True)
    assert pairs(dictionary) == {("", "धन्यवाद")}


@pytest.mark.parametrize("content", [zipped(GBOARD), GBOARD], ids=["zipped", "unzipped"])
def test_gboard_lets_in_no_other_language(bring, dictionary, content):
    assert bring(content).summary().splitlines() == [
        "Imported 3 Hindi entries.",
        "Skipped 2 (line 5, line 6): it is marked as another language.",
    ]
    assert pairs(dictionary) == PAIRS | {("", "झुमरी")}


def test_with_no_language_each_entry_goes_by_its_tag(bring):
    assert bring(zipped(GBOARD), None).imported == {"hi": 3, "mr": 1}


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("ml.vlf", json.dumps(VARNAM), {("ml", "", "മലയാളം"), ("ml", "veedu", "വീട്")}),
        ("CandidateOptions.dat", "\ufeff// Options\r\nami আমি\r\n", {("bn", "ami", "আমি")}),
        ("CandidateOptions.dat", "Avro options\nami আমি\n", {("bn", "ami", "আমি")}),
        ("phonetic-candidate-selection.json", '{"ami": "আমি"}', {("bn", "ami", "আমি")}),
    ],
)
def test_other_programs_files(bring, dictionary, name, content, expected):
    assert not bring(content, None, name).skipped
    assert {entry[:3] for entry in dictionary.entries()} == expected


def test_a_shared_script_goes_by_the_users_language_or_asks(bring):
    with pytest.raises(InputError, match="one of as bn"):
        bring("ami,আমি\n", None)
    SettingsFile().update(languages=["hi", "as"])
    assert bring("ami,আমি\n", None).imported == {"as": 1}


def test_skipped_rows_are_reported_with_their_reasons(bring, dictionary):
    report = bring("dhn,धन्यवाद\nx,िक\nvk,வணக்கம்\njaipur,जयपुर\nlonely,\n")
    assert report.reasons() == [
        "Skipped 1 (line 2): the word is not well-formed Hindi.",
        "Skipped 1 (line 3): the word is not in the script of Hindi.",
        "Skipped 1 (line 5): it does not have exactly one cell in a native script.",
    ]
    assert pairs(dictionary) == PAIRS


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no entry"),
        ("vk,வணக்கம்\n", "not in the script of Hindi"),
        ("dhn,धन्यवाद\n".encode() + b"caf\xe9", "not UTF-8"),
        ('dhn,धन्यवाद\na,"जय\nb,पुर\n', "line 3 is not a valid row"),
        ('{"dhn": "धन्यवाद", ', "not valid JSON"),
        ('{"a":' * 100_000, "not valid JSON"),
        (zipped(GBOARD)[:-30], "damaged"),
        (zipped("", "xl/workbook.xml"), "save a spreadsheet as CSV"),
        (zipped("a" * (formats.MAX_BYTES + 1)), "more than 20 MB"),
        ("\n" * (formats.MAX_LINES + 1), "more than 500,000 lines"),
        ("# Likho dictionary version 2\nroman,word\ndhn,धन्यवाद\n", "newer Likho"),
    ],
    ids=lambda value: value if isinstance(value, str) and value[:30] == value else "file",
)
def test_a_refused_file_changes_nothing(bring, likho_home, content, cause):
    with pytest.raises(InputError, match=cause):
        bring(content)
    assert not likho_home.exists()


TRICKY = st.text("=+-@'\";,\t #/ab1", max_size=6)
ENTRIES = st.builds(
    Entry,
    st.just("hi"),
    st.text("=+-@'\";,#/aB1", min_size=1, max_size=5) | st.sampled_from(["roman", "word"]),
    st.builds("{}{}{}".format, TRICKY, st.sampled_from(["कमल", "x"]), TRICKY).map(
        lambda word: word.replace("\t", " ")
    ),
    st.booleans(),
    st.floats(0.1, 100),
    st.sampled_from(["", "कहा सोचा"]),
)


@settings(max_examples=40)
@given(st.lists(ENTRIES, max_size=6), st.sampled_from(["out.csv", "out.tsv"]))
def test_export_then_import_gives_the_same_dictionary(dictionary, tmp_path, entries, name):
    dictionary.add([*entries, Entry("ta", "", "வணக்கம்", added=False)])
    export_file(dictionary, tmp_path / name)
    exported = dictionary.erase()
    assert not import_file(dictionary, tmp_path / name).skipped
    assert dictionary.erase() == exported
    for separator in ",;":
        rows = csv.reader(io.StringIO(as_table(exported)), delimiter=separator)
        assert not [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@"))]


@pytest.mark.parametrize("name", ["out.csv", "out.tsv"])
@pytest.mark.parametrize(("word", "after"), [("कमल", "कहा सोचा"), ("x;a=कमल", ""), ("office", "")])
def test_an_export_is_a_table_whatever_its_rows_look_like(dictionary, tmp_path, word, after, name):
    dictionary.add([Entry("hi", roman, word, False, 2.0, after) for roman in "abcde"])
    export_file(dictionary, tmp_path / name)
    exported = dictionary.erase()
    import_file(dictionary, tmp_path / name)
    assert dictionary.erase() == exported != []


def test_a_header_makes_a_table_of_rows_with_native_notes(dictionary, tmp_path):
    rows = "".join(f"{roman};कमल;एक फूल\n" for roman in ("kml", "kmal", "kamal"))
    (tmp_path / "list.csv").write_text(f"मेरी सूची\nRoman;Word;Note\n{rows}", "utf-8")
    import_file(dictionary, tmp_path / "list.csv", "hi")
    assert sorted(entry.roman for entry in dictionary.entries()) == ["kamal", "kmal", "kml"]


def test_an_export_never_replaces_the_dictionary(dictionary):
    with pytest.raises(InputError, match="the dictionary itself"):
        export_file(dictionary, dictionary.path)


def test_a_mangled_file_is_imported_or_refused(bring, dictionary, long):
    chance = random.Random(4)
    export = as_table([Entry("hi", roman, word) for roman, word in sorted(PAIRS)])
    texts = [GBOARD, export, json.dumps(VARNAM), '{"a": "कल", "b": [1]}', "ami আমি\nआज और कल"]
    pieces = [*'\0\t\r\n",;{}[]\\ ', "\\ud800", "null", "1e999", "nan", "्", "\u200d", "kind", "²"]
    for _ in range(20_000 if long else 500):
        if chance.random() < 0.3:
            content = bytearray(zipped(GBOARD))
            for _ in range(chance.randint(1, 3)):
                content[chance.randrange(len(content))] = chance.randrange(256)
        else:
            content = chance.choice(texts)
            for _ in range(chance.randint(1, 4)):
                at = chance.randrange(len(content))
                content = (
                    content[:at] + chance.choice(pieces) + content[at + chance.randint(0, 3) :]
                )
        with suppress(InputError):
            bring(content, chance.choice(["hi", "hi", "ml", None]))
    survivors = dictionary.erase()
    dictionary.add(survivors)  # which checks each again
    assert dictionary.entries() == survivors != []

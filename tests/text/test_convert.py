import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import likho
from likho.errors import InputError, UnknownLanguageError
from likho.scripts import language_codes, load_language
from likho.scripts.descriptions import names_in
from likho.scripts.glossary import Glossary
from likho.text.convert import convert, detect_language, make_converter
from likho.user.dictionary import Dictionary
from likho.user.entry import Entry

UNTOUCHED = "ram85@example.org https://example.org/a?b=c,d 3.14 1,000 👩\u200d💻 你好 привет"


@pytest.mark.parametrize(
    ("roman", "hindi"),
    [
        ("", ""),
        ("mera naam hai.", "मेरा नाम है।"),
        ("  Mera\tnaam,\r\n\r\n(hai)?\n", "  मेरा\tनाम,\r\n\r\n(है)?\n"),
        ("Dr. R. Sharma", "डॉ. आर. शर्मा"),
        ("naam... 3.", "नाम... 3."),
        ("mera PDF A4", "मेरा PDF A4"),
        ("MERA NAAM", "मेरा नाम"),
        ("PDF", "PDF"),
        ("café cafe\u0301 kṛṣṇa", "café cafe\u0301 kṛṣṇa"),
        ("naam-naam नाम", "नाम-नाम नाम"),
        ("a" * 500, "a" * 500),
    ],
)
def test_from_roman(roman, hindi):
    assert likho.convert(roman, "roman", "hi") == hindi


def test_hyphens_that_only_the_roman_spelling_has():
    assert convert("desh-er, 1971-er", "roman", "bn") == "দেশের, 1971-এর"
    assert convert("wazir-e-azam", "roman", "ur") == "وزیر اعظم"
    assert convert("दर्द-ए-दिल, दिल-ओ-जान", "hi", "ur") == "درد دل، دل و جان"


def test_english_words_may_be_kept():
    text = "mera laptop abhi update ho raha hai"
    assert convert(text, "roman", "hi", english="keep") == "मेरा laptop अभी update हो रहा है"
    assert not re.search("[a-z]", convert(text, "roman", "hi"))


def test_the_users_words_come_first():
    dictionary = Dictionary()
    dictionary.add([Entry("hi", "naam", "नामजी")])
    dictionary.close()
    assert convert("mera Naam.", "roman", "hi") == "मेरा नामजी।"


@pytest.mark.parametrize(
    ("source", "text", "target", "expected"),
    [
        ("hi", "कमल का स्कूल। १२ नाम", "roman", "kamal ka school. 12 naam"),
        ("ur", "نام، نام؟", "roman", "naam, naam?"),
        ("hi", "यह किताब है, कि नहीं? हाँ।", "ur", "یہ کتاب ہے، کہ نہیں؟ ہاں۔"),
        ("hi", "ज़रूर, सुबह साफ़", "ur", "ضرور، صبح صاف"),
        ("ur", "یہ کتاب بہت اچھی ہے۔", "hi", "यह किताब बहुत अच्छी है।"),
        ("hi", "वो ज़बाँ उसकी अज़ल", "ur", "وہ زباں اسکی ازل"),
        ("ur", "غلط جہاں", "hi", "ग़लत जहाँ"),
        ("pa", "ਕ੍ਰਿਸ਼ਨ ਭਾਸ਼ਾ।", "hi", "कृष्ण भाषा।"),
        ("ta", "கங்கா", "hi", "गंगा"),
        ("bn", "বিদ্যা", "hi", "विद्या"),
        ("mr", "डॉ. राम नाम. 3.5 नाम...", "hi", "डॉ. राम नाम। 3.5 नाम..."),
        ("hi", "उसने कहा", "bn", "উসনে কহা"),
        ("hi", "राम नाम।", "gu", "રામ નામ."),
        ("hi", "राम\u200c ram", "hi", "राम\u200c ram"),
    ],
)
def test_from_a_language(source, text, target, expected):
    assert convert(text, source, target) == expected


def test_a_word_that_the_model_cannot_read_is_still_romanised():
    assert convert("कमल" * 30, "hi", "roman") == ("kamala" * 30)[:-1]


def test_a_glossary_holds_only_well_formed_words():
    for name in names_in("glossaries"):
        source, target = map(load_language, name.split("-"))
        for word, written in Glossary(name).words.items():
            assert source.is_well_formed(word)
            assert all(map(target.is_well_formed, written.split()))


def test_letters_keep_to_the_letter_map():
    assert convert("ధర్మక్షేత్రే ॥", "te", "sa", letters=True) == "धर्मक्षेत्रे ॥"
    assert convert("கங்கா", "ta", "hi", letters=True) == "कङ्का"


def test_iso_comes_back():
    text = "धर्मः, कइ: www.example.org १२ ॥\n"
    roman = convert(text, "sa", "roman", scheme="iso")
    assert roman == "dharmaḥ, ka:i: www.example.org १२ ॥\n"
    assert convert(roman, "roman", "sa", scheme="iso") == text


@pytest.mark.parametrize("source", ["roman", *language_codes()])
def test_every_direction_converts_words_and_nothing_else(source):
    word = "namaste" if source == "roman" else load_language(source).sample[1]
    for target in {"roman", *language_codes()} - {source}:
        converted, rest = convert(f"{word}  {UNTOUCHED}\r\n", source, target).split(" ", 1)
        assert rest == f" {UNTOUCHED}\r\n"
        if target == "roman":
            assert re.fullmatch("[a-z]+", converted)
        else:
            assert load_language(target).is_well_formed(converted), target


def test_an_address_keeps_its_native_letters():
    assert convert("नाम https://example.org/नाम", "hi", "roman") == "naam https://example.org/नाम"


@pytest.mark.parametrize(
    ("source", "target"), [("roman", "hi"), ("hi", "roman"), ("hi", "ur"), ("ur", "ta")]
)
@settings(max_examples=60)
@given(text=st.text(st.sampled_from("aknhT'.,?1 \n\r\x1fकनाि्ं।نامُ۔\u200d") | st.characters()))
def test_pieces_account_for_everything(source, target, text):
    converter = make_converter(source, target)
    pieces = list(converter.pieces(text))
    assert "".join(piece.source for piece in pieces) == text
    assert "".join(piece.text for piece in pieces) == converter.convert(text)
    assert re.findall(r"[^\S ]", converter.convert(text)) == re.findall(r"[^\S ]", text)


def test_a_piece_offers_whole_alternatives():
    [piece] = make_converter("roman", "hi").pieces("(kam)")
    assert {"(कम)", "(काम)", "(kam)"} <= {piece.text, *piece.alternatives}
    assert piece.text not in piece.alternatives
    assert not next(make_converter("roman", "hi").pieces("namaste")).doubtful


def test_a_long_line_is_converted_in_stretches():
    assert convert("mera naam " * 500, "roman", "hi") == "मेरा नाम " * 500


@pytest.mark.parametrize(
    ("text", "target", "code"),
    [
        ("mera naam", "hi", "roman"),
        ("வணக்கம் sir", "roman", "ta"),
        ("मुझे यह किताब पसंद है", None, "hi"),
        ("मला हे पुस्तक आवडते", "hi", "mr"),
        ("مجھے یہ کتاب پسند ہے", "hi", "ur"),
        ("मुझे यह किताब pasand है", "hi", "roman"),
        ("mera naam வணக்கம் hai", "hi", "roman"),
        ("12 😀", "hi", "hi"),
    ],
)
def test_detection(text, target, code):
    assert detect_language(text, target) == code


@pytest.mark.parametrize(
    ("source", "target", "options", "cause"),
    [
        ("roman", "hi", {"letters": True}, "two languages"),
        ("hi", "ta", {"scheme": "iso"}, "roman on one side"),
        ("ur", "roman", {"scheme": "iso"}, "Urdu"),
        ("roman", "hi", {"english": "drop"}, "native or keep"),
        (None, "hi", {}, "no script"),
    ],
)
def test_mistakes_name_their_cause(source, target, options, cause):
    with pytest.raises(InputError, match=cause):
        convert("привет", source, target, **options)


def test_an_unknown_language():
    with pytest.raises(UnknownLanguageError, match="xx"):
        convert("", "xx", "xx")

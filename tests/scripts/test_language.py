import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from likho.errors import UnknownLanguageError
from likho.scripts import language_codes, load_language, map_letters


def test_the_languages():
    codes = "as bn brx gu hi kn kok ks mai ml mni mr ne or pa sa sd si ta te ur"
    assert " ".join(language_codes()) == codes
    assert [c for c in language_codes() if load_language(c).right_to_left] == ["ks", "sd", "ur"]


@pytest.mark.parametrize("code", ["xx", "", "../scripts/tamil"])
def test_an_unknown_code_lists_the_known(code):
    with pytest.raises(UnknownLanguageError, match="as bn brx"):
        load_language(code)


@pytest.mark.parametrize("code", language_codes())
def test_a_description_keeps_its_own_rules(code):
    language = load_language(code)
    words = [language.native_name, language.badge, language.sample[1]]
    words += [*language.abbreviations.values(), *language.letter_names.values()]
    assert [word for word in words if not language.is_well_formed(word)] == []
    assert not any(map(language.is_abusive, words))
    stems = language.description.get("abusive", "")
    assert language.normalise(stems) == stems
    assert [int(digit) for digit in language.digits] == list(range(10))
    assert set(language.lenders) <= set(language_codes()) - {code}


@pytest.mark.parametrize("code", language_codes())
def test_the_palette_has_every_character_of_a_well_formed_word(code):
    language = load_language(code)
    palette = {character for group in language.palette.values() for character in group}
    for word in (language.native_name, language.sample[1], *language.letter_names.values()):
        assert set(word) <= palette
        for other in map(chr, [*range(0x600, 0xE00), *range(0xABC0, 0xAC00)]):
            assert other in palette or not language.is_well_formed(word + other)


def test_punctuation():
    stops = {code: load_language(code).punctuation.get(".") for code in ("hi", "mr", "ur", "sd")}
    assert stops == {"hi": "।", "mr": None, "ur": "۔", "sd": None}


def test_abusive_stems_spare_innocent_words():
    hindi = load_language("hi")
    assert hindi.is_abusive("हरामखोरों")
    assert not any(map(hindi.is_abusive, ["हराम", "गांडीव", "लंदन", "कमी", ""]))
    assert not load_language("sa").is_abusive("")


@pytest.mark.parametrize(
    ("code", "keys", "word"),
    [
        ("hi", "kamal", "कमल"),
        ("hi", "kRRiShNa", "कृष्ण"),
        ("hi", "ha^sanaa", "हँसना"),
        ("hi", "jagat_", "जगत्"),
        ("hi", "vaak_paTu", "वाक्\u200cपटु"),
        ("hi", "DOkTar", "डॉक्टर"),
        ("hi", "ka`ii", "कई"),
        ("hi", "Maa", ""),
        ("hi", "a1", ""),
        ("hi", "", ""),
        ("mr", "dusa~ryaa", "दुसऱ्या"),
        ("mr", "Ep", "\u0972प"),
        ("sa", "raamam", "रामम्"),
        ("bn", "korte", "করতে"),
        ("bn", "korrmo", "কর্ম"),
        ("bn", "ca^d", "চাঁদ"),
        ("bn", "rZab", "র\u200d্যাব"),
        ("bn", "bak,,", "বাক্"),
        ("bn", "hoThat``", "হঠাৎ"),
        ("as", "deWota", "দেৱতা"),
        ("pa", "pakkaa", "ਪੱਕਾ"),
        ("pa", "paMjaabii", "ਪੰਜਾਬੀ"),
        ("ta", "thamiz", "தமிழ்"),
        ("ta", "naan", "நான்"),
        ("ml", "avan", "അവൻ"),
        ("ml", "avan~", "അവന്"),
        ("kn", "zuu", "ಜ಼ೂ"),
        ("te", "bas_lO", "బస్\u200cలో"),
        ("si", "shrii", "ශ්\u200dරී"),
        ("mni", "ching", "ꯆꯤꯡ"),
        ("ur", "Hwalh", "حوالہ"),
        ("sd", "sndhi", "سنڌي"),
        ("ks", "k~Osh~ur", "کٲشُر"),
    ],
)
def test_strict_scheme(code, keys, word):
    assert load_language(code).strict(keys) == word


@pytest.mark.parametrize(
    ("source", "text", "target", "expected"),
    [
        ("sa", "धर्मक्षेत्रे, 1 a", "te", "ధర్మక్షేత్రే, 1 a"),
        ("hi", "विद्या समय", "bn", "বিদ্যা সময়"),
        ("bn", "হঠাৎ সময়", "hi", "हठात् समय"),
        ("bn", "উৎসব রাত", "as", "উৎসব ৰাত"),
        ("pa", "ਪੱਕਾ ਮੱਖਣ ਸ਼ੇਰ ਕੁੜੀ", "hi", "पक्का मक्खण शेर कुड़ी"),
        ("hi", "पक्का हिन्दी", "pa", "ਪੱਕਾ ਹਿੰਦੀ"),
        ("hi", "गंगा", "ta", "கங்கா"),
        ("ta", "அவன்", "ml", "അവൻ"),
        ("si", "ශ්\u200dරී", "hi", "श्री"),
        ("hi", "भारत लड़के", "ur", "بھارت لڑکے"),
        ("ur", "کھانا", "hi", "खाना"),
        ("ur", "خط ٹھیک", "sd", "خط ٺيڪ"),
    ],
)
def test_letter_map(source, text, target, expected):
    source, target = load_language(source), load_language(target)
    assert map_letters(text, source, target) == target.normalise(expected)


@pytest.mark.parametrize("code", language_codes())
def test_every_pair_of_languages_has_a_letter_map(code):
    source = load_language(code)
    for target in map(load_language, language_codes()):
        for word in (source.native_name, source.sample[1]):
            assert target.is_well_formed(map_letters(word, source, target)), target


@settings(max_examples=300)
@given(st.sampled_from(language_codes()), st.text("aAiIuekKtThnNrRyYwmMHsS^_`~,:", max_size=8))
def test_a_strict_reading_is_well_formed_or_empty(code, keys):
    language = load_language(code)
    word = language.strict(keys)
    assert not word or language.is_well_formed(word)

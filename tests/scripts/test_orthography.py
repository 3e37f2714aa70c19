import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from likho.scripts import comparable, language_codes, load_language

ZWNJ, ZWJ = "\u200c", "\u200d"


@pytest.mark.parametrize(
    ("code", "found", "normal"),
    [
        ("hi", "\u095b" + "रा", "ज\u093cरा"),
        ("hi", "अ\u093eप", "आप"),
        ("hi", "क\u093e\u0947", "को"),
        ("hi", "बड\u0947\u093c", "बड\u093c\u0947"),
        ("hi", f"क्{ZWJ}या", "क्या"),
        ("hi", f"{ZWNJ}जगत्{ZWNJ}", "जगत्"),
        ("hi", f"वाक्{ZWNJ}पटु", f"वाक्{ZWNJ}पटु"),
        ("hi", "हँस हंस", "हँस हंस"),
        ("mr", f"दुसर्{ZWJ}या", "दुस\u0931्या"),
        ("mr", "दुसर\u093c्या", "दुस\u0931्या"),
        ("mr", "सूर्य", "सूर्य"),
        ("mr", "अ\u0945प", "\u0972प"),
        ("mr", f"अ{ZWJ}\u0945प", "\u0972प"),
        ("ne", "ग\u0931्यो", f"गर्{ZWJ}यो"),
        ("bn", "হঠাত্", "হঠা\u09ce"),
        ("bn", f"উত্{ZWJ}সব", "উ\u09ceসব"),
        ("bn", "উত্তর", "উত্তর"),
        ("bn", "র্যাব", "\u09b0\u200d\u09cd\u09af\u09be\u09ac"),
        ("bn", f"র{ZWNJ}্যাব", "\u09b0\u200d\u09cd\u09af\u09be\u09ac"),
        ("bn", "কার্য", "কার্য"),
        ("as", "প্\u09b0থম", "প্\u09f0থম"),
        ("pa", "ਨੂ\u0a02", "ਨੂ\u0a70"),
        ("pa", "ਮਾ\u0a70", "ਮਾ\u0a02"),
        ("pa", "\u0a72\u0a3fੱਕ", "ਇੱਕ"),
        ("ml", f"അവന്{ZWJ}", "അവ\u0d7b"),
        ("ml", "എ\u0d7b്റെ", "എന്റെ"),
        ("ml", f"ആണ്{ZWNJ}", "ആണ്"),
        ("kn", f"ಬಸ್{ZWJ}ನಲ್ಲಿ", f"ಬಸ್{ZWNJ}ನಲ್ಲಿ"),
        ("te", f"బస్{ZWNJ}లో", f"బస్{ZWNJ}లో"),
        ("ta", f"அவன்{ZWNJ}தான்", "அவன்தான்"),
        ("si", "ශ්රී", f"ශ්{ZWJ}රී"),
        ("si", f"ප{ZWJ}්{ZWJ}රශ්න", f"ප්{ZWJ}රශ්න"),
        ("si", "දුම්රිය", "දුම්රිය"),
        ("ur", "حوال\u0647", "حوال\u06c1"),
        ("ur", "\u0643\u064aا", "\u06a9\u06ccا"),
        ("ur", "\ufedb\ufe98\ufe8e\ufe8f", "\u06a9تاب"),
        ("ur", "ب\u0640\u0640ات", "بات"),
        ("sd", "سنڌ\u06cc", "سنڌ\u064a"),
        ("sd", "\u0643م \u06a9ير", "\u06aaم \u06a9ير"),
        ("ks", "پ\u0620ٹھ", "پ\u066e\u06eaٹھ"),
    ],
)
def test_normal_form(code, found, normal):
    language = load_language(code)
    assert language.normalise(found) == normal
    assert all(map(language.is_well_formed, normal.split()))
    assert found == normal or not language.is_well_formed(found)


@pytest.mark.parametrize("code", language_codes())
def test_joiners_of_other_text_stay(code):
    text = f"👩{ZWJ}💻 auf{ZWNJ}legen"
    assert load_language(code).normalise(text) == text


@pytest.mark.parametrize(
    ("code", "word"),
    [
        ("hi", ""),
        ("hi", "िस"),
        ("hi", "क््"),
        ("hi", "कीी"),
        ("hi", "इ्"),
        ("hi", "क्ं"),
        ("hi", "नाम।"),
        ("hi", "नाम\n"),
        ("hi", "१०"),
        ("hi", "naam"),
        ("hi", "নাম"),
        ("bn", "ৎাক"),
        ("ml", "വാതിൽിൽ"),
        ("ml", "ൻമ"),
        ("pa", "ਇੱ"),
        ("ta", "ாம்"),
        ("mni", "ꯟꯕ"),
        ("mni", "ꯀꯟꯥ"),
        ("ur", "\u0650دل"),
        ("ur", "سنڌ"),
    ],
)
def test_ill_formed(code, word):
    assert not load_language(code).is_well_formed(word)


@pytest.mark.parametrize(
    ("code", "word"),
    [
        ("kn", "ಜ಼ೂ"),
        ("kn", "ಆ್ಯಪ್"),
        ("bn", "অ্যাপ"),
        ("ml", "പൊൻമാൻ"),
        ("ta", "ஃபேன்"),
        ("sa", "सोऽहम्"),
        ("hi", "ॐ"),
        ("sd", "۽"),
        ("ur", "فوراً"),
    ],
)
def test_unusual_but_well_formed(code, word):
    assert load_language(code).is_well_formed(word)


@pytest.mark.parametrize("code", language_codes())
@settings(max_examples=40)
@given(data=st.data())
def test_any_text_has_a_stable_normal_form(code, data):
    language = load_language(code)
    # The rules' own characters, so that random text does meet them.
    ruled = "".join(part for rule in language.description["rewrite"] for part in rule)
    characters = [*ruled, *(c for group in language.palette.values() for c in group), ZWJ, ZWNJ]
    text = data.draw(st.text(st.sampled_from(characters) | st.characters(), max_size=12))
    normal = language.normalise(text)
    assert language.normalise(normal) == normal
    assert "".join(language.syllables(normal)) == normal
    if language.is_well_formed(normal):
        assert language.words(normal) == [normal]


def test_words_leave_out_digits_and_stops():
    assert load_language("hi").words("राम, 2 या ३ बार। ok") == ["राम", "या", "बार"]
    assert load_language("ur").words("کیا، ۳ بار؟") == ["کیا", "بار"]


@pytest.mark.parametrize(
    ("code", "syllables"),
    [
        ("hi", "सं स्कृ ति"),
        ("sa", "ज ग त्"),
        ("bn", "অ্যা প"),
        ("si", f"ශ්{ZWJ}රී"),
        ("mni", "ꯈꯨ ꯔꯨꯝ ꯖ ꯔꯤ"),
        ("ur", "کھا نا"),
    ],
)
def test_syllables(code, syllables):
    assert load_language(code).syllables(syllables.replace(" ", "")) == syllables.split()


def test_comparable_ignores_joiners_but_not_chillus():
    assert comparable(f"അവന്{ZWJ} ശ്{ZWNJ}ര \u095b") == "അവ\u0d7b ശ്ര ज\u093c"

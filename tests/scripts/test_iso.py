from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from likho.errors import InputError
from likho.scripts import load_language
from likho.scripts.iso import Iso

BRAHMIC = "as bn gu hi kn ml mr ne or pa si ta te".split()  # noqa: SIM905


@pytest.mark.parametrize(
    ("code", "word", "roman"),
    [
        ("hi", "कमल", "kamala"),
        ("sa", "संस्कृतम्", "saṁskr̥tam"),
        ("sa", "सोऽहम्", "sō\u02bcham"),
        ("hi", "कइ", "ka:i"),
        ("sa", "वाग्हरि", "vāg:hari"),
        ("hi", "पढ़ूँ", "paṛhūm̐"),
        ("hi", "डॉक्टर", "ḍôkṭara"),
        ("hi", "ख़ास", "k\u035fhāsa"),
        ("mr", "दुसऱ्या", "dusaṟyā"),
        ("bn", "হঠাৎ", "haṭhāṯ"),
        ("bn", "র\u200d্যাব", "ryāba"),
        ("as", "দেৱৰ", "dēvara"),
        ("pa", "ਪੱਕਾ", "pakkā"),
        ("pa", "ਪੰਜਾਂ", "paṃjāṁ"),
        ("ta", "தமிழன்", "tamiḻaṉ"),
        ("te", "తెలుగులో", "telugulō"),
        ("ml", "അവൻ", "avan"),
        ("ml", "അവന്", "avanŭ"),
        ("si", "ශ්\u200dරී", "śrī"),
        ("si", "හැඳි", "hæn̆di"),
    ],
)
def test_both_ways(code, word, roman):
    iso = Iso(load_language(code))
    assert iso.write(word) == roman
    assert iso.read(roman) == word


def test_reading_forgives_capitals_and_a_missing_macron():
    assert Iso(load_language("hi")).read("Deva") == "देव"


@pytest.mark.parametrize("code", ["ur", "mni"])
def test_other_scripts_are_refused(code):
    with pytest.raises(InputError, match="ISO 15919"):
        Iso(load_language(code))


@pytest.mark.parametrize("code", BRAHMIC)
def test_every_consonant_of_the_palette_comes_back_with_every_sign(code):
    language = load_language(code)
    palette, iso = language.palette, Iso(language)
    pairs = product(palette["Consonants"], ["", *palette["Vowel signs"]])
    words = [language.normalise("".join(pair)) for pair in pairs]
    assert [iso.read(iso.write(word)) for word in words] == words


@pytest.mark.parametrize("code", BRAHMIC)
@settings(max_examples=150)
@given(data=st.data())
def test_any_syllables_come_back(code, data):
    language = load_language(code)
    palette = language.palette
    virama = language.description["classes"]["virama"].encode().decode("unicode_escape")
    consonant = st.sampled_from(palette["Consonants"])
    sign = st.sampled_from(["", "", virama, *palette["Vowel signs"]])
    syllable = st.tuples(consonant, sign).map("".join) | st.sampled_from(palette["Vowels"])
    word = language.normalise("".join(data.draw(st.lists(syllable, min_size=1, max_size=4))))
    iso = Iso(language)
    assert iso.read(iso.write(word)) == word

from hypothesis import given
from hypothesis import strategies as st

from likho.model.alphabet import Alphabet
from likho.model.pack import Pack
from likho.model.speller import Speller
from likho.training.joiners import learn_joiners

ZWNJ, ZWJ = "\u200c", "\u200d"
ALPHABET = Alphabet("abcdv")
letters = st.tuples(st.sampled_from("abv"), st.sampled_from(["", "", ZWNJ, ZWJ])).map("".join)
words = st.lists(letters, min_size=1, max_size=5).map("".join)


def respelled(word, lexicon):
    speller = Speller(ALPHABET, Pack(learn_joiners(lexicon, ALPHABET), "test"))
    return speller.spell(ALPHABET.encode(word))


@given(st.lists(words, min_size=1, max_size=12, unique_by=ALPHABET.encode))
def test_every_known_word_gets_its_own_joiners_back(lexicon):
    assert [respelled(word, lexicon) for word in lexicon] == lexicon


def test_an_unknown_word_follows_the_habit_of_known_ones():
    lexicon = [f"av{ZWJ}ba", f"bv{ZWJ}bc", f"cv{ZWJ}b", "avc"]
    assert respelled("dvbd", lexicon) == f"dv{ZWJ}bd"
    assert respelled("dvcd", lexicon) == "dvcd"


def test_one_word_makes_no_habit():
    assert respelled("dvbd", [f"av{ZWNJ}ba"]) == "dvbd"

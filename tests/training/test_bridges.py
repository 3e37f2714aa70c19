from itertools import product

from likho.model.pack import Pack
from likho.scripts import load_language, map_letters
from likho.suggest.transliterator import load_transliterator
from likho.text.crossing import Crossing
from likho.training.bridges import train_bridge

SYLLABLES = {"ka": "का", "ma": "मा", "li": "ली", "ra": "रा", "si": "सी", "na": "ना", "ti": "ती"}


def test_a_bridge_learns_what_the_letter_map_does_not_know(tmp_path):
    """In this made-up Urdu, every s is written with swad."""
    hindi, urdu = load_language("hi"), load_language("ur")
    words = {
        "".join(romans): "".join(map(SYLLABLES.get, romans))
        for romans in product(SYLLABLES, repeat=3)
        if romans != ("ti", "si", "na")
    }
    spelled = {
        roman: map_letters(word, hindi, urdu).replace("س", "ص") for roman, word in words.items()
    }
    for code, pairs in (("hi", words), ("ur", spelled)):
        (tmp_path / code).mkdir()
        rows = "".join(f"{roman}\t{word}\t1\n" for roman, word in pairs.items())
        (tmp_path / code / "made.train.pairs.tsv").write_text(rows, "utf-8")

    ends = load_transliterator("hi"), load_transliterator("ur")
    bridge = Pack(train_bridge(tmp_path, *ends), "test")

    assert "تیصینا" in dict(Crossing(*ends, bridge).readings("तीसीना"))
    assert "تیصینا" not in dict(Crossing(*ends, None).readings("तीसीना"))
    assert Crossing(*ends[::-1], bridge).readings("تیصینا")[0][0] == "तीसीना"

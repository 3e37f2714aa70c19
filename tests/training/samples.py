"""A tiny model-written corpus, enough to run every stage of training."""

import lzma
from itertools import product

PAIRS = """
mera मेरा|meri मेरी|mere मेरे|naam नाम|nam नाम|raam राम|ram राम|hai है|hain हैं|kamal कमल|kalam कलम
ghar घर|pani पानी|paani पानी|kitab किताब|kitaab किताब|ladka लड़का|ladki लड़की|bharat भारत|desh देश
namaste नमस्ते|dost दोस्त|khana खाना|khaana खाना|raat रात|din दिन|kal कल|aaj आज|sab सब|log लोग
shahar शहर|nadi नदी|phool फूल|phal फल|mala माला|tara तारा|sona सोना|roti रोटी|dil दिल|man मन
"""
SENTENCES = ["मेरा नाम राम है", "मेरा घर शहर है", "मेरी किताब है", "मेरे दोस्त हैं", "सब लोग हैं"]
CONSONANTS = {
    "k": "क",
    "g": "ग",
    "t": "त",
    "n": "न",
    "p": "प",
    "b": "ब",
    "m": "म",
    "l": "ल",
    "s": "स",
}
VOWELS = {"aa": "ा", "i": "ि", "o": "ो", "e": "े"}


def pairs():
    return [tuple(entry.split()) for entry in PAIRS.strip().replace("\n", "|").split("|")]


def regular_pairs():
    """Made-up words of two syllables and a last consonant, spelled by rule."""
    syllables = [
        (consonant + vowel, letter + sign)
        for (consonant, letter), (vowel, sign) in product(CONSONANTS.items(), VOWELS.items())
    ]
    return [
        (first[0] + second[0] + last, first[1] + second[1] + CONSONANTS[last])
        for first, second, last in product(syllables, syllables, "lmnt")
    ]


def table(rows, separator="\t", end="\n"):
    return "".join(separator.join(map(str, row)) + end for row in rows)


def write_corpus(root):
    folder = root / "hi"
    folder.mkdir(parents=True)
    spelling = {word: roman for roman, word in pairs()}
    tokens = [table((spelling[word], word) for word in line.split()) for line in SENTENCES * 4]
    files = {
        "dakshina.train.pairs.tsv": table((*pair, 2) for pair in pairs() + regular_pairs()),
        "dakshina.train.tokens.tsv": "\n".join(tokens),
        "dakshina.dev.pairs.tsv": "jhanjhavat\tझंझावात\t1\n",
        "wikipedia.text.txt": "।\n".join(SENTENCES),
        "subtitles.words.tsv": "कमरा\t7\nनमक\t3\n",
        "web.ranked.txt": "है\nनाम\nसपना\n",
    }
    for name, text in files.items():
        (folder / f"{name}.xz").write_bytes(lzma.compress(text.encode()))
    return root

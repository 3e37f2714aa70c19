"""What the typing benchmarks share: people's sentences, a scratch home, a large dictionary."""

import argparse
import os
import random
import statistics
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from likho.scripts import load_language
from likho.training.corpus import Speech, read_sentences
from likho.user.dictionary import Dictionary
from likho.user.entry import Entry

LARGE_DICTIONARY = 100_000


def parser_for(description, languages):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--corpus", type=Path, default=Path("corpus"))
    parser.add_argument("languages", nargs="*", default=languages, metavar="CODE")
    return parser


def dev_sentences(corpus, code):
    """Lists of (Roman, native) words; a pair of "" stands for a token that is no word."""
    paths = corpus.glob(f"{code}/dakshina.dev.tokens.tsv*")
    speech = Speech.of(load_language(code))
    return [sentence for path in paths for sentence in read_sentences(path, speech)]


def dev_text(corpus, code, length):
    """The first keys of the Roman sentences, repeated if they are too few."""
    sentences = (
        " ".join(roman for roman, _ in words if roman) for words in dev_sentences(corpus, code)
    )
    text = ". ".join(filter(None, sentences)) + ". "
    return (text * (length // len(text) + 1))[:length]


@contextmanager
def scratch_home():
    with tempfile.TemporaryDirectory() as home:
        os.environ["LIKHO_HOME"] = home
        yield Path(home)


def fill_dictionary(code, text):
    """Add made-up words that start as the text's words do, so that typing meets them."""
    language, chance = load_language(code), random.Random(0)
    starts = [word[:4] for word in text.split() if word.isalpha()]
    entries = {}
    while len(entries) < LARGE_DICTIONARY:
        syllables = (chance.choice("kgtdnpbmrls") + chance.choice("aiu") for _ in range(3))
        roman = chance.choice(starts) + "".join(syllables)[: chance.randint(1, 6)]
        if word := language.strict(roman):
            entries[roman] = Entry(code, roman, word)
    with closing(Dictionary()) as dictionary:
        dictionary.add(entries.values())


def spread(seconds):
    """Table cells: the median, the 99th percentile and the worst, in milliseconds."""
    times = sorted(1000 * one for one in seconds)
    return f"{statistics.median(times):.2f} | {times[int(0.99 * len(times))]:.2f} | {times[-1]:.1f}"


def resident_megabytes(process="self"):
    pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

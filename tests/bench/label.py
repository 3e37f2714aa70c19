"""Word labelling, on text that it was not trained on: python -m tests.bench.label --corpus DIR"""

import argparse
import time
from pathlib import Path
from random import Random

from likho.model.vocabulary import english
from likho.scripts import language_codes
from likho.suggest.transliterator import load_transliterator
from likho.text.label import label
from likho.training.mixtures import (
    Usage,
    bare,
    casual,
    common_words,
    first_cells,
    mix,
    requests,
    typed_lines,
)

MIXTURES = 1000


def score(sentences, code, mistakes=None):
    """The words that have a label; the share of them right by frequency alone, and by Likho."""
    count = by_frequency = right = 0
    own_cost = load_transliterator(code).roman_cost
    for sentence in sentences:
        text = " ".join(token for token, _ in sentence)
        for (token, is_english), found in zip(sentence, label(text, code), strict=True):
            if is_english is None or not bare(token) or any(map(str.isdigit, token)):
                continue
            count += 1
            by_frequency += (english().cost(bare(token)) < own_cost(bare(token))) == is_english
            right += (is_right := found["label"] == ("en" if is_english else code))
            if mistakes and not is_right:
                print(f"{code} {token} as {found['label']}: {text}", file=mistakes)
    return f"{count:,} | {100 * by_frequency / count:.1f} | {100 * right / count:.1f}"


def by_original(mixed, original):
    shared = set(map(bare, original.split()))
    return [(token, bare(token) in shared) for token in mixed.split()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, default=Path("corpus"))
    parser.add_argument("--tuning", action="store_true", help="use the half kept for tuning")
    parser.add_argument("--mistakes", type=argparse.FileType("w"), help="list the mistakes here")
    parser.add_argument("languages", nargs="*", default=language_codes())
    arguments = parser.parse_args()
    corpus, mistakes = arguments.corpus, arguments.mistakes
    half = slice(int(not arguments.tuning), None, 2)
    counts = common_words(first_cells(corpus.glob("en/*.text.txt*")))
    news = first_cells(corpus.glob("parallel/ntrex.en.txt*"))[half]

    def usage_of(code):
        return Usage(typed_lines(corpus / code, "train"), counts)

    print("| Text | Words | By frequency % | Likho % |\n| --- | --- | --- | --- |")
    real, usage = list(requests(corpus, held_out=True))[half], usage_of("hi")
    sure = [usage.translated(*pair) for pair in real]
    print("| hi, real mixed requests, sure words |", score(sure, "hi", mistakes), "|")
    print("| the same, every word |", score([by_original(*pair) for pair in real], "hi"), "|")
    for code in arguments.languages:
        lines, usage, random = typed_lines(corpus / code, "dev"), usage_of(code), Random(0)
        mixed = [
            mix(usage.own_sentence(random.choice(lines[half])), random.choice(news), random)
            for _ in range(MIXTURES)
        ]
        print(f"| {code} with English news, sure words |", score(mixed, code, mistakes), "|")
        if code == "hi":
            every = [[(token, bool(is_english)) for token, is_english in line] for line in mixed]
            print("| the same, every word |", score(every, code), "|")
            print("| the same, as chat |", score(map(casual, every), code), "|")
    text = "\n".join(mixed for mixed, _ in requests(corpus, held_out=False))
    start = time.process_time()
    words = len(label(text, "hi"))
    print(f"\n{words / (time.process_time() - start):,.0f} words a second")


if __name__ == "__main__":
    main()

"""Search, for relevance and for speed: python -m tests.bench.search --corpus DIR [--speed]"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from math import log2
from pathlib import Path
from random import Random
from statistics import mean

from likho.scripts import load_language
from likho.text.convert import convert
from likho.text.search import search
from likho.text.search.index import index_folder
from likho.text.search.sounds import word_pattern
from likho.training.corpus import lines_of

QUERY_WORDS, DEPTH = 3, 5
FILES, LINES_A_FILE, WORDS_A_LINE = 60_000, 24, 7
ROMAN, NATIVE = 0, 1


def sentences(corpus, code, split):
    """Each sentence in both scripts."""
    lines = lines_of(corpus / code / f"dakshina.{split}.sentences.tsv.xz")
    return list(dict.fromkeys(tuple(line.split("\t")) for line in lines))


def spaced(text):
    return f" {' '.join(word_pattern().findall(text.lower()))} "


def ndcg(found, relevant):
    gains = [1 / log2(rank + 2) for rank in range(DEPTH)]
    gain = sum(gain for gain, item in zip(gains, found, strict=False) if item in relevant)
    return gain / sum(gains[: len(relevant)])


def relevance(corpus, code, half, folder, mistakes):
    """Three words of a sentence look for it among all the dev and train sentences.

    Any sentence that has those very words is as relevant.
    """
    dev = sentences(corpus, code, "dev")
    stored = list(dict.fromkeys(dev + sentences(corpus, code, "train")))
    for side in (ROMAN, NATIVE):
        (folder / str(side)).mkdir(parents=True)
        for number, sentence in enumerate(stored):
            path = folder / str(side) / str(number)
            path.write_text(sentence[side] + "\n", "utf-8")
            os.utime(path, (0, 0))
    language = load_language(code)

    def score(side, sought, rewrite=str):
        random, scores, texts = Random(0), [], [spaced(sentence[side]) for sentence in stored]
        for sentence in dev[half]:
            words = word_pattern().findall(sentence[side])
            if len(words) < QUERY_WORDS or (side == NATIVE and not language.words(sentence[side])):
                continue
            start = random.randrange(len(words) - QUERY_WORDS + 1)
            query = " ".join(words[start : start + QUERY_WORDS])
            phrase = spaced(query)
            relevant = {str(number) for number, text in enumerate(texts) if phrase in text}
            hits = search(rewrite(query), code, [folder / str(sought)], DEPTH).hits
            scores.append(ndcg([Path(hit.path).name for hit in hits], relevant))
            if mistakes and scores[-1] < 0.7:
                print(query, sentence[sought], hits[:1], sep="\n  ", file=mistakes)
        return f"{mean(scores):.3f}"

    def converted(english):
        return lambda query: convert(query, "roman", code, english=english)

    return [
        f"{len(stored):,}",
        score(NATIVE, ROMAN),
        score(ROMAN, NATIVE),
        score(ROMAN, NATIVE, converted("native")),
        score(ROMAN, NATIVE, converted("keep")),
    ]


def speed(corpus, folder):
    """Files the size of a song, half in each script, through the command."""
    random = Random(0)
    roman = " ".join(roman for roman, _ in sentences(corpus, "hi", "train")).split()
    roman += [
        line.split("\t")[0] for line in lines_of(corpus / "hi/aksharantar.train.pairs.tsv.xz")
    ]
    texts = [corpus / "hi" / f"{name}.text.txt.xz" for name in ("wikipedia", "hiner", "bible")]
    native = [word for path in texts for line in lines_of(path) for word in line.split()]
    for number in range(FILES):
        words = native if number % 2 else roman
        starts = (random.randrange(len(words) - WORDS_A_LINE) for _ in range(LINES_A_FILE))
        path = folder / str(number % 100) / f"{number}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(" ".join(words[at : at + WORDS_A_LINE]) + "\n" for at in starts))
    print(f"\n| {FILES:,} files of {LINES_A_FILE * WORDS_A_LINE} words | Seconds | CPU seconds |")
    print("| --- | --- | --- |")
    queries = [
        "mann ka radio",
        "मन का रेडियो",
        "ke liye hai",
        "ka",
        "bharat ki rajdhani kya hai aur kahan",
    ]
    for place, query in enumerate([queries[0], *queries]):
        start, spent = time.perf_counter(), sum(os.times()[2:4])
        command = [sys.executable, "-m", "likho_app", "search", "-l", "hi", query, folder]
        subprocess.run(command, check=True, capture_output=True)
        name = f"`{query}`" if place else "first search, which indexes"
        spent = sum(os.times()[2:4]) - spent
        print(f"| {name} | {time.perf_counter() - start:.2f} | {spent:.2f} |")
    print(f"\nThe index takes {(index_folder() / 'hi.sqlite3').stat().st_size / 1e6:.0f} MB.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, default=Path("corpus"))
    parser.add_argument("--speed", action="store_true", help="time 60,000 files instead")
    parser.add_argument("--tuning", action="store_true", help="use the half kept for tuning")
    parser.add_argument("--mistakes", type=argparse.FileType("w"), help="list poor results here")
    parser.add_argument("languages", nargs="*", default=["hi", "bn", "ta", "ur"])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["LIKHO_HOME"] = f"{scratch}/home"
        if arguments.speed:
            speed(arguments.corpus, Path(scratch, "songs"))
            return
        print("| nDCG@5 | Sentences | Native query | Roman query | Converted | English kept |")
        print("| --- " * 6 + "|")
        half = slice(int(not arguments.tuning), None, 2)
        for code in arguments.languages:
            row = relevance(arguments.corpus, code, half, Path(scratch, code), arguments.mistakes)
            print("|", " | ".join([code, *row]), "|", flush=True)


if __name__ == "__main__":
    main()

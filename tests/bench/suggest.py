"""Time `likho suggest` as a whole process beside Phonetisaurus, and the same words by the API."""

import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median

import likho
from likho.scripts import language_codes
from likho.training.evaluation import reference_words
from tests.bench import phonetisaurus
from tests.bench.typists import parser_for, scratch_home

WORDS = 4_500
RUNS = 5
RIVAL_SECONDS = 50  # for a language; after that Phonetisaurus runs no more
COMPARED = ("hi", "ta", "ml", "ur")
LIKHO = Path(sys.executable).with_name("likho")


def timed(command, stdin, environment=None):
    """A whole process's seconds by the clock."""
    with Path(stdin).open("rb") as words:
        start = time.perf_counter()
        subprocess.run(command, stdin=words, env=environment, capture_output=True, check=True)
        return time.perf_counter() - start


def peak_megabytes(command, words):
    """Asked of the process once it has answered: a forked child's own peak is its parent's."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for word in words:
            process.stdin.write(f"{word}\n".encode())
            process.stdin.flush()
            process.stdout.readline()
        status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def distinct_words(corpus, code):
    """Shuffled, since neighbours in a sorted list would share the decoder's columns."""
    words = {}
    for path in sorted((corpus / code).glob("*.dev.pairs.*"), reverse=True):  # Dakshina's first
        listed = sorted({roman for roman, _ in reference_words(path)})
        words |= dict.fromkeys(Random(0).sample(listed, len(listed)))
    return list(words)[:WORDS]


def api_words_a_second(code, words):
    engine = likho.load(code)
    engine.suggest("a")
    start = time.perf_counter()
    for word in words:
        engine.suggest(word)
    return len(words) / (time.perf_counter() - start)


def row(corpus, code, word_list, is_compared):
    words = distinct_words(corpus, code)
    word_list.write_text("".join(f"{word}\n" for word in words), "utf-8")
    command = [LIKHO, "suggest", "-l", code, "-n", "5"]
    ours, theirs = [], []
    for _ in range(RUNS):  # in turns, so that both meet the same load
        ours.append(timed(command, word_list))
        if is_compared and sum(theirs) < RIVAL_SECONDS:
            rival = phonetisaurus.command(corpus, code, word_list)
            theirs.append(timed(rival, os.devnull, phonetisaurus.environment()))
    beside = f"{median(theirs):.2f} | {median(theirs) / median(ours):.1f}" if theirs else " | "
    first = median(timed([*command, words[0]], os.devnull) for _ in range(RUNS))
    return (
        f"| {code} | {len(words):,} | {median(ours):.2f} | {beside} | {first:.3f} "
        f"| {peak_megabytes(command, words):.0f} | {api_words_a_second(code, words):,.0f} |"
    )


def main():
    parser = parser_for(__doc__, language_codes())
    parser.add_argument("--beside", nargs="*", default=COMPARED, help="where to run Phonetisaurus")
    arguments = parser.parse_args()
    print(
        "| Language | Words | Likho, s | Phonetisaurus, s | Times its speed | First word, s "
        "| Memory, MB | API, words a second |"
    )
    print("| --- " * 8 + "|")
    with scratch_home() as home:
        for code in arguments.languages:
            is_compared = code in arguments.beside
            print(row(arguments.corpus, code, home / "words.txt", is_compared), flush=True)


if __name__ == "__main__":
    main()

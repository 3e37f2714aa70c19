"""Time `likho convert`, as a whole process: python -m tests.bench.convert --corpus DIR"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from likho.training.evaluation import no_user_files, reference_sentences

CODES = ("hi", "ur", "ta", "ml")
CROSSINGS = (("hi", "ur"), ("ur", "hi"), ("pa", "hi"), ("hi", "bn"), ("ta", "hi"), ("ml", "ta"))


def sentences(corpus, code, side):
    """Distinct sentences, so that no more words repeat than do in real text."""
    paths = sorted((corpus / code).glob("dakshina.*.sentences.tsv.xz"))
    return [pair[side] for path in paths for pair in reference_sentences(path)]


def row(folder, lines, source, target, *options, name="text.txt"):
    path = folder / name
    path.write_text("\n".join(lines), "utf-8")
    words = sum(len(line.split()) for line in lines)
    command = ["convert", "--from", source, "--to", target, *options, path]
    start = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "likho_app", *command], stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"likho convert failed for {source} to {target}")
    job = " ".join([f"{source} to {target}", *options, path.suffix.replace(".txt", "")]).strip()
    print(
        f"| {job} | {words:,} | {seconds:.2f} | {words / seconds:,.0f} "
        f"| {words / (usage.ru_utime + usage.ru_stime):,.0f} | {usage.ru_maxrss / 1024:.0f} |",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    corpus = parser.parse_args().corpus
    print("| Job | Words | Seconds | Words a second | Words a CPU second | Peak MB |")
    print("| --- | --- | --- | --- | --- | --- |")
    with TemporaryDirectory() as scratch, no_user_files():
        folder = Path(scratch)
        for code in CODES:
            roman = sentences(corpus, code, 0)
            row(folder, roman[: len(roman) // 10], "roman", code)
            row(folder, roman, "roman", code)
            row(folder, sentences(corpus, code, 1), code, "roman")
        roman, hindi = sentences(corpus, "hi", 0), sentences(corpus, "hi", 1)
        row(folder, roman[:1], "roman", "hi")
        row(folder, roman * 10, "roman", "hi")
        row(folder, roman, "roman", "hi", "--english", "keep")
        row(folder, [f"<p>{line}</p>" for line in roman], "roman", "hi", name="page.html")
        row(folder, hindi, "hi", "roman", "--scheme", "iso")
        row(folder, hindi, "hi", "te", "--letters")
        for source, target in CROSSINGS:
            native = sentences(corpus, source, 1)
            row(folder, native[: len(native) // 10], source, target)
            row(folder, native, source, target)


if __name__ == "__main__":
    main()

"""From a key to its completions, through the language server: python -m tests.bench.lsp"""

import argparse
import os
import tempfile
import time
from pathlib import Path
from statistics import quantiles

from likho.training.corpus import lines_of
from tests.lsp.client import Client, span

KEYS = 2000
DOCUMENT_BYTES = 1_000_000


def delays(code, text, keys):
    """Type at the end of the document's middle line. Each key is a change and then a request."""
    lines = text.split("\n")
    line = len(lines) // 2
    column = len(lines[line].encode("utf-16-le")) // 2
    with Client("-l", code) as client:
        client.open(text)
        client.complete(0, 0)
        for at, key in enumerate(keys, column):
            start = time.perf_counter()
            client.change(span(line, at, line, at), key)
            client.complete(line, at + 1)
            yield 1000 * (time.perf_counter() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, default=Path("corpus"))
    parser.add_argument("languages", nargs="*", default=["hi", "ta", "ml", "ur"])
    arguments = parser.parse_args()
    print("| Language | Document | Median ms | 99th percentile ms |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as home:
        os.environ["LIKHO_HOME"] = home
        for code in arguments.languages:
            path = arguments.corpus / code / "dakshina.dev.sentences.tsv.xz"
            romans, natives = zip(*(line.split("\t") for line in lines_of(path)), strict=True)
            keys = (" " + " ".join(romans)).encode("ascii", "ignore").decode()[:KEYS]
            page = "\n".join(natives) + "\n"
            large = page * (DOCUMENT_BYTES // len(page.encode()) + 1)
            documents = {"empty": "", "1 MB": large, "1 MB on one line": large.replace("\n", " ")}
            for name, text in documents.items():
                cuts = quantiles(delays(code, text, keys), n=100)
                print(f"| {code} | {name} | {cuts[49]:.1f} | {cuts[98]:.1f} |", flush=True)


if __name__ == "__main__":
    main()

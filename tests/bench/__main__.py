"""Time every feature through every interface: python -m tests.bench --corpus DIR [NAME...]"""

import argparse
import subprocess
import sys


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", default="corpus")
    parser.add_argument("names", nargs="*", metavar="NAME", help="the default is all of them")
    arguments = parser.parse_args()
    corpus = ["--corpus", arguments.corpus]
    benchmarks = {
        "suggest": corpus,
        "keys": [*corpus, "--million"],
        "convert": corpus,
        "search": [*corpus, "--speed"],
        "editor": [],
        "ibus": [*corpus, "hi", "ta", "ml", "ur"],
        "lsp": corpus,
    }
    if unknown := set(arguments.names) - set(benchmarks):
        parser.error(f"no benchmark {', '.join(unknown)}; choose from {', '.join(benchmarks)}")
    for name in arguments.names or benchmarks:
        print(f"\n## {name}\n", flush=True)
        subprocess.run([sys.executable, "-m", f"tests.bench.{name}", *benchmarks[name]], check=True)


main()

"""The first candidates of model-written words, wrong ones included, so that a change shows.

After retraining, rewrite the file with `python -m tests.snapshots.test_candidates`, and read the
diff.
"""

from pathlib import Path

import likho
from likho.training.evaluation import no_user_files

SNAPSHOT = Path(__file__).with_name("candidates.tsv")
SHOWN = 3


def current_lines():
    rows = [line.split("\t")[:2] for line in SNAPSHOT.read_text("utf-8").splitlines()]
    return [
        "\t".join([code, roman, *likho.load(code).suggest(roman, SHOWN)]) for code, roman in rows
    ]


def test_the_candidates_are_those_recorded():
    assert current_lines() == SNAPSHOT.read_text("utf-8").splitlines()


if __name__ == "__main__":
    with no_user_files():
        SNAPSHOT.write_text("\n".join(current_lines()) + "\n", "utf-8", newline="\n")

"""`likho search`: the lines that match a query in any script, best first."""

import argparse
import gc
import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from likho.errors import InputError
from likho.text.search import Hit, remove_index, search
from likho.text.search.files import DEFAULT_HITS, Progress

NOTHING_FOUND = 1
# A quick search shows no bar.
BAR_DELAY_SECONDS = 0.5
_MATCH, _PLAIN = "\x1b[1;31m", "\x1b[0m"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-l", "--language", metavar="CODE", help="such as hi")
    parser.add_argument(
        "-n", "--count", type=int, default=DEFAULT_HITS, help="the most lines (default %(default)s)"
    )
    parser.add_argument("--json", action="store_true", help="print an object for each line")
    parser.add_argument("--color", choices=("auto", "always", "never"), default="auto")
    parser.add_argument("--remove-index", action="store_true", help="delete the index, and stop")
    parser.add_argument("query", nargs="?", metavar="QUERY", help="plain text, in either script")
    parser.add_argument("paths", nargs="*", metavar="PATH", help="files and folders")


@contextmanager
def _progress() -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    with tqdm(desc="indexing", unit=" files", delay=BAR_DELAY_SECONDS, leave=False) as bar:

        def show(done: int, total: int) -> None:
            if total:
                bar.total = total
                bar.update(done - bar.n)

        yield show


def _printable(text: str) -> str:
    """A file's own control characters must not steer the terminal."""
    return re.sub("[\0-\x08\n-\x1f\x7f-\x9f]", "\ufffd", text)


def _shown(hit: Hit, *, is_coloured: bool) -> str:
    text = _printable(hit.text)
    for start, end in reversed(hit.spans if is_coloured else []):
        text = text[:start] + _MATCH + text[start:end] + _PLAIN + text[end:]
    return f"{_printable(hit.path)}:{hit.line}:{text}"


def run(arguments: argparse.Namespace) -> int:
    if arguments.remove_index:
        if arguments.query is not None:
            raise InputError("--remove-index takes no query")
        remove_index()
        return 0
    if not (arguments.language and arguments.paths):
        raise InputError("give a language, a query and a path: likho search -l hi QUERY PATH...")
    gc.disable()  # a search makes no cycles, and collecting would walk every file's record
    with _progress() as progress:
        hits, skipped = search(
            arguments.query, arguments.language, arguments.paths, arguments.count, progress
        )
    # The old Windows console prints colour codes as they are; Windows Terminal sets WT_SESSION.
    has_colours = (os.name != "nt" or "WT_SESSION" in os.environ) and not os.environ.get("NO_COLOR")
    is_terminal = sys.stdout.isatty() and has_colours
    is_coloured = arguments.color == "always" or (arguments.color == "auto" and is_terminal)
    for hit in hits:
        if arguments.json:
            print(json.dumps(hit._asdict(), ensure_ascii=False))
        else:
            print(_shown(hit, is_coloured=is_coloured))
    if skipped:
        files = "1 file that is" if skipped == 1 else f"{skipped:,} files that are"
        print(f"likho: skipped {files} binary, unreadable or too large", file=sys.stderr)
    return 0 if hits else NOTHING_FOUND

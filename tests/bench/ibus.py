"""Time the engine behind a real ibus-daemon: its start, a key's round trip, and its idling."""

import os
import time
from pathlib import Path

from likho.user.settings import SettingsFile
from tests.bench.typists import dev_text, fill_dictionary, parser_for, resident_megabytes, spread
from tests.ibus.client import InputContext
from tests.ibus.session import open_session

KEYS = 3000
IDLE_SECONDS = 5
# A client that draws nothing but the preedit, as applications do; the panel draws the rest.
PREEDIT_FOCUS_SURROUNDING = 0b101001


def cpu_milliseconds(process):
    return int(Path(f"/proc/{process}/schedstat").read_text().split()[0]) / 1e6


def measure(code, text, *, is_large):
    with open_session() as session:
        os.environ["LIKHO_HOME"] = str(session.likho_home)
        SettingsFile().update(language=code)
        if is_large:
            fill_dictionary(code, text)
        session.start_daemon(panel=True)
        context = InputContext(session.address)
        context.call("SetCapabilities", "u", PREEDIT_FOCUS_SURROUNDING)
        start = time.perf_counter()
        session.start_engines()
        context.focus()
        context.type("a ")
        started = time.perf_counter() - start
        seconds = []
        for character in text:
            start = time.perf_counter()
            context.type(character)
            seconds.append(time.perf_counter() - start)
            time.sleep(0.02)  # or the panel, which is slower, falls behind and takes the cores
        time.sleep(1)
        process = session.engines.pid
        busy = cpu_milliseconds(process)
        time.sleep(IDLE_SECONDS)
        idle, memory = cpu_milliseconds(process) - busy, resident_megabytes(process)
    entries = "100,000" if is_large else "0"
    print(f"| {code} | {entries} | {started:.2f} | {spread(seconds)} | {idle:.1f} | {memory:.0f} |")


def main():
    arguments = parser_for(__doc__, ["hi"]).parse_args()
    print(
        "| Language | Entries | Start to first word, s | Median key, ms | 99th percentile | Worst"
        f" | CPU in {IDLE_SECONDS} idle s, ms | Memory, MB |\n" + "| --- " * 8 + "|"
    )
    for code in arguments.languages:
        for is_large in (False, True):
            measure(code, dev_text(arguments.corpus, code, KEYS), is_large=is_large)


if __name__ == "__main__":
    main()

"""A process that writes to the dictionary, for tests to starve, crowd and kill.

`python -m tests.user.writer JOB NAME ROUNDS` prints each round's name once it is confirmed.
"""

import sys
import tempfile
from pathlib import Path

from likho.scripts import load_language
from likho.user.dictionary import Dictionary
from likho.user.entry import Entry
from likho.user.importing import import_file
from likho.user.memory import Memory
from likho.user.notices import once, to_stderr

IMPORT_ROWS = 300


def main(job, name, rounds):
    dictionary = Dictionary()
    typing = Memory(dictionary.store, load_language("hi"), once(to_stderr))
    print("ready", flush=True)
    for number in range(int(rounds)):
        roman = f"{name}.{number}"
        if job == "add":
            dictionary.add([Entry("hi", roman, "कमल")])
        elif job == "learn":
            typing.put([Entry("hi", roman, "कमल", added=False)])
            typing.tick("नाम")
            assert typing.spelled(roman)
        else:
            path = Path(tempfile.gettempdir()) / f"{name}.csv"
            rows = (f"{roman}/{row},कमल\n" for row in range(IMPORT_ROWS))
            path.write_text("".join(rows), encoding="utf-8")
            import_file(dictionary, path, "hi")
        print(roman, flush=True)
    typing.flush(with_counts=True, patient=True)


if __name__ == "__main__":
    main(*sys.argv[1:])

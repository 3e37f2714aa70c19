"""Time the editor on a real X server: `python -m tests.bench.editor`."""

import os
import random
import statistics
import tempfile
import time
from pathlib import Path

from PyQt6.QtWidgets import QApplication

from likho.scripts import load_language
from likho.suggest.transliterator import load_transliterator
from likho.user.entry import Entry
from likho_app.qt.dictionary.window import DictionaryWindow
from likho_app.qt.program import Program
from likho_app.qt.session import Session
from likho_app.qt.startup import make_application
from tests.desktop import LIKHO, open_desktop
from tests.qt.driving import activate, dispose, type_keys

SENTENCES = {
    "hi": "kal subah hum sab milkar purane bazaar se nayi kitaben kharidne jayenge. ",
    "ta": "naalai kaalaiyil naangal ellorum puthiya puththagangal vaanga povom. ",
    "ml": "naale raavile njangal ellaavarum puthiya pusthakangal vaangaan pokum. ",
    "ur": "kal subah hum sab mil kar purane bazaar se nayi kitaben kharidne jayenge. ",
}
DOCUMENT_BYTES = 5_000_000
SENTENCES_IN_A_PARAGRAPH = 6
KEYS = 600
# With these pauses a run lasts long enough for drafts to be written while keys arrive.
PAUSE_MS = 20
STARTS = 5
ENTRIES = 100_000


def row(what, seconds):
    times = sorted(1000 * one for one in seconds)
    slow = f"{times[int(0.99 * len(times))]:.1f}" if len(times) >= 100 else ""
    print(f"| {what} | {statistics.median(times):.1f} | {slow} | {times[-1]:.1f} |", flush=True)


def timed(job, *arguments):
    """The time until the job is done and everything that it changed is painted."""
    start = time.perf_counter()
    job(*arguments)
    QApplication.processEvents()
    QApplication.sync()
    return time.perf_counter() - start


def time_keys(keys):
    """A key is charged for whatever kept the window busy past the moment when it was due."""
    seconds = []
    for key in keys:
        due = time.perf_counter() + PAUSE_MS / 1000
        while time.perf_counter() < due:
            QApplication.processEvents()
            time.sleep(0.0005)
        seconds.append(time.perf_counter() - due + timed(type_keys, key))
    return seconds


def time_start(desktop):
    start = time.perf_counter()
    likho = desktop.start(*LIKHO)
    desktop.focus("Untitled - Likho")
    seconds = time.perf_counter() - start
    likho.terminate()
    likho.wait()
    return seconds


def time_typing(program, session, folder, code):
    session.change(language=code, languages=[code])
    sentence, words = SENTENCES[code], load_transliterator(code)
    native = " ".join(words.to_native(word.strip("."))[0][0] for word in sentence.split())
    paragraph = " ".join([native] * SENTENCES_IN_A_PARAGRAPH) + "\n"
    path = folder / f"{code}.txt"
    path.write_text(paragraph * (DOCUMENT_BYTES // len(paragraph.encode()) + 1), "utf-8")
    editor = activate(program.show_editor())
    name = load_language(code).name
    keys = (sentence * KEYS)[:KEYS]
    row(f"key to paint, empty page, {name}", time_keys(keys))
    opening = timed(editor.files.load, path)
    type_keys("<Ctrl+End>")
    row(f"key to paint, end of 5 MB, {name}", time_keys(keys))
    if code == "hi":
        row("open 5 MB", [opening])
        row("save 5 MB", [timed(editor.files.save)])
    editor.files.load(None)


def time_dictionary(session):
    chance, language = random.Random(1), load_language("hi")
    syllables = [consonant + vowel for consonant in "kgcjtdnpbmrlsh" for vowel in "aiueo"]
    spellings = {"".join(chance.choices(syllables, k=5)) for _ in range(ENTRIES)}
    session.dictionary.add(Entry("hi", roman, language.strict(roman)) for roman in spellings)
    session.change(language="hi")
    window = DictionaryWindow(session)
    row(f"open a dictionary of {ENTRIES:,}", [timed(window.show)])
    activate(window)
    row("a key in its search field", [timed(type_keys, key) for key in "kamala"])
    dispose(window)


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LIKHO_HOME"] = folder
        with open_desktop() as desktop:
            print("| | median, ms | 99th percentile | worst |\n| --- | --- | --- | --- |")
            row("start to an editor with the focus", [time_start(desktop) for _ in range(STARTS)])
            os.environ.clear()
            os.environ.update(desktop.environment)
            application = make_application()
            session = Session()
            program = Program(session)
            for code in SENTENCES:
                time_typing(program, session, Path(folder), code)
            time_dictionary(session)
            session.close()
            dispose(application)  # before its display goes


if __name__ == "__main__":
    main()

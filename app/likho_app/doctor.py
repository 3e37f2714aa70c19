"""Checks of Likho's own files, on any system. `ibus/checks.py` has those of a Linux desktop."""

from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

from likho.errors import LikhoError
from likho.suggest.transliterator import load_transliterator
from likho.user.dictionary import Dictionary
from likho.user.recovery import damaged_copies
from likho.user.settings import SettingsFile


class Finding(NamedTuple):
    subject: str
    state: str
    remedy: str = ""  # none if all is well
    is_fault: bool = True  # otherwise the remedy is only advice


def check_settings() -> Iterator[Finding]:
    notices: list[str] = []
    file = SettingsFile(notices.append)
    for notice in notices:
        yield Finding("Settings", notice, "Mend that line, or delete it to get the default.")
    if not notices:
        yield Finding("Settings", str(file.path) if file.path.exists() else "the defaults")
    if not file.current.enabled:
        remedy = f"Press {file.current.switch_key} to switch it on."
        yield Finding("Typing", "Likho is switched to English", remedy, is_fault=False)


def check_dictionary() -> Iterator[Finding]:
    notices: list[str] = []
    with closing(Dictionary(notices.append)) as dictionary:
        try:
            dictionary.store.verify()
            count = dictionary.count()
        except LikhoError as error:
            remedy = "Check the file's permissions and the disk's free space, or update Likho."
            yield Finding("Dictionary", str(error), remedy)
        else:
            yield Finding(
                "Dictionary",
                "; ".join([f"{count:,} {'entry' if count == 1 else 'entries'}", *notices]),
            )
    for copy in damaged_copies(dictionary.path):
        remedy = "What could be read was recovered. Delete it if you miss no word."
        yield Finding("Dictionary", f"a damaged one was set aside as {copy}", remedy, False)


def check_packs(codes: list[str]) -> Iterator[Finding]:
    faults = []
    for code in codes:
        try:
            load_transliterator(code).to_native("a")
        except LikhoError as error:
            faults.append(Finding("Languages", str(error), "Install Likho again."))
    yield from faults or [Finding("Languages", " ".join(codes))]

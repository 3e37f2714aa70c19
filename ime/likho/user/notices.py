"""How trouble that must not stop the typing reaches the user: one line, with no typed text."""

import sys
from collections.abc import Callable

Report = Callable[[str], None]


def to_stderr(notice: str) -> None:
    if sys.stderr:  # a windowed program on Windows has none
        print("likho:", *notice.splitlines(), file=sys.stderr, flush=True)


def once(report: Report) -> Report:
    """Wrap `report` so that a fault met on every key is told a single time."""
    told: set[str] = set()

    def tell(notice: str) -> None:
        if notice not in told:
            told.add(notice)
            report(notice)

    return tell

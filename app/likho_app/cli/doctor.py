"""`likho doctor`: check the set-up, and give the remedy for each fault."""

import argparse
import sys
from collections.abc import Iterator

from likho.user.settings import SettingsFile
from likho_app.doctor import Finding, check_dictionary, check_packs, check_settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The exit status is 1 if a check fails."


def _findings() -> Iterator[Finding]:
    settings = SettingsFile(report=lambda _: None).current  # check_settings tells its faults
    yield from check_settings()
    yield from check_dictionary()
    yield from check_packs(settings.menu)
    if sys.platform == "linux":
        from likho_app.ibus import checks

        yield from checks.check_session()
        yield from checks.check_ibus(settings.language, settings.menu)
        yield from checks.check_variables()
        yield from checks.check_fonts(settings.menu)


def run(_arguments: argparse.Namespace) -> int:
    has_failed = False
    for subject, state, remedy, is_fault in _findings():
        verdict = "ok" if not remedy else "FAIL" if is_fault else "note"
        has_failed |= verdict == "FAIL"
        print(f"{verdict:5}{subject}: {state}")
        if remedy:
            print(f"     {remedy}")
    return int(has_failed)

"""Finished text, as the key events that type it."""

import struct
from collections.abc import Iterable

from likho_app.windows.system import (
    LEFT_WIN,
    PACKET,
    RIGHT_ALT,
    RIGHT_CTRL,
    RIGHT_WIN,
    KeyEvent,
)

# A code that Windows leaves unassigned. Between a modifier's press and its release it keeps Alt
# from opening the menu bar, the Windows key from opening Start, and Ctrl+Shift from switching
# layouts.
_UNASSIGNED = 0xE8
MASK = (KeyEvent(_UNASSIGNED, True), KeyEvent(_UNASSIGNED, False))
_EXTENDED = (RIGHT_CTRL, RIGHT_ALT, LEFT_WIN, RIGHT_WIN)


def typing_events(text: str, modifiers: Iterable[int]) -> list[KeyEvent]:
    """SendInput leaves held keys as they are, and under Ctrl or Alt a character is a shortcut.

    So `modifiers` are lifted for the text, and put back.
    """
    units = struct.iter_unpack("<H", text.encode("utf-16-le"))
    typing = [KeyEvent(PACKET, is_down, unit) for (unit,) in units for is_down in (True, False)]
    presses = [KeyEvent(code, True, is_extended=code in _EXTENDED) for code in sorted(modifiers)]
    if not presses:
        return typing
    releases = [press._replace(is_down=False) for press in reversed(presses)]
    return [*MASK, *releases, *typing, *presses, *MASK]

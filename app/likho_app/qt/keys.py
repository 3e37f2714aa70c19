"""Turn Qt's key events into the composer's keys."""

import sys

from PyQt6.QtCore import Qt
from PyQt6.QtGui import QKeyEvent

from likho.composer import Key

_Code = Qt.Key
_Modifier = Qt.KeyboardModifier
_NAMES: dict[int, str] = {
    _Code.Key_Return: "Enter",
    _Code.Key_Enter: "Enter",
    _Code.Key_Tab: "Tab",
    _Code.Key_Backtab: "Tab",
    _Code.Key_Escape: "Esc",
    _Code.Key_Backspace: "Backspace",
    _Code.Key_Delete: "Delete",
    _Code.Key_Left: "Left",
    _Code.Key_Right: "Right",
    _Code.Key_Up: "Up",
    _Code.Key_Down: "Down",
    _Code.Key_PageUp: "PgUp",
    _Code.Key_PageDown: "PgDn",
    _Code.Key_Home: "Home",
    _Code.Key_End: "End",
    _Code.Key_Insert: "Insert",
} | {_Code.Key_F1 + number: f"F{number + 1}" for number in range(24)}
_MODIFIER_KEYS = {
    _Code.Key_Shift,
    _Code.Key_Control,
    _Code.Key_Alt,
    _Code.Key_AltGr,
    _Code.Key_Meta,
    _Code.Key_Super_L,
    _Code.Key_Super_R,
    _Code.Key_CapsLock,
    _Code.Key_NumLock,
    _Code.Key_Mode_switch,
}


def translate(event: QKeyEvent) -> Key | None:
    """Return None for a bare modifier, which the composer must not see."""
    code, text, held = event.key(), event.text(), event.modifiers()
    if code in _MODIFIER_KEYS:
        return None
    ctrl, alt = _Modifier.ControlModifier in held, _Modifier.AltModifier in held
    shift, meta = _Modifier.ShiftModifier in held, _Modifier.MetaModifier in held
    is_character = len(text) == 1 and text.isprintable()
    if sys.platform == "win32" and ctrl and alt and is_character:
        ctrl = alt = False  # Windows reports AltGr as Ctrl+Alt
    if code in _NAMES:
        name = _NAMES[code]
    elif is_character and not (ctrl or alt or meta):
        name = text
    elif (ctrl or alt or meta) and _Code.Key_Space <= code <= _Code.Key_AsciiTilde:
        name = chr(code)
    else:
        name = "Other"
    return Key(name, ctrl=ctrl, alt=alt, shift=shift, meta=meta)

"""Runs under Wine. Shows a form, and answers questions about windows, a line of JSON for each."""

import ctypes
import json
import sys
import threading
import winreg
from ctypes import wintypes

FORM = "Likho check"
SET_TEXT, GET_TEXT = 0xC, 0xD
VISIBLE_WINDOW, VISIBLE_FIELD, PASSWORD = 0x10CF0000, 0x50810080, 0x20
LONGEST_TEXT = 65536

user = ctypes.WinDLL("user32")
user.SendMessageW.argtypes = wintypes.HWND, wintypes.UINT, wintypes.WPARAM, ctypes.c_void_p


def show_form(is_shown):
    """A dialog with a name, a password and a second text field, 40 pixels apart."""
    form = user.CreateWindowExW(0, "#32770", FORM, VISIBLE_WINDOW, 800, 80, 400, 180, *[None] * 4)
    for row, style in enumerate((0, PASSWORD, 0)):
        box = (10, 10 + 40 * row, 360, 30)
        user.CreateWindowExW(0, "Edit", "", VISIBLE_FIELD | style, *box, form, None, None, None)
    is_shown.set()
    message = ctypes.byref(wintypes.MSG())
    while user.GetMessageW(message, None, 0, 0) > 0:
        if not user.IsDialogMessageW(form, message):
            user.TranslateMessage(message)
            user.DispatchMessageW(message)


def fields(window_class):
    window, field = user.FindWindowW(window_class, FORM if window_class == "#32770" else None), None
    while field := user.FindWindowExW(window, field, "Edit", None):
        yield field


def texts(window_class):
    found, text = [], ctypes.create_unicode_buffer(LONGEST_TEXT)
    for field in fields(window_class):
        user.SendMessageW(field, GET_TEXT, LONGEST_TEXT, text)
        found.append(text.value)
    return found


def clear(window_class):
    for field in fields(window_class):
        user.SendMessageW(field, SET_TEXT, 0, ctypes.create_unicode_buffer(1))


def foreground():
    title = ctypes.create_unicode_buffer(256)
    user.GetWindowTextW(user.GetForegroundWindow(), title, len(title))
    return title.value


def keys_down():
    return [code for code in range(8, 255) if user.GetAsyncKeyState(code) & 0x8000]


def registry(path, name):
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
            return winreg.QueryValueEx(key, name)[0]
    except FileNotFoundError:
        return None


def set_registry(path, name, value):
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, path) as key:
        winreg.SetValueEx(key, name, 0, winreg.REG_SZ, value)


if __name__ == "__main__":
    is_shown = threading.Event()
    threading.Thread(target=show_form, args=(is_shown,), daemon=True).start()
    is_shown.wait()
    for line in sys.stdin:
        question, *arguments = json.loads(line)
        print(json.dumps(globals()[question](*arguments)), flush=True)

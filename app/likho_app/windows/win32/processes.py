"""Whose window it is, and whether Likho may type into it."""

import os
from ctypes import byref, create_unicode_buffer, sizeof
from ctypes.wintypes import DWORD, HANDLE
from functools import lru_cache
from pathlib import PureWindowsPath
from typing import NamedTuple

from likho_app.windows.win32 import api

_QUERY_LIMITED_INFORMATION = 0x1000  # granted for elevated processes too
_TOKEN_QUERY = 0x8
_TOKEN_ELEVATION = 20
_LONGEST_PATH = 32768


class Process(NamedTuple):
    program: str
    is_own: bool
    is_above: bool  # SendInput to it would be dropped, with no error that says so


def owner(window: int) -> Process:
    number = DWORD()
    api.GetWindowThreadProcessId(window, byref(number))
    return _describe(number.value, window)


@lru_cache(maxsize=64)
def _describe(number: int, _window: int) -> Process:
    """The window is part of the cache's key, because Windows uses a process's number again."""
    program, is_elevated = _read(number)
    return Process(program, number == os.getpid(), is_elevated and not _read(os.getpid())[1])


def _read(number: int) -> tuple[str, bool]:
    """A process that will not show its token has more rights than this one."""
    process = api.OpenProcess(_QUERY_LIMITED_INFORMATION, False, number)
    if not process:
        return "a system program", True
    path, length = create_unicode_buffer(_LONGEST_PATH), DWORD(_LONGEST_PATH)
    api.QueryFullProcessImageName(process, 0, path, byref(length))
    token, is_elevated = HANDLE(), DWORD(True)
    if api.OpenProcessToken(process, _TOKEN_QUERY, byref(token)):
        api.GetTokenInformation(
            token, _TOKEN_ELEVATION, byref(is_elevated), sizeof(is_elevated), byref(length)
        )
        api.CloseHandle(token)
    api.CloseHandle(process)
    return PureWindowsPath(path.value).name.lower(), bool(is_elevated)

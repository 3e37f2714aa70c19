"""The Win32 functions and structures that Likho uses.

64-bit Windows has one calling convention, so the plain loaders serve, and mypy can check this code
on any system.
"""

from collections.abc import Callable
from ctypes import CDLL, CFUNCTYPE, PyDLL, Structure, Union, c_int, c_size_t, c_ssize_t, c_void_p
from ctypes.wintypes import BOOL, DWORD, HANDLE, HWND, LONG, LPCWSTR, POINT, RECT, SHORT, UINT, WORD
from typing import Any

_user, _kernel = CDLL("user32"), CDLL("kernel32")
# PyDLL keeps the interpreter's lock through a call. The hook makes a dozen calls that never wait,
# and would otherwise queue for the lock after each.
_user_now, _kernel_now, _security_now = PyDLL("user32"), PyDLL("kernel32"), PyDLL("advapi32")
_POINTER = c_void_p


def _declare(library: CDLL, name: str, result: type | None, *arguments: Any) -> Callable[..., Any]:
    function = library[name]
    function.restype, function.argtypes = result, arguments
    return function


class GuiThreadInfo(Structure):
    _fields_ = (
        ("size", DWORD),
        ("flags", DWORD),
        *((name, HWND) for name in ("active", "focus", "capture", "menu", "moving", "caret")),
        ("caret_box", RECT),
    )


class HookedKey(Structure):  # KBDLLHOOKSTRUCT
    _fields_ = (
        *((name, DWORD) for name in ("code", "scan", "flags", "time")),
        ("extra", c_size_t),
    )


class HookedMouse(Structure):  # MSLLHOOKSTRUCT
    _fields_ = (
        ("point", POINT),
        *((name, DWORD) for name in ("data", "flags", "time")),
        ("extra", c_size_t),
    )


class KeyInput(Structure):  # KEYBDINPUT
    _fields_ = (
        ("code", WORD),
        ("scan", WORD),
        ("flags", DWORD),
        ("time", DWORD),
        ("extra", c_size_t),
    )


class _EitherInput(Union):
    _fields_ = (("mouse", HookedMouse), ("key", KeyInput))  # MOUSEINPUT is laid out alike


class Input(Structure):
    _fields_ = (("kind", DWORD), ("either", _EitherInput))


HookProcedure = CFUNCTYPE(c_ssize_t, c_int, c_size_t, c_ssize_t)
EventProcedure = CFUNCTYPE(None, HANDLE, DWORD, HWND, LONG, LONG, DWORD, DWORD)

# Hooks and their thread.
SetWindowsHookEx = _declare(_user, "SetWindowsHookExW", HANDLE, c_int, HookProcedure, HANDLE, DWORD)
UnhookWindowsHookEx = _declare(_user, "UnhookWindowsHookEx", BOOL, HANDLE)
CallNextHookEx = _declare(_user, "CallNextHookEx", c_ssize_t, HANDLE, c_int, c_size_t, c_ssize_t)
SetWinEventHook = _declare(
    _user, "SetWinEventHook", HANDLE, DWORD, DWORD, HANDLE, EventProcedure, DWORD, DWORD, DWORD
)
UnhookWinEvent = _declare(_user, "UnhookWinEvent", BOOL, HANDLE)
GetMessage = _declare(_user, "GetMessageW", c_int, _POINTER, HWND, UINT, UINT)
PostThreadMessage = _declare(_user, "PostThreadMessageW", BOOL, DWORD, UINT, c_size_t, c_ssize_t)
SetTimer = _declare(_user, "SetTimer", c_size_t, HWND, c_size_t, UINT, _POINTER)
GetModuleHandle = _declare(_kernel_now, "GetModuleHandleW", HANDLE, LPCWSTR)

# Keys.
SendInput = _declare(_user, "SendInput", UINT, UINT, _POINTER, c_int)
GetAsyncKeyState = _declare(_user_now, "GetAsyncKeyState", SHORT, c_int)
GetKeyState = _declare(_user_now, "GetKeyState", SHORT, c_int)
GetKeyboardLayout = _declare(_user_now, "GetKeyboardLayout", HANDLE, DWORD)
MapVirtualKey = _declare(_user_now, "MapVirtualKeyW", UINT, UINT, UINT)
ToUnicodeEx = _declare(
    _user_now, "ToUnicodeEx", c_int, UINT, UINT, _POINTER, _POINTER, c_int, UINT, HANDLE
)

# Windows and their geometry.
GetForegroundWindow = _declare(_user_now, "GetForegroundWindow", HWND)
GetGUIThreadInfo = _declare(_user_now, "GetGUIThreadInfo", BOOL, DWORD, _POINTER)
GetWindowThreadProcessId = _declare(_user_now, "GetWindowThreadProcessId", DWORD, HWND, _POINTER)
GetClassName = _declare(_user_now, "GetClassNameW", c_int, HWND, _POINTER, c_int)
GetWindowLong = _declare(_user_now, "GetWindowLongW", LONG, HWND, c_int)
GetProp = _declare(_user_now, "GetPropW", HANDLE, HWND, LPCWSTR)
GetWindowRect = _declare(_user_now, "GetWindowRect", BOOL, HWND, _POINTER)
IsWindowVisible = _declare(_user_now, "IsWindowVisible", BOOL, HWND)
GetSystemMetrics = _declare(_user_now, "GetSystemMetrics", c_int, c_int)
ClientToScreen = _declare(_user_now, "ClientToScreen", BOOL, HWND, _POINTER)
GetWindowDpiAwarenessContext = _declare(_user_now, "GetWindowDpiAwarenessContext", HANDLE, HWND)
SetThreadDpiAwarenessContext = _declare(_user_now, "SetThreadDpiAwarenessContext", HANDLE, HANDLE)
LogicalToPhysicalPoint = _declare(
    _user_now, "LogicalToPhysicalPointForPerMonitorDPI", BOOL, HWND, _POINTER
)

# Processes and events.
OpenProcess = _declare(_kernel_now, "OpenProcess", HANDLE, DWORD, BOOL, DWORD)
CloseHandle = _declare(_kernel_now, "CloseHandle", BOOL, HANDLE)
QueryFullProcessImageName = _declare(
    _kernel_now, "QueryFullProcessImageNameW", BOOL, HANDLE, DWORD, _POINTER, _POINTER
)
OpenProcessToken = _declare(_security_now, "OpenProcessToken", BOOL, HANDLE, DWORD, _POINTER)
GetTokenInformation = _declare(
    _security_now, "GetTokenInformation", BOOL, HANDLE, c_int, _POINTER, DWORD, _POINTER
)
CreateEvent = _declare(_kernel, "CreateEventW", HANDLE, _POINTER, BOOL, BOOL, LPCWSTR)
WaitForSingleObject = _declare(_kernel, "WaitForSingleObject", DWORD, HANDLE, DWORD)

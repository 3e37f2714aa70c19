"""Find ibus-daemon, which has a bus of its own, and ask it things."""

import os
from pathlib import Path
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, Message, Properties, new_method_call
from jeepney.io.blocking import DBusConnection, open_dbus_connection
from jeepney.wrappers import unwrap_msg
from platformdirs import user_config_path

from likho.errors import LikhoError

DAEMON = DBusAddress("/org/freedesktop/IBus", "org.freedesktop.IBus", "org.freedesktop.IBus")
# The daemon answers in milliseconds, even on a loaded machine in seconds.
REPLY_SECONDS = 20


class IBusError(LikhoError):
    """The daemon cannot be reached, or refuses a request."""


def _address() -> str:
    """Look where libibus does: the daemon writes a file named after the display."""
    if address := os.environ.get("IBUS_ADDRESS"):
        return address
    if named := os.environ.get("IBUS_ADDRESS_FILE"):
        files = [Path(named)]
    else:
        host, _, number = os.environ.get("DISPLAY", ":0").rpartition(":")
        displays = (
            f"-unix-{os.environ.get('WAYLAND_DISPLAY')}",
            f"-{host or 'unix'}-{number.partition('.')[0]}",
        )
        found = (user_config_path("ibus") / "bus").glob("*")
        files = [file for file in found if file.name.endswith(displays)]
    for file in sorted(files, key=lambda file: -file.stat().st_mtime):
        for line in file.read_text(errors="replace").splitlines():
            if line.startswith("IBUS_ADDRESS="):
                return line.partition("=")[2]
    raise FileNotFoundError


def connect() -> DBusConnection:
    try:
        return open_dbus_connection(_address(), auth_timeout=REPLY_SECONDS)
    except (OSError, ValueError, RuntimeError):  # jeepney's, for a bad address or a refusal
        raise IBusError("ibus-daemon is not running; start it with `ibus-daemon -drx`") from None


def ask(connection: DBusConnection, call: Message) -> Any:
    """Call and wait. Messages that arrive meanwhile are dropped, unless a filter takes them."""
    try:
        return unwrap_msg(connection.send_and_get_reply(call, timeout=REPLY_SECONDS))
    except DBusErrorResponse as error:
        raise IBusError(f"ibus-daemon refused a request: {error}") from None


def daemon_call(method: str, signature: str, *body: object) -> Message:
    return new_method_call(DAEMON, method, signature, body)


def installed_engines(connection: DBusConnection, names: list[str]) -> list[str]:
    """Those of these engines that the daemon has from a component file, and so can start."""
    (engines,) = ask(connection, daemon_call("GetEnginesByNames", "as", names))
    return [fields[2] for _, fields in engines]


def registered_engines(connection: DBusConnection) -> list[str]:
    """The engines that running programs have registered over the bus."""
    ((_, engines),) = ask(connection, Properties(DAEMON).get("ActiveEngines"))
    return [fields[2] for _, fields in engines]

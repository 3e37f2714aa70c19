"""The process behind `likho ibus`: it makes engines for the daemon and routes their messages."""

import os
import time
from collections import deque
from contextlib import closing, suppress
from functools import partial
from itertools import count
from pathlib import Path

from jeepney import (
    DBusAddress,
    HeaderFields,
    MatchRule,
    Message,
    MessageFlag,
    MessageType,
    new_error,
    new_method_return,
    new_signal,
)
from jeepney.bus_messages import DBusNameFlags, message_bus
from jeepney.io.blocking import DBusConnection

from likho.composer import Composer
from likho.scripts import language_codes
from likho.user.dictionary import Dictionary
from likho.user.notices import Report, once
from likho.user.settings import SettingsFile
from likho_app.ibus import bus
from likho_app.ibus.component import BUS_NAME, ENGINE_PREFIX, component_variant, engine_name
from likho_app.ibus.engine import Engine
from likho_app.ibus.inbox import Inbox, is_key

# At login the daemon may be a moment behind; after a restart, on a slow machine, much more.
FIRST_WAIT_SECONDS = 3
RESTART_WAIT_SECONDS = 300
# A restarted daemon's panel selects its own first engine about this soon, over ours.
PANEL_START_SECONDS = 2
_RETRY_SECONDS = 0.1
_ENGINE_INTERFACE = "org.freedesktop.IBus.Engine"
_PRIMARY_OWNER = 1
# FocusId asks the daemon to name each client, which is how XIM is told apart.
_PROPERTIES = {"FocusId": ("b", True), "ActiveSurroundingText": ("b", False)}


class Service:
    """Serves one connection to the daemon."""

    def __init__(self, connection: DBusConnection, settings: SettingsFile, report: Report) -> None:
        self.engines: dict[str, Engine] = {}
        self._connection = connection
        self._settings = settings
        self._report = report
        self._dictionary = Dictionary(report)
        self._spare_composers: list[Composer] = []
        self._numbers = count(1)
        self._outbox: list[Message] = []
        self._language = ""  # of the engine that the daemon last asked for, or was asked to
        self._is_selecting = False
        self._panel_starts_by = 0.0

    def register(self, *, select: bool, is_restart: bool) -> deque[Message]:
        """Claim Likho's engines. Return the calls that came in meanwhile."""
        connection, name = self._connection, engine_name(self._settings.current.language)
        with connection.filter(MatchRule(type="method_call"), bufsize=1000) as early:
            is_installed = bus.installed_engines(connection, [name])
            claim = message_bus.RequestName(BUS_NAME, DBusNameFlags.do_not_queue)
            if bus.ask(connection, claim) != (_PRIMARY_OWNER,):
                raise bus.IBusError("Likho's engines are already running")
        if not is_installed:
            self._outbox.append(bus.daemon_call("RegisterComponent", "v", component_variant()))
        if select:  # no input-source picker lists an engine that was started by hand
            self._select(self._settings.current.language)
        if is_restart:
            self._panel_starts_by = time.monotonic() + PANEL_START_SECONDS
        self._send()
        return deque(early)

    def serve(self, early: deque[Message]) -> None:
        """Answer until the daemon goes. While idle, the wait has no time-out."""
        inbox = Inbox(self._connection, early, self._due)
        while True:
            alarms = {engine.alarm: engine for engine in self.engines.values() if engine.alarm}
            try:
                message = inbox.next(min(alarms, default=None))
            except TimeoutError:
                alarms[min(alarms)].wake()
            else:
                if message.header.message_type is MessageType.method_call:
                    self._answer(message)
            self._send()

    def close(self) -> None:
        for composer in [*(one.composer for one in self.engines.values()), *self._spare_composers]:
            composer.close()
        self._dictionary.close()

    def _due(self, message: Message) -> float:
        engine = self.engines.get(message.header.fields.get(HeaderFields.path))
        return engine.key_due(message.body[0], message.body[2]) if engine and is_key(message) else 0

    def _answer(self, call: Message) -> None:
        try:
            reply = self._dispatch(call)
        except Exception as error:  # its message might quote what was typed
            self._report(f"an IBus request failed: {type(error).__name__}")
            reply = new_error(call, "org.freedesktop.DBus.Error.Failed")
        if not call.header.flags & MessageFlag.no_reply_expected:
            self._outbox.append(reply)

    def _dispatch(self, call: Message) -> Message:
        path, member = (call.header.fields[key] for key in (HeaderFields.path, HeaderFields.member))
        engine = self.engines.get(path)
        if member == "CreateEngine":
            return new_method_return(call, "o", (self._create(call.body[0]),))
        if member == "GetAll":
            return new_method_return(call, "a{sv}", (_PROPERTIES,))
        if member == "Get" and call.body[1] in _PROPERTIES:
            return new_method_return(call, "v", (_PROPERTIES[call.body[1]],))
        if not engine or member in ("Get", "Introspect"):
            return new_error(call, "org.freedesktop.DBus.Error.UnknownMethod")
        if member == "Destroy":
            self._destroy(path)
        elif member == "Set" and call.body[1] == "ContentType":
            engine.set_content_type(*call.body[2][1])
        elif member in engine.methods:
            handled = engine.methods[member](*call.body)
            if member in ("ProcessKeyEvent", "PropertyActivate", "FocusIn", "FocusInId"):
                self._follow_language(engine)
            if handled is not None:
                return new_method_return(call, "b", (handled,))
        return new_method_return(call)

    def _create(self, name: str) -> str:
        code = name.removeprefix(ENGINE_PREFIX)
        if code not in language_codes():
            raise LookupError
        self._settings.refresh()
        settings = self._settings.current
        is_own_request = self._is_selecting and code == self._language
        if not is_own_request and (code, True) != (settings.language, settings.enabled):
            self._settings.update(language=code, enabled=True)  # the user chose it to type it
        self._language, self._is_selecting = code, False
        path = f"/org/freedesktop/IBus/Engine/{next(self._numbers)}"
        spares = self._spare_composers
        composer = (
            spares.pop() if spares else Composer(self._settings, self._dictionary, self._report)
        )
        self.engines[path] = Engine(composer, partial(self._emit, path))
        return path

    def _destroy(self, path: str) -> None:
        composer = self.engines.pop(path).composer
        composer.finish()
        self._spare_composers.append(composer)  # closing it could wait for a lock, between keys
        if not self.engines and time.monotonic() < self._panel_starts_by:
            self._panel_starts_by = 0.0
            self._select(self._language)

    def _follow_language(self, engine: Engine) -> None:
        """Have the desktop show the language that the tray, the editor or the menu chose."""
        code = self._settings.current.language
        if code != self._language and not engine.composer.view.candidates:
            self._select(code)

    def _select(self, code: str) -> None:
        self._language, self._is_selecting = code, True
        # Not awaited: the daemon calls CreateEngine before it replies.
        self._outbox.append(bus.daemon_call("SetGlobalEngine", "s", engine_name(code)))

    def _emit(self, path: str, signal: str, signature: str, body: tuple[object, ...]) -> None:
        source = DBusAddress(path, interface=_ENGINE_INTERFACE)
        self._outbox.append(new_signal(source, signal, signature, body))

    def _send(self) -> None:
        """One write for all that a key causes wakes the daemon once."""
        serials = self._connection.outgoing_serial
        data = b"".join(message.serialise(serial=next(serials)) for message in self._outbox)
        self._outbox.clear()
        self._connection.sock.sendall(data)


def _is_started_by_daemon() -> bool:
    with suppress(OSError):
        return Path(f"/proc/{os.getppid()}/comm").read_text().strip() == "ibus-daemon"
    return False


def _connect_within(seconds: float) -> DBusConnection:
    deadline = time.monotonic() + seconds
    while True:
        try:
            return bus.connect()
        except bus.IBusError:
            if time.monotonic() > deadline:
                raise
            time.sleep(_RETRY_SECONDS)


def run_engines(report: Report) -> None:
    """Serve until stopped. An engine that the daemon started ends with it, and is started again."""
    report = once(report)
    settings = SettingsFile(report)
    by_hand = not _is_started_by_daemon()
    is_restart = False
    while True:
        with (
            _connect_within(
                RESTART_WAIT_SECONDS if is_restart else FIRST_WAIT_SECONDS
            ) as connection,
            closing(Service(connection, settings, report)) as service,
            suppress(ConnectionError),
        ):
            service.serve(service.register(select=by_hand, is_restart=is_restart))
        if not by_hand:
            return
        is_restart = True

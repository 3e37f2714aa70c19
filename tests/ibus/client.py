"""An application with no window: an input context on a real daemon, spoken to over D-Bus."""

from collections import deque

from jeepney import DBusAddress, HeaderFields, MatchRule, Properties, new_method_call
from jeepney.io.blocking import open_dbus_connection

from likho_app.ibus import bus
from tests.desktop import wait_until

# Preedit, auxiliary text, candidate list, focus, properties and surrounding text.
ALL_CAPABILITIES = 0b111111


class InputContext:
    def __init__(self, address, name="test"):
        self.connection = open_dbus_connection(address)
        (path,) = bus.ask(self.connection, bus.daemon_call("CreateInputContext", "s", name))
        self._context = DBusAddress(
            path, "org.freedesktop.IBus", "org.freedesktop.IBus.InputContext"
        )
        self._signals = self.connection.filter(MatchRule(type="signal"), queue=deque()).queue
        self.text, self.latest = "", {}
        self.call("SetCapabilities", "u", ALL_CAPABILITIES)

    def call(self, method, signature=None, *body):
        reply = bus.ask(self.connection, new_method_call(self._context, method, signature, body))
        while self._signals:
            signal = self._signals.popleft()
            name = signal.header.fields[HeaderFields.member]
            self.latest[name] = signal.body
            if name == "CommitText":
                self.text += signal.body[0][1][2]
        return reply

    def focus(self, purpose=0, hints=0):
        setting = Properties(self._context).set("ContentType", "(uu)", (purpose, hints))
        bus.ask(self.connection, setting)
        self.call("FocusIn")
        wait_until(lambda: self.engine.startswith("likho-"), "an engine")

    @property
    def engine(self):
        return self.call("GetEngine")[0][1][2]

    def press(self, symbol, state=0):
        return self.call("ProcessKeyEvent", "uuu", symbol, 0, state)[0]

    def type(self, text):
        for character in text:
            if not self.press(ord(character)):
                self.text += character

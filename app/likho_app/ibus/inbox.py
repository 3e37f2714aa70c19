"""The daemon's calls, in the order in which to answer them.

GTK sends keys without waiting for answers, and acts on a declined one only after the commits
that have reached it meanwhile. It acknowledges nothing. So in a burst the letters after an Enter
or a Tab wait here for a moment, and what that key causes, such as a change of focus, goes first.
"""

import time
from collections import deque
from collections.abc import Callable, Iterable

from jeepney import HeaderFields, Message
from jeepney.io.blocking import DBusConnection


class Inbox:
    def __init__(
        self, connection: DBusConnection, early: Iterable[Message], due: Callable[[Message], float]
    ) -> None:
        """`due` gives the time, by `time.monotonic`, before which a key must not be answered."""
        self._connection = connection
        self._waiting = deque(early)
        self._due = due
        self._is_holding = False

    def next(self, deadline: float | None) -> Message:
        """Raise TimeoutError if nothing comes by the deadline."""
        while True:
            if self._waiting:
                deadline = self._due(self._waiting[0])
                self._is_holding = self._is_holding or deadline > time.monotonic()
                if not self._is_holding:
                    return self._waiting.popleft()
            try:
                timeout = None if deadline is None else max(deadline - time.monotonic(), 0)
                message = self._connection.receive(timeout=timeout)
            except TimeoutError:
                if not self._is_holding:
                    raise
                self._is_holding = False
                return self._waiting.popleft()
            if not is_key(message):
                return message
            self._waiting.append(message)


def is_key(message: Message) -> bool:
    return bool(message.header.fields.get(HeaderFields.member) == "ProcessKeyEvent")

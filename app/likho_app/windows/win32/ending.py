"""The installer's way to ask a running Likho to keep its drafts and end."""

from collections.abc import Callable
from threading import Thread

from likho_app.windows.win32 import api

# The installer's script has this name too. "Local" keeps it within one person's session.
END_EVENT = "Local\\Likho.End"
_FOREVER = 0xFFFFFFFF
_SIGNALLED = 0


def on_request(end: Callable[[], None]) -> None:
    """Call `end`, on another thread, when the event is set."""
    event = api.CreateEvent(None, False, False, END_EVENT)

    def wait() -> None:
        if api.WaitForSingleObject(event, _FOREVER) == _SIGNALLED:
            end()

    Thread(target=wait, name="Ending", daemon=True).start()

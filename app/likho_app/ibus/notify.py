"""An engine has no window, and nobody reads its standard error, so the desktop tells the user."""

from contextlib import suppress
from html import escape
from threading import Thread

from jeepney import DBusAddress, new_method_call
from jeepney.io.blocking import open_dbus_connection

from likho.user.notices import to_stderr
from likho_app.ibus.bus import REPLY_SECONDS

_NAME = "org.freedesktop.Notifications"
_NOTIFICATIONS = DBusAddress("/org/freedesktop/Notifications", _NAME, _NAME)
_DEFAULT_DURATION = -1


def notify(notice: str) -> None:
    to_stderr(notice)
    Thread(target=_show, args=(notice,), daemon=True).start()  # a key must not wait for it


def _show(notice: str) -> None:
    shown = ("Likho", 0, "likho", "Likho", escape(notice, quote=False))
    call = new_method_call(
        _NOTIFICATIONS, "Notify", "susssasa{sv}i", (*shown, [], {}, _DEFAULT_DURATION)
    )
    # jeepney's errors for a desktop with no session bus.
    with suppress(OSError, KeyError, ValueError, RuntimeError), open_dbus_connection() as session:
        session.send_and_get_reply(call, timeout=REPLY_SECONDS)

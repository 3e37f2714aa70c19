"""Draw the composer's view with IBus's preedit, candidate list and menu."""

import unicodedata
from collections.abc import Callable

from likho.composer import Source, View
from likho.scripts import load_language
from likho.user.settings import Settings
from likho_app.ibus import wire
from likho_app.ibus.client import Client
from likho_app.ibus.component import MODE_KEY
from likho_app.ibus.wire import PropertyType

PRIVATE_KEY = "Private"
LANGUAGE_KEY = "Language."  # followed by the code
# On a click or a loss of focus IBus itself commits such a preedit, to the field that shows it.
_PREEDIT_COMMIT = 1
_VIRAMA_CLASS, _PULLI, _NON_JOINER = 9, "\u0bcd", "\u200c"

Emit = Callable[[str, str, tuple[object, ...]], None]  # a signal's name, signature and body


class Panel:
    """Sends only what changed, since every signal costs the daemon and the client some time."""

    def __init__(self, emit: Emit, client: Client) -> None:
        self._client = client
        self._emit = emit
        self.forget()

    def forget(self) -> None:
        """IBus has cleared everything, as it does when the focus moves."""
        self._preedit = self._heading = ""
        self._has_list = False
        self._menu: tuple[object, ...] = ()

    def commit(self, text: str) -> None:
        # In this order, a reset between the two signals cannot commit the word a second time.
        self._show_preedit("")
        self._emit("CommitText", "v", (wire.text(text),))

    def forward(self, symbol: int, code: int, state: int) -> None:
        self._emit("ForwardKeyEvent", "uuu", (symbol, code, state))

    def draw(self, view: View, settings: Settings, badge: str = "") -> None:
        is_at_risk = _joins_next_letter(view.preedit) and self._client.may_be_chromium
        self._show_preedit(view.preedit + _NON_JOINER * is_at_risk)
        roman, caret = view.roman, view.caret
        heading = (roman if caret == len(roman) else f"{roman[:caret]}|{roman[caret:]}") or badge
        if heading != self._heading:
            self._heading = heading
            self._emit("UpdateAuxiliaryText", "vb", (wire.text(heading), bool(heading)))
        if view.candidates or self._has_list:
            self._has_list = bool(view.candidates)
            self._emit("UpdateLookupTable", "vb", (_table(view, settings), self._has_list))

    def draw_menu(self, settings: Settings) -> None:
        state = (settings.language, settings.languages, settings.enabled, settings.private)
        if state != self._menu:
            self._menu = state
            self._emit("RegisterProperties", "v", (wire.property_list(_menu(settings)),))
            self._emit("UpdateProperty", "v", (_mode(settings),))  # the icon follows only this

    def _show_preedit(self, text: str) -> None:
        if text != self._preedit:
            self._preedit = text
            body = (wire.text(text, underlined=True), len(text), bool(text), _PREEDIT_COMMIT)
            self._emit("UpdatePreeditText", "vubu", body)


def _joins_next_letter(preedit: str) -> bool:
    """Chromium takes a virama (but not a pulli) and the letter after it as one cluster. If that
    letter is the field's own, the next change of the preedit erases it.
    """
    last = preedit[-1:] or " "
    return unicodedata.combining(last) == _VIRAMA_CLASS and last != _PULLI


def _table(view: View, settings: Settings) -> wire.Variant:
    # Each candidate costs every key some time. GNOME draws its paging arrows only if the table
    # has other pages, so the page before and the start of the next are sent too.
    start = max(view.page_start - view.page_size, 0)
    sent = view.candidates[start : view.page_start + view.page_size + 1]
    cursor = None if view.highlighted is None else view.highlighted - start
    held = "" if view.digits_pick else "Ctrl+"
    texts = (found.text + found.mark * (found.source is Source.COMPLETION) for found in sent)
    labels = (
        f"{held}{row}{found.mark * found.is_own}" for row, found in enumerate(view.page, start=1)
    )
    vertical = settings.popup_direction == "vertical"
    return wire.lookup_table(texts, labels, view.page_size, cursor, vertical=vertical)


def _mode(settings: Settings) -> wire.Variant:
    language = load_language(settings.language)
    other, symbol = ("English", language.badge) if settings.enabled else (language.name, "A")
    label = f"Switch to {other} ({settings.switch_key})"
    return wire.menu_item(MODE_KEY, PropertyType.NORMAL, label, symbol=symbol)


def _menu(settings: Settings) -> list[wire.Variant]:
    languages = [
        wire.menu_item(
            LANGUAGE_KEY + language.code,
            PropertyType.RADIO,
            f"{language.native_name} ({language.name})",
            checked=language.code == settings.language,
        )
        for language in map(load_language, settings.menu)
    ]
    return [
        _mode(settings),
        wire.menu_item("Language", PropertyType.MENU, "Language", children=languages),
        wire.menu_item(PRIVATE_KEY, PropertyType.TOGGLE, "Private mode", checked=settings.private),
    ]

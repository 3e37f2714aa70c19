"""One engine object of IBus: its events go to the composer, and the answers to the panel."""

import time
from collections.abc import Callable
from typing import Any

from likho.composer import Answer, Composer, Key
from likho_app.ibus.client import Client
from likho_app.ibus.component import MODE_KEY
from likho_app.ibus.keys import Keyboard, may_type
from likho_app.ibus.panel import LANGUAGE_KEY, PRIVATE_KEY, Emit, Panel
from likho_app.ibus.stranded import Caret, StrandedWord

# Long enough to read one word, and gone before it is in the way.
BADGE_SECONDS = 1.0
# Time for GTK to act on a declined key (see `inbox.py`). A typist's next key is later anyway.
SETTLE_SECONDS = 0.05
# GTK resets the engine for each of these keys. No hand gets from them to a click this soon.
_EDITING_KEYS = ("Backspace", "Delete", "Left", "Right", "Up", "Down", "Home", "End")
ECHO_SECONDS = 0.3


class Engine:
    """`methods` maps the D-Bus methods to handlers. The others, which include the one that
    brings the surrounding text, are answered without a look at their arguments.
    """

    def __init__(self, composer: Composer, emit: Emit) -> None:
        self.composer = composer
        self.alarm: float | None = None  # when to call `wake`, by time.monotonic
        self._keyboard = Keyboard()
        self._client = Client()
        self._panel = Panel(emit, self._client)
        self._settled_at = self._echo_ends = 0.0
        self._is_echo_due = False
        self._dropped = ""  # a preedit that the client failed to commit
        self._late_key: tuple[int, int, int] | None = None  # to forward once a commit is in
        self._caret: Caret = (0, 0, 0)
        self._stranded: StrandedWord | None = None
        self.methods: dict[str, Callable[..., Any]] = {
            "ProcessKeyEvent": self._process_key,
            "FocusIn": lambda: self._focus_in("", ""),
            "FocusInId": self._focus_in,
            "FocusOut": self._let_go,
            "FocusOutId": lambda _context: self._let_go(),
            "Disable": self._let_go,
            "Reset": self._reset,
            "SetCapabilities": self._set_capabilities,
            "SetCursorLocation": self._move_caret,
            "CandidateClicked": self._click,
            "PropertyActivate": self._activate,
            "CursorUp": lambda: self._navigate("Up"),
            "CursorDown": lambda: self._navigate("Down"),
            "PageUp": lambda: self._navigate("PgUp"),
            "PageDown": lambda: self._navigate("PgDn"),
        }

    def set_content_type(self, purpose: int, hints: int) -> None:
        """IBus sends this only when it differs from the last field's."""
        self._client.purpose, self._client.hints = purpose, hints
        self.composer.focus(self._client.field)

    def key_due(self, symbol: int, state: int) -> float:
        """The time before which this key must not be answered."""
        return self._settled_at if self.composer.is_converting and may_type(symbol, state) else 0.0

    def wake(self) -> None:
        if self._stranded and self._stranded.belongs_at(self._client.context, self._caret):
            self._dropped, self._stranded = self._stranded.text, None
        self._show(Answer())

    def _show(self, answer: Answer) -> None:
        composer = self.composer
        if self._late_key:
            self._panel.forward(*self._late_key)
            self._late_key = None
        commit, self._dropped = self._dropped + answer.commit, ""
        if commit:
            self._panel.commit(commit)
        self.alarm = time.monotonic() + BADGE_SECONDS if answer.switched else None
        self._panel.draw(composer.view, composer.settings, composer.badge * answer.switched)
        self._panel.draw_menu(composer.settings)

    def _process_key(self, symbol: int, code: int, state: int) -> bool:
        if not (key := self._keyboard.read(symbol, code, state)):
            return False
        if self._stranded and self._stranded.context == self._client.context:
            self.wake()
            self._stranded = None  # if this was not its place, the user has gone on without it
        answer = self.composer.press(key)
        if answer.passes and key.is_text and self._writes_text_itself():
            answer = Answer(answer.commit + key.name)
        self._show(answer)
        follows_commits = bool(answer.commit) or self.composer.is_converting
        if answer.passes and follows_commits and code and self._client.runs_ahead:
            self._late_key = symbol, code, state  # the client rebuilds the key from its code
            # Xlib stacks the events that it reads together, and so reverses them.
            delay = SETTLE_SECONDS if answer.commit and self._client.is_xim else 0.0
            self.alarm = self._settled_at = time.monotonic() + delay
            return True
        if answer.passes and self._client.is_gtk:
            self._settled_at = time.monotonic() + SETTLE_SECONDS
            if key.name in _EDITING_KEYS:
                self._echo_ends, self._is_echo_due = time.monotonic() + ECHO_SECONDS, True
        return not answer.passes

    def _writes_text_itself(self) -> bool:
        """A committed character keeps its place in a burst, where a declined one may not."""
        return self.composer.is_converting or self._client.nests_keys

    def _focus_in(self, context: str, client: str) -> None:
        self._client.context, self._client.name = context, client
        self.composer.focus(self._client.field)
        self._panel.draw_menu(self.composer.settings)

    def _set_capabilities(self, capabilities: int) -> None:
        self._client.capabilities = capabilities
        self.composer.focus(self._client.field)

    def _move_caret(self, x: int, y: int, _width: int, height: int) -> None:
        self._caret = x, y, height
        if self._stranded and self._stranded.context == self._client.context:
            # The click that brought the window back may be about to move the caret again.
            self.alarm = time.monotonic() + SETTLE_SECONDS

    def _let_go(self) -> None:
        """IBus has committed the preedit. A commit from here would land in the next field."""
        if (preedit := self.composer.finish()) and self._client.is_qt:
            self._stranded = StrandedWord(preedit, self._client.context, self._caret)
        self._client.context = ""
        self.alarm, self._dropped, self._late_key = None, "", None
        self._panel.forget()

    def _reset(self) -> None:
        """A click or a caret move, after which the preedit has been committed for us."""
        is_harmless = self._is_echo_due or not self.composer.view.roman
        self._is_echo_due = False
        if is_harmless and time.monotonic() < self._echo_ends:
            return  # it comes of an editing key, which the composer has followed
        preedit = self.composer.finish()
        # LibreOffice drops it too, but there a late commit would overwrite the cell just clicked.
        if preedit and self._client.nests_keys:
            # It still commits if the focus is about to go, so that has to be waited for.
            self._dropped, self.alarm = preedit, time.monotonic() + SETTLE_SECONDS
        elif not self._dropped:
            self._show(Answer())

    def _click(self, row: int, _button: int, _state: int) -> None:
        view = self.composer.view
        if row < len(view.page):
            self._show(self.composer.pick(view.page_start + row))

    def _navigate(self, name: str) -> None:
        if self.composer.view.roman:
            self._show(self.composer.press(Key(name)))

    def _activate(self, key: str, state: int) -> None:
        commit = self.composer.finish()
        if key == MODE_KEY:
            self.composer.change(enabled=not self.composer.settings.enabled)
        elif key == PRIVATE_KEY:
            self.composer.change(private=bool(state))
        elif state and (code := key.removeprefix(LANGUAGE_KEY)) in self.composer.settings.menu:
            self.composer.change(language=code, enabled=True)
        self._show(Answer(commit))

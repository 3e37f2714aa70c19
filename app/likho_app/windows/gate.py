"""Which events the hook holds back, and the queue that keeps them in order.

An event passes untouched unless the composer may want it, or an earlier one is still held: then
everything waits its turn, modifiers and releases included, so none overtakes and none sticks.
"""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import RLock
from typing import NamedTuple

from likho.composer import Key
from likho_app.windows.applications import Applications
from likho_app.windows.fields import LITERAL_FIELDS
from likho_app.windows.keyboard import Keyboard
from likho_app.windows.system import (
    CTRL,
    LEFT_ALT,
    LEFT_CTRL,
    RIGHT_ALT,
    WIN,
    Click,
    KeyEvent,
    Place,
    System,
)

# If Qt's thread takes nothing for this long, the keyboard and the mouse go back to the user.
STALL_SECONDS = 5.0
# Windows makes up a left Ctrl with this scan code to go with AltGr. The code is not documented.
_ALT_GR_CTRL_SCAN = 0x21D
_EDITING_KEYS = ("Backspace", "Delete", "Left", "Right")


class Pick(NamedTuple):
    """A click on the popup."""

    candidate: int


class Item(NamedTuple):
    """With neither an event nor a key, this says that the focus may have moved."""

    event: KeyEvent | Click | Pick | None
    key: Key | None
    place: Place
    time: float
    is_held: bool  # if not, the application has had it, and the composer only takes note
    ends_word: bool = False

    @property
    def is_letter(self) -> bool:
        """Or a digit or a mark: whatever may start a word."""
        return self.key is not None and _is_letter(self.key)

    @property
    def keeps_focus(self) -> bool:
        """Whether this is sure to leave the focus where it is."""
        if key := self.key:
            return key.is_text or (key.name in _EDITING_KEYS and not key.is_shortcut)
        return self.event is not None and not self.ends_word


def _is_letter(key: Key) -> bool:
    return key.is_text and key.name != " "


class Gate:
    """The hook's thread puts items in and the relay takes them out; `wake` calls the relay."""

    def __init__(
        self, system: System, applications: Applications, switch_key: Key, wake: Callable[[], None]
    ) -> None:
        # The relay keeps these three up to date.
        self.switch_key = switch_key
        self.is_composing = False
        self.awaited_controls: set[int] = set()

        self._system = system
        self._applications = applications
        self._wake = wake
        self._keyboard = Keyboard(system)
        self._lock = RLock()
        self._queue: deque[Item] = deque()
        self._holds = 0  # held items and other sending, from arrival until all has been sent
        self._progress_time = 0.0
        self._is_stalled = False
        self._held_presses: set[int] = set()
        self._is_alt_gr_down = False
        self._has_typed = False
        self._place = Place()
        self._literal_place: Place | None = None

    @property
    def wants_clicks(self) -> bool:
        """A mouse hook hears every movement too, so it is set only from a key to the next click."""
        return self._has_typed or self.is_composing or self._holds > 0

    def holds_key(self, event: KeyEvent) -> bool:
        with self._lock:
            if self._is_stalled:
                return False
            if event.is_down and not self._holds:
                self._keyboard.catch_up()
            key, place = self._keyboard.read(event), self.check_focus()
            ends_word = event.is_down and self._opens_menu(event.code)
            is_heard = key is not None and self._is_heard(key, place)
            is_held = bool(
                self._holds
                or (self.is_composing and (key or ends_word))
                or (key and is_heard and self._is_wanted(key))
                or (not event.is_down and event.code in self._held_presses)
            )
            if is_held or is_heard:
                self._has_typed |= is_heard
                self._put(Item(event, key, place, self._system.now(), is_held, ends_word))
            self._follow_releases(event, is_held)
            return is_held

    def holds_click(self, click: Click) -> bool:
        """For any click but one on the popup."""
        with self._lock:
            if self._is_stalled:
                return False
            is_held = self._holds > 0 or (self.is_composing and click.is_down)
            if is_held or click.is_down:
                self._has_typed, self._literal_place = False, None
                place, now = self._system.place(), self._system.now()
                self._put(Item(click, None, place, now, is_held, click.is_down))
            return is_held

    def note_focus(self) -> None:
        """If a word may be waiting for this field, no key is to get there before it."""
        with self._lock:
            self._literal_place = None
            self._place = place = self._system.place()
            is_held = self._holds > 0 or self.is_composing or place.control in self.awaited_controls
            self._put(Item(None, None, place, self._system.now(), is_held))

    def check_focus(self) -> Place:
        """Reports of focus may come late, and under Wine they never do."""
        with self._lock:
            if self._system.place() != self._place:
                self.note_focus()
            return self._place

    def pick(self, candidate: int) -> None:
        self._post(Pick(candidate), None)

    def press(self, key: Key) -> None:
        """Give the composer a key that no application is to get."""
        self._post(None, key)

    def pass_text_in(self, place: Place) -> None:
        """UI Automation found a password there. That holds until the focus may have moved."""
        with self._lock:
            if all(item.keeps_focus for item in self._queue):
                self._literal_place = place

    def take(self) -> Item | None:
        """The next item. Follow it with `done`."""
        with self._lock:
            self._is_stalled = False
            self._progress_time = self._system.now()
            return self._queue.popleft() if self._queue else None

    def done(self, item: Item) -> None:
        with self._lock:
            self._holds -= item.is_held

    @contextmanager
    def closed(self) -> Iterator[None]:
        """Hold everything, so that nothing lands inside what is being sent."""
        with self._lock:
            self._holds += 1
        try:
            yield
        finally:
            with self._lock:
                self._holds -= 1

    def release_if_stalled(self) -> None:
        """Called every second or two on the hook's thread. Nothing typed is dropped."""
        with self._lock:
            if not self._holds or self._system.now() - self._progress_time < STALL_SECONDS:
                return
            held = [item.event for item in self._queue if item.is_held]
            self._queue.clear()
            self._holds -= len(held)
            self._is_stalled = True
        self._system.send([event for event in held if isinstance(event, KeyEvent | Click)])

    def _is_heard(self, key: Key, place: Place) -> bool:
        """Whether the composer is to see a key, if only to follow the text before the caret."""
        if place.barrier:
            return False
        if key.matches(self.switch_key):
            return True
        if place.field in LITERAL_FIELDS:
            return False
        if key.is_text and place == self._literal_place:
            return False
        self._literal_place = None  # Tab or Enter may lead to another field in the same window
        return self._applications.is_on(place.program)

    def _is_wanted(self, key: Key) -> bool:
        return key.matches(self.switch_key) or _is_letter(key)

    def _opens_menu(self, code: int) -> bool:
        """Alt and the Windows key take the focus when they are released, with no other key."""
        return code in WIN or (code == LEFT_ALT and not self._keyboard.modifiers & CTRL)

    def _follow_releases(self, event: KeyEvent, is_held: bool) -> None:
        """The release of a held press is held too, so that the relay can drop both."""
        if not event.is_down:
            self._held_presses.discard(event.code)
        elif is_held:
            self._held_presses.add(event.code)
        # SendInput cannot mark a Ctrl as AltGr's, and Windows may then never release it.
        self._is_alt_gr_down |= event == KeyEvent(LEFT_CTRL, True, _ALT_GR_CTRL_SCAN)
        if self._is_alt_gr_down and event.code == RIGHT_ALT and not event.is_down:
            self._is_alt_gr_down = False
            if is_held:
                self._keyboard.modifiers.discard(LEFT_CTRL)
                self._post(KeyEvent(LEFT_CTRL, False), None)
        elif self._is_alt_gr_down and is_held:
            self._held_presses.add(RIGHT_ALT)

    def _post(self, event: KeyEvent | Pick | None, key: Key | None) -> None:
        with self._lock:
            self._put(Item(event, key, self._system.place(), self._system.now(), is_held=True))

    def _put(self, item: Item) -> None:
        if not self._holds:
            self._progress_time = item.time
        self._holds += item.is_held
        self._queue.append(item)
        self._wake()

"""A pretend Windows: fields, a keyboard, a clock and UI Automation, around the real adapter."""

from concurrent.futures import Future
from itertools import count

from likho.composer import Composer, Field, Key
from likho.user.folders import config_folder
from likho_app.windows import system as codes
from likho_app.windows.applications import Applications
from likho_app.windows.focus import Focus
from likho_app.windows.gate import Gate
from likho_app.windows.relay import Relay
from likho_app.windows.system import Button, Click, KeyEvent, Place, Sight
from tests.composer.field import keys

KEY_SECONDS = 0.06
LONG_WHILE = 2.0
NAMED = {"Backspace": 0x08, "Tab": 0x09, "Enter": 0x0D, "Esc": 0x1B, "Left": 0x25, "Down": 0x28}
NAMED |= {"F9": 0x78}
DEAD_ACUTE = 0xDE
ALT_GR_CTRL = KeyEvent(codes.LEFT_CTRL, True, 0x21D)
# Each key's plain and shifted character. As in Germany, AltGr+Q is @.
LAYOUT = {ord(letter.upper()): letter + letter.upper() for letter in "abcdefghijklmnopqrstuvwxyz"}
LAYOUT |= {ord(pair[0]): pair for pair in ("1!", "2@", "3#", "  ")} | {0xBE: ".>", 0xBC: ",<"}
_handles = count(1)


class Box:
    """A field. Give it a `sibling` to share that one's window, and `sight` to draw it oneself."""

    def __init__(self, program="notepad.exe", field=Field.TEXT, *, sight=None, **others):
        sibling, barrier = others.get("sibling"), others.get("barrier")
        self.number = next(_handles)
        window = sibling.place.window if sibling else self.number
        control = window if sight else self.number
        self.place = Place(window, control, program, None if sight else field, barrier)
        self.sight = Sight(sight, (self.number,)) if sight not in (None, Field.UNKNOWN) else Sight()
        self.text = ""
        self.shortcuts = []
        self.next = self  # where Tab leads


class Machine:
    """In a `burst` the relay lags behind the hook, until `serve`."""

    def __init__(self, *boxes):
        self.boxes = boxes or (Box(),)
        self.focused = self.boxes[0]
        self.time = 100.0
        self.down = set()
        self.caps_lock = False
        self.is_burst = False
        self.focus_lag = 0.0  # how long the application takes to act on Tab
        self.is_slow_to_answer = False
        self.questions = []
        self.sent = []  # all that came by SendInput
        self.lone_taps = 0  # each would open the menu bar or Start
        self.notices = []
        self._lone_modifier = self._accent = self._arrival = None
        self._tabbed_to = None
        self.composer = Composer(report=self.notices.append)
        settings = self.composer.settings
        applications = Applications(
            config_folder() / "applications.json", settings.enabled, self.notices.append
        )
        self.gate = Gate(self, applications, settings.switch_key, lambda: None)
        self.focus = Focus(self, self._ask)
        self.relay = Relay(
            self, self.gate, self.focus, self.composer, applications, self.notices.append
        )
        self.activate(self.focused)

    # What the adapter calls.

    def now(self):
        return self.time

    def pause(self, seconds):
        self.time += seconds
        if self._tabbed_to and self.time >= self._arrival:
            self.focused, self._tabbed_to = self._tabbed_to, None
            self.gate.note_focus()

    def place(self):
        return self.focused.place

    def caret(self):
        return None

    def is_down(self, code):
        return code in self.down

    def is_caps_lock_on(self):
        return self.caps_lock

    def characters(self, event, modifiers, caps_lock):
        if modifiers & codes.CTRL and modifiers & codes.ALT:
            return "@" if event.code == ord("Q") else ""
        if event.code == DEAD_ACUTE:
            return None
        typed = LAYOUT.get(event.code, ("", ""))[bool(modifiers & codes.SHIFT)]
        return typed.swapcase() if caps_lock else typed

    def send(self, events):
        self.sent += events
        for event in events:
            self._receive(event)

    def _ask(self, _is_urgent):
        self.questions.append(answer := Future())
        if not self.is_slow_to_answer:
            answer.set_result(self.focused.sight)
        return answer

    # What the user does.

    def serve(self):
        self.relay.drain()

    def wait(self, seconds=LONG_WHILE):
        self.serve()
        self.pause(seconds)
        self.serve()

    def input(self, *events):
        for event in events:
            is_key = isinstance(event, KeyEvent)
            is_held = (
                self.gate.holds_key(event)
                if is_key
                else self.gate.wants_clicks and self.gate.holds_click(event)
            )
            if not is_held:
                self._receive(event)
            if not self.is_burst:
                self.serve()
            self.pause(0.0001 if self.is_burst else KEY_SECONDS)

    def tap(self, code, *modifiers):
        presses = [KeyEvent(each, True) for each in (*modifiers, code)]
        self.input(*presses, *(press._replace(is_down=False) for press in reversed(presses)))

    def type(self, script):
        for key in keys(script):
            self.tap(*_fingers(key))
        return self

    def alt_gr(self, code):
        presses = [ALT_GR_CTRL, KeyEvent(codes.RIGHT_ALT, True)]
        self.input(*presses)
        self.tap(code)
        self.input(*(press._replace(is_down=False) for press in presses))

    def click(self, box):
        self.input(*(Click(Button.PRIMARY, is_down, box.number, 0) for is_down in (True, False)))

    def activate(self, box):
        """Move the focus with no key and no click, as a program that opens a window does."""
        self.focused, self._tabbed_to = box, None
        self.gate.note_focus()
        if not self.is_burst:
            self.serve()

    # What the application does.

    def _receive(self, event):
        if isinstance(event, Click):
            if event.is_down:
                self.focused = next(box for box in self.boxes if box.number == event.x)
                self.gate.note_focus()
            return
        if not event.is_down:
            self.down.discard(event.code)
            self.lone_taps += event.code == self._lone_modifier
            self._lone_modifier = None
            return
        self.down.add(event.code)
        self._lone_modifier = event.code if event.code in {codes.LEFT_ALT, *codes.WIN} else None
        if event.code == codes.CAPS_LOCK:
            self.caps_lock = not self.caps_lock
        elif event.code in (*LAYOUT, *NAMED.values(), DEAD_ACUTE, codes.PACKET):
            self._press(event)

    def _press(self, event):
        box = self._tabbed_to or self.focused  # an application takes its keys in order
        held = [bool(self.down & group) for group in (codes.CTRL, codes.ALT, codes.WIN)]
        name = next((name for name, code in NAMED.items() if code == event.code), None)
        typed = self.characters(event, self.down, self.caps_lock)
        if event.code == codes.PACKET:
            assert not any(held), "text was sent under a modifier"
            box.text += chr(event.scan)
        elif any(held) and not (held[0] and held[1] and typed):
            box.shortcuts.append(
                str(Key(name or chr(event.code), held[0], held[1], False, held[2]))
            )
        elif typed is None:
            self._accent = True
        elif name == "Tab":
            self._tabbed_to, self._arrival = box.next, self.time + self.focus_lag
            self.pause(0)
        elif name == "Backspace":
            box.text = box.text[:-1]
        else:
            box.text += "\n" if name == "Enter" else "é" if self._accent else typed
            self._accent = False


def _fingers(key):
    """The key's code, and then its modifiers."""
    name = key.name.lower() if key.is_shortcut else key.name
    code = NAMED.get(key.name) or next(code for code, pair in LAYOUT.items() if name in pair)
    shift = key.shift or (code in LAYOUT and name != LAYOUT[code][0])
    held = zip(
        (codes.LEFT_CTRL, codes.LEFT_ALT, codes.LEFT_SHIFT, codes.LEFT_WIN),
        (key.ctrl, key.alt, shift, key.meta),
        strict=True,
    )
    return code, *(modifier for modifier, is_held in held if is_held)

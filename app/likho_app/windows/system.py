"""What the adapter needs from Windows, in terms that a fake can also meet."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from likho.composer import Field

# Virtual-key codes. A low-level hook tells the left modifiers from the right.
LEFT_SHIFT, RIGHT_SHIFT, LEFT_CTRL, RIGHT_CTRL, LEFT_ALT, RIGHT_ALT = range(0xA0, 0xA6)
LEFT_WIN, RIGHT_WIN = 0x5B, 0x5C
SHIFT = frozenset((LEFT_SHIFT, RIGHT_SHIFT))
CTRL = frozenset((LEFT_CTRL, RIGHT_CTRL))
ALT = frozenset((LEFT_ALT, RIGHT_ALT))
WIN = frozenset((LEFT_WIN, RIGHT_WIN))
MODIFIERS = SHIFT | CTRL | ALT | WIN
CAPS_LOCK = 0x14
PACKET = 0xE7  # a character from a program, such as a password manager; `scan` is its UTF-16 unit


class KeyEvent(NamedTuple):
    code: int
    is_down: bool
    scan: int = 0
    is_extended: bool = False


class Button(Enum):
    PRIMARY = auto()
    SECONDARY = auto()
    MIDDLE = auto()
    BACK = auto()
    FORWARD = auto()


class Click(NamedTuple):
    button: Button
    is_down: bool
    x: int
    y: int


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Barrier(Enum):
    """Why a window's keys are none of the adapter's business."""

    CONVERTS = auto()  # one of Likho's own widgets, which has a composer to itself
    ELEVATED = auto()
    NO_TEXT = auto()  # an open menu, the taskbar, Likho's other windows, or no window at all


class Place(NamedTuple):
    """Where keys go now, as far as Windows can tell without asking the application."""

    window: int = 0
    control: int = 0
    program: str = ""  # such as "notepad.exe"; "" for windows that belong to no application
    field: Field | None = None  # None where the application draws its own fields
    barrier: Barrier | None = Barrier.NO_TEXT


class Sight(NamedTuple):
    """What an application that draws its own fields says of the focused one."""

    field: Field = Field.UNKNOWN
    element: tuple[int, ...] = ()  # tells it from the others in its window; () if unknown
    caret: Box | None = None


class System(Protocol):
    """The hook's thread calls all but `pause` and `caret`, so they never wait on an application."""

    def now(self) -> float: ...

    def pause(self, seconds: float) -> None: ...

    def place(self) -> Place: ...

    def caret(self) -> Box | None:
        """The system's caret, in physical pixels, if the focused control uses it."""

    def is_down(self, code: int) -> bool:
        """Whether applications were told of a key's press and not yet of its release."""

    def is_caps_lock_on(self) -> bool: ...

    def characters(self, event: KeyEvent, modifiers: set[int], caps_lock: bool) -> str | None:
        """What a key types under the focused window's layout; None for a dead key."""

    def send(self, events: Sequence[KeyEvent | Click]) -> None:
        """Give events to the focused application, past the gate."""

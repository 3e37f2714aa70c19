"""Which field a key was meant for, and the words that wait for their field to return."""

from collections.abc import Callable
from concurrent.futures import Future

from likho.composer import Field
from likho_app.windows.fields import LITERAL_FIELDS
from likho_app.windows.gate import Item
from likho_app.windows.system import Barrier, Box, Place, Sight, System

# Windows cannot say when an application has acted on Tab, Enter or a click. A letter that comes
# sooner than this waits, so that it is judged by the field it will land in. People rarely do.
SETTLE_SECONDS = 0.1
_POLL_SECONDS = 0.01
# A slow application may take this long to move the focus; what was typed ahead moves with it.
TYPE_AHEAD_SECONDS = 1.0
# The oldest waiting word goes when there are more, by which time its window has long been closed.
MAX_WAITING_FIELDS = 100

Ask = Callable[[bool], Future[Sight]]  # see Lookout.ask


class Focus:
    def __init__(self, system: System, ask: Ask) -> None:
        self.place = Place()
        self.sight = Sight()
        self._system = system
        self._ask = ask
        self._question: Future[Sight] | None = None
        self._is_sure = False
        self._move_time = self._nudge_time = self._reading_time = float("-inf")
        self._waiting: dict[tuple[int, tuple[int, ...]], str] = {}

    @property
    def field(self) -> Field:
        return self.place.field or self.sight.field

    @property
    def caret(self) -> Box | None:
        return self._system.caret() or self.sight.caret

    @property
    def is_drawn_by_application(self) -> bool:
        return self.place.field is None and not self.place.barrier

    @property
    def is_surely_literal(self) -> bool:
        """Whether the application said so, and nothing since can have moved the focus."""
        return self._is_sure and self.sight.field in LITERAL_FIELDS

    @property
    def awaited_controls(self) -> set[int]:
        return {control for control, _ in self._waiting}

    @property
    def may_be_moving(self) -> bool:
        return self._system.now() < max(self._move_time, self._nudge_time) + TYPE_AHEAD_SECONDS

    def expect_move(self, time: float) -> None:
        """At that time the application got a key or a click that may move the focus."""
        self._move_time = time
        self.doubt()

    def note_text(self) -> None:
        """Text was sent. A cell in a sheet answers it by opening a field of its own."""
        if self.field is Field.UNKNOWN:
            self._nudge_time = self._system.now()

    def locate(self, item: Item) -> Place:
        """Where the focus was when an item came, or would have been with nothing held back."""
        settled = self._move_time + SETTLE_SECONDS
        if item.time >= settled:
            return item.place if item.time >= self._reading_time else self.place
        is_letter = item.is_held and item.key and item.key.is_text
        while is_letter and self._system.now() < settled and self._system.place() == self.place:
            self._system.pause(_POLL_SECONDS)
        self._reading_time = self._system.now()
        return self._system.place()

    def takes_type_ahead(self, place: Place) -> bool:
        return self.may_be_moving and place.window == self.place.window and not place.barrier

    def is_away(self) -> bool:
        """Whether something sent now would reach another field than the one being served."""
        actual = self._system.place()
        return actual != self.place and not self.takes_type_ahead(actual)

    def enter(self, place: Place) -> None:
        self.place, self.sight = place, Sight()
        self.doubt()

    def doubt(self) -> None:
        """What the application said, or is about to say, may be of another field."""
        self._is_sure, self._question = False, None

    def look(self) -> Sight:
        """Ask the application about its field. If it is slow, `late_sight` gets the answer."""
        self._question = self._ask(True)
        return self.late_sight() or Sight()

    def look_again(self) -> None:
        self._question = self._question or self._ask(False)

    def late_sight(self) -> Sight | None:
        answer = self._question
        if not answer or not answer.done():
            return None
        self._is_sure, self._question = True, None
        return answer.result()

    def keep(self, text: str) -> None:
        spot = (self.place.control, self.sight.element)
        self._waiting[spot] = self._waiting.get(spot, "") + text
        if len(self._waiting) > MAX_WAITING_FIELDS:
            del self._waiting[next(iter(self._waiting))]

    def claim(self) -> str:
        """Take the text that waits for this field."""
        if self.place.barrier in (Barrier.NO_TEXT, Barrier.ELEVATED):
            return ""
        # Text from a field that had no name goes to any in its window that takes words.
        unnamed = [] if self.sight.field in LITERAL_FIELDS else [()]
        spots = ((self.place.control, element) for element in (*unnamed, self.sight.element))
        return "".join(self._waiting.pop(spot, "") for spot in spots)

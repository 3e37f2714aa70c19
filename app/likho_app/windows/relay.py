"""Takes the gate's items to the composer, and its answers to the application."""

from likho.composer import Answer, Composer, Key
from likho.user.notices import Report, once
from likho_app.windows.applications import Applications
from likho_app.windows.fields import LITERAL_FIELDS
from likho_app.windows.focus import Focus
from likho_app.windows.gate import Gate, Item, Pick
from likho_app.windows.output import MASK, typing_events
from likho_app.windows.system import (
    MODIFIERS,
    SHIFT,
    Barrier,
    Click,
    KeyEvent,
    Place,
    Sight,
    System,
)


class Relay:
    def __init__(
        self,
        system: System,
        gate: Gate,
        focus: Focus,
        composer: Composer,
        applications: Applications,
        report: Report,
    ) -> None:
        self._system = system
        self._gate = gate
        self._focus = focus
        self._composer = composer
        self._applications = applications
        self._report = once(report)
        self._program = ""  # the last application in use; a visit to the tray does not count
        self._enabled = composer.settings.enabled
        self._used_presses: set[int] = set()
        self._has_switched = False

    def drain(self) -> bool:
        """Serve all that waits. Return whether the switch key was pressed."""
        self._has_switched = False
        while item := self._gate.take():
            try:
                self._serve(item)
            finally:
                self._gate.is_composing = bool(self._composer.view.candidates)
                self._gate.awaited_controls = self._focus.awaited_controls
                self._gate.done(item)
        return self._has_switched

    def follow_settings(self) -> None:
        """Take in a change that was made elsewhere: in the tray, the editor or the file."""
        settings = self._composer.settings
        self._gate.switch_key = settings.switch_key
        if settings.enabled == self._enabled:
            return
        self._enabled = settings.enabled
        place = self._system.place()
        if place.barrier is Barrier.CONVERTS:
            self._applications.switch(place.program, settings.enabled)
        else:
            self._applications.switch_all(settings.enabled, self._program)

    def finish(self) -> None:
        self._write(self._composer.finish())

    def _serve(self, item: Item) -> None:
        self.follow_settings()
        is_key_without_effect = isinstance(item.event, KeyEvent) and not item.key
        if item.ends_word or not is_key_without_effect:
            self._go_to(self._focus.locate(item), item)
        if item.ends_word:
            self.finish()
        if isinstance(item.event, Pick):
            self._write(self._composer.pick(item.event.candidate).commit)
        elif item.key and not self._focus.place.barrier:
            self._press(item, item.key)
        elif item.event:
            self._pass_on(item, item.event)

    def _go_to(self, place: Place, item: Item) -> None:
        focus, is_composing = self._focus, bool(self._composer.view.roman)
        has_moved = place != focus.place
        if has_moved:
            if not (is_composing and focus.takes_type_ahead(place)):
                self._keep(self._composer.finish())
            self._enter(place)
        before = focus.sight
        if focus.is_drawn_by_application:
            self._look(item, is_report=has_moved or not (item.event or item.key))
        if not has_moved and focus.sight is before:
            return
        if focus.field in LITERAL_FIELDS and (typed := self._composer.view.roman):
            self._composer.cancel()  # no word after all: it goes as typed, and teaches nothing
            self._write(typed)
        self._composer.focus(focus.field)
        if not focus.is_away():
            self._write(focus.claim())

    def _enter(self, place: Place) -> None:
        self._focus.enter(place)
        if not place.program:
            return
        self._program = place.program
        is_on = self._applications.is_on(place.program)
        if is_on != self._enabled:
            self._enabled = is_on
            self._composer.change(enabled=is_on)
        if is_on and place.barrier is Barrier.ELEVATED:
            self._report(
                f"{place.program} runs as administrator, and Windows lets no ordinary program "
                "type into it. Your keys reach it unchanged."
            )

    def _look(self, item: Item, *, is_report: bool) -> None:
        """A browser's fields share one window, so ask at each word and each report of focus."""
        focus = self._focus
        if is_report:
            focus.doubt()
        elif sight := focus.late_sight():
            self._see(sight)
        is_composing = bool(self._composer.view.roman)
        is_letter = self._enabled and item.is_letter
        if is_composing:
            needs_answer = is_report
        else:
            is_awaited = focus.place.control in focus.awaited_controls
            needs_answer = (is_letter or is_awaited) and not focus.is_surely_literal
        if needs_answer:
            self._see(focus.look())
        elif is_letter and not focus.sight.element:
            focus.look_again()  # a browser starts to describe its page only once it is asked

    def _see(self, sight: Sight) -> None:
        focus, known = self._focus, self._focus.sight.element
        if known and self._composer.view.roman and not focus.may_be_moving:
            if not sight.element:  # such as a row in a list of suggestions: the field is the same
                return
            if sight.element != known:
                self._keep(self._composer.finish())
        focus.sight = sight

    def _press(self, item: Item, key: Key) -> None:
        event = item.event if isinstance(item.event, KeyEvent) else None
        is_repeat = event is not None and event.code in self._used_presses
        answer = Answer()
        if not (is_repeat and key.matches(self._gate.switch_key)):
            answer = self._composer.press(key)
        self._write(answer.commit)
        if answer.switched:
            self._enabled, self._has_switched = self._composer.settings.enabled, True
            self._applications.switch(self._program, self._enabled)
        if not event:
            return
        if answer.passes or not item.is_held:
            self._pass_on(item, event)
            if self._focus.is_surely_literal:
                self._gate.pass_text_in(self._focus.place)
        else:
            self._used_presses.add(event.code)
            if key.is_shortcut:
                self._system.send(MASK)

    def _pass_on(self, item: Item, event: KeyEvent | Click) -> None:
        key, focus = item.key, self._focus
        if isinstance(event, KeyEvent) and event.code in self._used_presses:
            self._used_presses.remove(event.code)
            if not event.is_down and not self._system.is_down(event.code):
                return  # the application never had the press
        if item.is_held:
            if key and focus.place.barrier is not Barrier.NO_TEXT and focus.is_away():
                # Another window took the focus while this key waited. Enter must not answer it.
                self._keep(key.name if key.is_text else "")
                return
            self._system.send([event])
        if not item.keeps_focus:
            focus.expect_move(self._system.now() if item.is_held else item.time)

    def _write(self, text: str) -> None:
        if not text:
            return
        if self._focus.is_away():
            self._keep(text)
            return
        with self._gate.closed():
            self._system.send(typing_events(text, filter(self._system.is_down, MODIFIERS - SHIFT)))
        self._focus.note_text()

    def _keep(self, text: str) -> None:
        if text:
            self._focus.keep(text)

"""Asks UI Automation on a thread of its own, since a busy application may never answer."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from queue import SimpleQueue
from threading import Thread
from typing import TypeVar

from likho.user.notices import Report, once
from likho_app.windows.system import Sight

# An answer usually takes a few milliseconds. Past this, a first letter would feel stuck.
PATIENCE_SECONDS = 0.2

Look = Callable[[], Sight]
Result = TypeVar("Result")


class Lookout:
    """`connect` runs once, on the thread, and gives the function that looks."""

    def __init__(self, connect: Callable[[], Look], report: Report) -> None:
        self._report = once(report)
        self._questions: SimpleQueue[Future[Sight]] = SimpleQueue()
        self._last: Future[Sight] | None = None
        # Not an executor, whose threads would keep Likho from ending while a call hangs.
        Thread(target=self._answer, args=(connect,), name="UI Automation", daemon=True).start()

    def ask(self, is_urgent: bool) -> Future[Sight]:
        """Wait a little for an urgent answer, unless the last question still has none."""
        is_prompt = self._last is None or self._last.done()
        if self._last:
            self._last.cancel()
        self._last = answer = Future[Sight]()
        self._questions.put(answer)
        if is_urgent and is_prompt:
            wait([answer], PATIENCE_SECONDS)
        return answer

    def _answer(self, connect: Callable[[], Look]) -> None:
        look = self._attempt(connect) or Sight
        while True:
            answer = self._questions.get()
            if answer.set_running_or_notify_cancel():
                answer.set_result(self._attempt(look) or Sight())

    def _attempt(self, call: Callable[[], Result]) -> Result | None:
        try:
            return call()
        except Exception as error:
            self._report(
                f"UI Automation failed ({type(error).__name__}), so Likho may not notice a "
                "password box in a browser. Switch to English for passwords."
            )
            return None

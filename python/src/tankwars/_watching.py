"""The replays of a Batch, and its window. tankwars/watch.h has the rules."""

from collections.abc import Callable

from ._arguments import Name, text, whole
from ._calls import Error, Resource, call, call_interruptibly, call_with_callbacks
from ._library import CData, lib


class WindowClosed(Error):
    """The person who drove a tank has closed the window, so the step was not played."""


def _step_with_window(function: CData, env: CData, *arguments: object) -> None:
    may_wait = not lib.tw_env_window_was_closed(env)
    try:
        (call_interruptibly if may_wait else call_with_callbacks)(function, env, *arguments)
    except Error as error:
        if str(error).startswith("the window was closed"):
            raise WindowClosed(str(error)) from None
        raise


class Watchable(Resource):
    """Each begins with the slot's present battle if that has had no step, and else with its next.

    A copy has neither recordings nor a window.
    """

    _call: Callable[..., object]

    def record(self, slot: int = 0, *, on: bool = True) -> None:
        """Starts to record a slot's battles for `save_replay`, or stops and forgets them."""
        with self._use as env:
            call(lib.tw_env_record, env, whole("slot", slot), bool(on))

    def save_replay(self, path: Name, slot: int = 0, *, replace: bool = False) -> None:
        """Saves the latest battle that has had a step, as a .twr file that the game plays."""
        with self._use as env:
            arguments = whole("slot", slot), text("path", path), bool(replace)
            call(lib.tw_env_save_replay, env, *arguments)

    def open_window(self, slot: int = 0, *, person: int | None = None) -> None:
        """Shows a slot live in the game's window, which then sets the pace of `step`.

        `person` is the tank that the window's user drives. Once they have closed the window, `step`
        raises WindowClosed. With no person it just goes on, at full speed.
        """
        tank = -1 if person is None else whole("person", person, 31)
        with self._use as env:
            call_interruptibly(lib.tw_env_open_window, env, whole("slot", slot), tank)
        self._call = _step_with_window

    def close_window(self) -> None:
        """Closing the batch does this too."""
        with self._use as env:
            lib.tw_env_close_window(env)
        self._call = call_with_callbacks

    @property
    def window_was_closed(self) -> bool:
        """Whether a step has found that the window's user closed it."""
        with self._use as env:
            return bool(lib.tw_env_window_was_closed(env))

    @property
    def _was_given_window(self) -> bool:
        return self._call is _step_with_window

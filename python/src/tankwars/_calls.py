"""Calls into the library: its errors, its objects, Ctrl-C, and exceptions in callbacks."""

import contextlib
import contextvars
import ctypes
import threading
import weakref
from collections.abc import Callable
from typing import TypeVar

from ._library import TwError, lib

_Self = TypeVar("_Self", bound="Resource")
_Result = TypeVar("_Result")


class Error(ValueError):
    """The library refused its input, or could not do a job. The message names the cause."""


def call(function: Callable[..., int | None], *arguments: object) -> int:
    """For a function that ends with a TwError, and returns false or NULL when it fails."""
    error = TwError()
    result = function(*arguments, ctypes.byref(error))
    if not result:
        raise Error(error.message.decode(errors="replace"))
    return result


class _LongCall:
    def __init__(self) -> None:
        self.failure: BaseException | None = None
        self.working = threading.Lock()


_long_call: contextvars.ContextVar[_LongCall] = contextvars.ContextVar("long_call")


def call_interruptibly(function: Callable[..., int | None], *arguments: object) -> None:
    """As `call`, but on a thread of its own, since only a waiting main thread hears Ctrl-C.

    Any call that may run callbacks goes through here, so that their exceptions come out of it.
    """
    state = _LongCall()
    interrupt = lib.tw_interrupt_open()

    def work() -> None:
        with state.working:
            if state.failure:  # Ctrl-C came first
                return
            _long_call.set(state)
            lib.tw_interrupt_heed(interrupt)
            try:
                call(function, *arguments)
            except BaseException as failure:
                state.failure = state.failure or failure

    thread = threading.Thread(target=contextvars.copy_context().run, args=(work,))
    try:
        thread.start()
        while thread.is_alive():
            thread.join(0.1)  # on Windows a wait without end is deaf to Ctrl-C
    except BaseException as failure:
        state.failure = failure
    stopped = False
    while not stopped:  # never leave while C uses the arguments
        with contextlib.suppress(KeyboardInterrupt):
            lib.tw_interrupt_set(interrupt, True)
            with state.working:
                stopped = True
    lib.tw_interrupt_close(interrupt)
    if state.failure:
        raise state.failure


def run_callback(body: Callable[[], _Result]) -> _Result | None:
    """None if it raised, or if the call is being given up. The callback must then make C fail."""
    state = _long_call.get()
    try:
        return None if state.failure else body()
    except BaseException as failure:
        state.failure = state.failure or failure
        return None


def close_with(owner: object, close: Callable[[int], None], handle: int) -> Callable[[], None]:
    """Closes it when its owner is collected, but not at exit: a daemon thread may be using it."""
    finalizer = weakref.finalize(owner, close, handle)
    finalizer.atexit = False  # type: ignore[misc]
    return finalizer


class Resource:
    """Owns an object of the library, which one thread at a time may use: `with self._use`."""

    def __init__(self, handle: int, close: Callable[[int], None]) -> None:
        self._use = _Use(handle, type(self).__name__)
        self._finalizer = close_with(self, close, handle)

    def close(self) -> None:
        """Frees it now, and not when it is collected."""
        if self._use.handle:
            with self._use:
                self._use.handle = 0
                self._finalizer()

    def __enter__(self: _Self) -> _Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> str:
        raise TypeError(f"a {type(self).__name__} cannot be copied or pickled; make another")


class _Use:
    def __init__(self, handle: int, kind: str) -> None:
        self.handle = handle
        self._kind = kind
        self._lock = threading.Lock()

    def __enter__(self) -> int:
        if not self._lock.acquire(False):
            raise RuntimeError(f"the {self._kind} is in use, by another thread or by its callback")
        if not self.handle:
            self._lock.release()
            raise ValueError(f"the {self._kind} is closed")
        return self.handle

    def __exit__(self, *_: object) -> None:
        self._lock.release()

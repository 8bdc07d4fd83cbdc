"""Calls into the library: its errors, its objects, Ctrl-C, and exceptions in callbacks."""

import contextlib
import contextvars
import threading
import weakref
from collections.abc import Callable
from types import TracebackType
from typing import TypeVar

from ._library import CData, ffi, lib, string_of

_Self = TypeVar("_Self", bound="Resource")
_ERROR = ffi.typeof("TwError *")


class Error(ValueError):
    """The library refused its input, or could not do a job. The message names the cause."""


def call(function: CData, *arguments: object) -> CData:
    """For a function that ends with a TwError, and returns false or NULL when it fails."""
    error = ffi.new(_ERROR)
    result = function(*arguments, error)
    if not result:
        raise Error(string_of(error.message))
    return result


class _Call:
    failure: BaseException | None = None


_present_call: contextvars.ContextVar[_Call] = contextvars.ContextVar("present_call")


def call_with_callbacks(function: CData, *arguments: object) -> None:
    """As `call`, for a short one that may run callbacks. Their exceptions come out of it."""
    _call_as(_Call(), function, arguments)


def _call_as(state: _Call, function: CData, arguments: tuple[object, ...]) -> None:
    outer = _present_call.set(state)
    try:
        call(function, *arguments)
    except Error:
        if not state.failure:
            raise
    finally:
        _present_call.reset(outer)
    if state.failure:
        raise state.failure


def call_interruptibly(function: CData, *arguments: object) -> None:
    """The same for a long one, on a thread of its own: only a waiting main thread hears Ctrl-C."""
    state, working = _Call(), threading.Lock()
    interrupt = lib.tw_interrupt_open()

    def work() -> None:
        with working:
            if state.failure:  # Ctrl-C came first
                return
            lib.tw_interrupt_heed(interrupt)
            try:
                _call_as(state, function, arguments)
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
            with working:
                stopped = True
    lib.tw_interrupt_close(interrupt)
    if state.failure:
        raise state.failure


def callback(kind: str, body: Callable[..., object], give_up: Callable[..., object]) -> CData:
    """A pointer to a C function of that type, which must be kept for as long as C may call it.

    If `body` raises, or the call is being given up, `give_up` gets the arguments and must make C
    fail. The exception comes out of `call_with_callbacks` or `call_interruptibly`.
    """

    def run(*arguments: object) -> object:
        return give_up(*arguments) if _present_call.get().failure else body(*arguments)

    # A `try` in `run` would miss a Ctrl-C that came while C ran, which is raised on entering it.
    def on_error(_: object, failure: BaseException, traceback: TracebackType) -> object:
        state = _present_call.get()
        state.failure = state.failure or failure.with_traceback(traceback)
        return give_up(*traceback.tb_frame.f_locals["arguments"])

    return ffi.callback(f"{kind} *", run, onerror=on_error)


def close_with(owner: object, close: CData, handle: CData) -> Callable[[], None]:
    """Closes it when its owner is collected, but not at exit: a daemon thread may be using it."""
    finalizer = weakref.finalize(owner, close, handle)
    finalizer.atexit = False  # type: ignore[misc]
    return finalizer


class Resource:
    """Owns an object of the library, which one thread at a time may use: `with self._use`."""

    def __init__(self, handle: CData, close: CData) -> None:
        self._use = _Use(handle, type(self).__name__)
        self._finalizer = close_with(self, close, handle)

    def close(self) -> None:
        """Frees it now, and not when it is collected."""
        if self._use.handle:
            with self._use:
                self._use.handle = ffi.NULL
                self._finalizer()

    def __enter__(self: _Self) -> _Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[object, ...]:
        raise TypeError(f"a {type(self).__name__} cannot be copied or pickled; make another")


class _Use:
    def __init__(self, handle: CData, kind: str) -> None:
        self.handle = handle
        self._kind = kind
        self._lock = threading.Lock()

    def __enter__(self) -> CData:
        # Ctrl-C can be raised as a plain call of `acquire` returns, before its result is stored.
        acquired: list[bool] = []
        try:
            acquired += map(self._lock.acquire, (False,))
            if not acquired[0]:
                raise RuntimeError(
                    f"the {self._kind} is in use, by another thread or by its callback"
                )
            if not self.handle:
                raise ValueError(f"the {self._kind} is closed")
        except BaseException:
            if acquired == [True]:
                self._lock.release()
            raise
        return self.handle

    @property
    def __exit__(self) -> Callable[..., None]:
        """The lock's own, since Ctrl-C could stop a Python function before its first line."""
        return self._lock.__exit__

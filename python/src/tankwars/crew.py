"""Crews: networks, scripts, and Python functions."""

import ctypes
import dataclasses
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from ._arguments import Name, address, text, whole
from ._calls import call, close_with, run_callback
from ._library import TwCrewDef, TwCrewFunction, TwDecision, TwSenses, lib
from .builds import Body, Build, BuildChanges, body_of, build_of, definition_of
from .views import ZONE_NAMES, Decision, Senses, Trigger, senses_of

CrewFunction = Callable[[Senses, NDArray[np.float64]], Decision]


class Crew:
    """Whatever drives a tank. It never changes, and threads may share it."""

    _handle: int
    _callback: object = None  # must live as long as any copy of the crew in C

    def __init__(self, source: Name | CrewFunction, *, memory: int = 16) -> None:
        """Opens what the command line would, such as "ace", "ace+heavy", a run folder or a file.

        Or makes a crew of a function `decide(senses, memory)`, which is called for each tank and
        step. `memory` is so many floats of that tank's own, which are 0 when a fight starts.
        """
        if callable(source):
            size = whole("memory", memory)
            self._callback = _callback_of(source, size)
            definition = TwCrewDef(decide=self._callback, memory_size=8 * size)
            self._own(call(lib.tw_crew_make, ctypes.byref(definition)))
        else:
            self._own(call(lib.tw_crew_open, text("a crew that is no function", source)))

    def _own(self, handle: int) -> None:
        self._handle = handle
        close_with(self, lib.tw_crew_close, handle)

    @classmethod
    def _adopt(cls, handle: int) -> "Crew":
        crew = cls.__new__(cls)
        crew._own(handle)
        return crew

    def __deepcopy__(self, memo: object) -> "Crew":
        return self

    def __reduce__(self) -> str:
        raise TypeError("a Crew cannot be pickled; save it, and pass its path")

    @property
    def genes(self) -> NDArray[np.float32]:
        """A copy of the driver's and then the gunner's. Empty if it has no networks."""
        genes = np.empty(lib.tw_crew_genes(self._handle, None, 0), np.float32)
        lib.tw_crew_genes(self._handle, address(genes), genes.size)
        return genes

    @property
    def build(self) -> Build:
        """The tank that it brings to a battle."""
        return build_of(lib.tw_crew_build(self._handle))

    @property
    def body(self) -> Body:
        """The numbers of that tank under the usual rules."""
        return body_of(lib.tw_crew_body(self._handle))

    @property
    def zone(self) -> str:
        """The zone that it was bred for, and is rated with: "none", "ring" or "hill"."""
        return ZONE_NAMES[int(lib.tw_crew_zone(self._handle))]

    def refit(self, build: Build | None = None, **changes: Unpack[BuildChanges]) -> "Crew":
        """A copy in another tank: `build`, or else its own, with the changes."""
        wanted = self.build if build is None else build
        definition = definition_of(dataclasses.replace(wanted, **changes) if changes else wanted)
        crew = Crew._adopt(call(lib.tw_crew_refit, self._handle, ctypes.byref(definition)))
        crew._callback = self._callback
        return crew

    def save(self, path: Name, *, replace: bool = False) -> None:
        """Writes a ".crew" file, which every command opens."""
        call(lib.tw_crew_save, self._handle, text("path", path), replace)

    def save_run(self, folder: Name) -> None:
        """Starts a run with this crew as its champion, which `tankwars FOLDER` shows.

        A battle crew breeds on in battles, and any other by the default recipe.
        """
        call(lib.tw_crew_save_run, self._handle, text("folder", folder))

    def export(self, path: Name, *, prefix: str | None = None, replace: bool = False) -> None:
        """Writes the C header of `tankwars export`."""
        start = None if prefix is None else text("prefix", prefix)
        call(lib.tw_crew_export, self._handle, text("path", path), start, replace)


CrewLike = Crew | Name | CrewFunction


def crew_of(source: CrewLike) -> Crew:
    return source if isinstance(source, Crew) else Crew(source)


def crews_of(sources: Sequence[CrewLike | Build | None]) -> list[Crew | None]:
    """A seat of the caller's, with a build or without, gives None."""
    if isinstance(sources, str) or not isinstance(sources, Sequence):
        raise TypeError(f"crews must be a list, not {type(sources).__name__}")
    return [None if isinstance(source, Build | None) else crew_of(source) for source in sources]


def crews_fields(crews: Sequence[Crew | None]) -> dict[str, Any]:
    """The two fields that a definition has for them. The crews must outlive its use."""
    handles = (ctypes.c_void_p * len(crews))(*(crew._handle if crew else 0 for crew in crews))
    return {"crews": handles, "crew_count": len(crews)}


def _callback_of(function: CrewFunction, floats: int) -> object:
    memory_type = ctypes.c_double * floats

    def decide(memory: int | None, senses: TwSenses) -> TwDecision:
        # A copy, since the function may keep the array after the tank is gone.
        stored = memory_type.from_address(memory) if memory else memory_type()
        own = np.frombuffer(bytearray(stored), np.float64)
        answer = function(senses_of(senses), own)
        if not isinstance(answer, Decision):
            raise TypeError(f"a crew must return a Decision, not {type(answer).__name__}")
        ctypes.memmove(stored, own.tobytes(), own.nbytes)
        return TwDecision(*answer[:3], Trigger(answer.trigger))

    def callback(
        _: int | None,
        memory: int | None,
        senses: "ctypes._Pointer[TwSenses]",
        decision: "ctypes._Pointer[TwDecision]",
    ) -> None:
        decision[0] = run_callback(lambda: decide(memory, senses[0])) or TwDecision(math.nan)

    return TwCrewFunction(callback)

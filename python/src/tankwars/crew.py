"""Crews: networks, scripts, and Python functions and policies."""

import dataclasses
import inspect
import math
import os
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from ._arguments import Name, pointer, struct, text, texts, whole
from ._calls import Error, call, callback, close_with
from ._library import CData, ffi, lib, string_of
from ._policy import Policy, callback_of
from .builds import Body, Build, BuildChanges, body_of, build_of, definition_of
from .views import ZONE_NAMES, Decision, Senses, Trigger, senses_of

CrewFunction = Callable[[Senses, NDArray[np.float64]], Decision]


class Crew:
    """Whatever drives a tank. It never changes, threads may share it, and it pickles."""

    _handle: CData
    _callback: object = None  # must live as long as any copy of the crew in C
    _arguments: dict[str, Any] | None = None  # that make a function's or a policy's crew again

    def __init__(self, source: Name | CrewFunction, *, memory: int = 16) -> None:
        """Opens what the command line would, such as "ace", "ace+heavy", a run folder or a file.

        Or makes a crew of a function `decide(senses, memory)`, which is called for each tank and
        step. `memory` is so many floats of that tank's own, which are 0 when a fight starts.
        """
        if callable(source):
            _check_decides(source)
            size = _floats_of_memory(memory, 8)
            self._callback = _callback_of(source, size)
            self._arguments = {"source": source, "memory": size}
            definition = struct(
                "TwCrewDef", lib.tw_default_crew_def(), decide=self._callback, memory_size=8 * size
            )
            self._own(call(lib.tw_crew_make, definition))
        else:
            self._own(call(lib.tw_crew_open, text("a crew that is no function", source)))

    @classmethod
    def from_policy(
        cls,
        function: Policy,
        *,
        memory: int = 0,
        build: Build | None = None,
        observation: Sequence[str] | None = None,
        unit_actions: bool = True,
        zone: str = "none",
        proximity_range: float = 0,
        vision_range: float = 0,
        name: str = "policy",
    ) -> "Crew":
        """A crew of a function from an environment's observations to its actions, a row a tank.

        Before each step it gets all its living tanks in many battles. The rows change from call to
        call, so with `memory` it is called as `function(observations, memory)`, and changes that in
        place: so many floats of each tank's own, which are 0 when a fight starts.

        `observation` and `unit_actions` are as in a Batch, with the defaults of the Gymnasium
        environments. `battle_exam` rates it with `zone`. A range of 0 is that of the rules.
        """
        if not callable(function):
            raise TypeError(f"a policy must be a function, not {type(function).__name__}")
        zones = {ZONE_NAMES[kind]: kind for kind in range(lib.TW_ZONE_KINDS)}
        if zone not in zones:
            raise ValueError(f"{zone!r} is no zone; there are {', '.join(zones)}")
        size = _floats_of_memory(memory, 4)
        parts = [] if observation is None else texts("observation", observation)
        act = callback_of(function, size)
        definition = struct(
            "TwPolicyDef",
            lib.tw_default_policy_def(),
            act=act,
            memory_size=4 * size,
            unit_actions=bool(unit_actions),
            zone=zones[zone],
            proximity_range=proximity_range,
            vision_range=vision_range,
            name=text("name", name),
            **({} if observation is None else {"observation": parts, "part_count": len(parts)}),
        )
        crew = cls._adopt(call(lib.tw_crew_of_policy, definition))
        crew._callback = act
        crew._arguments = {
            "function": function,
            "memory": size,
            "observation": None if observation is None else list(map(os.fsdecode, parts)),
            "unit_actions": unit_actions,
            "zone": zone,
            "proximity_range": proximity_range,
            "vision_range": vision_range,
            "name": name,
        }
        return crew if build is None else crew.refit(build)

    def _own(self, handle: CData) -> None:
        self._handle = handle
        close_with(self, lib.tw_crew_close, handle)

    def _own_refit(self, crew: "Crew", build: Build) -> None:
        self._own(call(lib.tw_crew_refit, crew._handle, definition_of(build)))
        self._callback, self._arguments = crew._callback, crew._arguments

    @classmethod
    def _adopt(cls, handle: CData) -> "Crew":
        crew = cls.__new__(cls)
        crew._own(handle)
        return crew

    def __deepcopy__(self, memo: object) -> "Crew":
        return self

    def __copy__(self) -> "Crew":
        return self

    def __getstate__(self) -> dict[str, Any]:
        """Stored pickles hold this, so `__setstate__` must go on reading every form of it."""
        if self._arguments:
            return {"arguments": self._arguments, "build": dataclasses.asdict(self.build)}
        written = ffi.new("char[]", call(lib.tw_crew_to_text, self._handle, ffi.NULL, 0))
        call(lib.tw_crew_to_text, self._handle, written, len(written))
        return {"text": string_of(written)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "text" in state:
            self._own(call(lib.tw_crew_from_text, text("a crew's text", state["text"])))
        else:
            make = Crew if "source" in state["arguments"] else Crew.from_policy
            self._own_refit(make(**state["arguments"]), Build(**state["build"]))

    @property
    def genes(self) -> NDArray[np.float32]:
        """A copy of the driver's and then the gunner's. Empty if it has no networks."""
        genes = np.empty(lib.tw_crew_genes(self._handle, ffi.NULL, 0), np.float32)
        lib.tw_crew_genes(self._handle, pointer("float", genes), genes.size)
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
        return ZONE_NAMES[lib.tw_crew_zone(self._handle)]

    def refit(self, build: Build | None = None, **changes: Unpack[BuildChanges]) -> "Crew":
        """A copy in another tank: `build`, or else its own, with the changes."""
        wanted = self.build if build is None else build
        crew = Crew.__new__(Crew)
        crew._own_refit(self, dataclasses.replace(wanted, **changes) if changes else wanted)
        return crew

    def save(self, path: Name, *, replace: bool = False) -> None:
        """Writes a ".crew" file, which every command opens."""
        call(lib.tw_crew_save, self._handle, text("path", path), bool(replace))

    def save_run(self, folder: Name) -> None:
        """Starts a run with this crew as its champion, which `tankwars FOLDER` shows.

        A battle crew breeds on in battles, and any other by the default recipe.
        """
        call(lib.tw_crew_save_run, self._handle, text("folder", folder))

    def export(self, path: Name, *, prefix: str | None = None, replace: bool = False) -> None:
        """Writes the C header of `tankwars export`."""
        start = ffi.NULL if prefix is None else text("prefix", prefix)
        call(lib.tw_crew_export, self._handle, text("path", path), start, bool(replace))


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
    handles = [crew and crew._handle for crew in crews]
    return {"crews": handles, "crew_count": len(crews)}


def _floats_of_memory(memory: int, size: int) -> int:
    count, most = whole("memory", memory), lib.TW_MAX_CREW_MEMORY // size
    if count > most:
        raise Error(f"memory must be at most {most} floats, not {count}")
    return count


def _check_decides(function: CrewFunction) -> None:
    try:
        inspect.signature(function).bind(None, None)
    except TypeError:
        raise TypeError(
            "a function as a crew takes senses and memory; for a policy, use Crew.from_policy"
        ) from None
    except ValueError:  # a function of C may have no signature
        pass


def _callback_of(function: CrewFunction, floats: int) -> object:
    def decide(_: CData, memory: CData, senses: CData, decision: CData) -> None:
        # A copy, since the function may keep the array after the tank is gone.
        stored = ffi.buffer(memory, 8 * floats)
        own = np.frombuffer(bytearray(stored), np.float64)
        answer = function(senses_of(senses), own)
        if not isinstance(answer, Decision):
            raise TypeError(f"a crew must return a Decision, not {type(answer).__name__}")
        stored[:] = own.tobytes()
        decision.left_motor, decision.right_motor, decision.turret_rate = answer[:3]
        decision.trigger = Trigger(answer.trigger)

    def give_up(_: CData, memory: CData, senses: CData, decision: CData) -> None:
        decision.left_motor = math.nan

    return callback("TwCrewFunction", decide, give_up)

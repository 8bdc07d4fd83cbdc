"""Many battles or classic fights that are stepped together, with any number of seats in each."""

import copy
import itertools
import math
import os
import pickle
import tempfile
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import Name, Settings, floats, pointer, settings_fields, struct, text, texts, whole
from ._calls import Error, call, call_with_callbacks
from ._library import CData, dtype_of, ffi, lib, string_of
from ._watching import Watchable
from .builds import Build, definition_of
from .crew import Crew, CrewLike, crew_of, crews_fields
from .views import Tank, Zone, tank_of, zone_of

ACTION_SIZE: int = lib.TW_ACTION_SIZE

Foes = CrewLike | Sequence[CrewLike]
"""One crew for all slots, or a list of crews that the slots take in turn."""


class Step(NamedTuple):
    """The library writes straight into these arrays."""

    observations: NDArray[np.float32]
    """By slot, seat and reading."""
    alive: NDArray[np.bool_]
    """By slot and seat."""
    rewards: NDArray[np.float32]
    """By slot and seat."""
    terminated: NDArray[np.bool_]
    """By slot: at most one team is left, or the hill is won."""
    truncated: NDArray[np.bool_]
    """By slot: the time is up."""
    winners: NDArray[np.int32]
    """By slot: the crew that has just won, or -1."""
    final_observations: NDArray[np.float32]
    """With `restart_at_once`, the last observations of the slots that ended; else empty."""


_ARRAYS = [
    (name, dict(ffi.typeof("TwEnvArrays").fields)[name].type) for name in (*Step._fields, "endings")
]


class Options(TypedDict, total=False):
    """The options of a Batch that the Gymnasium environments pass on."""

    classic: bool
    arena: Name
    generated_arenas: int
    settings: Settings | None
    max_episode_steps: int | None
    observation: Sequence[str] | None
    rewards: Mapping[str, float] | None
    threads: int


class _Definition(NamedTuple):
    """The arguments of a Batch, in a form that no later change to them or to a file reaches."""

    slots: int
    crews: list[list[Crew] | Build]
    options: dict[str, Any]
    arena_file: bytes | None


class Batch(Watchable):
    """`slots` fights, each followed by a new one when it ends. tankwars/env.h has the rules.

    The tanks of each crew that is None, or a Build, are your seats. An action is the left motor,
    the right motor, the turret rate and the trigger. In place of a crew, a list of crews gives each
    slot its own: they take them in turn. `team_size` may be a list with a size for each crew.

    A batch can be copied and pickled at any step, and the copy goes on with the same bits.

    The step after an ending ignores that slot's actions and starts the new fight, unless
    `restart_at_once` is set. A step overwrites the last one's arrays, unless `reuse` is off.
    """

    def __init__(
        self,
        slots: int,
        crews: Sequence[Foes | Build | None] = (None, "builtin:veteran"),
        *,
        team_size: int | Sequence[int] = 1,
        classic: bool = False,
        arena: Name = "maze",
        generated_arenas: int = 0,
        settings: Settings | None = None,
        max_episode_steps: int | None = None,
        observation: Sequence[str] | None = None,
        rewards: Mapping[str, float] | None = None,
        unit_actions: bool = False,
        restart_at_once: bool = False,
        reuse: bool = True,
        threads: int = 0,
    ) -> None:
        columns = _columns_of(crews, whole("slots", slots))
        sizes = _sizes_of(team_size, len(columns))
        builds = [definition_of(crew if isinstance(crew, Build) else Build()) for crew in columns]
        fields = {
            "slots": slots,
            "team_sizes" if isinstance(sizes, list) else "team_size": sizes,
            "arena": text("arena", arena),
            "generated_arenas": whole("generated_arenas", generated_arenas),
            "unit_actions": bool(unit_actions),
            "threads": whole("threads", threads),
            "seat_builds": builds,
            **_lineup_fields(columns, slots),
            **settings_fields(settings),
        }
        if max_episode_steps is not None and max_episode_steps != -1:  # Gymnasium's "no limit"
            if max_episode_steps == 0:
                raise ValueError("max_episode_steps must be 1 or more")
            fields["max_steps"] = whole("max_episode_steps", max_episode_steps)
        if observation is not None:
            fields.update(
                observation=texts("observation", observation), part_count=len(observation)
            )
        kind = lib.TW_FIGHT_CLASSIC if classic else lib.TW_FIGHT_BATTLE
        definition = struct("TwEnvDef", lib.tw_default_env_def(kind), **fields)
        _set_rewards(definition.rewards, rewards or {})
        handle = call(lib.tw_env_open, definition)
        options = {
            "team_size": sizes,
            "classic": classic,
            "arena": os.fspath(arena),
            "generated_arenas": generated_arenas,
            "settings": dict(settings or {}),
            "max_episode_steps": max_episode_steps,
            "observation": None if observation is None else list(observation),
            "rewards": dict(rewards or {}),
            "unit_actions": unit_actions,
            "restart_at_once": restart_at_once,
            "reuse": reuse,
            "threads": threads,
        }
        # A bare word may be a built-in arena even if a file has that name.
        is_file = not os.fspath(arena).isidentifier() and os.path.isfile(arena)
        arena_file = Path(arena).read_bytes() if is_file else None
        self._own(handle, _Definition(slots, columns, options, arena_file))

    def _own(self, handle: CData, definition: _Definition) -> None:
        earlier = set(vars(self))
        super().__init__(handle, lib.tw_env_close)
        slots, columns, options, _ = self._definition = definition
        self.slots = slots
        self.classic: bool = options["classic"]
        sizes = options["team_size"]
        self.teams = tuple(
            team
            for team, crew in enumerate(columns)
            if isinstance(crew, Build)
            for _ in range(sizes[team] if isinstance(sizes, list) else sizes)
        )
        """By seat: the number of its crew, as in `winners`."""
        self.seats: int = lib.tw_env_seat_count(handle)
        self.observation_size: int = lib.tw_env_observation_size(handle)
        self.parts = _parts_of(handle)
        """Where each part is, as in `observations[..., batch.parts["vision"]]`."""
        self.action_shape = (slots, self.seats, ACTION_SIZE)
        self.endings: NDArray[np.int32] = np.zeros(slots, dtype_of("TwEnding"))
        """By slot: the Ending that the last step brought. Each step overwrites it."""
        self._restart_at_once = options["restart_at_once"]
        self._reused = self._make_arrays() if options["reuse"] else None
        foes = (crew for column in columns if isinstance(column, list) for crew in column)
        runs_python = any(crew._callback for crew in foes)
        self._call = call_with_callbacks if runs_python else call
        self._usual = vars(self).keys() - earlier | {"_usual"}

    def _make_arrays(self) -> tuple[Step, object]:
        seats = (self.slots, self.seats)
        readings = (*seats, self.observation_size)
        step = Step(
            np.empty(readings, np.float32),
            np.empty(seats, np.bool_),
            np.empty(seats, np.float32),
            np.empty(self.slots, np.bool_),
            np.empty(self.slots, np.bool_),
            np.empty(self.slots, np.int32),
            np.zeros(readings if self._restart_at_once else 0, np.float32),
        )
        arrays = ffi.new("TwEnvArrays *")
        # The caller keeps the arrays for as long as the library writes into them.
        for (name, kind), array in zip(_ARRAYS, (*step, self.endings), strict=True):
            if array.size:
                setattr(arrays, name, ffi.from_buffer(kind, array))
        return step, arrays

    def reset(self, seed: int | Sequence[int] = 1) -> Step:
        """Starts afresh. Slot n then plays match n of `tankwars battle` with that seed.

        With a seed for each slot, a slot's fights depend on that, and not on its number.
        """
        step, arrays = self._reused or self._make_arrays()
        with self._use as env:
            if isinstance(seed, Sequence | np.ndarray):
                if len(seed) != self.slots:
                    raise ValueError(f"give one seed or {self.slots}, not {len(seed)}")
                seeds = np.array([whole("a seed", each, 64) for each in seed], np.uint64)
                call(lib.tw_env_reset_each, env, pointer("uint64_t", seeds), arrays)
            else:
                call(lib.tw_env_reset, env, whole("seed", seed, 64), arrays)
        return step

    def step(self, actions: ArrayLike) -> Step:
        """Takes `action_shape` numbers, without a copy if they are contiguous float32."""
        given = floats("actions", actions, self.action_shape)
        step, arrays = self._reused or self._make_arrays()
        with self._use as env:
            self._call(lib.tw_env_step, env, pointer("float", given), arrays)
        return step

    def save(self) -> bytes:
        """All that changes as it plays, for `restore`."""
        size = ffi.new("size_t *")
        with self._use as env:
            return bytes(ffi.buffer(call(lib.tw_env_save, env, size), size[0]))

    def restore(self, state: bytes) -> Step:
        """Goes back to a state that this batch saved, or one with the same arguments.

        It gives that moment's observations and pending endings again, with no rewards.
        """
        given = ffi.from_buffer(state)
        step, arrays = self._reused or self._make_arrays()
        with self._use as env:
            call(lib.tw_env_restore, env, given, len(given), arrays)
        return step

    def __copy__(self) -> "Batch":
        twin = object.__new__(type(self))
        with self._use as env:
            twin._own(call(lib.tw_env_copy, env), self._definition)
        twin.endings[:] = self.endings
        vars(twin).update(self._added())
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> "Batch":
        twin = memo[id(self)] = self.__copy__()
        vars(twin).update(copy.deepcopy(self._added(), memo))
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        slots, crews, options, arena_file = self._definition
        # The state has a checksum of its own, and is refused with any other crews.
        rest = pickle.dumps((slots, options, arena_file, self.endings))
        return _reopen, (type(self), crews, self.save(), rest, zlib.crc32(rest)), self._added()

    def _added(self) -> dict[str, Any]:
        """The attributes that a subclass or the caller gave it."""
        return {name: value for name, value in vars(self).items() if name not in self._usual}

    def tanks(self, slot: int = 0) -> list[Tank]:
        """All the tanks of a slot, whoever drives them."""
        with self._use as env:
            self._check_slot(env, slot)
            views = (lib.tw_env_tank(env, slot, tank) for tank in itertools.count())
            return [tank_of(view) for view in itertools.takewhile(bool, views)]

    def zone(self, slot: int = 0) -> Zone | None:
        """None if the rules have none. Each tank's `held` is its team's score on a hill."""
        with self._use as env:
            self._check_slot(env, slot)
            view = lib.tw_env_zone(env, slot)
            return zone_of(view) if view else None

    def walls(self, slot: int = 0) -> NDArray[np.float32]:
        """A row x1, y1, x2, y2 for each edge. The first four are the outer wall."""
        with self._use as env:
            self._check_slot(env, slot)
            edges = (lib.tw_env_edge(env, slot, edge) for edge in itertools.count())
            rows = [ffi.buffer(edge)[:] for edge in itertools.takewhile(bool, edges)]
        return np.frombuffer(b"".join(rows), np.float32).reshape(-1, 4)

    def render(self, slot: int = 0, *, width: int = 640) -> NDArray[np.uint8]:
        """A plan of the slot, by row, column and colour. It needs Pillow."""
        from ._drawing import draw

        return draw(self.walls(slot), self.tanks(slot), self.zone(slot), whole("width", width, 14))

    def _check_slot(self, env: CData, slot: int) -> None:
        if whole("slot", slot) >= self.slots:
            raise IndexError(f"there is no slot {slot} among {self.slots}")
        if not lib.tw_env_tank(env, slot, 0):
            raise ValueError("reset the environment before you look at it")


def _reopen(
    kind: type[Batch], crews: list[list[Crew] | Build], state: bytes, rest: bytes, checksum: int
) -> Batch:
    if zlib.crc32(rest) != checksum:
        raise Error("the pickle of a Batch is damaged")
    slots, options, arena_file, endings = pickle.loads(rest)
    batch = object.__new__(kind)
    if arena_file is None:
        Batch.__init__(batch, slots, crews, **options)
    else:
        with tempfile.TemporaryDirectory() as folder:
            arena = Path(folder, Path(options["arena"]).name)
            arena.write_bytes(arena_file)
            Batch.__init__(batch, slots, crews, **{**options, "arena": arena})
    batch.restore(state)
    batch.endings[:] = endings
    return batch


def _columns_of(crews: Sequence[Foes | Build | None], slots: int) -> list[list[Crew] | Build]:
    if isinstance(crews, str) or not isinstance(crews, Sequence):
        raise TypeError(f"crews must be a list, not {type(crews).__name__}")
    return [
        (crew or Build()) if isinstance(crew, Build | None) else _foes_of(crew, slots)
        for crew in crews
    ]


def _foes_of(foes: Foes, slots: int) -> list[Crew]:
    if isinstance(foes, str | bytes) or not isinstance(foes, Sequence):
        return [crew_of(foes)]
    if not 0 < len(foes) <= slots:
        raise ValueError(f"a list of foes must have 1 to {slots}, one a slot, but has {len(foes)}")
    # What is listed twice is opened once, and a function or a policy is then asked once a step.
    keys = [foe if isinstance(foe, str) else id(foe) for foe in foes]
    opened = {key: crew_of(foe) for key, foe in dict(zip(keys, foes, strict=True)).items()}
    return [opened[key] for key in keys]


def _lineup_fields(columns: list[list[Crew] | Build], slots: int) -> dict[str, Any]:
    count = min(slots, math.lcm(*(len(foes) for foes in columns if isinstance(foes, list))))
    crews = [
        foes[row % len(foes)] if isinstance(foes, list) else None
        for row in range(min(count, lib.TW_MAX_ENV_SLOTS))
        for foes in columns
    ]
    return {**crews_fields(crews), "crew_count": len(columns), "lineups": count}


def _sizes_of(team_size: int | Sequence[int], crews: int) -> int | list[int]:
    if isinstance(team_size, str) or not isinstance(team_size, Sequence | np.ndarray):
        return whole("team_size", team_size)
    if len(team_size) != crews:
        raise ValueError(f"give one team_size or {crews}, not {len(team_size)}")
    return [whole("a team_size", size) for size in team_size]


def _set_rewards(rewards: CData, wanted: Mapping[str, float]) -> None:
    names = [name for name, _ in ffi.typeof(rewards).fields]
    for name, value in wanted.items():
        if name not in names:
            raise ValueError(f"{name!r} is no reward; there are {', '.join(names)}")
        setattr(rewards, name, value)


def _parts_of(env: CData) -> dict[str, slice]:
    parts: dict[str, slice] = {}
    start, size = 0, ffi.new("uint32_t *")
    while name := lib.tw_env_part(env, len(parts), size):
        parts[string_of(name)] = slice(start, start + size[0])
        start += size[0]
    return parts

"""A duel against one crew, as Gymnasium's environment "tankwars/Duel-v0"."""

from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray
from typing_extensions import Unpack

from ._arguments import Name, floats, whole
from .batch import ACTION_SIZE, Batch, Foes, Options
from .builds import Build
from .crew import CrewLike
from .views import Ending

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]

_METADATA: dict[str, Any] = {"render_modes": ["human", "rgb_array"], "render_fps": 20}

# The senses of networks stay within this. Other parts are distances, places and counts.
_SENSE_LIMIT = 2.0
_UNBOUNDED = ("vision_noise", "distances", "pose", "health", "others")


def _spaces(batch: Batch) -> tuple[Box, Box]:
    limits = np.full(batch.observation_size, _SENSE_LIMIT, np.float32)
    for name in batch.parts.keys() & _UNBOUNDED:
        limits[batch.parts[name]] = np.inf
    return Box(-limits, limits), Box(-1, 1, (ACTION_SIZE,))


def _check_render_mode(mode: str | None) -> str | None:
    if mode not in (None, *_METADATA["render_modes"]):
        raise ValueError(f"render_mode must be None, 'human' or 'rgb_array', not {mode!r}")
    if mode == "rgb_array":
        from . import _drawing  # noqa: F401 - says now, and not at the first frame, if it cannot
    return mode


def _is_person(foe: object) -> bool:
    return isinstance(foe, str) and foe == "human"


def _seed_for(seed: int | None, random: np.random.Generator) -> int:
    return int(random.integers(1 << 63)) if seed is None else seed


class _Duels:
    """The batch of either environment, which the options of a reset replace."""

    batch: Batch
    render_mode: str | None
    _recorded: frozenset[int] = frozenset()
    _window_is_due = False  # at the next step, so that Gymnasium's checker needs no game
    _window_is_unwanted = False

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_window_is_due": False}

    def record(self, slot: int = 0, *, on: bool = True) -> None:
        """Starts to record that environment's episodes for `save_replay`, or stops."""
        self.batch.record(slot, on=on)
        self._recorded = self._recorded | {slot} if on else self._recorded - {slot}

    def save_replay(self, path: Name, slot: int = 0, *, replace: bool = False) -> None:
        """Saves the latest episode that has had a step, as a .twr file that the game plays."""
        self.batch.save_replay(path, slot, replace=replace)

    def _want_window(self) -> None:
        self._window_is_due = self.render_mode == "human" and not self.batch._was_given_window

    def _open_window(self) -> None:
        person = _is_person(self._options["foe"])
        if person or not self._window_is_unwanted:
            self.batch.open_window(person=1 if person else None)
        self._window_is_due = False

    def _open(self, slots: int, options: Mapping[str, Any], **fixed: Any) -> None:  # noqa: ANN401
        self._fixed = {"slots": slots, "unit_actions": True, **fixed}
        self._options = dict(options)
        self.batch = self._batch_for(options)

    def _batch_for(self, options: Mapping[str, Any]) -> Batch:
        known = ["foe", "build", *Options.__annotations__]
        for name in options:
            if name not in known:
                raise ValueError(f"{name!r} is no option; there are {', '.join(known)}")
        rest = dict(options)
        build, foe = rest.pop("build"), rest.pop("foe")
        if not isinstance(build, Build | None):
            raise TypeError(f"build must be a tankwars.Build, not {type(build).__name__}")
        if isinstance(foe, Build):
            raise TypeError("foe must be a crew: give it a build with Crew.refit")
        if _is_person(foe):
            if self.render_mode != "human" or self._fixed["slots"] != 1:
                raise ValueError("foe='human' needs render_mode='human', and one environment")
            foe = "builtin:idle"
        return Batch(crews=(build, foe), **self._fixed, **rest)

    def _start(self, seeds: Sequence[int], changes: Mapping[str, Any] | None) -> Floats:
        """If the changes are refused, all stays as it was."""
        if not changes:
            return self._reset(self.batch, seeds)
        options = {**self._options, **changes}
        if "arena" in changes and "generated_arenas" not in changes:
            options["generated_arenas"] = 0
        batch = self._batch_for(options)
        if batch.parts != self.batch.parts:
            raise ValueError("a reset cannot change what is observed; make another environment")
        earlier = self.batch
        observations = self._reset(batch, seeds)
        self._options = options
        self._window_is_unwanted |= earlier.window_was_closed
        earlier.close()
        return observations

    def _reset(self, batch: Batch, seeds: Sequence[int]) -> Floats:
        for slot in self._recorded:
            batch.record(slot)
        observations = batch.reset(seeds).observations[:, 0]
        self.batch = batch
        self._want_window()
        return observations


class DuelEnv(_Duels, gymnasium.Env[Floats, Floats]):
    """You are crew 0. Actions run from -1 to 1. At the end `info["winner"]` is 0, 1 or -1.

    `info["ending"]` is then an Ending. `build` is your tank, and the foe brings its own.

    The `options` of a reset are those of the constructor, and hold from then on.
    """

    metadata = _METADATA

    def __init__(
        self,
        foe: CrewLike = "builtin:veteran",
        render_mode: str | None = None,
        *,
        build: Build | None = None,
        **options: Unpack[Options],
    ) -> None:
        self.render_mode = _check_render_mode(render_mode)
        self._open(1, {"foe": foe, "build": build, **options})
        self.observation_space, self.action_space = _spaces(self.batch)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        super().reset(seed=seed)
        return self._start([_seed_for(seed, self.np_random)], options)[0].copy(), {}

    def step(self, action: Floats) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        if self._window_is_due:
            self._open_window()
        step = self.batch.step(floats("action", action, (ACTION_SIZE,))[None, None])
        terminated, truncated = bool(step.terminated[0]), bool(step.truncated[0])
        info: dict[str, Any] = {}
        if terminated or truncated:
            info = {"winner": int(step.winners[0]), "ending": Ending(self.batch.endings[0])}
        reward = float(step.rewards[0, 0])
        return step.observations[0, 0].copy(), reward, terminated, truncated, info

    def render(self) -> Any:  # noqa: ANN401 - Gymnasium's RenderFrame is a free type variable
        self._want_window()
        return self.batch.render() if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        self.batch.close()


class DuelVectorEnv(_Duels, VectorEnv[Floats, Floats, NDArray[Any]]):
    """The same in one native batch. With `copy=False` a step overwrites the last one's arrays.

    `foe` may be a list of crews, which the environments take in turn.
    """

    def __init__(
        self,
        num_envs: int = 1,
        foe: Foes = "builtin:veteran",
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        copy: bool = True,
        *,
        build: Build | None = None,
        **options: Unpack[Options],
    ) -> None:
        self.closed = True  # or Gymnasium would close what a bad option left half made
        mode = AutoresetMode(autoreset_mode)
        if mode == AutoresetMode.DISABLED:
            raise ValueError("the native batch always resets by itself: use NEXT_STEP or SAME_STEP")
        self.metadata = {**_METADATA, "autoreset_mode": mode}
        self.render_mode = _check_render_mode(render_mode)
        self.num_envs = num_envs
        self._open(
            num_envs,
            {"foe": foe, "build": build, **options},
            restart_at_once=mode == AutoresetMode.SAME_STEP,
            reuse=not copy,
        )
        self.closed = False
        self.single_observation_space, self.single_action_space = _spaces(self.batch)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Floats, dict[str, Any]]:
        """As in Gymnasium's own vectors, one seed stands for that seed and those after it."""
        if "reset_mask" in (options or {}):
            raise ValueError("the native batch resets as a whole, and takes no reset_mask")
        if isinstance(seed, Sequence | np.ndarray):
            given = [None if each is None else whole("a seed", each, 64) for each in seed]
            super().reset(seed=next((each for each in given if each is not None), None))
            seeds = [_seed_for(each, self.np_random) for each in given]
        else:
            first = None if seed is None else whole("seed", seed, 64)
            super().reset(seed=first)
            first = _seed_for(first, self.np_random)
            seeds = [(first + slot) % (1 << 64) for slot in range(self.num_envs)]
        return self._start(seeds, options), {}

    def step(self, actions: Floats) -> tuple[Floats, Floats, Flags, Flags, dict[str, Any]]:
        if self._window_is_due:
            self._open_window()
        step = self.batch.step(floats("actions", actions, (self.num_envs, ACTION_SIZE))[:, None])
        ended = step.terminated | step.truncated
        info: dict[str, Any] = {}
        if np.count_nonzero(ended):
            info = {"winner": step.winners, "_winner": ended}
            info.update(ending=self.batch.endings.copy(), _ending=ended)
            if step.final_observations.size:
                finals = np.full(self.num_envs, None, object)
                for slot in np.flatnonzero(ended):
                    finals[slot] = step.final_observations[slot, 0]
                info = dict(final_obs=finals, _final_obs=ended, final_info=info, _final_info=ended)
        return step.observations[:, 0], step.rewards[:, 0], step.terminated, step.truncated, info

    def render(self) -> tuple[Any, ...] | None:
        self._want_window()
        if self.render_mode != "rgb_array":
            return None
        return tuple(map(self.batch.render, range(self.num_envs)))

    def close_extras(self, **_: object) -> None:
        self.batch.close()

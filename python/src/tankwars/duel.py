"""A duel against one crew, as Gymnasium's environment "tankwars/Duel-v0"."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray
from typing_extensions import Unpack

from ._arguments import floats
from ._library import ACTION_SIZE
from .batch import Batch, Options
from .crew import CrewLike

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]

_METADATA: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 20}

# The senses of networks stay within this. Other parts are distances, places and counts.
_SENSE_LIMIT = 2.0
_UNBOUNDED = ("vision_noise", "distances", "pose", "health", "others")


def _spaces(batch: Batch) -> tuple[Box, Box]:
    limits = np.full(batch.observation_size, _SENSE_LIMIT, np.float32)
    for name in batch.parts.keys() & _UNBOUNDED:
        limits[batch.parts[name]] = np.inf
    return Box(-limits, limits), Box(-1, 1, (ACTION_SIZE,))


def _check_render_mode(mode: str | None) -> str | None:
    if mode is not None:
        if mode not in _METADATA["render_modes"]:
            raise ValueError(f"render_mode must be None or 'rgb_array', not {mode!r}")
        from . import _drawing  # noqa: F401 - says now, and not at the first frame, if it cannot
    return mode


def _seed_for(seed: int | None, random: np.random.Generator) -> int:
    return int(random.integers(1 << 63)) if seed is None else seed


def _refuse(options: dict[str, Any] | None) -> None:
    if "reset_mask" in (options or {}):
        raise ValueError("the native batch resets as a whole, and takes no reset_mask")


class DuelEnv(gymnasium.Env[Floats, Floats]):
    """You are crew 0. Actions run from -1 to 1. At the end `info["winner"]` is 0, 1 or -1."""

    metadata = _METADATA

    def __init__(
        self, foe: CrewLike = "veteran", render_mode: str | None = None, **options: Unpack[Options]
    ) -> None:
        self.render_mode = _check_render_mode(render_mode)
        self.batch = Batch(1, (None, foe), unit_actions=True, **options)
        self.observation_space, self.action_space = _spaces(self.batch)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        super().reset(seed=seed)
        return self.batch.reset(_seed_for(seed, self.np_random)).observations[0, 0].copy(), {}

    def step(self, action: Floats) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        step = self.batch.step(floats("action", action, (ACTION_SIZE,))[None, None])
        terminated, truncated = bool(step.terminated[0]), bool(step.truncated[0])
        info = {"winner": int(step.winners[0])} if terminated or truncated else {}
        reward = float(step.rewards[0, 0])
        return step.observations[0, 0].copy(), reward, terminated, truncated, info

    def render(self) -> Any:  # noqa: ANN401 - Gymnasium's RenderFrame is a free type variable
        return self.batch.render() if self.render_mode else None

    def close(self) -> None:
        self.batch.close()


class DuelVectorEnv(VectorEnv[Floats, Floats, NDArray[Any]]):
    """The same in one native batch. With `copy=False` a step overwrites the last one's arrays."""

    def __init__(
        self,
        num_envs: int = 1,
        foe: CrewLike = "veteran",
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        copy: bool = True,
        **options: Unpack[Options],
    ) -> None:
        mode = AutoresetMode(autoreset_mode)
        if mode == AutoresetMode.DISABLED:
            raise ValueError("the native batch always resets by itself: use NEXT_STEP or SAME_STEP")
        self.metadata = {**_METADATA, "autoreset_mode": mode}
        self.render_mode = _check_render_mode(render_mode)
        self.num_envs = num_envs
        self.batch = Batch(
            num_envs,
            (None, foe),
            unit_actions=True,
            restart_at_once=mode == AutoresetMode.SAME_STEP,
            reuse=not copy,
            **options,
        )
        self.single_observation_space, self.single_action_space = _spaces(self.batch)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        _refuse(options)
        super().reset(seed=seed)
        return self.batch.reset(_seed_for(seed, self.np_random)).observations[:, 0], {}

    def step(self, actions: Floats) -> tuple[Floats, Floats, Flags, Flags, dict[str, Any]]:
        step = self.batch.step(floats("actions", actions, (self.num_envs, ACTION_SIZE))[:, None])
        ended = step.terminated | step.truncated
        info: dict[str, Any] = {}
        if np.count_nonzero(ended):
            info = {"winner": step.winners, "_winner": ended}
            if step.final_observations.size:
                finals = np.full(self.num_envs, None, object)
                for slot in np.flatnonzero(ended):
                    finals[slot] = step.final_observations[slot, 0]
                info = dict(final_obs=finals, _final_obs=ended, final_info=info, _final_info=ended)
        return step.observations[:, 0], step.rewards[:, 0], step.terminated, step.truncated, info

    def render(self) -> tuple[Any, ...] | None:
        return tuple(map(self.batch.render, range(self.num_envs))) if self.render_mode else None

    def close_extras(self, **_: object) -> None:
        self.batch.close()

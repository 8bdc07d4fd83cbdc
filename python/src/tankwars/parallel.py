"""One battle with an agent in each of your seats, as a parallel environment of PettingZoo.

It works without PettingZoo too. With it, it is a `pettingzoo.ParallelEnv`, as its wrappers require.
"""

import importlib.util
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from gymnasium.spaces import Box
from gymnasium.utils import seeding
from numpy.typing import ArrayLike
from typing_extensions import Unpack

from ._arguments import floats, whole
from ._library import lib
from .batch import ACTION_SIZE, Batch, Options, Step
from .builds import Build
from .crew import CrewLike
from .duel import Floats, _check_render_mode, _seed_for, _spaces
from .views import Ending

if TYPE_CHECKING or not importlib.util.find_spec("pettingzoo"):
    _Base = object
else:
    from pettingzoo import ParallelEnv as _Base

_Value = TypeVar("_Value")
ByAgent = dict[str, _Value]
Infos = ByAgent[dict[str, Any]]


class BattleEnv(_Base):
    """`crews` and `team_size` are as in a Batch, and the rest as in "tankwars/Duel-v0".

    Agent "team1_0" is the first tank of crew 1. A tank that is destroyed before the battle is
    decided is paid `loss`, is terminated, and leaves `agents`. At the battle's end each info has
    its `winner`, which is a crew or -1, and its `ending`.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012 - PettingZoo declares it so
        "name": "tankwars_battle_v0",
        "render_modes": ["rgb_array"],
        "render_fps": 20,
        "is_parallelizable": True,
    }

    def __init__(
        self,
        crews: Sequence[CrewLike | Build | None] = (None, None),
        *,
        team_size: int | Sequence[int] = 1,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be None or 'rgb_array', not {render_mode!r}")
        self.render_mode = _check_render_mode(render_mode)
        self.batch = Batch(1, crews, team_size=team_size, unit_actions=True, reuse=False, **options)
        teams = self.batch.teams
        self._seats = {
            f"team{team}_{seat - teams.index(team)}": seat for seat, team in enumerate(teams)
        }
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        # Each has spaces of its own, so that they can be seeded apart.
        spaces = {agent: _spaces(self.batch) for agent in self._seats}
        self.observation_spaces = {agent: pair[0] for agent, pair in spaces.items()}
        self.action_spaces = {agent: pair[1] for agent, pair in spaces.items()}
        limits = np.concatenate([space.high for space in self.observation_spaces.values()])
        self.state_space = Box(-limits, limits)
        usual_loss = lib.tw_default_env_def(lib.TW_FIGHT_BATTLE).rewards.loss
        self._loss = float((options.get("rewards") or {}).get("loss", usual_loss))
        self._random, _ = seeding.np_random()
        self._last: Step | None = None

    def observation_space(self, agent: str) -> Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Box:
        return self.action_spaces[agent]

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> "BattleEnv":
        return self

    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[ByAgent[Floats], Infos]:
        """It has no options. PettingZoo requires that any are accepted."""
        if seed is not None:
            self._random, _ = seeding.np_random(whole("seed", seed, 64))
        self._last = self.batch.reset([_seed_for(seed, self._random)])
        self.agents = list(self.possible_agents)
        return self._observations(self._last), {agent: {} for agent in self.agents}

    def step(
        self, actions: Mapping[str, ArrayLike]
    ) -> tuple[ByAgent[Floats], ByAgent[float], ByAgent[bool], ByAgent[bool], Infos]:
        """Needs an action for each of `agents`, and ignores those of agents that have left."""
        self._last_step()
        if not self.agents:
            return {}, {}, {}, {}, {}
        step = self._last = self.batch.step(self._array_of(actions))
        decided, timed_out = bool(step.terminated[0]), bool(step.truncated[0])
        info = {}
        if decided or timed_out:
            info = {"winner": int(step.winners[0]), "ending": Ending(self.batch.endings[0])}
        observations, infos = self._observations(step), {agent: dict(info) for agent in self.agents}
        rewards, terminated, truncated = {}, {}, {}
        for agent in self.agents:
            seat = self._seats[agent]
            destroyed = not step.alive[0, seat]
            # Else a tank would be spared the loss by being the first to go.
            penalty = self._loss if destroyed and not decided else 0.0
            rewards[agent] = float(step.rewards[0, seat]) + penalty
            terminated[agent] = decided or destroyed
            truncated[agent] = timed_out and not destroyed
        self.agents = [agent for agent in self.agents if not terminated[agent] | truncated[agent]]
        return observations, rewards, terminated, truncated, infos

    def state(self) -> Floats:
        """The observations of all `possible_agents` in a row, with zeros for a destroyed one."""
        return self._last_step().observations.flatten()

    def render(self) -> np.ndarray[Any, np.dtype[np.uint8]] | None:
        return self.batch.render() if self.render_mode else None

    def close(self) -> None:
        self.batch.close()

    def _last_step(self) -> Step:
        if self._last is None:
            raise ValueError("reset the environment first")
        return self._last

    def _observations(self, step: Step) -> ByAgent[Floats]:
        return {agent: step.observations[0, self._seats[agent]].copy() for agent in self.agents}

    def _array_of(self, actions: Mapping[str, ArrayLike]) -> Floats:
        if not isinstance(actions, Mapping):
            raise TypeError(f"actions must be a dict by agent, not {type(actions).__name__}")
        for agent in actions:
            if agent not in self._seats:
                raise ValueError(f"{agent!r} is no agent; there are {', '.join(self._seats)}")
        array = np.zeros(self.batch.action_shape, np.float32)
        for agent in self.agents:
            if agent not in actions:
                raise ValueError(f"there is no action for {agent}")
            action = floats(f"the action of {agent}", actions[agent], (ACTION_SIZE,))
            array[0, self._seats[agent]] = action
        return array


parallel_env = BattleEnv
"""The name by which PettingZoo's environments are made."""

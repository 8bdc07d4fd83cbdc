"""PPO beside the recipe "fighter", at equal CPU time on one core: python ppo.py [SECONDS]"""

import sys
import tempfile
import time
from typing import Any

import gymnasium
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv

import tankwars

SECONDS = float(sys.argv[1]) if len(sys.argv) > 1 else 120
MATCHES = 400


class Duels(VecEnv):  # type: ignore[misc]
    """The native batch, in the form that Stable-Baselines3 has for vector environments."""

    def __init__(self, count: int, **options: Any) -> None:  # noqa: ANN401
        self.env = gymnasium.make_vec(
            "tankwars/Duel-v0", count, autoreset_mode="SameStep", **options
        )
        super().__init__(count, self.env.single_observation_space, self.env.single_action_space)

    def reset(self) -> np.ndarray:
        return np.asarray(self.env.reset(seed=2)[0])

    def step_async(self, actions: np.ndarray) -> None:
        self.actions = actions

    def step_wait(self) -> tuple[np.ndarray, np.ndarray, np.ndarray, list[dict[str, object]]]:
        observations, rewards, terminated, truncated, info = self.env.step(self.actions)
        infos: list[dict[str, object]] = [{}] * self.num_envs
        for i in np.flatnonzero(terminated | truncated):
            last = info["final_obs"][i]
            infos[i] = {"terminal_observation": last, "TimeLimit.truncated": truncated[i]}
        return observations, rewards, terminated | truncated, infos

    def get_attr(self, name: str, indices: None = None) -> list[object]:
        return [getattr(self.env, name)] * self.num_envs

    def close(self) -> None:
        self.env.close()

    set_attr = env_method = env_is_wrapped = None  # PPO needs none of them


def report(name: str, crew: tankwars.Crew) -> None:
    wins = tankwars.battle([crew, "veteran"], matches=MATCHES).wins[0]
    rating = tankwars.battle_exam(crew).rating
    print(f"{name}: {wins} of {MATCHES} won against veteran, and rated {rating:.0f}")


torch.set_num_threads(1)
# Like "fighter", it is paid a little for aiming and driving, to get it started.
duels = Duels(256, foe="veteran", rewards={"aiming": 0.002, "steering": 0.001}, threads=1)
model = PPO("MlpPolicy", duels, 1e-3, n_steps=128, batch_size=2048, n_epochs=3, gamma=0.995, seed=1)
end = time.process_time() + SECONDS
model.learn(10**12, callback=lambda *_: time.process_time() < end)
policy = tankwars.Crew.from_policy(lambda seen: model.predict(seen, deterministic=True)[0])
report(f"PPO, {model.num_timesteps:,} steps", policy)

with tempfile.TemporaryDirectory() as folder:
    end, generations = time.process_time() + SECONDS, 0
    while time.process_time() < end:
        generations += 10
        crew = tankwars.train(
            folder, recipe="fighter", generations=generations, threads=1, progress=False
        )
report(f"fighter, {generations} generations", crew)
print(
    f"PPO and fighter against each other: {tankwars.battle([policy, crew], matches=MATCHES).wins}"
)

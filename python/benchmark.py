"""Measures the batched environment against `battle`, on one core and in CPU time.

    python python/benchmark.py [FOE]

The rounds take turns, and each figure is the median of its rounds.
"""

import statistics
import sys
import time
from collections.abc import Callable

import gymnasium
import numpy as np

import tankwars

DUELS, STEPS, ROUNDS = 1024, 4000, 9
Work = Callable[[], int]  # returns its tank-steps


def battles(foe: str) -> Work:
    return lambda: 2 * int(tankwars.battle([foe, foe], matches=2048, threads=1).steps.sum())


def stepping(step: Callable[[np.ndarray], object], shape: tuple[int, ...]) -> Work:
    """Tanks drive about and sweep their guns, with a new action every 8 steps."""
    random = np.random.default_rng(1)
    actions = random.uniform((0, 0, -1, -1), 1, (16, *shape)).astype(np.float32)

    def work() -> int:
        for i in range(STEPS):
            step(actions[i // 8 % 16])
        return 2 * DUELS * STEPS

    return work


def batch(foe: str, observation: list[str] | None = None) -> Work:
    env = tankwars.Batch(DUELS, [None, foe], observation=observation, unit_actions=True, threads=1)
    env.reset()
    return stepping(env.step, env.action_shape)


def vector(foe: str, copy: bool) -> Work:
    env = gymnasium.make_vec("tankwars/Duel-v0", DUELS, foe=foe, copy=copy, threads=1)
    env.reset(seed=1)
    return stepping(env.step, (DUELS, 4))


def main() -> None:
    foe = sys.argv[1] if len(sys.argv) > 1 else "champion"
    works = {
        f"battle, {foe} against itself": battles(foe),
        "Batch": batch(foe),
        "Batch, with the senses of champion": batch(foe, ["proximity", "vision", "battle_senses"]),
        "make_vec, copy=False": vector(foe, copy=False),
        "make_vec": vector(foe, copy=True),
    }
    rates: dict[str, list[float]] = {name: [] for name in works}
    for _ in range(ROUNDS):
        for name, work in works.items():
            start = time.process_time()
            rates[name].append(work() / (time.process_time() - start))
    medians = {name: statistics.median(each) for name, each in rates.items()}
    reference = next(iter(medians.values()))
    for name, rate in medians.items():
        print(f"{name:36} {rate / 1e6:6.1f} million tank-steps a second  {rate / reference:5.0%}")


if __name__ == "__main__":
    main()

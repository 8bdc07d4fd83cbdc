"""policy.py: steps a second of a small NumPy policy, as a crew in `battle` and through `Batch`."""

import statistics
import time

import numpy as np
from numpy.typing import NDArray

import tankwars

BATTLES, HIDDEN, SEEDS = 1024, 32, (1, 2, 3, 4, 5)


class Network:
    def __init__(self, seed: int) -> None:
        random = np.random.default_rng(seed)
        self.first = random.normal(0, 0.5, (42, HIDDEN)).astype(np.float32)
        self.second = random.normal(0, 0.3, (HIDDEN, 4)).astype(np.float32)

    def __call__(self, observations: NDArray[np.float32]) -> NDArray[np.float32]:
        actions: NDArray[np.float32] = np.tanh(np.tanh(observations @ self.first) @ self.second)
        return actions


def rates(network: Network, foe: str, arena: str) -> tuple[float, float]:
    """The batch takes as many steps in all as the battles did. Both include their set-up."""
    start = time.process_time()
    crew = tankwars.Crew.from_policy(network)
    steps = int(tankwars.battle([crew, foe], matches=BATTLES, arena=arena, threads=1).steps.sum())
    middle = time.process_time()
    with tankwars.Batch(BATTLES, [None, foe], arena=arena, unit_actions=True, threads=1) as batch:
        step = batch.reset(seed=1)
        for _ in range(steps // BATTLES):
            step = batch.step(network(step.observations[:, 0])[:, None])
    return steps / (middle - start), steps // BATTLES * BATTLES / (time.process_time() - middle)


if __name__ == "__main__":
    print("| Foe and arena | `battle` | `Batch` | Share | Worst seed |\n|---|--:|--:|--:|--:|")
    for foe, arena in (("veteran", "maze"), ("ace", "maze"), ("veteran", "small"), ("ace", "open")):
        pairs = [rates(Network(seed), foe, arena) for seed in SEEDS]
        as_crew, in_batch = (statistics.median(each) / 1e6 for each in zip(*pairs, strict=True))
        shares = [first / second for first, second in pairs]
        print(
            f"| `{foe}`, `{arena}` | {as_crew:.2f} | {in_batch:.2f} "
            f"| {statistics.median(shares):.0%} | {min(shares):.0%} |"
        )

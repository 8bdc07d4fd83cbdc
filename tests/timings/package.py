"""package.py JOB COUNT: does a job through the Python package, and prints its CPU seconds."""

import sys
import time
from collections.abc import Callable

import gymnasium
import numpy as np

import tankwars


def drive(step: Callable[[np.ndarray], object], shape: tuple[int, ...], steps: int) -> None:
    """Tanks drive about and sweep their guns, with a new action every 8 steps."""
    actions = np.random.default_rng(1).uniform((0, 0, -1, -1), 1, (64, *shape)).astype(np.float32)
    for i in range(steps):
        step(actions[i // 8 % 64])


def circle(senses: tankwars.Senses, memory: object) -> tankwars.Decision:
    return tankwars.Decision(0.4, -0.2 if senses.proximity[2] > 0 else 0.3, 0.05)


def duel(steps: int) -> None:
    env = gymnasium.make("tankwars/Duel-v0", foe="champion")
    env.reset(seed=1)
    drive(lambda action: any(env.step(action)[2:4]) and env.reset(), (4,), steps)


def resets(count: int) -> None:
    env = gymnasium.make("tankwars/Duel-v0", generated_arenas=1)
    for seed in range(count):
        env.reset(seed=seed)


def pictures(count: int) -> None:
    env = gymnasium.make("tankwars/Duel-v0", render_mode="rgb_array")
    env.reset(seed=1)
    drive(lambda action: (env.step(action), env.render()), (4,), count)


def vector(duels: int) -> None:
    env = gymnasium.make_vec("tankwars/Duel-v0", duels, foe="champion", threads=1)
    env.reset(seed=1)
    drive(env.step, (duels, 4), 1000)


def teams(battles: int) -> None:
    batch = tankwars.Batch(battles, [None, None], team_size=3, unit_actions=True, threads=1)
    batch.reset(seed=1)
    drive(batch.step, batch.action_shape, 1000)


def battle(matches: int) -> None:
    tankwars.battle(["ace", "veteran"], matches=matches)


def policy(matches: int) -> None:
    crew = tankwars.Crew.from_policy(lambda observations: 1 - 2 * observations[:, 1:5])
    tankwars.battle([crew, "ace"], matches=matches)


def function(matches: int) -> None:
    tankwars.battle([circle, "ace"], matches=matches)


def score(genomes: int) -> None:
    scorer = tankwars.Scorer("fighter")
    batch = np.random.default_rng(1).normal(0.5, 0.1, (genomes, scorer.gene_count))
    for generation in range(1, 21):
        scorer.score(batch, generation=generation)


def fitness(generations: int) -> None:
    tankwars.train(
        "out",
        generations=generations,
        settings={"scoring": "own"},
        fitness=lambda candidate: -float(np.abs(candidate.crew.genes).mean()),
    )


JOBS = [duel, resets, pictures, vector, teams, battle, policy, function, score, fitness]

if __name__ == "__main__":
    start = time.process_time()
    {job.__name__: job for job in JOBS}[sys.argv[1]](int(sys.argv[2]))
    print(time.process_time() - start)

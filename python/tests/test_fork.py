import multiprocessing
import sys
from pathlib import Path

import numpy as np
import pytest

import tankwars


@pytest.mark.skipif(sys.platform == "win32", reason="there is no fork")
@pytest.mark.parametrize("used", [True, False])
def test_a_forked_child_uses_and_closes_its_copies(used: bool) -> None:
    batch, scorer = tankwars.Batch(64, threads=3), tankwars.Scorer("fighter", threads=3)
    genomes = np.random.default_rng(1).normal(0.5, 0.1, (32, scorer.gene_count))

    def play() -> list[object]:
        batch.reset()
        step = batch.step(np.ones(batch.action_shape))
        wins = tankwars.battle(["ace", "idle"], matches=2, threads=2).wins
        return [step.observations.tolist(), scorer.score(genomes).tolist(), wins.tolist()]

    def in_child() -> None:
        assert not used or play() == wanted
        batch.close()
        scorer.close()

    wanted = play()
    child = multiprocessing.get_context("fork").Process(target=in_child)
    child.start()
    child.join(120)
    child.kill()
    assert child.exitcode == 0
    assert play() == wanted


@pytest.mark.skipif(sys.platform == "win32", reason="there is no fork")
def test_a_worker_that_a_fitness_forks_does_not_keep_the_run_locked(tmp_path: Path) -> None:
    context = multiprocessing.get_context("fork")
    done = context.Event()
    worker = context.Process(target=done.wait, daemon=True)

    def fitness(candidate: tankwars.Candidate) -> float:
        if worker.pid is None:
            worker.start()
        return float(candidate.crew.genes[0])

    settings: dict[str, int | str] = {"scoring": "own", "population": 10, "islands": 1}
    for generations in (1, 2):
        tankwars.train(tmp_path, generations=generations, settings=settings, fitness=fitness)
    assert worker.is_alive()
    done.set()
    worker.join()

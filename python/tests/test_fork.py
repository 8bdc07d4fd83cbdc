import multiprocessing
import sys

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

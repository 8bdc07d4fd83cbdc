import copy
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import tankwars
from tankwars import Crew


def circle(senses: tankwars.Senses, memory: np.ndarray) -> tankwars.Decision:
    memory[19] += 1  # past the usual size
    return tankwars.Decision(0.4, 0.3 if memory[19] % 50 < 25 else 0.1, 0.05)


def policy(observations: np.ndarray, memory: np.ndarray) -> np.ndarray:
    memory += 0.01
    return np.asarray(np.sin(observations[:, -4:] + memory))


def bred() -> Crew:
    settings: dict[str, int | str] = {"zone": "hill", "gun": "long", "vision_range": 99, "hits": 3}
    scorer = tankwars.Scorer("fighter", settings=settings)
    return scorer.crew(np.random.default_rng(1).normal(0.5, 0.2, scorer.gene_count))


def facts(crew: Crew) -> object:
    battles = tankwars.battle([crew, "ace"], matches=2, settings={"battle_steps": 400}, threads=1)
    return crew.genes.tobytes(), crew.build, crew.zone, [each.tobytes() for each in battles]


def test_crews_go_to_a_spawned_process_and_back() -> None:
    crews = [
        bred(),
        Crew("ace+heavy"),
        Crew("idle"),
        Crew("veteran+scout").refit(gun="bouncer", hull_speed=0.7),
        Crew(circle, memory=20).refit(hull="heavy", shell_damage=1.1),
        Crew.from_policy(
            policy, memory=4, observation=["vision", "pose"], unit_actions=False, zone="ring"
        ).refit(gun="long"),
    ]
    wanted = list(map(facts, crews))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(facts, crews)) == wanted
        assert list(map(facts, pool.map(copy.copy, crews))) == wanted
    assert list(map(facts, copy.deepcopy(crews))) == wanted


def test_a_pickle_needs_no_file_and_exports_the_same_header(tmp_path: Path) -> None:
    path = tmp_path / "50% #1 é.crew"
    bred().save(path)
    crews = [bred(), Crew(path)]
    path.unlink()
    for crew in crews:
        crew.export(tmp_path / "a.h", prefix="foe", replace=True)
        pickle.loads(pickle.dumps(crew)).export(tmp_path / "b.h", prefix="foe", replace=True)
        assert (tmp_path / "a.h").read_bytes() == (tmp_path / "b.h").read_bytes()


def test_a_function_that_does_not_pickle_is_named() -> None:
    with pytest.raises((pickle.PicklingError, AttributeError), match="lambda"):
        pickle.dumps(Crew(lambda senses, memory: tankwars.Decision()))


def test_a_stored_pickle_opens() -> None:
    """Never make this file again: it stands for those that users have."""
    genes, script = pickle.loads(
        (Path(__file__).parents[2] / "tests/data/crews.pickle").read_bytes()
    )
    assert facts(genes) == facts(Crew("essay+heavy"))
    assert facts(script) == facts(Crew("veteran").refit(gun="long", hull_speed=0.7))

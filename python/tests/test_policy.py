from pathlib import Path

import gymnasium
import numpy as np
import pytest
from numpy.typing import NDArray

import tankwars
from tankwars import Crew

Floats = NDArray[np.float32]
SHORT = {"battle_steps": 400, "hits": 2}


def hunt(observations: Floats) -> Floats:
    """By elements alone, so that a row's answer does not depend on the others."""
    near, seen = observations[:, :6], observations[:, 6:12]
    lean = seen[:, 3] + seen[:, 4] + seen[:, 5] - seen[:, 0] - seen[:, 1] - seen[:, 2]
    turret = np.where(seen.any(axis=1), lean, np.float32(0.6))
    left, right = 1 - 2 * near[:, 4], 1 - 2 * near[:, 1] - 2 * near[:, 2]
    return np.stack([left, right, turret, 0 * lean], axis=1)


@pytest.mark.parametrize("generated", [0, 3])
def test_it_fights_as_it_does_in_a_batch(generated: int) -> None:
    build, matches = tankwars.Build("scout", "long"), 40
    result = tankwars.battle(
        [Crew.from_policy(hunt, build=build), "veteran"],
        matches=matches,
        generated_arenas=generated,
        seed=5,
        settings=SHORT,
    )
    batch = tankwars.Batch(
        matches, [build, "veteran"], generated_arenas=generated, settings=SHORT, unit_actions=True
    )
    step, steps, winners = batch.reset(5), np.zeros(matches, int), np.zeros(matches, int)
    for number in range(1, 401):
        step = batch.step(hunt(step.observations[:, 0])[:, None])
        ended = (step.terminated | step.truncated) & (steps == 0)
        steps[ended], winners[ended] = number, step.winners[ended]
    assert (steps == result.steps).all()
    assert (winners == result.winners).all()
    assert len(set(steps)) > 3


def test_each_tank_has_its_own_memory() -> None:
    ages = []

    def count(observations: Floats, memory: Floats) -> Floats:
        ages.append(memory[:, 0].copy())
        memory += 1
        return hunt(observations)

    crew = Crew.from_policy(count, memory=1)
    result = tankwars.battle([crew, "ace"], matches=300, arena="small", settings=SHORT)
    lives = np.bincount(np.concatenate(ages).astype(int))
    assert lives.tolist() == [np.sum(result.steps > age) for age in range(result.steps.max())]
    assert max(map(len, ages)) > 100


def test_it_is_rated_and_ranked() -> None:
    crew = Crew.from_policy(hunt)
    assert tankwars.battle_exam(crew, battles=4).rating > tankwars.battle_exam("idle").rating + 200
    assert tankwars.exam(crew, fights=4, settings={"steps": 300}).steering.mean > 0
    assert Crew.from_policy(hunt, zone="hill").zone == "hill"
    table = tankwars.tournament(["idle", "ace", crew], matches=10, arena="small", settings=SHORT)
    assert table.ranking.tolist() == [1, 2, 0]
    assert table.champion != 0
    assert table.wins.sum() + table.draws.sum() // 2 == 30
    assert table.ratings.mean() == pytest.approx(1500)


def test_the_replay_is_the_first_battle(tmp_path: Path) -> None:
    crews, path = [Crew.from_policy(hunt), Crew("veteran")], tmp_path / "duel.twr"
    plain = tankwars.battle(crews, matches=5, arena="small", settings=SHORT)
    recorded = tankwars.battle(crews, matches=5, arena="small", settings=SHORT, replay=path)
    for first, second in zip(plain, recorded, strict=True):
        np.testing.assert_array_equal(first, second)
    kept = path.read_bytes()
    with pytest.raises(tankwars.Error, match="exists already"):
        tankwars.battle(crews, matches=1, replay=path)
    assert path.read_bytes() == kept
    tankwars.battle(crews, matches=1, seed=2, settings=SHORT, replay=path, replace=True)
    assert path.read_bytes() != kept


def scores_against(foe: Crew) -> NDArray[np.float64]:
    settings = {"foes": "idle", "battle_steps": "200"}
    with tankwars.Scorer("fighter", settings=settings, foes={"mine": foe}) as scorer:
        return scorer.score(np.random.default_rng(1).normal(0.5, 0.1, (8, scorer.gene_count)))


def test_it_is_a_foe_of_a_scorer() -> None:
    still = Crew.from_policy(lambda seen: 0 * seen[:, :4])
    assert (scores_against(Crew.from_policy(hunt)) == scores_against(Crew.from_policy(hunt))).all()
    assert scores_against(Crew.from_policy(hunt)).mean() < scores_against(still).mean()


def test_a_battle_that_fails_leaves_no_replay(tmp_path: Path) -> None:
    def fails_among_many(observations: Floats) -> Floats:
        return hunt(observations[:1])

    with pytest.raises(ValueError, match="shape"):
        tankwars.battle([Crew.from_policy(fails_among_many), "ace"], replay=tmp_path / "a.twr")
    assert not list(tmp_path.iterdir())


def raises(observations: Floats) -> Floats:
    raise KeyError("mine")


@pytest.mark.parametrize(
    ("function", "kind", "words"),
    [
        (raises, KeyError, "mine"),
        (lambda seen: seen[:, :3], ValueError, r"must have the shape \(\d+, 4\)"),
        (lambda seen: None, TypeError, "real numbers"),
        (lambda seen: (seen[:, :4], None), TypeError, "its actions alone"),
        (lambda seen: seen[:, :4] * np.nan, tankwars.Error, "left_motor that is not finite"),
    ],
)
def test_a_fault_comes_out_and_loses_no_run(
    function: object, kind: type[Exception], words: str, tmp_path: Path
) -> None:
    bad = Crew.from_policy(function)  # type: ignore[arg-type]
    env = gymnasium.make("tankwars/Duel-v0", foe=bad)
    env.reset(seed=1)

    def train(foe: Crew, generations: int, folder: str = "run") -> Crew:
        return tankwars.train(
            tmp_path / folder,
            recipe="fighter",
            generations=generations,
            settings={"battle_steps": 100, "battle_exam_every": 0},
            foes={"mine": foe},
            progress=False,
        )

    good = Crew.from_policy(hunt)
    train(good, 1)
    for attempt in (
        lambda: tankwars.battle([bad, "ace"]),
        lambda: tankwars.tournament([bad, "ace", "idle"]),
        lambda: tankwars.battle_exam(bad),
        lambda: tankwars.exam(bad),
        lambda: scores_against(bad),
        lambda: env.step(np.zeros(4, np.float32)),
        lambda: train(bad, 2),
    ):
        with pytest.raises(kind, match=words):
            attempt()
    assert (train(good, 3).genes == train(good, 3, "whole").genes).all()


def test_bad_options_are_refused() -> None:
    with pytest.raises(TypeError, match="must be a function"):
        Crew.from_policy("ace")  # type: ignore[arg-type]
    with pytest.raises(TypeError, match=r"use Crew\.from_policy"):
        Crew(hunt)  # type: ignore[arg-type]
    with pytest.raises(TypeError, match="dict of crews"):
        tankwars.Scorer("fighter", foes=["ace"])  # type: ignore[arg-type]
    with pytest.raises(tankwars.Error, match="262144 floats"):
        Crew.from_policy(hunt, memory=10**9)
    with pytest.raises(ValueError, match="there are none, ring, hill"):
        Crew.from_policy(hunt, zone="moat")
    with pytest.raises(tankwars.Error, match="no part of an observation"):
        Crew.from_policy(hunt, observation=["smell"])
    with pytest.raises(tankwars.Error, match="no networks"):
        Crew.from_policy(hunt).save("never.crew")

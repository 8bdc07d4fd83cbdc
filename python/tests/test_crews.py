import functools
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest

import tankwars
from tankwars import Candidate, Crew, Decision, Senses

QUICK = {"population": 4, "islands": 1, "battle_steps": 30, "playoff_fights": 1}


def test_a_crew_is_saved_opened_and_exported(tmp_path: Path) -> None:
    ace = Crew("ace")
    ace.save(tmp_path / "ä.crew")
    ace.save_run(tmp_path / "run")
    ace.export(tmp_path / "mine.h")
    assert ace.genes.size > 100
    assert Crew("veteran").genes.size == 0
    for name in ("ä.crew", "run"):
        assert np.array_equal(Crew(tmp_path / name).genes, ace.genes)
    assert "mine_step" in (tmp_path / "mine.h").read_text()
    with pytest.raises(tankwars.Error, match="exists already"):
        ace.save(tmp_path / "ä.crew")


def test_battles_and_exams_tell_good_from_bad() -> None:
    battles = tankwars.battle(["idle", "ace"], matches=8, team_size=2, arena="small")
    assert battles.wins.tolist() == [0, 8]
    assert battles.shots[:, :2].sum() == 0
    assert (battles.hits_dealt.sum(axis=1) == 40 - battles.hits_left.sum(axis=1)).all()
    assert tankwars.battle_exam("ace", battles=8).rating > 1600
    assert tankwars.battle_exam("idle", battles=2).wins == 0
    marks = tankwars.exam("essay", fights=16, settings={"steps": 500})
    assert 0 < marks.steering.se < marks.steering.sd < marks.steering.mean < 500


def test_a_scorer_scores_genomes() -> None:
    with tankwars.Scorer("warrior", stage=400) as scorer:
        good = Crew("champion").genes
        scores = scorer.score([good, np.full_like(good, 0.5)])
        assert (scores[0] > scores[1]).all()
        assert np.array_equal(scorer.crew(good).genes, good)
        with pytest.raises(ValueError, match=rf"shape \(any, {good.size}\)"):
            scorer.score(good)
        with pytest.raises(tankwars.Error, match="gene 0 of genome 0 is not finite"):
            scorer.score([good * np.nan])


def test_copies_of_a_genome_get_one_score() -> None:
    with tankwars.Scorer("fighter") as scorer:
        genome = np.random.default_rng(1).normal(0.5, 0.1, scorer.gene_count)
        scores = scorer.score([genome] * 6)
        assert len(np.unique(scores, axis=0)) == 1
        assert (scorer.score([genome], generation=2) != scores[0]).all()


def test_a_battle_crew_that_is_saved_as_a_run_goes_on_winning(tmp_path: Path) -> None:
    Crew("ace").save_run(tmp_path)
    crew = tankwars.train(tmp_path, generations=4, progress=False)
    assert "scoring = battles" in (tmp_path / "run.ini").read_text()
    assert tankwars.battle([crew, "veteran"], matches=50).wins[0] >= 45


def größe(candidate: Candidate, scale: float = 1.0) -> float:
    return scale * float(candidate.crew.genes[0])


class Judge:
    def __call__(self, candidate: Candidate) -> float:
        return größe(candidate)


@pytest.mark.parametrize(
    ("fitness", "name"),
    [
        (lambda candidate: größe(candidate), "lambda"),
        (functools.partial(größe, scale=2), "gr-f6-dfe"),
        (Judge(), "Judge"),
    ],
)
def test_any_callable_is_a_fitness(
    fitness: Callable[[Candidate], float], name: str, tmp_path: Path
) -> None:
    settings: dict[str, int | str] = {"scoring": "own", "population": 10, "islands": 1}
    for generations in (1, 2):
        tankwars.train(tmp_path, generations=generations, settings=settings, fitness=fitness)
    assert f"own_fitness = {name}\n" in (tmp_path / "run.ini").read_text()


def test_a_function_is_a_foe_in_training(
    tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    seen: set[int] = set()

    def foe(senses: Senses, memory: np.ndarray) -> Decision:
        seen.add(senses.tank.team)
        return Decision(0.4, 0.4)

    settings: dict[str, int | str] = {**QUICK, "foes": "idle"}
    crew = tankwars.train(
        tmp_path, recipe="fighter", generations=2, settings=settings, foes={"mine": foe}
    )
    assert seen == {1}
    assert np.array_equal(crew.genes, Crew(tmp_path).genes)
    assert "2/2" in capsys.readouterr().err


def test_an_own_fitness_scores_each_crew_once(tmp_path: Path) -> None:
    judged: list[Candidate] = []

    def last_gene(candidate: Candidate) -> float:
        judged.append(candidate)
        return float(candidate.crew.genes[-1])

    settings: dict[str, int | str] = {"scoring": "own", "population": 10, "islands": 1}
    crew = tankwars.train(tmp_path, generations=1, settings=settings, fitness=last_gene)
    bred = [candidate.crew.genes[-1] for candidate in judged if not candidate.in_playoff]
    assert len(bred) == len(set(bred)) == 10
    assert crew.genes[-1] == max(bred)


def test_what_goes_wrong_in_a_function_comes_out(tmp_path: Path) -> None:
    with pytest.raises(ZeroDivisionError):
        tankwars.battle([lambda senses, memory: Decision(1 / senses.step), "ace"])
    with pytest.raises(TypeError, match="must return a Decision, not NoneType"):
        tankwars.exam(lambda senses, memory: None)  # type: ignore[arg-type, return-value]
    with pytest.raises(tankwars.Error, match="right_motor that is not finite"):
        tankwars.battle_exam(lambda senses, memory: Decision(0, np.nan))
    with pytest.raises(TypeError, match="must return a number, not str"):
        tankwars.train(
            tmp_path,
            settings={"scoring": "own"},
            fitness=lambda candidate: "1",  # type: ignore[arg-type, return-value]
            fitness_name="text",
        )


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize(
    "hours_of_work",
    [
        "battle(['idle', 'idle'], matches=10**5, settings={'battle_steps': 10**6}, threads=1)",
        "battle([lambda *_: Decision(), 'idle'], settings={'battle_steps': 10**6})",
        "exam('essay', fights=10**6, settings={'steps': 10**6}, threads=1)",
        "Scorer('classic', settings=LONG, threads=1).score([Crew('essay').genes] * 999)",
        "train('run', settings=LONG, threads=1)",
    ],
)
def test_ctrl_c_stops_a_long_call(hours_of_work: str, tmp_path: Path) -> None:
    program = f"""
import signal, threading
from tankwars import *
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, lambda: print("working", flush=True)).start()
LONG = dict(steps=10**6, fights=1000)
{hours_of_work}
"""
    with subprocess.Popen(
        [sys.executable, "-c", program],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as child:
        try:
            assert child.stdout is not None
            child.stdout.readline()
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=60)[1].endswith(b"KeyboardInterrupt\n")
        finally:
            child.kill()

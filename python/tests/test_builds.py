"""Builds and the zone."""

import dataclasses
import gc
import math
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from numpy.typing import NDArray

import tankwars
from tankwars import Batch, Build, Crew, Decision, Ending, Senses, Trigger
from tankwars.duel import DuelEnv, DuelVectorEnv

DUEL = "tankwars/Duel-v0"
HILL: dict[str, Any] = {"zone": "hill", "hill_steps": 40}


@pytest.fixture
def field(tmp_path: Path) -> Path:
    path = tmp_path / "field.ini"
    path.write_text("width = 120\nheight = 120\n")
    return path


def towards_zone(sense: NDArray[np.float32]) -> NDArray[np.float32]:
    """Actions from -1 to 1, which hold fire."""
    ahead = sense[..., 0]
    turn = np.where(ahead > 0, sense[..., 2], 1)
    return np.stack([ahead - turn, ahead + turn, 0 * turn, 0 * turn - 1], -1).clip(-1, 1)


def seek_zone(senses: Senses, _: NDArray[np.float64]) -> Decision:
    left, right = 0.4 * towards_zone(np.array(senses.zone_sense, np.float32))[:2]
    return Decision(left, right, trigger=Trigger.HOLD)


def test_a_build_is_read_and_changed() -> None:
    ace = Crew("ace")
    assert (ace.build, ace.zone, ace.body.custom) == (Build(), "none", False)
    heavy = Crew("veteran+heavy+long")
    assert heavy.build == Build("heavy", "long")
    assert heavy.refit(gun="scatter").build == Build("heavy", "scatter")
    custom = ace.refit(Build("scout", hull_armour=2), shell_damage=0.7, shell_bounces=2)
    assert custom.build == Build("scout", hull_armour=2, shell_damage=0.7, shell_bounces=2)
    assert custom.body.custom
    assert (custom.body.armour, custom.body.bounces) == (2 * ace.body.armour, 2)
    assert np.array_equal(custom.genes, ace.genes)
    assert ace.build == Build()
    names = [field.name for field in dataclasses.fields(Build)]
    assert list(tankwars.builds.BuildChanges.__annotations__) == names


@pytest.mark.parametrize(
    ("changes", "kind", "words"),
    [
        ({"hull": "hevy"}, tankwars.Error, "heavy"),
        ({"gun": 3}, TypeError, "gun"),
        ({"hull_speed": 5}, tankwars.Error, "hull_speed must be from 0.1 to 4"),
        ({"shell_reach": math.nan}, tankwars.Error, "shell_reach"),
        ({"shell_damage": "2"}, TypeError, "shell_damage"),
        ({"shell_bounces": -1}, ValueError, "shell_bounces"),
        ({"shell_bounces": 1.5}, TypeError, "shell_bounces"),
        ({"speed": 2}, TypeError, "speed"),
    ],
)
def test_a_bad_build_is_refused(changes: dict[str, Any], kind: type[Exception], words: str) -> None:
    with pytest.raises(kind, match=words):
        Crew("ace").refit(**changes)
    with pytest.raises(kind, match=words):
        gymnasium.make_vec(DUEL, 2, build=Build(**changes))


def test_battles_tell_how_each_crew_hit() -> None:
    result = tankwars.battle(["ace+bouncer", "idle", "ace"], matches=8, team_size=2)
    assert result.banked[0] > 0
    assert result.banked[2] == 0
    assert 4 < result.hit_range[0] < 140
    assert np.isnan([result.hit_range[1], result.banked[1]]).all()
    crews = [Crew("veteran").refit(shell_reach=reach) for reach in (15, 0)]
    short, usual = (tankwars.battle([crew, "idle"], matches=8).hit_range[0] for crew in crews)
    assert short < 25 < usual


def test_a_refitted_function_wins_the_hill(field: Path) -> None:
    def steps(crew: Crew) -> int:
        gc.collect()  # the crew that it was a copy of is gone
        result = tankwars.battle([crew, "idle"], matches=2, arena=field, settings=HILL)
        assert result.endings.tolist() == [Ending.HILL] * 2
        assert result.held.tolist() == [[40, 0]] * 2
        return int(result.steps.sum())

    assert steps(Crew(seek_zone).refit(hull_speed=2)) < steps(Crew(seek_zone))


def test_only_standard_builds_are_rated() -> None:
    assert tankwars.battle_exam("ace+bouncer", battles=2).banked > 0
    with pytest.raises(tankwars.Error, match="not rated"):
        tankwars.battle_exam(Crew("ace").refit(hull_speed=2))
    # Classic fights give every tank the same body.
    assert tankwars.exam("essay+scout", fights=2) == tankwars.exam("essay", fights=2)


def test_training_and_the_scorer_give_their_crews_the_build(tmp_path: Path) -> None:
    settings: dict[str, Any] = {"gun": "long", "zone": "ring", "battle_steps": 60}
    scorer = tankwars.Scorer("fighter", settings=settings)
    assert scorer.gene_count > tankwars.Scorer("fighter").gene_count
    found = scorer.crew(np.full(scorer.gene_count, 0.5))
    settings |= {"population": 8, "battle_exam_every": 0}
    foes = {"rival": Crew("veteran").refit(hull="heavy"), "own": Crew(seek_zone).refit(gun="long")}
    bred = tankwars.train(
        tmp_path / "run", recipe="fighter", generations=1, settings=settings, foes=foes
    )
    for crew in found, bred, Crew(tmp_path / "run"):
        assert (crew.build, crew.zone) == (Build(gun="long"), "ring")
    assert "veteran+heavy" in (tmp_path / "run" / "run.ini").read_text()


def parts_in(batch: Batch) -> list[tuple[str, str]]:
    return [(tank.body.hull, tank.body.gun) for tank in batch.tanks() if tank.body]


def test_the_agent_and_its_foe_have_their_own_builds() -> None:
    env = DuelEnv("veteran+heavy", build=Build("scout", "long"), settings={"zone": "ring"})
    assert env.reset(seed=1)[0].shape == (42,)
    assert parts_in(env.batch) == [("scout", "long"), ("heavy", "cannon")]
    env.reset(options={"build": Build(gun="bouncer")})
    assert parts_in(env.batch) == [("medium", "bouncer"), ("heavy", "cannon")]
    env.reset(options={"settings": {"hull": "scout"}})
    assert parts_in(env.batch) == [("scout", "bouncer"), ("scout", "cannon")]
    assert env.batch.zone() is None
    wrong: list[dict[str, Any]] = [{"build": "scout"}, {"foe": Build("scout")}]
    for options in wrong:
        with pytest.raises(TypeError, match="build"):
            env.reset(options=options)

    batch = Batch(1, [Build("heavy"), None, Build(gun="scatter")])
    batch.reset()
    assert batch.seats == 3
    assert parts_in(batch) == [("heavy", "cannon"), ("medium", "cannon"), ("medium", "scatter")]


@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_it() -> None:
    parts = ["vision", "own_motion", "zone_sense", "foe_sense"]
    build = Build("scout", "bouncer", hull_speed=4)
    env = gymnasium.make(DUEL, build=build, observation=parts, settings=HILL)
    check_env(env.unwrapped, skip_render_check=True)
    for _ in range(100):  # at the top speed of the fastest hull
        assert env.unwrapped.step(np.array([1, 1, 0, 0], np.float32))[0] in env.observation_space


def test_a_won_hill_terminates_and_pays(field: Path) -> None:
    options: dict[str, Any] = {"arena": field, "settings": HILL, "observation": ["zone_sense"]}
    env = DuelEnv("idle", rewards={"hill": 0.25}, **options)
    seen, info = env.reset(seed=1)
    earned = 0.0
    while not info:
        seen, reward, terminated, truncated, info = env.step(towards_zone(seen))
        earned += reward
    assert (terminated, truncated, earned) == (True, False, 1 + 40 * 0.25)
    assert info == {"winner": 0, "ending": Ending.HILL}
    zone = env.batch.zone()
    assert zone
    assert (zone.kind, zone.x, zone.holder, zone.goal) == ("hill", 60, 0, 40)
    assert [tank.held for tank in env.batch.tanks()] == [40, 0]

    vector = DuelVectorEnv(5, "idle", **options)
    seen, info = vector.reset(seed=1)
    while not info:
        seen, rewards, ended, _, info = vector.step(towards_zone(seen))
    assert np.array_equal(info["ending"], ended * Ending.HILL)
    assert np.array_equal(rewards, ended)


def test_the_picture_shows_each_part_and_zone() -> None:
    def picture(build: Build, zone: str = "none") -> bytes:
        batch = Batch(1, [build, "idle"], settings={"zone": zone})
        batch.reset()
        return batch.render().tobytes()

    builds = [Build(), Build("scout"), Build("heavy")]
    builds += [Build(gun=gun) for gun in ("long", "scatter", "bouncer")]
    pictures = [*map(picture, builds), picture(Build(), "ring"), picture(Build(), "hill")]
    assert len(set(pictures)) == len(pictures)

"""Leagues and unequal teams, and batches and environments that are copied in mid-battle."""

import copy
import pickle
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest
from numpy.typing import NDArray

import tankwars

Floats = NDArray[np.float32]
COPIERS = [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]


def weave(_: tankwars.Senses, memory: NDArray[np.float64]) -> tankwars.Decision:
    memory[0] += 1
    return tankwars.Decision(0.4, 0.1 * (memory[0] % 7 - 2), 0.05)


def remember(observations: Floats, memory: Floats) -> Floats:
    memory[:] = 0.9 * memory + 0.1 * observations[:, :4] + 0.03
    return memory.copy()


def league() -> list[Any]:
    return ["scorpion", "ace", weave, tankwars.Crew.from_policy(remember, memory=4), "veteran"]


def play(batch: tankwars.Batch, steps: int) -> bytes:
    actions = np.random.default_rng(steps).uniform(-0.2, 0.4, (steps, *batch.action_shape))
    return b"".join(array.tobytes() for each in actions for array in batch.step(each)[:6])


def test_each_environment_meets_its_own_foe() -> None:
    foes = league()
    mixed: Any = gymnasium.make_vec("tankwars/Duel-v0", 7, foe=foes, arena="small")
    alone: list[Any] = [
        gymnasium.make("tankwars/Duel-v0", foe=foes[i % 5], arena="small") for i in range(7)
    ]
    mixed.reset(seed=10)
    for seed, env in enumerate(alone, 10):
        env.reset(seed=seed)
    action = np.array([0.5, 0.4, 0.3, -1], np.float32)
    for _ in range(60):
        observations = mixed.step(np.tile(action, (7, 1)))[0]
        assert np.array_equal(observations, [env.step(action)[0] for env in alone])
    for slot, env in enumerate(alone):
        assert env.unwrapped.batch.tanks() == mixed.batch.tanks(slot)


def test_teams_have_their_sizes() -> None:
    batch = tankwars.Batch(6, [["ace", "essay"], None, ["veteran"] * 3], team_size=(1, 3, 2))
    assert batch.reset().alive.shape == (6, 3)
    assert batch.teams == (1, 1, 1)
    assert [tank.team for tank in batch.tanks(5)] == [0, 1, 1, 1, 2, 2]
    with pytest.raises(ValueError, match="one team_size or 2, not 3"):
        tankwars.Batch(1, team_size=[1, 2, 3])
    for foes in ([], ["ace"] * 3):
        with pytest.raises(ValueError, match="a list of foes must have 1 to 2"):
            tankwars.Batch(2, [None, foes])


@pytest.mark.parametrize("copier", [copy.copy, *COPIERS])
@pytest.mark.parametrize(
    "options",
    [{"team_size": [1, 2], "generated_arenas": 2}, {"classic": True}, {"restart_at_once": True}],
)
def test_a_copy_goes_on_alike(copier: Callable[[Any], Any], options: dict[str, Any]) -> None:
    foes = league()[1:4] if "classic" in options else league()
    batch = tankwars.Batch(5, [None, foes], max_episode_steps=40, **options)
    batch.notes = ["mine"]  # type: ignore[attr-defined]
    batch.reset(3)
    for steps in (15, 15):  # the second time, a restart is pending
        play(batch, steps)
        twin = copier(batch)
        assert np.array_equal(twin.endings, batch.endings)
        assert play(twin, 10) == play(batch, 10)
        assert twin.notes == ["mine"]
    batch.close()
    play(twin, 1)


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("count", [None, 3])
def test_so_does_an_environment(copier: Callable[[Any], Any], count: int | None) -> None:
    name = "tankwars/Duel-v0"
    env: Any = gymnasium.make_vec(name, count) if count else gymnasium.make(name)
    env.reset(seed=1, options={"foe": "scorpion", "arena": "small"})
    for _ in range(50):
        env.step(env.action_space.sample())
    twin = copier(env)
    stories = [
        ([each.step(each.action_space.sample()) for _ in range(50)], each.reset())
        for each in (env, twin)
    ]
    np.testing.assert_equal(stories[0], stories[1])


def test_a_state_is_restored_in_place() -> None:
    batch = tankwars.Batch(5, [None, league()], generated_arenas=1)
    batch.reset(1)
    play(batch, 30)
    seen = batch.step(np.zeros(batch.action_shape)).observations.copy()
    state, future = batch.save(), play(batch, 30)
    batch.reset(2)
    assert np.array_equal(batch.restore(state).observations, seen)
    for bad in (b"", state[:-1], state[:99] + bytes([state[99] ^ 1]) + state[100:]):
        with pytest.raises(tankwars.Error, match="damaged"):
            batch.restore(bad)
    with pytest.raises(tankwars.Error, match="other slots, crews"):
        tankwars.Batch(5, generated_arenas=1).restore(state)
    assert play(batch, 30) == future


def test_a_damaged_pickle_is_refused() -> None:
    batch = tankwars.Batch(1, rewards={"win": 2.0})
    batch.reset()
    whole = pickle.dumps(batch)
    for part in (b"win", batch.save()[-40:]):
        at = whole.index(part)
        with pytest.raises(tankwars.Error, match="damaged"):
            pickle.loads(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :])


def test_a_checkpoint_needs_no_file_in_another_process(tmp_path: Path) -> None:
    arena, crew = tmp_path / "mine.ini", tmp_path / "mine.crew"
    arena.write_bytes(
        next((Path(__file__).parents[2] / "assets/arenas").glob("rooms.*")).read_bytes()
    )
    tankwars.Crew("ace").save(crew)
    batch = tankwars.Batch(2, [None, [crew, "scorpion"]], arena=arena)
    arena.unlink()
    crew.unlink()
    batch.reset(1)
    play(batch, 100)
    program = "import pickle, sys; from test_copies import play; "
    program += "sys.stdout.buffer.write(play(pickle.load(sys.stdin.buffer), 100))"
    other = subprocess.run(
        [sys.executable, "-c", program],
        input=pickle.dumps(batch),
        cwd=Path(__file__).parent,
        stdout=subprocess.PIPE,
        check=True,
    )
    assert other.stdout == play(batch, 100)

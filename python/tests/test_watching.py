"""Replays of environments, and a window that cannot be had. window.sh drives a real one."""

import copy
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import tankwars
from tankwars.duel import DuelEnv, DuelVectorEnv

STILL = np.zeros(4, np.float32)


def test_all_three_save_the_episode_that_has_just_ended(tmp_path: Path) -> None:
    batch = tankwars.Batch(1, max_episode_steps=9, unit_actions=True)
    single = DuelEnv(foe="ace", max_episode_steps=9)
    vector = DuelVectorEnv(3, autoreset_mode="SameStep", max_episode_steps=9)
    batch.reset([7])
    batch.record()
    single.record()
    vector.record(2)
    single.reset(seed=7, options={"foe": "veteran"})
    vector.reset(seed=5)
    for _ in range(9):
        batch.step(STILL[None, None])
        single.step(STILL)
        vector.step(np.tile(STILL, (3, 1)))
    single.reset()
    batch.save_replay(tmp_path / "batch.twr")
    single.save_replay(tmp_path / "single.twr")
    vector.save_replay(tmp_path / "vector.twr", 2)
    assert len({path.read_bytes() for path in tmp_path.iterdir()}) == 1
    with pytest.raises(tankwars.Error, match="exists already"):
        single.save_replay(tmp_path / "batch.twr")
    single.save_replay(tmp_path / "batch.twr", replace=True)
    with pytest.raises(tankwars.Error, match="no step"):
        vector.save_replay(tmp_path / "other.twr", 1)


def test_a_copy_records_from_its_next_reset(tmp_path: Path) -> None:
    env = DuelEnv()
    env.record()
    env.reset(seed=1)
    env.step(STILL)
    twin = pickle.loads(pickle.dumps(env))
    twin.step(STILL)
    with pytest.raises(tankwars.Error, match="no step"):
        twin.save_replay(tmp_path / "twin.twr")
    twin.reset()
    twin.step(STILL)
    twin.save_replay(tmp_path / "twin.twr")


def test_a_restored_state_ends_the_replay(tmp_path: Path) -> None:
    batch, actions = tankwars.Batch(1), STILL[None, None]
    batch.record()
    batch.reset()
    batch.step(actions)
    state = batch.save()
    batch.step(actions)
    batch.save_replay(tmp_path / "before.twr")
    batch.restore(state)
    batch.step(actions)
    batch.save_replay(tmp_path / "after.twr")
    assert (tmp_path / "before.twr").read_bytes() == (tmp_path / "after.twr").read_bytes()


def test_a_missing_game_is_explained(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    monkeypatch.delenv("TANKWARS_PROGRAM", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    env = DuelEnv(render_mode="human")
    env.reset(seed=1)
    twin = copy.deepcopy(env)
    twin.step(STILL)
    twin.render()
    for each in (env, twin):
        with pytest.raises(tankwars.Error, match="TANKWARS_PROGRAM"):
            each.step(STILL)
    with pytest.raises(tankwars.Error, match="cannot start tankwars"):
        tankwars.play("ace")


def test_a_person_needs_the_window_and_one_battle() -> None:
    with pytest.raises(ValueError, match="needs render_mode"):
        gymnasium.make("tankwars/Duel-v0", foe="human")
    with pytest.raises(ValueError, match="one environment"):
        DuelVectorEnv(2, foe="human", render_mode="human")
    classic = DuelEnv("essay", "human", classic=True)
    classic.reset()
    with pytest.raises(tankwars.Error, match="only battles"):
        classic.step(STILL)

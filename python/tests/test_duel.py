import subprocess
import sys
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from tankwars.duel import DuelVectorEnv

DUEL = "tankwars/Duel-v0"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options", [{}, {"classic": True, "foe": "essay"}, {"generated_arenas": 1}]
)
def test_gymnasium_accepts_it(options: dict[str, Any]) -> None:
    check_env(gymnasium.make(DUEL, render_mode="rgb_array", **options).unwrapped)


def test_observations_stay_in_their_space_and_defeat_terminates() -> None:
    env = gymnasium.make_vec(DUEL, 64, foe="ace", arena="small")
    assert isinstance(env, DuelVectorEnv)
    env.reset(seed=1)
    env.action_space.seed(1)
    defeats = 0
    for number in range(1500):
        if number % 10 == 0:
            actions = env.action_space.sample()
        observations, rewards, terminated, truncated, info = env.step(actions)
        assert observations in env.observation_space
        assert not truncated.any()
        for slot in np.flatnonzero(terminated & (rewards < -1)):
            assert info["winner"][slot] == 1
            defeats += 1
    assert defeats > 32


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_it_resets_as_gymnasiums_own_vector_does(mode: AutoresetMode) -> None:
    options: dict[str, Any] = {"settings": {"battle_steps": 5}, "rewards": {"steering": 1.0}}
    native = gymnasium.make_vec(DUEL, 1, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec(DUEL, 1, "sync", {"autoreset_mode": mode}, **options)
    assert native.metadata["autoreset_mode"] == mode
    assert np.array_equal(native.reset(seed=3)[0], theirs.reset(seed=3)[0])
    actions = np.full((1, 4), 0.5, np.float32)
    truncations = 0
    for _ in range(18):
        a, b = native.step(actions), theirs.step(actions)
        if truncations == 0:  # later fights have other seeds
            assert np.array_equal(a[0], b[0])
            assert a[1] == b[1]
            assert np.array_equal(a[4].get("final_obs", [0])[0], b[4].get("final_obs", [0])[0])
        assert (a[0][0, :6] == 1).all() == (b[0][0, :6] == 1).all()  # as at the start of a fight
        assert (a[2], a[3], a[4].keys()) == (b[2], b[3], b[4].keys())
        assert not a[2][0]
        truncations += a[3][0]
    assert truncations == 3


def test_gymnasiums_wrappers_work() -> None:
    env = RecordEpisodeStatistics(gymnasium.make_vec(DUEL, 2, settings={"battle_steps": 7}))
    env.reset()
    infos = [env.step(env.action_space.sample())[4] for _ in range(15)]
    assert [info["episode"]["l"].tolist() for info in infos if info] == [[7, 7], [7, 7]]


def test_a_picture_shows_each_tank_where_it_is() -> None:
    env = DuelVectorEnv(17, render_mode="rgb_array", generated_arenas=2)
    env.reset(seed=1)
    frames = env.render()
    assert frames is not None
    assert not np.array_equal(env.batch.walls(0), env.batch.walls(16))
    for slot in (0, 1):  # the sides take turns
        mine, foe = (
            np.argwhere((frames[slot] == colour).all(axis=2))[:, 1].mean()
            for colour in ((0x56, 0xB4, 0xE9), (0xE6, 0x9F, 0x00))
        )
        assert (mine < foe) == (slot == 0)


def test_without_pillow_it_says_that_it_cannot_draw() -> None:
    program = f"""
import sys
sys.modules["PIL"] = None
import gymnasium, tankwars
gymnasium.make("{DUEL}").reset()
gymnasium.make("{DUEL}", render_mode="rgb_array")
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "DependencyNotInstalled: drawing needs Pillow" in result.stderr

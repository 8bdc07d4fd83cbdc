import subprocess
import sys
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from tankwars.duel import DuelEnv, DuelVectorEnv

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
    env = DuelVectorEnv(2, render_mode="rgb_array", generated_arenas=2)
    env.reset(seed=2)
    frames = env.render()
    assert frames is not None
    assert not np.array_equal(env.batch.walls(0), env.batch.walls(1))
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


def test_the_learner_starts_on_either_side() -> None:
    env = DuelEnv(observation=["pose"])
    middle = env.reset(seed=0)[0][0] / 2 + env.reset(seed=1)[0][0] / 2
    assert [env.reset(seed=seed)[0][0] < middle for seed in range(8)] == [True, False] * 4
    assert 30 < sum(env.reset()[0][0] < middle for _ in range(100)) < 70


@pytest.mark.parametrize(("count", "arenas"), [(8, 8), (8, 3), (70, 4), (3, 8)])
def test_environments_share_out_the_generated_arenas(count: int, arenas: int) -> None:
    env = DuelVectorEnv(count, generated_arenas=arenas)
    env.reset(seed=1)
    walls = [env.batch.walls(slot).tobytes() for slot in range(count)]
    assert len(set(walls)) == min(count, arenas)
    assert walls[arenas:] == walls[:-arenas]


@pytest.mark.parametrize("seed", [5, [9, 2, 2, 1 << 63]])
@pytest.mark.parametrize(
    "options", [{}, {"generated_arenas": 4}, {"classic": True, "foe": "essay"}]
)
def test_seeds_and_limits_mean_what_they_do_in_gymnasiums_own_vector(
    seed: int, options: dict[str, Any]
) -> None:
    native = gymnasium.make_vec(DUEL, 4, max_episode_steps=6, **options)
    theirs = gymnasium.make_vec(DUEL, 4, "sync", max_episode_steps=6, **options)
    assert np.array_equal(native.reset(seed=seed)[0], theirs.reset(seed=seed)[0])
    actions = np.linspace(-1, 1, 16, dtype=np.float32).reshape(4, 4)
    for number in range(1, 7):
        ours, wanted = native.step(actions), theirs.step(actions)
        assert all(map(np.array_equal, ours[:4], wanted[:4]))
        assert ours[3].tolist() == [number == 6] * 4


def test_a_list_of_seeds_may_have_gaps_but_not_another_length() -> None:
    env = DuelVectorEnv(3, observation=["pose"])
    poses = env.reset(seed=[4, None, 4])[0]
    assert poses[0].tolist() == poses[2].tolist() != poses[1].tolist()
    with pytest.raises(ValueError, match="one seed or 3, not 2"):
        env.reset(seed=[1, 2])


@pytest.mark.parametrize("kind", [DuelEnv, DuelVectorEnv])
def test_the_options_of_a_reset_hold_from_then_on(kind: type[DuelEnv]) -> None:
    options: dict[str, Any] = {"foe": "ace", "arena": "small", "settings": {"hits": 2}}
    changed, made = kind(generated_arenas=1), kind(**options)
    changed.reset(options=options)
    for bad, cause in [
        ({"fo": "ace"}, "'fo' is no option"),
        ({"foe": "nobody"}, "nobody"),
        ({"observation": ["pose"]}, "cannot change what is observed"),
    ]:
        with pytest.raises(ValueError, match=cause):
            changed.reset(options=bad)  # type: ignore[arg-type]
    for env in (changed, made):
        env.reset(seed=1)
        for _ in range(50):
            env.step(np.zeros(env.action_space.shape or (), np.float32))
    assert changed.batch.tanks() == made.batch.tanks()
    assert changed.batch.tanks()[1].hits_left == 2


@pytest.mark.parametrize("make", ["make", "make_vec"])
@pytest.mark.parametrize("option", ["foe='nobody'", "nobody=1", "render_mode='nobody'"])
def test_a_bad_option_prints_one_traceback(make: str, option: str) -> None:
    program = f"import gymnasium, tankwars; gymnasium.{make}('{DUEL}', {option})"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stderr.count("Traceback") == 1
    assert "nobody" in result.stderr.splitlines()[-1]

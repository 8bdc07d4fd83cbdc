"""The parallel environment, with or without PettingZoo."""

import copy
import pickle
from typing import Any

import numpy as np
import pytest

import tankwars
from tankwars.parallel import BattleEnv, parallel_env

FIRE = np.array([0.6, 0.4, 0.5, 0], np.float32)


def play(env: BattleEnv) -> list[Any]:
    steps = []
    while env.agents:
        steps.append(env.step(dict.fromkeys(env.agents, FIRE)))
    return steps


def test_destroyed_tanks_leave_and_the_rest_is_the_batch() -> None:
    crews = [None, "veteran", tankwars.Build("heavy")]
    options: dict[str, Any] = {"team_size": [2, 3, 1], "arena": "small", "settings": {"hits": 2}}
    env = parallel_env(crews, rewards={"loss": -3}, **options)
    batch = tankwars.Batch(1, crews, unit_actions=True, rewards={"loss": -3}, **options)
    assert env.possible_agents == ["team0_0", "team0_1", "team2_0"]
    left_early = 0
    for seed in range(4):
        observations, infos = env.reset(seed=seed)
        batch.reset([seed])
        assert list(observations) == list(infos) == env.agents == env.possible_agents
        while before := list(env.agents):
            results = env.step(dict.fromkeys(env.possible_agents, FIRE))
            step = batch.step(np.tile(FIRE, (1, 3, 1)))
            assert all(list(result) == before for result in results)
            observations, rewards, terminated, truncated, _ = results
            for agent in before:
                seat = env.possible_agents.index(agent)
                early = not step.alive[0, seat] and not step.terminated[0]
                assert np.array_equal(observations[agent], step.observations[0, seat])
                assert observations[agent] in env.observation_space(agent)
                assert rewards[agent] == pytest.approx(step.rewards[0, seat] - 3 * early)
                assert terminated[agent] == (early or step.terminated[0])
                assert (agent in env.agents) != (terminated[agent] or truncated[agent])
                left_early += early
            assert env.state() in env.state_space
        assert env.step({}) == ({}, {}, {}, {}, {})
    assert left_early > 3
    env.reset()
    assert env.batch.tanks()[5].hits_left > env.batch.tanks()[0].hits_left


def test_a_hill_is_won_and_time_runs_out() -> None:
    def stand(*_: object) -> tankwars.Decision:
        return tankwars.Decision(trigger=tankwars.Trigger.HOLD)

    rules: dict[str, int | str] = {"zone": "hill", "hill_steps": 20, "hits": 1000}
    env = parallel_env([None, "veteran"], team_size=[2, 1], settings=rules)
    env.reset(seed=1)
    _, rewards, terminated, _, infos = play(env)[-1]
    assert infos["team0_1"] == {"winner": 1, "ending": tankwars.Ending.HILL}
    assert all(terminated.values())
    assert rewards["team0_1"] <= -1

    env = parallel_env([None, stand], max_episode_steps=5)
    env.reset(seed=1)
    steps = play(env)
    assert len(steps) == 5
    assert steps[-1][2:4] == ({"team0_0": False}, {"team0_0": True})


def test_a_seed_decides_later_episodes_of_copies_too() -> None:
    envs = [
        parallel_env(team_size=[1, 2], max_episode_steps=30, observation=["pose"]) for _ in range(2)
    ]
    for env in envs:
        first, _ = env.reset(seed=5)
        env.step(dict.fromkeys(env.agents, FIRE))
    envs += [copy.deepcopy(envs[0]), pickle.loads(pickle.dumps(envs[0]))]
    stories = [(play(env), env.reset()[0]) for env in envs]
    for story in stories[1:]:
        np.testing.assert_equal(story, stories[0])
    assert not np.array_equal(stories[0][1]["team0_0"], first["team0_0"])


def test_bad_actions_move_nothing() -> None:
    env = parallel_env()
    with pytest.raises(ValueError, match="reset the environment"):
        env.step({})
    env.reset(seed=1)
    state = env.batch.save()
    bad: list[tuple[Any, str]] = [
        ({"team0_0": FIRE}, "no action for team1_0"),
        ({"red": FIRE}, "'red' is no agent"),
        ({"team0_0": FIRE, "team1_0": [1, 2]}, "action of team1_0 must have the shape"),
        ({"team0_0": FIRE, "team1_0": FIRE * np.nan}, "NaN"),
    ]
    for actions, words in bad:
        with pytest.raises(ValueError, match=words):
            env.step(actions)
    assert env.batch.save() == state

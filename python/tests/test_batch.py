import sys
import threading

import numpy as np
import pytest

import tankwars
from tankwars import Batch, Decision, Senses

SHORT = {"hits": 2, "battle_steps": 400}
ACTION = (0.4, 0.3, 0.05, 0.0)


def circler(senses: Senses, memory: np.ndarray) -> Decision:
    assert memory[0] == senses.step
    memory[0] += 1
    return Decision(*ACTION[:3])


def actions_for(batch: Batch) -> np.ndarray:
    return np.tile(np.array(ACTION, np.float32), (batch.slots, batch.seats, 1))


def test_slots_play_the_matches_of_battle() -> None:
    wanted = tankwars.battle([circler, "ace"], matches=20, arena="small", seed=7, settings=SHORT)
    batch = Batch(20, [None, "ace"], arena="small", settings=SHORT)
    batch.reset(seed=7)
    steps, winners = np.zeros(20, int), np.zeros(20, int)
    for number in range(1, 401):
        step = batch.step(actions_for(batch))
        first = (step.terminated | step.truncated) & (steps == 0)
        steps[first], winners[first] = number, step.winners[first]
    assert len(set(steps)) > 5
    assert steps.tolist() == wanted.steps.tolist()
    assert winners.tolist() == wanted.winners.tolist()


def test_teams_and_self_play_come_in_arrays() -> None:
    batch = Batch(3, [None, None], team_size=2, observation=["pose", "others", "health"])
    batch.reset()
    step = batch.step(actions_for(batch))
    assert step.observations.shape == (3, 4, 4 + 3 * 21 + 4)
    assert step.alive.all()
    tanks = batch.tanks(2)
    assert [tank.team for tank in tanks] == [0, 0, 1, 1]
    poses = [[tank.x, tank.y, tank.heading, tank.turret] for tank in tanks]
    assert step.observations[2, :, batch.parts["pose"]].tolist() == poses
    others = step.observations[2, 1, batch.parts["others"]].reshape(3, 21)
    assert others[:, 0].tolist() == [0, 1, 1]
    assert others[:, 2:6].tolist() == [poses[0], *poses[2:]]


def test_a_python_crew_can_take_a_seat() -> None:
    mine, theirs = (Batch(2, [None, foe], settings={"battle_steps": 9}) for foe in (None, circler))
    for batch in (mine, theirs):
        batch.reset()
        for _ in range(25):
            batch.step(actions_for(batch))
    assert [tank[:5] for tank in mine.tanks(1)] == [tank[:5] for tank in theirs.tanks(1)]


@pytest.mark.parametrize("reuse", [True, False])
def test_arrays_are_reused_only_if_asked(reuse: bool) -> None:
    batch = Batch(2, reuse=reuse)
    first = batch.reset().observations
    assert np.shares_memory(first, batch.step(actions_for(batch)).observations) == reuse


def test_bad_actions_name_their_cause_and_move_nothing() -> None:
    batch = Batch(3)
    with pytest.raises(tankwars.Error, match="reset"):
        batch.step(actions_for(batch))
    batch.reset()
    before = batch.tanks()
    with pytest.raises(ValueError, match=r"shape \(3, 1, 4\), not \(3, 4\)"):
        batch.step(np.zeros((3, 4)))
    with pytest.raises(TypeError, match="real numbers, not complex128"):
        batch.step(np.zeros((3, 1, 4), complex))
    actions = actions_for(batch)
    actions[2, 0, 2] = np.nan
    with pytest.raises(tankwars.Error, match="turret rate of seat 0 in slot 2 is NaN"):
        batch.step(actions)
    assert batch.tanks() == before
    batch.step(np.broadcast_to(np.array(ACTION, np.float32), batch.action_shape))
    assert batch.tanks() != before
    with pytest.raises(IndexError, match="no slot 3"):
        batch.tanks(3)
    batch.close()
    with pytest.raises(ValueError, match="closed"):
        batch.reset()


@pytest.mark.parametrize(
    ("options", "kind", "cause"),
    [
        ({"slots": -1}, ValueError, "slots must not be negative"),
        ({"slots": 2.0}, TypeError, "slots must be an integer"),
        ({"slots": 10**6}, tankwars.Error, "slots must be from 1 to 16384"),
        ({"crews": "ace"}, TypeError, "crews must be a list"),
        ({"crews": [None, 3]}, TypeError, "string or a path, not int"),
        ({"crews": [None, "nobody"]}, tankwars.Error, "nobody"),
        ({"observation": "vision"}, TypeError, "not one string"),
        ({"rewards": {"glory": 1}}, ValueError, "'glory' is no reward"),
        ({"settings": {"hits": 0}}, tankwars.Error, "hits"),
        ({"arena": "a\0b"}, ValueError, "NUL"),
    ],
)
def test_bad_options_name_their_cause(
    options: dict[str, object], kind: type[Exception], cause: str
) -> None:
    with pytest.raises(kind, match=cause):
        Batch(**{"slots": 2, **options})  # type: ignore[arg-type]


def test_a_batch_in_use_refuses_a_second_user() -> None:
    def meddler(senses: Senses, memory: np.ndarray) -> Decision:
        batch.close()
        return Decision()

    batch = Batch(1, [None, meddler])
    batch.reset()
    with pytest.raises(RuntimeError, match="in use"):
        batch.step(actions_for(batch))


def test_a_step_releases_the_gil() -> None:
    batch = Batch(4096, threads=1)
    batch.reset()
    actions, go, ran = actions_for(batch), threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: ran.set() if go.wait() else None)
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # so this thread never loses the GIL unless it lets go
    try:
        other.start()
        go.set()
        assert any(batch.step(actions) and ran.is_set() for _ in range(2000))
    finally:
        sys.setswitchinterval(interval)
        other.join()

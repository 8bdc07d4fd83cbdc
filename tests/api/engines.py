"""Replays traces through foe.so, one for each level. engines.sh runs it."""

import json
import math
import sys
from collections.abc import Sequence
from ctypes import CDLL, Array, c_float
from pathlib import Path

STATE, FACTS, ORDERS, WALL, TANK, SHELL, RAY, RULES = range(8)
DISTANCES, PROXIMITY_RANGE, VISION_RANGE = 13, 10, 11
foe = CDLL("./foe.so")


def floats(numbers: Sequence[float]) -> "Array[c_float]":
    return (c_float * len(numbers))(*numbers)


def blank(array: int, count: int = 1) -> "Array[c_float]":
    return floats([0] * count * foe.TankWarsSize(array))


def replay(level: int, trace: Path) -> None:
    states: dict[int, Array[c_float]] = {}
    orders, rules = blank(ORDERS), blank(RULES)
    foe.TankWarsRules(rules)
    steps = [json.loads(line) for line in trace.read_text().splitlines()]
    walls = floats(steps[0]["walls"])
    met = different = sightings = mistaken = 0
    for number, step in enumerate(steps):
        first = step["seat"] not in states
        if first:
            states[step["seat"]] = blank(STATE)
            assert foe.TankWarsReset(states[step["seat"]], level)
        state = states[step["seat"]]
        facts, tanks, shells, noise = (
            floats(step[k]) for k in ("facts", "tanks", "shells", "noise")
        )
        assert not step["zone"] or foe.TankWarsTellZone(state, *map(c_float, step["zone"]))
        assert not step["build"] or foe.TankWarsTellEnemy(state, floats(step["build"]))
        assert foe.TankWarsOnTarget(facts) == step["on_target"]
        assert foe.TankWarsAct(
            state, facts, tanks, len(tanks) // 4, shells, len(shells) // 5, noise, orders
        )
        assert bytes(orders) == bytes(floats(step["orders"])), f"{trace}:{number + 1}"
        if first:  # in which the game has cast no rays
            continue
        enemy = foe.TankWarsLook(facts, walls, len(walls) // 4, tanks, len(tanks) // 4)
        sightings += enemy >= 0
        mistaken += enemy >= 0 and enemy != step["in_sight"]
        for ray, (own, game) in enumerate(
            zip(facts[DISTANCES:], step["facts"][DISTANCES:], strict=True)
        ):
            reach = rules[PROXIMITY_RANGE if ray < 6 else VISION_RANGE]
            met += min(own, game) < reach
            different += abs(own - min(game, reach)) > 0.01
    print(
        f"Python: {len(steps)} orders; {different} of {met} rays and "
        f"{mistaken} of {sightings} enemies in sight differ"
    )
    # A ray may graze a corner, or meet a tank that the same step then destroys.
    assert different < met / 100
    assert mistaken < sightings / 100


def check_rays() -> None:
    facts, rays = blank(FACTS), blank(RAY, 12)
    facts[0:2] = [20, 40]
    foe.TankWarsRays(facts, rays)
    assert rays[10:14] == [23, 42, 1, 0]
    assert rays[55:57] == [20, 39]
    ray = floats([0, 0, 1, 0, 30])
    foe.TankWarsBounce(ray, c_float(10), c_float(1), c_float(1))
    assert list(ray) == list(floats([9.95, 0, 0, 1, 20]))


def check_refusals(levels: int) -> None:
    state, facts, orders = blank(STATE), blank(FACTS), blank(ORDERS)
    many, bad = blank(SHELL, 1025), floats([math.nan] * len(facts))
    assert foe.TankWarsReset(state, 0)
    assert foe.TankWarsAct(state, facts, many, 1024, many, 1024, None, orders)
    before = bytes(state), bytes(orders)
    for arguments in (
        (facts, many, 1025, None, 0, None),
        (facts, None, 0, many, 1025, None),
        (facts, many, -1, None, 0, None),
        (facts, None, 0, many, -1, None),
        (bad, None, 0, None, 0, None),
        (facts, bad, 1, None, 0, None),
        (facts, None, 0, bad, 1, None),
        (facts, None, 0, None, 0, bad),
    ):
        assert not foe.TankWarsAct(state, *arguments, orders)
    assert not foe.TankWarsTellEnemy(state, bad)
    assert not foe.TankWarsTellZone(state, c_float(0), c_float(0), c_float(math.inf))
    assert not foe.TankWarsReset(state, levels)
    assert not foe.TankWarsReset(state, -1)
    assert (bytes(state), bytes(orders)) == before


traces = sys.argv[1:]
assert foe.TankWarsVersion() == 1
assert foe.TankWarsSelfTest()
assert foe.TankWarsLevels() == len(traces)
assert [foe.TankWarsSize(array) for array in (-1, *range(1, 9))] == [0, 25, 5, 4, 4, 5, 5, 14, 0]
for index, name in enumerate(traces):
    replay(index, Path(name))
check_rays()
check_refusals(len(traces))

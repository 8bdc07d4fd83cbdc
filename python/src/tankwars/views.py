"""What a tank is and senses. include/tankwars/crew.h gives the units."""

import enum
from typing import NamedTuple

from ._library import TwSenses, TwTankView


class Shell(NamedTuple):
    x: float
    y: float
    dx: float
    dy: float


class Tank(NamedTuple):
    """A tank between two steps. x runs east and y north; angle a points along (cos a, -sin a)."""

    team: int
    x: float
    y: float
    heading: float
    turret: float
    left_motor: float
    right_motor: float
    turret_rate: float
    collided: bool
    steering: float
    aiming: float
    hits_left: int
    reload: int
    shots: int
    hits_dealt: int
    kills: int
    was_hit: bool
    shells: tuple[Shell, ...]
    """Those that are flying."""


class Senses(NamedTuple):
    """What a Python crew is given. Each list has six readings, from left to right."""

    step: int
    tank: Tank
    proximity: list[float]
    vision: list[float]
    vision_noise: list[float]
    driver_cues: list[float]
    gunner_cues: list[float]


class Trigger(enum.IntEnum):
    AUTO = 0
    """Fires when vision[2] or vision[3] meets an enemy."""
    FIRE = 1
    HOLD = 2


class Decision(NamedTuple):
    """Motors run from -0.2 to 0.4, and the turret turns up to 0.1 radians a step, clockwise."""

    left_motor: float = 0.0
    right_motor: float = 0.0
    turret_rate: float = 0.0
    trigger: Trigger = Trigger.AUTO


def tank_of(view: TwTankView) -> Tank:
    shells = tuple(Shell(s.x, s.y, s.dx, s.dy) for s in view.shells if s.flying)
    return Tank._make([*(getattr(view, name) for name in Tank._fields[:-1]), shells])


def senses_of(senses: TwSenses) -> Senses:
    return Senses(
        senses.step,
        tank_of(senses.self[0]),
        senses.proximity[:],
        senses.vision[:],
        senses.vision_noise[:],
        senses.driver_cues[:],
        senses.gunner_cues[:],
    )

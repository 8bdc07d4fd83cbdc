"""What a tank is and senses. include/tankwars/crew.h gives the units."""

import enum
from collections.abc import Sequence
from typing import NamedTuple

from ._library import CData, ffi, lib, names_of
from .builds import Body, body_of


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
    health: float = 0.0
    """The damage that it can still take. `hits_left` is this, rounded up."""
    held: int = 0
    """Its team's score: the steps in which that alone has held the hill."""
    body: Body | None = None
    """None in a classic fight."""


class Zone(NamedTuple):
    """The circle as it is now. A tank is in it if its centre is."""

    kind: str
    """Either "ring" or "hill"."""
    x: float
    y: float
    radius: float
    holder: int
    """The team that alone is on the hill; else -1."""
    goal: int
    """The score that wins a hill at once."""


ZONE_NAMES = names_of("TwZoneKind", "TW_ZONE_")


class Ending(enum.IntEnum):
    NOT_YET = lib.TW_ENDING_NOT_YET
    DESTRUCTION = lib.TW_ENDING_DESTRUCTION
    TIME = lib.TW_ENDING_TIME
    HILL = lib.TW_ENDING_HILL


class Senses(NamedTuple):
    """What a Python crew is given. The rays and the cues are six each, from left to right."""

    step: int
    tank: Tank
    proximity: list[float]
    vision: list[float]
    vision_noise: list[float]
    driver_cues: list[float]
    gunner_cues: list[float]
    zone_sense: Sequence[float] = (0.0,) * 6
    """This and the next are the parts of an observation that have these names."""
    foe_sense: Sequence[float] = (0.0,) * 10


class Trigger(enum.IntEnum):
    AUTO = lib.TW_TRIGGER_AUTO
    """Fires when vision[2] or vision[3] meets an enemy within the gun's reach."""
    FIRE = lib.TW_TRIGGER_FIRE
    HOLD = lib.TW_TRIGGER_HOLD


class Decision(NamedTuple):
    """Motors run from -0.2 to 0.4, and the turret turns up to 0.1 radians a step, clockwise."""

    left_motor: float = 0.0
    right_motor: float = 0.0
    turret_rate: float = 0.0
    trigger: Trigger = Trigger.AUTO


def tank_of(view: CData) -> Tank:
    shells = tuple(Shell(s.x, s.y, s.dx, s.dy) for s in view.shells if s.flying)
    plain = {name: getattr(view, name) for name in Tank._fields if name not in ("shells", "body")}
    return Tank(**plain, shells=shells, body=body_of(view.body) if view.body.hull else None)


def zone_of(view: CData) -> Zone:
    return Zone(ZONE_NAMES[view.kind], view.x, view.y, view.radius, view.holder, view.goal)


def senses_of(senses: CData) -> Senses:
    rays = (getattr(senses, name) for name in Senses._fields[2:])
    return Senses(senses.step, tank_of(senses.self), *(ffi.unpack(ray, len(ray)) for ray in rays))

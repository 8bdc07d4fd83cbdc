"""The tank that a crew brings to a battle. include/tankwars/crew.h gives the limits."""

import dataclasses
import numbers
from typing import NamedTuple, TypedDict

import numpy as np

from ._arguments import struct, text, whole
from ._library import CData, string_of


@dataclasses.dataclass(frozen=True)
class Build:
    """A hull and a gun, and the settings that replace their numbers; 0 leaves the part's own.

    A tank with numbers of its own is custom: it can battle, but is never rated.
    """

    hull: str = "medium"
    gun: str = "cannon"
    hull_speed: float = 0.0
    hull_armour: float = 0.0
    gun_reload: float = 0.0
    shell_speed: float = 0.0
    shell_damage: float = 0.0
    shell_reach: float = 0.0
    shell_bounces: int = 0


class BuildChanges(TypedDict, total=False):
    """The fields of a Build, as keyword arguments."""

    hull: str
    gun: str
    hull_speed: float
    hull_armour: float
    gun_reload: float
    shell_speed: float
    shell_damage: float
    shell_reach: float
    shell_bounces: int


class Body(NamedTuple):
    """What a build comes to under the rules of a battle."""

    hull: str
    gun: str
    custom: bool
    speed: float
    """What its motors are multiplied by."""
    armour: float
    """The damage that destroys it."""
    reload: int
    """Steps from one shot to the next."""
    shell_speed: float
    """Units a step."""
    damage: float
    reach: float
    """How far a shell flies; 0 is until it strikes."""
    bounces: int


_NUMBERS = [field.name for field in dataclasses.fields(Build) if field.type is float]


def definition_of(build: Build) -> CData:
    if not isinstance(build, Build):
        raise TypeError(f"build must be a tankwars.Build, not {type(build).__name__}")
    for name in _NUMBERS:
        if not isinstance(value := getattr(build, name), numbers.Real):
            raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    return struct(
        "TwBuildDef",
        hull=text("hull", build.hull),
        gun=text("gun", build.gun),
        shell_bounces=whole("shell_bounces", build.shell_bounces),
        **{name: getattr(build, name) for name in _NUMBERS},
    )


def build_of(definition: CData) -> Build:
    # The shortest digits that give the same float32, so that a 0.7 that was set reads as 0.7.
    own = {name: float(str(np.float32(getattr(definition, name)))) for name in _NUMBERS}
    hull, gun = string_of(definition.hull), string_of(definition.gun)
    return Build(hull, gun, shell_bounces=definition.shell_bounces, **own)


def body_of(view: CData) -> Body:
    rest = (getattr(view, name) for name in Body._fields[2:])
    return Body._make([string_of(view.hull), string_of(view.gun), *rest])

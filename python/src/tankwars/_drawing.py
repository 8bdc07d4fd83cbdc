"""A plan of one fight."""

import math
from collections.abc import Sequence

import numpy as np
from gymnasium.error import DependencyNotInstalled
from numpy.typing import NDArray

from .views import Tank, Zone

try:
    from PIL import Image, ImageDraw
except ImportError as missing:
    raise DependencyNotInstalled("drawing needs Pillow: pip install pillow") from missing

_GROUND, _WALL, _GUN, _SHELL, _WRECK = "#14181f", "#9aa5b5", "#f2f4f7", "#ffe08a", "#3a404a"
_TEAMS = ("#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#f0e442", "#0072b2", "#d55e00", "#999999")
_HULL = ((3, 2), (3, -2), (-3, -2), (-3, 2))
_RING, _OUTSIDE, _HILL = "#ff6b5e", "#34191c", "#c8cfda"

# All hulls have one size. A scout is drawn as an arrowhead, and a heavy one with a plated rim.
_ARROWHEAD = ((3, 0), (0, -2), (-3, -2), (-2, 0), (-3, 2), (0, 2))
_BARRELS: dict[str, list[Sequence[tuple[float, float]]]] = {
    "cannon": [((0, 0), (5, 0))],
    "long": [((0, 0), (8, 0))],
    "scatter": [((0, 0), (4, 1.4)), ((0, 0), (4, 0)), ((0, 0), (4, -1.4))],
    "bouncer": [((0, 0), (4, 0)), ((5.2, 1.3), (4, 0), (5.2, -1.3))],
}


def draw(
    walls: NDArray[np.float32], tanks: Sequence[Tank], zone: Zone | None, width: int
) -> NDArray[np.uint8]:
    """The picture is square, so that frames have one size in arenas of any shape."""
    across, up = float(walls[:, 0].max()), float(walls[:, 1].max())
    scale = 0.98 * width / max(across, up)
    image = Image.new("RGB", (width, width), _GROUND)
    pen = ImageDraw.Draw(image)
    stroke = max(1, round(0.6 * scale))

    def pixel(x: float, y: float) -> tuple[float, float]:
        return width / 2 + (x - across / 2) * scale, width / 2 - (y - up / 2) * scale

    def outline(
        tank: Tank, angle: float, points: Sequence[tuple[float, float]]
    ) -> list[tuple[float, float]]:
        dx, dy = math.cos(angle), -math.sin(angle)
        return [pixel(tank.x + a * dx - b * dy, tank.y + a * dy + b * dx) for a, b in points]

    def box(zone: Zone) -> list[tuple[float, float]]:
        x, y, radius = zone.x, zone.y, zone.radius
        return [pixel(x - radius, y + radius), pixel(x + radius, y - radius)]

    if zone and zone.kind == "ring":
        pen.rectangle([pixel(0, up), pixel(across, 0)], _OUTSIDE)
        pen.ellipse(box(zone), _GROUND, _RING, stroke)
    elif zone:
        rim = _HILL if zone.holder < 0 else _TEAMS[zone.holder % len(_TEAMS)]
        pen.ellipse(box(zone), None, rim, stroke)
        for row, (team, held) in enumerate({tank.team: tank.held for tank in tanks}.items()):
            if held:  # a bar along the top, which is full when the team has won
                top, colour = row * 2 * stroke, _TEAMS[team % len(_TEAMS)]
                pen.rectangle((0, top, width * held / zone.goal, top + stroke), colour)
    for x1, y1, x2, y2 in walls.tolist():
        pen.line([pixel(x1, y1), pixel(x2, y2)], _WALL, stroke)
    for tank in tanks:
        alive = tank.body is None or tank.hits_left > 0
        hull, gun = (tank.body.hull, tank.body.gun) if tank.body else ("medium", "cannon")
        colour = _TEAMS[tank.team % len(_TEAMS)] if alive else _WRECK
        corners = outline(tank, tank.heading, _ARROWHEAD if hull == "scout" else _HULL)
        pen.polygon(corners, colour)
        if alive and hull == "heavy":
            pen.line([*corners, *corners[:2]], _WALL, 2 * stroke, "curve")
        for barrel in _BARRELS.get(gun, _BARRELS["cannon"]) if alive else ():
            pen.line(outline(tank, tank.turret, barrel), _GUN, stroke)
        for x, y, dx, dy in tank.shells:
            pen.line([pixel(x - dx, y - dy), pixel(x + dx, y + dy)], _SHELL, stroke)
    return np.array(image)

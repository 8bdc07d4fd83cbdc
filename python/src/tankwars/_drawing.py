"""A plan of one fight."""

import math
from collections.abc import Sequence

import numpy as np
from gymnasium.error import DependencyNotInstalled
from numpy.typing import NDArray

from .views import Tank

try:
    from PIL import Image, ImageDraw
except ImportError as missing:
    raise DependencyNotInstalled("drawing needs Pillow: pip install pillow") from missing

_GROUND, _WALL, _GUN, _SHELL, _WRECK = "#14181f", "#9aa5b5", "#f2f4f7", "#ffe08a", "#3a404a"
_TEAMS = ("#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#f0e442", "#0072b2", "#d55e00", "#999999")
_HULL = ((3, 2), (3, -2), (-3, -2), (-3, 2))
_BARREL = ((0, 0), (5, 0))


def draw(
    walls: NDArray[np.float32], tanks: Sequence[Tank], classic: bool, width: int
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
        tank: Tank, angle: float, points: Sequence[tuple[int, int]]
    ) -> list[tuple[float, float]]:
        dx, dy = math.cos(angle), -math.sin(angle)
        return [pixel(tank.x + a * dx - b * dy, tank.y + a * dy + b * dx) for a, b in points]

    for x1, y1, x2, y2 in walls.tolist():
        pen.line([pixel(x1, y1), pixel(x2, y2)], _WALL, stroke)
    for tank in tanks:
        alive = classic or tank.hits_left > 0
        colour = _TEAMS[tank.team % len(_TEAMS)] if alive else _WRECK
        pen.polygon(outline(tank, tank.heading, _HULL), colour)
        if alive:
            pen.line(outline(tank, tank.turret, _BARREL), _GUN, stroke)
        for x, y, dx, dy in tank.shells:
            pen.line([pixel(x - dx, y - dy), pixel(x + dx, y + dy)], _SHELL, stroke)
    return np.array(image)

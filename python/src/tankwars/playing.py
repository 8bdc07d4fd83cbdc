"""A person against a crew, in the game's window."""

import contextlib
from typing import NamedTuple

import numpy as np

from ._arguments import Name, Settings
from ._watching import WindowClosed
from .batch import Batch
from .builds import Build
from .crew import CrewLike, crew_of


class Tally(NamedTuple):
    """The person's duels that were fought to their end."""

    won: int
    drawn: int
    lost: int


def play(
    crew: CrewLike,
    *,
    build: Build | None = None,
    arena: Name = "maze",
    settings: Settings | None = None,
    seed: int = 1,
) -> Tally:
    """You drive a tank of that `build` against the crew, until you close the window."""
    if not isinstance(build, Build | None):
        raise TypeError(f"build must be a tankwars.Build, not {type(build).__name__}")
    winners: list[int] = []
    with Batch(1, [build, crew_of(crew)], arena=arena, settings=settings) as batch:
        batch.reset(seed)
        batch.open_window(person=0)
        overruled = np.zeros(batch.action_shape, np.float32)
        with contextlib.suppress(WindowClosed):
            while True:
                step = batch.step(overruled)
                if step.terminated[0] or step.truncated[0]:
                    winners.append(int(step.winners[0]))
    return Tally(winners.count(0), winners.count(-1), winners.count(1))

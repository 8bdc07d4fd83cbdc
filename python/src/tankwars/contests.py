"""Battles, tournaments and exams, with the figures of the commands of those names."""

import os
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._arguments import Name, Settings, pointer, settings_fields, struct, text, whole
from ._calls import call_interruptibly
from ._library import CData, dtype_of, lib
from .crew import Crew, CrewLike, crew_of, crews_fields, crews_of

# The library refuses more before it writes anything.
_MOST_MATCHES, _MOST_TANKS = lib.TW_MAX_BATTLES_PLAYED, lib.TW_MAX_FIGHT_TANKS


class Battles(NamedTuple):
    wins: NDArray[np.int64]
    """For each crew."""
    winners: NDArray[np.int32]
    """For each battle: the number of a crew, or -1 for a draw."""
    steps: NDArray[np.int32]
    hits_left: NDArray[np.int32]
    """This and the next four are by battle and tank."""
    shots: NDArray[np.int32]
    hits_dealt: NDArray[np.int32]
    kills: NDArray[np.int32]
    held: NDArray[np.int32]
    """The steps in which the tank's team alone held the hill."""
    endings: NDArray[np.int32]
    """For each battle: an Ending."""
    hit_range: NDArray[np.float64]
    """For each crew: the mean distance between the tanks when its hits landed; NaN with none."""
    banked: NDArray[np.float64]
    """For each crew: the share of its hits that had bounced; NaN with none."""


def _mean_over_hits(tanks: NDArray[np.void], figure: str, crews: int) -> NDArray[np.float64]:
    hits = tanks["hits_dealt"].astype(np.float64)
    sums = np.nansum(tanks[figure] * hits, axis=0).reshape(crews, -1).sum(axis=1)
    counts = hits.sum(axis=0).reshape(crews, -1).sum(axis=1)
    means: NDArray[np.float64] = sums / np.where(counts > 0, counts, np.nan)
    return means


def _battles_of(
    crews: Sequence[Crew | None],
    team_size: int,
    arena: Name,
    generated_arenas: int,
    seed: int,
    settings: Settings | None,
) -> CData:
    return struct(
        "TwFightDef",
        lib.tw_default_fight_def(),
        kind=lib.TW_FIGHT_BATTLE,
        team_size=whole("team_size", team_size),
        arena=text("arena", arena),
        generated_arenas=whole("generated_arenas", generated_arenas),
        seed=whole("seed", seed, 64),
        **crews_fields(crews),
        **settings_fields(settings),
    )


def battle(
    crews: Sequence[CrewLike],
    *,
    matches: int = 100,
    team_size: int = 1,
    arena: Name = "maze",
    generated_arenas: int = 0,
    seed: int = 1,
    settings: Settings | None = None,
    replay: Name | None = None,
    replace: bool = False,
    threads: int = 0,
) -> Battles:
    """Plays the battles of `tankwars battle`.

    Each crew brings its own build. A setting such as {"hull": "heavy"} is a rule for all tanks.
    With `generated_arenas`, the matches take so many arenas of the seed in turn. `replay` is a
    ".twr" file for the first battle, which must be new unless `replace` is set.
    """
    opened = crews_of(crews)
    definition = _battles_of(opened, team_size, arena, generated_arenas, seed, settings)
    rows = min(whole("matches", matches), _MOST_MATCHES)
    cores = whole("threads", threads)
    results = np.empty(rows, dtype_of("TwBattleResult"))
    tanks = np.empty((rows, min(len(opened) * team_size, _MOST_TANKS)), dtype_of("TwTankResult"))

    def rows_from(first: int) -> tuple[CData, CData]:
        return pointer("TwBattleResult", results[first:]), pointer("TwTankResult", tanks[first:])

    def play_from(first: int) -> None:
        definition.number = first
        call_interruptibly(
            lib.tw_fight_play_battles, definition, matches - first, cores, *rows_from(first)
        )

    if replay is None or not 1 <= matches <= _MOST_MATCHES:
        play_from(0)
    else:  # a policy may not play a battle twice alike, so the first is the one that is recorded
        path = text("replay", replay)
        call_interruptibly(
            lib.tw_fight_record_battle, definition, path, bool(replace), *rows_from(0)
        )
        try:
            if matches > 1:
                play_from(1)
        except BaseException:
            if not replace:  # or the same call would be refused next time
                os.remove(path)
            raise
    winners = results["winner"]
    counts = ("hits_left", "shots", "hits_dealt", "kills", "held")
    return Battles(
        wins=np.bincount(winners[winners >= 0], minlength=len(opened)),
        winners=winners,
        steps=results["steps"].view(np.int32),
        endings=results["ending"],
        hit_range=_mean_over_hits(tanks, "hit_range", len(opened)),
        banked=_mean_over_hits(tanks, "banked", len(opened)),
        **{name: tanks[name].view(np.int32) for name in counts},
    )


class Tournament(NamedTuple):
    ranking: NDArray[np.intp]
    """The numbers of the crews, from the most points to the fewest."""
    ratings: NDArray[np.float64]
    """For each crew. They average 1500, and a lead of 400 is odds of ten to one."""
    wins: NDArray[np.int32]
    """By the winner, and then by the loser."""
    draws: NDArray[np.int32]
    """For each crew."""
    champion: int
    """The crew that won the knockout."""


def tournament(
    crews: Sequence[CrewLike],
    *,
    matches: int = 100,
    team_size: int = 1,
    arena: Name = "maze",
    generated_arenas: int = 0,
    seed: int = 1,
    settings: Settings | None = None,
    threads: int = 0,
) -> Tournament:
    """Each crew plays so many matches with each other one, as in `tankwars tournament`."""
    opened = crews_of(crews)
    definition = _battles_of(opened, team_size, arena, generated_arenas, seed, settings)
    count = min(len(opened), _MOST_TANKS)
    placings = np.empty(count, dtype_of("TwPlacing"))
    wins = np.empty((count, count), np.uint32)
    call_interruptibly(
        lib.tw_fight_play_tournament,
        definition,
        whole("matches", matches),
        whole("threads", threads),
        pointer("TwPlacing", placings),
        pointer("uint32_t", wins),
    )
    return Tournament(
        ranking=np.argsort(placings["place"]),
        ratings=placings["rating"],
        wins=wins.view(np.int32),
        draws=placings["draws"].view(np.int32),
        champion=int(np.argmax(placings["wins_knockout"])),
    )


class Mark(NamedTuple):
    """A score in one fight: its mean, its standard deviation, and the mean's standard error."""

    mean: float
    sd: float
    se: float


class Marks(NamedTuple):
    steering: Mark
    aiming: Mark
    contact: Mark


def exam(
    crew: CrewLike,
    *,
    against: CrewLike = "builtin:essay",
    fights: int = 1024,
    arena: Name = "maze",
    seed: int = 1,
    settings: Settings | None = None,
    threads: int = 0,
) -> Marks:
    """Scores a crew in classic fights, as `tankwars exam` does."""
    examined, opponent = crew_of(crew), crew_of(against)
    definition = struct(
        "TwExamineDef",
        lib.tw_default_examine_def(),
        against=opponent._handle,
        arena=text("arena", arena),
        fights=whole("fights", fights),
        seed=whole("seed", seed, 64),
        threads=whole("threads", threads),
        **settings_fields(settings),
    )
    marks = struct("TwMarks")
    call_interruptibly(lib.tw_crew_examine, examined._handle, definition, marks)
    return Marks._make(
        Mark._make(attrgetter(*Mark._fields)(getattr(marks, name))) for name in Marks._fields
    )


class BattleMarks(NamedTuple):
    wins: float
    """The share of all battles. The next two are its 95% interval."""
    wins_low: float
    wins_high: float
    rating: float
    """The veteran has 1500, and a lead of 400 is odds of ten to one."""
    hits_dealt: float
    hits_taken: float
    accuracy: float
    range: float
    moving: float
    hit_range: float
    """This and the next are as in Battles."""
    banked: float


def battle_exam(
    crew: CrewLike, *, battles: int = 64, team_size: int = 1, seed: int = 1, threads: int = 0
) -> BattleMarks:
    """Rates a crew by so many battles with each exam foe, as `tankwars exam --battles` does.

    The battles have the crew's own zone. A crew with a custom build is refused.
    """
    examined = crew_of(crew)
    definition = struct(
        "TwBattleExamineDef",
        lib.tw_default_battle_examine_def(),
        battles=whole("battles", battles),
        team_size=whole("team_size", team_size),
        seed=whole("seed", seed, 64),
        threads=whole("threads", threads),
    )
    marks = struct("TwBattleMarks")
    call_interruptibly(lib.tw_crew_examine_battles, examined._handle, definition, marks)
    return BattleMarks._make(attrgetter(*BattleMarks._fields)(marks))

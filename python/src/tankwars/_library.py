"""The declarations of include/tankwars, for ctypes. Every call releases the GIL."""

import ctypes
import sys
from ctypes import (
    CFUNCTYPE,
    POINTER,
    Structure,
    c_bool,
    c_char,
    c_char_p,
    c_double,
    c_float,
    c_int,
    c_int32,
    c_size_t,
    c_uint32,
    c_uint64,
    c_void_p,
)
from pathlib import Path
from typing import Any

CLASSIC, BATTLE = 0, 1
ACTION_SIZE = 4

_Fields = list[tuple[str, Any]]


def _each(kind: type, names: str) -> _Fields:
    return [(name, kind) for name in names.split()]


_SETTINGS: _Fields = [("settings", POINTER(c_char_p)), ("setting_count", c_size_t)]
_CREWS: _Fields = [("crews", POINTER(c_void_p)), ("crew_count", c_size_t), ("team_size", c_uint32)]


class TwError(Structure):
    _fields_ = (("message", c_char * 1024),)


class TwBuildDef(Structure):
    _fields_ = (
        *_each(c_char_p, "hull gun"),
        *_each(c_float, "hull_speed hull_armour gun_reload shell_speed shell_damage shell_reach"),
        ("shell_bounces", c_uint32),
    )


class TwBodyView(Structure):
    _fields_ = (
        *_each(c_char_p, "hull gun"),
        ("custom", c_bool),
        *_each(c_float, "speed armour"),
        ("reload", c_uint32),
        *_each(c_float, "shell_speed damage reach"),
        ("bounces", c_uint32),
    )


class TwShellView(Structure):
    _fields_ = (*_each(c_bool, "flying exploded"), *_each(c_float, "x y dx dy"))


class TwTankView(Structure):
    _fields_ = (
        ("team", c_uint32),
        *_each(c_float, "x y heading turret left_motor right_motor turret_rate"),
        ("collided", c_bool),
        *_each(c_float, "steering aiming"),
        ("shells", TwShellView * 3),
        *_each(c_uint32, "hits_left reload shots hits_dealt kills"),
        ("was_hit", c_bool),
        ("health", c_float),
        ("held", c_uint32),
        ("body", TwBodyView),
    )


class TwSenses(Structure):
    _fields_ = (
        *_each(c_uint32, "step tank"),
        ("self", POINTER(TwTankView)),
        *_each(c_float * 6, "proximity vision vision_noise driver_cues gunner_cues zone_sense"),
        ("foe_sense", c_float * 10),
    )


class TwDecision(Structure):
    _fields_ = (*_each(c_float, "left_motor right_motor turret_rate"), ("trigger", c_int))


TwCrewFunction = CFUNCTYPE(None, c_void_p, c_void_p, POINTER(TwSenses), POINTER(TwDecision))


class TwCrewDef(Structure):
    _fields_ = (
        ("decide", TwCrewFunction),
        ("context", c_void_p),
        ("memory_size", c_size_t),
    )


class TwFightDef(Structure):
    _fields_ = (
        ("kind", c_int),
        *_CREWS,
        ("arena", c_char_p),
        ("seed", c_uint64),
        ("number", c_uint32),
        *_SETTINGS,
    )


class TwZoneView(Structure):
    _fields_ = (
        ("kind", c_int),
        *_each(c_float, "x y radius"),
        ("holder", c_int32),
        ("goal", c_uint32),
    )


class TwBattleResult(Structure):
    _fields_ = (("winner", c_int32), ("steps", c_uint32), ("ending", c_int))


class TwTankResult(Structure):
    _fields_ = (
        *_each(c_uint32, "hits_left shots hits_dealt kills held"),
        *_each(c_float, "hit_range banked"),
    )


class TwWallEdge(Structure):
    _fields_ = _each(c_float, "x1 y1 x2 y2")


class TwEnvRewards(Structure):
    _fields_ = _each(c_float, "hit_dealt hit_taken win loss steering aiming hill")


class TwEnvDef(Structure):
    _fields_ = (
        ("kind", c_int),
        ("slots", c_uint32),
        *_CREWS,
        ("arena", c_char_p),
        ("generated_arenas", c_uint32),
        *_SETTINGS,
        ("max_steps", c_uint32),
        ("observation", POINTER(c_char_p)),
        ("part_count", c_size_t),
        ("unit_actions", c_bool),
        ("rewards", TwEnvRewards),
        ("threads", c_uint32),
        ("seat_builds", POINTER(TwBuildDef)),
    )


class TwEnvArrays(Structure):
    _fields_ = (
        *_each(c_void_p, "observations alive rewards terminated truncated winners"),
        *_each(c_void_p, "final_observations endings"),
    )


class TwExamineDef(Structure):
    _fields_ = (
        ("against", c_void_p),
        ("arena", c_char_p),
        ("fights", c_uint32),
        ("seed", c_uint64),
        ("threads", c_uint32),
        *_SETTINGS,
    )


class TwBattleExamineDef(Structure):
    _fields_ = (
        *_each(c_uint32, "battles team_size"),
        ("seed", c_uint64),
        ("threads", c_uint32),
    )


class TwCandidate(Structure):
    _fields_ = (
        ("crew", c_void_p),
        *_each(c_bool, "is_gunner in_playoff"),
        ("generation", c_uint32),
        *_each(c_double, "steering aiming fitness"),
    )


TwFitnessFunction = CFUNCTYPE(c_double, c_void_p, POINTER(TwCandidate))


class TwTrainingDef(Structure):
    _fields_ = (
        *_each(c_char_p, "folder recipe"),
        ("seed", c_uint64),
        *_SETTINGS,
        ("threads", c_uint32),
        ("fitness", TwFitnessFunction),
        ("fitness_context", c_void_p),
        ("fitness_name", c_char_p),
    )


class TwScorerDef(Structure):
    _fields_ = (
        ("recipe", c_char_p),
        ("stage", c_uint32),
        *_SETTINGS,
        ("seed", c_uint64),
        ("threads", c_uint32),
    )


class TwBatchDef(Structure):
    _fields_ = (
        ("genes", c_void_p),
        *_each(c_size_t, "genome_count gene_count"),
        ("generation", c_uint32),
        ("champion", c_void_p),
    )


_P = c_void_p  # any pointer

# The result, and then the arguments.
_FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "tw_version": (c_char_p,),
    "tw_crew_open": (_P, c_char_p, _P),
    "tw_crew_make": (_P, _P, _P),
    "tw_crew_clone": (_P, _P, _P),
    "tw_crew_close": (None, _P),
    "tw_crew_genes": (c_size_t, _P, _P, c_size_t),
    "tw_crew_build": (TwBuildDef, _P),
    "tw_crew_body": (TwBodyView, _P),
    "tw_crew_zone": (c_int, _P),
    "tw_crew_refit": (_P, _P, _P, _P),
    "tw_crew_save": (c_bool, _P, c_char_p, c_bool, _P),
    "tw_crew_save_run": (c_bool, _P, c_char_p, _P),
    "tw_crew_export": (c_bool, _P, c_char_p, c_char_p, c_bool, _P),
    "tw_crew_examine": (c_bool, _P, _P, _P, _P),
    "tw_crew_examine_battles": (c_bool, _P, _P, _P, _P),
    "tw_fight_play_battles": (c_bool, _P, c_uint32, c_uint32, _P, _P, _P),
    "tw_default_env_def": (TwEnvDef, c_int),
    "tw_env_open": (_P, _P, _P),
    "tw_env_close": (None, _P),
    "tw_env_seat_count": (c_uint32, _P),
    "tw_env_observation_size": (c_uint32, _P),
    "tw_env_part": (c_char_p, _P, c_uint32, _P),
    "tw_env_reset": (c_bool, _P, c_uint64, _P, _P),
    "tw_env_reset_each": (c_bool, _P, _P, _P, _P),
    "tw_env_step": (c_bool, _P, _P, _P, _P),
    "tw_env_tank": (POINTER(TwTankView), _P, c_uint32, c_uint32),
    "tw_env_edge": (POINTER(TwWallEdge), _P, c_uint32, c_uint32),
    "tw_env_zone": (POINTER(TwZoneView), _P, c_uint32),
    "tw_training_open": (_P, _P, _P),
    "tw_training_close": (None, _P),
    "tw_training_add_foe": (c_bool, _P, c_char_p, _P, _P),
    "tw_training_step": (c_bool, _P, _P),
    "tw_training_save": (c_bool, _P, _P),
    "tw_training_generations": (c_uint32, _P),
    "tw_training_length": (c_uint32, _P),
    "tw_training_champion": (_P, _P, _P),
    "tw_scorer_open": (_P, _P, _P),
    "tw_scorer_close": (None, _P),
    "tw_scorer_gene_count": (c_size_t, _P),
    "tw_scorer_score": (c_bool, _P, _P, _P, _P),
    "tw_scorer_crew": (_P, _P, _P, c_size_t, _P),
    "tw_interrupt_open": (_P,),
    "tw_interrupt_close": (None, _P),
    "tw_interrupt_heed": (None, _P),
    "tw_interrupt_set": (None, _P, c_bool),
}


def _load() -> ctypes.CDLL:
    name = "libtankwars" + {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")
    # An editable install spreads the package over two folders.
    for folder in sys.modules["tankwars"].__path__:
        if (path := Path(folder, name)).exists():
            library = ctypes.CDLL(str(path))
            for function, (result, *arguments) in _FUNCTIONS.items():
                getattr(library, function).restype = result
                getattr(library, function).argtypes = arguments
            return library
    raise ImportError(f"{name} is missing: build the package with `pip install .`")


lib = _load()

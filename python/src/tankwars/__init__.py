"""Tank Wars from Python. Importing it registers "tankwars/Duel-v0" with Gymnasium."""

import gymnasium

from . import _library
from ._calls import Error
from ._watching import WindowClosed
from .batch import Batch, Step
from .builds import Body, Build
from .contests import (
    BattleMarks,
    Battles,
    Mark,
    Marks,
    Tournament,
    battle,
    battle_exam,
    exam,
    tournament,
)
from .crew import Crew
from .playing import Tally, play
from .training import Candidate, Scorer, train
from .views import Decision, Ending, Senses, Shell, Tank, Trigger, Zone

__version__: str = _library.string_of(_library.lib.tw_version())
__all__ = [
    "Batch",
    "BattleMarks",
    "Battles",
    "Body",
    "Build",
    "Candidate",
    "Crew",
    "Decision",
    "Ending",
    "Error",
    "Mark",
    "Marks",
    "Scorer",
    "Senses",
    "Shell",
    "Step",
    "Tally",
    "Tank",
    "Tournament",
    "Trigger",
    "WindowClosed",
    "Zone",
    "battle",
    "battle_exam",
    "exam",
    "play",
    "tournament",
    "train",
]

gymnasium.register(
    "tankwars/Duel-v0",
    entry_point="tankwars.duel:DuelEnv",
    vector_entry_point="tankwars.duel:DuelVectorEnv",
)

"""Evolving crews: in a run folder, or with an optimiser of your own."""

import functools
import math
import numbers
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from tqdm.auto import tqdm

from ._arguments import Name, Settings, floats, pointer, settings_fields, struct, text, whole
from ._calls import Resource, call, call_interruptibly, callback
from ._library import CData, dtype_of, lib
from .crew import Crew, CrewLike, crew_of


class Candidate(NamedTuple):
    """What a fitness function judges. With scoring "own" it is a whole crew, and has no scores."""

    crew: Crew
    is_gunner: bool
    in_playoff: bool
    generation: int
    steering: float
    aiming: float
    fitness: float
    """By the recipe."""


Fitness = Callable[[Candidate], float]


def _callback_of(fitness: Fitness) -> object:
    def judge(_: CData, candidate: CData) -> float:
        crew = Crew._adopt(call(lib.tw_crew_clone, candidate.crew))
        value = fitness(Candidate(crew, *(getattr(candidate, n) for n in Candidate._fields[1:])))
        if not isinstance(value, numbers.Real):
            raise TypeError(f"a fitness must return a number, not {type(value).__name__}")
        return float(value)

    return callback("TwFitnessFunction", judge, lambda *_: math.nan)


def _name_of(fitness: Fitness) -> str:
    """In the letters that a run can keep."""
    if isinstance(fitness, functools.partial):
        return _name_of(fitness.func)
    name = getattr(fitness, "__name__", type(fitness).__name__).strip("<>")
    return re.sub(r"[^\w.-]", lambda odd: f"-{ord(odd[0]):x}", name, flags=re.ASCII)[:63]


def _foes_of(foes: Mapping[str, CrewLike] | None) -> dict[bytes, Crew]:
    if not isinstance(foes, Mapping | None):
        raise TypeError(f"foes must be a dict of crews by name, not {type(foes).__name__}")
    return {text("a foe's name", name): crew_of(foe) for name, foe in (foes or {}).items()}


def train(
    folder: Name,
    *,
    recipe: Name = "default",
    generations: int | None = None,
    seed: int = 1,
    settings: Settings | None = None,
    foes: Mapping[str, CrewLike] | None = None,
    fitness: Fitness | None = None,
    fitness_name: str | None = None,
    threads: int = 0,
    progress: bool = True,
) -> Crew:
    """Starts a run or goes on with one, as `tankwars train` does, and returns its champion.

    It stops when the run has `generations`, or else the recipe's number. The run is saved however
    it stops, so after Ctrl-C the same call carries on.

    `foes` join the opponents of a recipe that battles. `fitness` takes the place of the recipe's,
    and the run keeps `fitness_name`, which is the function's own name unless you give one.
    """
    opponents = _foes_of(foes)
    wanted = None if generations is None else whole("generations", generations)
    if fitness is not None:
        if not callable(fitness):
            raise TypeError(f"fitness must be a function, not {type(fitness).__name__}")
        fitness_name = fitness_name or _name_of(fitness)
    definition = struct(
        "TwTrainingDef",
        lib.tw_default_training_def(),
        folder=text("folder", folder),
        recipe=text("recipe", recipe),
        seed=whole("seed", seed, 64),
        threads=whole("threads", threads),
        fitness=None if fitness is None else _callback_of(fitness),
        fitness_name=None if fitness_name is None else text("fitness_name", fitness_name),
        **settings_fields(settings),
    )

    training = call(lib.tw_training_open, definition)
    try:
        for name, foe in opponents.items():
            call(lib.tw_training_add_foe, training, name, foe._handle)
        done = lib.tw_training_generations(training)
        end = lib.tw_training_length(training) if wanted is None else wanted
        try:
            with tqdm(initial=done, total=end, unit=" generations", disable=not progress) as bar:
                for _ in range(done, end):
                    call_interruptibly(lib.tw_training_step, training)
                    bar.update()
        finally:
            call(lib.tw_training_save, training)
        return Crew._adopt(call(lib.tw_training_champion, training))
    finally:
        lib.tw_training_close(training)


class Scorer(Resource):
    """Scores genomes on the fights of a recipe's generation `stage`, at the speed of training.

    Any finite gene is valid. Training starts them between 0 and 1, and 0.5 is a weight of zero.
    `foes` join the opponents of a recipe that battles, as in `train`.
    """

    def __init__(
        self,
        recipe: Name = "default",
        *,
        stage: int = 1,
        seed: int = 1,
        settings: Settings | None = None,
        foes: Mapping[str, CrewLike] | None = None,
        threads: int = 0,
    ) -> None:
        self._foes = _foes_of(foes)  # whose callbacks must last
        definition = struct(
            "TwScorerDef",
            lib.tw_default_scorer_def(),
            recipe=text("recipe", recipe),
            stage=whole("stage", stage),
            seed=whole("seed", seed, 64),
            threads=whole("threads", threads),
            **settings_fields(settings),
        )
        handle = call(lib.tw_scorer_open, definition)
        super().__init__(handle, lib.tw_scorer_close)
        for name, foe in self._foes.items():
            call(lib.tw_scorer_add_foe, handle, name, foe._handle)
        self.gene_count: int = lib.tw_scorer_gene_count(handle)

    def score(
        self, genomes: ArrayLike, *, generation: int = 1, champion: CrewLike | None = None
    ) -> NDArray[np.float64]:
        """A row for each genome: the driver's score and the gunner's.

        Each generation has other fights. `champion` stands where a run has its own.
        """
        return self._play(floats("genomes", genomes, (None, self.gene_count)), generation, champion)

    def measure(
        self, genomes: ArrayLike, *, generation: int = 1, champion: CrewLike | None = None
    ) -> tuple[NDArray[np.float64], NDArray[np.void]]:
        """The same scores, and each genome's style in those battles. The recipe must battle.

        The styles are a structured array, as in `styles["range"]`. scorer.h lists the fields.
        """
        genes = floats("genomes", genomes, (None, self.gene_count))
        styles = np.empty(len(genes), dtype_of("TwGenomeStyle"))
        return self._play(genes, generation, champion, pointer("TwGenomeStyle", styles)), styles

    def _play(
        self, genes: NDArray[np.float32], generation: int, champion: CrewLike | None, *styles: CData
    ) -> NDArray[np.float64]:
        function = lib.tw_scorer_measure if styles else lib.tw_scorer_score
        defender = None if champion is None else crew_of(champion)
        definition = struct(
            "TwBatchDef",
            lib.tw_default_batch_def(),
            genes=genes,
            genome_count=len(genes),
            gene_count=self.gene_count,
            generation=whole("generation", generation),
            champion=defender and defender._handle,
        )
        scores = np.empty(len(genes), dtype_of("TwGenomeScore"))
        with self._use as scorer:
            call_interruptibly(
                function, scorer, definition, pointer("TwGenomeScore", scores), *styles
            )
        return np.column_stack((scores["steering"], scores["aiming"]))

    def crew(self, genome: ArrayLike) -> Crew:
        genes = floats("genome", genome, (self.gene_count,))
        with self._use as scorer:
            return Crew._adopt(
                call(lib.tw_scorer_crew, scorer, pointer("float", genes), genes.size)
            )

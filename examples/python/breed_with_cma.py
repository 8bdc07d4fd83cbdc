"""Breeds a duellist with CMA-ES: python breed_with_cma.py FOLDER [GENERATIONS]"""

import sys

import cma
import numpy as np

import tankwars

folder = sys.argv[1]
generations = int(sys.argv[2]) if len(sys.argv) > 2 else 400

# The first stage of the recipe "fighter": short duels with the veteran. All genomes get the same
# eight, so they are spread over four arenas with walls.
settings = {"hidden": 4, "against_foes": 8, "generated_arenas": 4, "generated_density": 0.6}
scorer = tankwars.Scorer("fighter", settings=settings)
start = np.full(scorer.gene_count, 0.5)  # all weights are zero
options = {"popsize": 48, "CMA_diagonal": True, "seed": 1, "verbose": -9}
strategy = cma.CMAEvolutionStrategy(start, 0.1, options)
for generation in range(1, generations + 1):
    genomes = strategy.ask()
    points = scorer.score(genomes, generation=generation).mean(axis=1)
    strategy.tell(genomes, (-points).tolist())
    if generation % 50 == 0:
        print(f"generation {generation}: {points.mean():.0f} points")

crew = scorer.crew(strategy.mean)
for name, each in (("before", scorer.crew(start)), ("after", crew)):
    wins = tankwars.battle([each, "veteran"], matches=400).wins[0]
    print(f"{name}: rating {tankwars.battle_exam(each).rating:.0f}, beats veteran {wins} of 400")
crew.save_run(folder)
print(f"Watch it with: tankwars {folder}")

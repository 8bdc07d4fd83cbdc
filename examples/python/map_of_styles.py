"""Breeds a map of styles with MAP-Elites: python map_of_styles.py FOLDER [GENERATIONS]"""

import sys
from pathlib import Path

import numpy as np

import tankwars

folder = Path(sys.argv[1])
generations = int(sys.argv[2]) if len(sys.argv) > 2 else 100
folder.mkdir()

# Each cell keeps the best crew that fights at such a range, and drives so much.
RANGES, MOVING = [0, 30, 40, 50, 60, 70], [0, 0.2, 0.4, 0.6, 0.8]
elites: dict[tuple[int, int], tuple[float, np.ndarray]] = {}

# Every batch has the same battles, so newcomers and elites compare fairly. No range is paid.
scorer = tankwars.Scorer("fighter", settings={"hidden": 4, "against_foes": 8, "reward_range": 0})
random = np.random.default_rng(1)
genomes = random.normal(0.5, 0.2, (64, scorer.gene_count))
for _ in range(generations):
    scores, styles = scorer.measure(genomes)
    rows = np.digitize(styles["range"], RANGES[1:])
    columns = np.digitize(styles["moving"], MOVING[1:])
    for row, column, points, genome in zip(rows, columns, scores.mean(1), genomes, strict=True):
        if (row, column) not in elites or points > elites[row, column][0]:
            elites[row, column] = points, genome
    mothers, fathers = random.choice([genome for _, genome in elites.values()], (2, len(genomes)))
    towards = random.normal(0, 0.3, (len(genomes), 1)) * (fathers - mothers)
    genomes = mothers + towards + random.normal(0, 0.03, mothers.shape)

print(f"Points in {len(elites)} of {len(RANGES) * len(MOVING)} cells")
print("moving from", *(f"{share:6.0%}" for share in MOVING))
for row, least in enumerate(RANGES):
    cells = [elites.get((row, column)) for column in range(len(MOVING))]
    print(f"range {least:4}+", *(f"{cell[0]:6.0f}" if cell else "     -" for cell in cells))
for (row, column), elite in elites.items():
    name = f"range-{RANGES[row]}-moving-{100 * MOVING[column]:.0f}.crew"
    scorer.crew(elite[1]).save(folder / name)
print(f"The crews are in {folder}.")

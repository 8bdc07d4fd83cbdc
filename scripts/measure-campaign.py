#!/usr/bin/env python3
"""Measures the campaign, and prints the tables of docs/campaign-solutions.md.

FOLDER keeps the untouched tanks and the result of each breeding. After you change a bout, only
that bout is bred again. After you change the program, use a new folder.
"""

import argparse
import csv
import hashlib
import json
import shutil
import statistics
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Callable, Iterable, Optional, Sequence, TypeVar

BOUTS = sorted((Path(__file__).resolve().parent.parent / "assets" / "bouts").glob("*.ini"))
BUILDS = [
    (hull, gun)
    for gun in ("cannon", "long", "scatter", "bouncer")
    for hull in ("scout", "medium", "heavy")
]
NAMED = (
    "whippet sergeant bulwark kestrel lancer ballista ferret mastiff rhino magpie pinball snooker "
    "marshal"
).split()
MATCHES = 20
MARKS = (0, 1, 2, 3, 4, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60)  # millions of tank-steps

Build = tuple[str, str]
Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass
class Score:
    matches: int
    rounds: float  # the per cent won

    @property
    def won(self) -> bool:
        return 2 * self.matches > MATCHES


@dataclass
class Breeding:
    before: Score
    after: Score
    needed: Optional[int]  # the first of MARKS at which it won


def key_of(bout: Path, key: str) -> str:
    lines = (line.partition(" = ") for line in bout.read_text().splitlines())
    return next(value for name, _, value in lines if name == key)


def solution_of(bout: Path) -> Build:
    return key_of(bout, "hull"), key_of(bout, "gun")


def fitted(crew: object, build: Build) -> str:
    return f"{crew}+{build[0]}+{build[1]}"


@dataclass
class Bench:
    program: str
    folder: Path
    jobs: int

    def run(self, *words: object) -> Any:
        command = [self.program, *map(str, words), "--threads", "1", "--json"]
        return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)

    def each(self, work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        with ThreadPoolExecutor(self.jobs) as pool:
            return list(pool.map(work, items))

    def untouched(self, seed: int) -> Path:
        run = self.folder / f"untouched-{seed}"
        if not run.exists():
            unfinished = run.with_suffix(".unfinished")
            self.run("train", "--recipe", "fighter", "--seed", seed, "--out", unfinished)
            unfinished.rename(run)
        return run

    def play(self, crew: object, bout: Path, *options: str) -> Score:
        played = self.run("campaign", crew, bout, "--matches", MATCHES, *options)["bouts"][0]
        return Score(played["wins"], 100 * played["rounds_won"] / played["rounds"])

    def breed(self, run: Path, bout: Path, build: Build) -> Breeding:
        """Goes on with the run until the bout's budget is spent."""
        before = self.play(fitted(run, build), bout)
        # Exams take time, and change nothing that is bred.
        settings = (f"--set=hull={build[0]}", f"--set=gun={build[1]}", "--set=battle_exam_every=0")
        trained = self.run("train", "--out", run, "--bout", bout, *settings)
        start = trained["tank_steps"] - trained["new_tank_steps"]
        with (run / "history.csv").open() as history:
            spent = [int(row["tank_steps"]) - start for row in csv.DictReader(history)]

        def wins_at(mark: int) -> bool:
            generation = sum(steps <= mark * 1e6 for steps in spent)
            return (self.play(f"{run}@{generation}", bout) if mark else before).won

        after = self.play(run, bout)
        marks = (mark for mark in MARKS if after.won and mark * 1e6 <= trained["budget"])
        return Breeding(before, after, next(filter(wins_at, marks), None))

    def bred(self, bout: Path, build: Build, seed: int) -> Breeding:
        """The same for a copy of the untouched tank."""
        words = ("story", "hint", "stars")
        rules = [line for line in bout.read_text().splitlines() if not line.startswith(words)]
        digest = hashlib.sha256("\n".join(rules).encode()).hexdigest()[:12]
        kept = self.folder / f"{digest}-{build[0]}-{build[1]}-{seed}.json"
        if not kept.exists():
            with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
                run = Path(shutil.copytree(self.untouched(seed), Path(scratch) / "run"))
                kept.write_text(json.dumps(asdict(self.breed(run, bout, build))))
        data = json.loads(kept.read_text())
        return Breeding(Score(**data["before"]), Score(**data["after"]), data["needed"])


def print_head(*cells: object) -> None:
    print()
    print_row(*cells)
    print("|---|" + "--:|" * (len(cells) - 1))


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def summary(scores: Sequence[Score]) -> str:
    rounds = statistics.mean(score.rounds for score in scores)
    return f"{sum(score.won for score in scores)} ({rounds:.0f}%)"


def print_grid(title: str, rows: Iterable[tuple[str, list[Score]]]) -> None:
    print_head(title, *range(1, len(BOUTS) + 1), "Bouts won")
    for name, scores in rows:
        cells = (f"**{each.rounds:.0f}**" if each.won else f"{each.rounds:.0f}" for each in scores)
        print_row(name, *cells, sum(score.won for score in scores))


def solutions(bench: Bench, seeds: Sequence[int]) -> None:
    print_head("Bout", "Budget", "Untouched", "Parts alone", "Parts and breeding", "Needed")
    for number, bout in enumerate(BOUTS, 1):
        plain = bench.each(lambda seed: bench.play(bench.untouched(seed), bout), seeds)
        bred = bench.each(lambda seed: bench.bred(bout, solution_of(bout), seed), seeds)
        needed = sorted(each.needed for each in bred if each.needed is not None)
        print_row(
            f"{number}. {key_of(bout, 'name')}",
            key_of(bout, "budget").split()[0],
            summary(plain),
            summary([each.before for each in bred]),
            summary([each.after for each in bred]),
            f"{statistics.median(needed):g} ({needed[0]} to {needed[-1]})" if needed else "",
        )


def builds(bench: Bench, seeds: Sequence[int]) -> None:
    def row(build: Build, seed: int) -> list[Score]:
        return bench.each(lambda bout: bench.bred(bout, build, seed).after, BOUTS)

    for seed in seeds[:2]:
        print_grid(f"Seed {seed}", ((" ".join(build), row(build, seed)) for build in BUILDS))


def named(bench: Bench, _: Sequence[int]) -> None:
    def row(name: str) -> list[Score]:
        return bench.each(lambda bout: bench.play(name, bout), BOUTS)

    print_grid("Named tank", ((f"`{name}`", row(name)) for name in NAMED))


def holding_fire(bench: Bench, _: Sequence[int]) -> None:
    def row(build: Build) -> list[Score]:
        crew = fitted("idle", build)
        return bench.each(lambda bout: bench.play(crew, bout, "--hold-fire"), BOUTS)

    print_grid("Holding fire with", ((" ".join(build), row(build)) for build in BUILDS))


def main() -> None:
    tables = {each.__name__: each for each in (solutions, builds, named, holding_fire)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tables", nargs="+", choices=tables, default=list(tables))
    parser.add_argument("--seeds", nargs="+", type=int, default=list(range(101, 111)))
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    bench = Bench(arguments.program, arguments.folder, arguments.jobs)
    bench.each(bench.untouched, arguments.seeds)
    for table in arguments.tables:
        tables[table](bench, arguments.seeds)


if __name__ == "__main__":
    main()

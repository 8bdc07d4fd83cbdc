"""Times every feature on a usual input and on one ten times as large, and prints Markdown tables.

    python tests/timings/table.py build/test build/web [--only PATTERN]

The first folder is a full build with the tests, and the second the page. It needs Node.js, and a
Python with cffi, gymnasium and pillow, such as that of python/environment.yml.
"""

import argparse
import functools
import math
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


class Row(NamedTuple):
    """In both texts, {n} is the size. In `words`, {NAME} is the input that make_NAME makes."""

    title: str
    size: int
    words: str
    on_page: bool = True


TRAIN = "train --out out"
SHORT_FIGHTS = "--recipe classic --set steps=1 --set playoff_steps=1 --set exam_every=0"

COMMANDS = [
    Row("`train`, {n} generations of `fighter`", 20, TRAIN + " --recipe fighter --generations {n}"),
    Row("`train`, {n} generations of `classic`", 2, TRAIN + " --recipe classic --generations {n}"),
    Row(
        "`train`, {n} of `default` for 3 generations",
        100,
        TRAIN + " --generations 3 --set population={n}",
    ),
    Row(
        "`train`, breeding {n} for 10 generations",
        2000,
        f"{TRAIN} {SHORT_FIGHTS} --generations 10 --set population={{n}}",
    ),
    Row(
        "`train`, a generation among {n} walls",
        90,
        TRAIN + " --recipe classic --generations 1 --arena {arena}",
    ),
    Row("`train`, going on after {n} generations", 1000, "train --out {run} --generations {n}"),
    Row("`survive`, {n} steps", 4000, "survive --out out --steps {n}"),
    Row("`exam`, {n} fights", 128, "exam ace --fights {n}"),
    Row("`exam --battles` {n}", 64, "exam ace --battles {n}"),
    Row("`trace`, {n} steps", 4000, "trace essay --set steps={n}"),
    Row("`battle`, {n} duels", 200, "battle ace veteran --matches {n}"),
    Row(
        "`battle`, ten of {n} a side in `city`",
        6,
        "battle ace veteran --matches 10 --arena city --team-size {n}",
    ),
    Row(
        "`battle`, 20 duels among {n} walls", 90, "battle ace veteran --matches 20 --arena {arena}"
    ),
    Row(
        "`battle --replay`, {n} steps",
        6000,
        "battle ace veteran --matches 1 --replay out.twr --set hits=100000 --set battle_steps={n}",
    ),
    Row("`tournament` of {n}, 4 battles a pair", 6, "tournament {crews} --matches 4"),
    Row(
        "`tournament` of 6, {n} battles a pair",
        100,
        "tournament ace champion veteran dodger kestrel rhino --matches {n}",
    ),
    Row("`study`, {n} seeds", 2, "study {study} --out out"),
    Row("`persistence`, {n} fights", 32, "persistence essay --fights {n}"),
    Row("`persistence` among {n} walls", 90, "persistence essay --arena {arena}"),
    Row("`plot` as SVG, {n} generations", 1000, "plot {run} --out out.svg"),
    Row("`plot` as PNG, {n} generations", 1000, "plot {run} --out out.png --champions 2"),
    Row("`render`, a PNG of step {n}", 400, "render ace essay --out out.png --tracks --steps {n}"),
    Row("`render`, a GIF of {n} steps", 400, "render ace essay --out out.gif --steps {n}", False),
    Row(
        "`render`, a GIF of a replay of {n} a side",
        3,
        "render {replay} --out out.gif --steps 200",
        False,
    ),
    Row("`card`, after {n} generations", 1000, "card {run} --out out.png"),
    Row("`export`, after {n} generations", 1000, "export {run} --c out.h"),
    Row(
        "`export --levels`, after {n} generations of `fighter`",
        100,
        "export {fighter} --levels --c out.h",
    ),
    Row("`generate`, {n} units wide", 100, "generate --out out.ini --width {n} --height 400"),
    Row("`arenas`, checking {n} walls", 90, "arenas {arena}"),
]

WINDOW = [
    Row("Start with {n} cards, and a tenth as many runs", 50, "{data} -- start"),
    Row("Start on a run of {n} generations", 1000, "out -- start={run}"),
    Row("Open every screen, with {n} cards", 50, "{data} start settle -- tour=0"),
    Row("Open every screen, after {n} generations", 1000, "out start={run} settle -- tour=0"),
    Row("A second of every screen, with {n} cards", 50, "{data} start settle -- tour=1"),
    Row(
        "A second of every screen, after {n} generations", 1000, "out start={run} settle -- tour=1"
    ),
    Row("Open a run of {n} generations", 1000, "out start settle -- drop={run}"),
    Row("Fork a run at generation {n}", 1000, "out start={run} settle -- fork={n}"),
    Row("Quit after {n} generations", 1000, "out start={run} settle -- quit"),
    Row("Take in a backup of {n} cards", 50, "out start settle -- drop={backup}"),
    Row(
        "A tournament of {n} cards",
        6,
        "out start stock={n} go=garage settle -- press=T press=Return await=play-on",
    ),
    Row(
        "Open a replay of {n} a side, and go to its end",
        3,
        "out start settle -- drop={replay} seek=6000",
    ),
    Row("Five seconds of a replay of {n} a side", 3, "out start settle drop={replay} -- play=5"),
    Row("Open a crowd of {n} steps", 4000, "out start settle -- drop={crowd}"),
    Row(
        "Open an arena of {n} walls in the editor",
        90,
        "out start settle go=editor -- drop={arena} play=1",
    ),
    Row("Record {n} seconds as a GIF", 3, "out start settle -- press=G play={n} press=G"),
]

LIBRARY = [
    Row("`tw_env_step`, {n} steps of one slot", 100000, "one-slot {n}"),
    Row("`tw_env_step`, 1,000 steps of {n} slots", 1024, "slots {n}"),
    Row("`tw_fight_open` and `tw_fight_step`, {n} duels", 20, "fights {n}"),
    Row("A crew of your own, {n} duels", 50, "own-battles {n}"),
    Row("A crew of your own, an exam of {n} fights", 20, "own-exam {n}"),
    Row("`tw_scorer_score`, 20 batches of {n}", 48, "score {n}"),
    Row("`tw_training_step`, {n} generations", 10, "train {n}"),
    Row("Open, save and export {n} crews", 10, "store {n}"),
]

PACKAGE = [
    Row("`make`, {n} steps", 10000, "duel {n}"),
    Row("`reset` in a generated arena, {n} times", 20, "resets {n}"),
    Row("`render`, {n} pictures", 20, "pictures {n}"),
    Row("`make_vec`, 1,000 steps of {n} duels", 1024, "vector {n}"),
    Row("`Batch`, 1,000 steps of {n} battles of 3 a side", 64, "teams {n}"),
    Row("`battle`, {n} duels", 200, "battle {n}"),
    Row("A policy as a crew, {n} duels", 200, "policy {n}"),
    Row("A function as a crew, {n} duels", 5, "function {n}"),
    Row("`Scorer`, 20 batches of {n}", 48, "score {n}"),
    Row("`train` with a fitness of your own, {n} generations", 20, "fitness {n}"),
]


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def run(command: list[str], folder: Path, times_itself: bool = False) -> Cost:
    """Ends the script if the command fails."""
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as errors:
        child = subprocess.Popen(command, cwd=folder, stdout=out, stderr=errors)
        _, child.returncode, usage = os.wait4(child.pid, 0)
        out.seek(0)
        errors.seek(0)
        if child.returncode != 0:
            sys.exit(f"{shlex.join(command)} failed:\n{errors.read()}")
        seconds = float(out.read()) if times_itself else usage.ru_utime + usage.ru_stime
    return Cost(seconds, usage.ru_maxrss / 1024)


class Inputs:
    """Makes each input once, and gives a job a copy of its own."""

    def __init__(self, build: Path, folder: Path) -> None:
        self.build, self.folder = build, folder
        self.made = functools.cache(self.make)

    def make(self, name: str, size: int) -> Path:
        path = self.folder / f"{name}-{size}"
        path.mkdir()
        getattr(self, f"make_{name}")(path, size)
        return next(path.iterdir())

    def give(self, name: str, size: int, folder: Path) -> str:
        if name == "n":
            return str(size)
        if name == "crews":
            crews = sorted(card.stem for card in (ROOT / "assets/crews").iterdir())
            guns = ["cannon", "long", "scatter", "bouncer"]
            return " ".join([f"{crew}+{gun}" for gun in guns for crew in crews][:size])
        made = self.made(name, size)
        (shutil.copytree if made.is_dir() else shutil.copy)(made, folder / made.name)
        return made.name

    def tankwars(self, folder: Path, words: str) -> None:
        run([str(self.build / "tankwars"), *words.split()], folder)

    def make_run(self, folder: Path, generations: int) -> None:
        """The networks and the history of `fighter`, from very few and short battles."""
        settings = "population=4 islands=1 battle_steps=20 generated_arenas=0 playoff_fights=1"
        sets = " ".join(f"--set {each}" for each in f"{settings} battle_exam_battles=4".split())
        self.tankwars(
            folder, f"train --out run --recipe fighter --generations {generations} {sets}"
        )

    def make_fighter(self, folder: Path, generations: int) -> None:
        if generations == 1000:
            shutil.copytree(ROOT / "populations/fighter", folder / "run")
        else:
            self.tankwars(folder, f"train --out run --recipe fighter --generations {generations}")

    def make_crowd(self, folder: Path, steps: int) -> None:
        self.tankwars(folder, f"survive --out crowd --steps {steps}")

    def make_replay(self, folder: Path, team: int) -> None:
        battle = f"battle ace veteran --matches 1 --arena city --team-size {team} --set hits=1000"
        self.tankwars(folder, f"{battle} --replay battle.twr")

    def make_arena(self, folder: Path, walls: int) -> None:
        """Small squares on a grid."""
        side = math.ceil(math.sqrt(walls))
        lines = ["width = 400", "height = 400"]
        for i in range(walls):
            x, y = ((place + 0.5) * 400 / side for place in divmod(i, side))
            corners = [(x, y), (x + 2, y), (x + 2, y + 2), (x, y + 2)]
            lines.append("wall = " + ", ".join(f"{a:.2f} {b:.2f}" for a, b in corners))
        (folder / "walls.ini").write_text("\n".join(lines) + "\n")

    def make_study(self, folder: Path, seeds: int) -> None:
        (folder / "study.ini").write_text(
            f"seeds = 1-{seeds}\nrecipe = default\ngenerations = 2\npopulation = 20\n"
            "[variant small]\nsigma = 0.1\n[variant large]\nsigma = 1\n[exam maze]\nfights = 16\n"
        )

    def make_data(self, folder: Path, cards: int) -> None:
        """A data folder."""
        for i in range(cards // 10):
            shutil.copytree(self.made("run", 1000), folder / f"data/runs/run-{i}")
        run(
            [str(self.build / "tests/timings_window"), "data", "start", f"stock={cards}", "settle"],
            folder,
        )

    def make_backup(self, folder: Path, cards: int) -> None:
        shutil.make_archive(str(folder / "backup"), "zip", self.made("data", cards))


def measure(program: list[str], row: Row, inputs: Inputs, times_itself: bool) -> list[Cost]:
    """At both sizes."""
    costs = []
    for size in row.size, 10 * row.size:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            names = set(re.findall(r"{(\w+)}", row.words))
            words = row.words.format_map({name: inputs.give(name, size, folder) for name in names})
            costs.append(run([*program, *words.split()], folder, times_itself))
    return costs


def pair(costs: list[Cost]) -> str:
    return " | ".join(f"{cost.seconds:.{2 if cost.seconds >= 0.1 else 3}f}" for cost in costs)


def print_table(
    heading: str,
    rows: list[Row],
    only: str,
    cost_of: Callable[[Row], list[Cost]],
    page: Callable[[Row], list[Cost]] | None = None,
) -> None:
    rows = [row for row in rows if re.search(only, f"{heading} {row.title}")]
    columns = [
        "Usual",
        "Ten times",
        "Ratio",
        "Peak MiB",
        *(["Page, usual", "Ten times"] if page else []),
    ]
    if rows:
        print(f"\n| {heading} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for row in rows:
        usual, large = cost_of(row)
        cells = [
            row.title.format(n=f"{row.size:,}"),
            pair([usual, large]),
            f"{large.seconds / usual.seconds:.1f}",
            f"{large.mebibytes:.0f}",
        ]
        if page:
            cells.append(pair(page(row)) if row.on_page else "|")
        print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("build", type=Path)
    parser.add_argument("page", type=Path)
    parser.add_argument("--only", default="", help="the rows whose table or title has this pattern")
    options = parser.parse_args()
    build, page = options.build.resolve(), options.page.resolve()
    with tempfile.TemporaryDirectory() as scratch:
        inputs = Inputs(build, Path(scratch))
        package = shutil.copytree(ROOT / "python/src/tankwars", Path(scratch, "tankwars"))
        shutil.copy(build / "src/api/libtankwars.so", package)
        declare = [sys.executable, ROOT / "python/declare.py", "cc", package / "_declarations.py"]
        subprocess.run(list(map(str, declare)), check=True, stdout=subprocess.DEVNULL)
        os.environ.update(PYTHONPATH=scratch, OPENBLAS_NUM_THREADS="1")

        def by(*program: object, times_itself: bool = False) -> Callable[[Row], list[Cost]]:
            return lambda row: measure(list(map(str, program)), row, inputs, times_itself)

        only = options.only
        print_table(
            "Command",
            COMMANDS,
            only,
            by(build / "tankwars"),
            by("node", ROOT / "tests/web/run.js", page),
        )
        print_table("Window", WINDOW, only, by(build / "tests/timings_window", times_itself=True))
        print_table("C", LIBRARY, only, by(build / "tests/timings_library"))
        print_table(
            "Python", PACKAGE, only, by(sys.executable, HERE / "package.py", times_itself=True)
        )


if __name__ == "__main__":
    main()

"""A script with the senses of `ace` and numbers tuned by CMA: a yardstick to keep out of training.

tuned_script.py CREW [DUELS]    how CREW does against the script
tuned_script.py --tune          tunes the numbers again, against `ace`
"""

import argparse

import numpy as np
from numpy.typing import NDArray

import tankwars

Floats = NDArray[np.float32]
ARENAS = ("maze", "bunkers", "rooms", "crossroads")
# Each number's value, and the size of CMA's steps in it.
NUMBERS = {
    "lead": (0.492, 0.4), "aim_gain": (0.955, 0.2), "follow": (-0.127, 0.4), "tolerance": (1.47, 1),
    "fire_above": (0.409, 0.1), "track_above": (0.507, 0.1), "engage_above": (0.394, 0.2),
    "range": (53.9, 12), "closing": (0.245, 0.6), "side_gain": (0.487, 0.5), "chase": (-0.407, 0.5),
    "cruise": (0.34, 0.15), "dodge_at": (0.988, 0.6), "dodge_pace": (-0.348, 1),
    "dodge_back": (0.962, 0.15), "wall_side": (0.632, 0.4), "wall_front": (3.6, 0.7),
    "wall_near": (0.515, 0.2), "wall_in_fight": (1.38, 0.3), "wander": (-0.203, 0.05),
    "backing": (9.83, 5),
}  # fmt: skip
TUNED, STEPS = np.array(list(NUMBERS.values()), np.float32).T


class Script:
    """Drives one tank in each slot, by that slot's row of numbers. Left is positive."""

    def __init__(self, numbers: Floats, parts: dict[str, slice]) -> None:
        self.n = dict(zip(NUMBERS, numbers.T.copy(), strict=True))
        self.parts = parts
        self.drift, self.backing = np.zeros((2, len(numbers)), np.float32)
        self.sweep, self.escape = np.ones((2, len(numbers)), np.float32)

    def act(self, observations: Floats) -> Floats:
        readings = observations[:, 0].T.copy()
        senses = {name: readings[part] for name, part in self.parts.items()}
        return np.stack([*self.drive(senses), *self.shoot(senses)], axis=1)[:, None]

    def shoot(self, senses: dict[str, Floats]) -> tuple[Floats, Floats]:
        n, battle, known = self.n, senses["battle_senses"], senses["tracking"][6]
        far, _, off_gun, drift, own_drift = senses["tracking"][7:] / np.maximum(known, 1e-3)
        distance, drift = 60 * (far + 0.7), 0.8 * drift
        self.drift += 0.02 * (drift - self.drift)
        error = off_gun / 4 + n["lead"] * self.drift / 3  # a shell flies 3 units a step
        aim = n["aim_gain"] * error + n["follow"] * (drift / distance - own_drift / 25)
        tracking, alarm = known > n["track_above"], battle[7] - battle[10]
        hint = np.where(battle[7] + battle[10] > 0.9, alarm * (abs(alarm) > 0.5), 0)
        hint = np.where(tracking, drift, hint + off_gun * (abs(off_gun) > 0.99) * (known > 0.3))
        self.sweep = np.where(hint != 0, np.sign(hint), self.sweep)
        fire = (known > n["fire_above"]) & (abs(error) * distance < n["tolerance"])
        return -np.where(tracking, aim, 0.1 * self.sweep), 2 * fire.astype(np.float32) - 1

    def drive(self, senses: dict[str, Floats]) -> tuple[Floats, Floats]:
        n, wall, battle = self.n, senses["proximity"], senses["battle_senses"]
        ahead, far, _, left, _, _, known = senses["tracking"][:7]
        engaged, front = known > n["engage_above"], np.maximum(wall[2], wall[3])
        shell_ahead, pace = battle[0] + battle[5], senses["own_motion"][0]
        reverse = shell_ahead > n["dodge_at"] + n["dodge_pace"] * pace
        dodge = np.where(reverse, -n["dodge_back"], 0.5)
        speed = np.where(shell_ahead != 0, dodge, np.where(engaged, n["cruise"], 0.45))

        closing = n["closing"] * (far + known * (0.7 - n["range"] / 60)) * np.sign(speed)
        side_on = n["side_gain"] * np.sign(left) * (closing.clip(-0.9, 0.9) - ahead)
        turn = np.where(engaged, side_on, n["chase"] * left + n["wander"])

        opening = wall[4] + wall[3] - wall[1] - wall[2]
        self.escape = np.where(front > n["wall_near"], self.escape, np.copysign(1, opening))
        avoid = n["wall_side"] * (wall[4] ** 2 - wall[1] ** 2)
        avoid += n["wall_front"] * self.escape * np.maximum(front - n["wall_near"], 0)
        turn += avoid * np.where(engaged, n["wall_in_fight"], 1) * (speed > 0)

        stuck = (pace == 0) & (front > 0.7)
        self.backing = np.where(self.backing > 0, self.backing - 1, stuck * n["backing"])
        backing = (self.backing > 0) & (np.maximum(wall[0], wall[5]) < 0.95)
        speed, turn = np.where(backing, -0.2, speed), np.where(backing, 0.1 * self.escape, turn)
        return speed - turn, speed + turn


def play(batch: tankwars.Batch, numbers: Floats, seed: int | list[int]) -> tuple[Floats, Floats]:
    """The script's rewards in each slot's first duel, and who won: 0 it, 1 its foe, -1 nobody."""
    script, step = Script(numbers, batch.parts), batch.reset(seed)
    rewards, winners = np.zeros((2, batch.slots), np.float32)
    playing = np.ones(batch.slots, np.bool_)
    while playing.any():
        step = batch.step(script.act(step.observations))
        rewards += step.rewards[:, 0] * playing
        winners[playing] = step.winners[playing]
        playing &= ~(step.terminated | step.truncated)
    return rewards, winners


def shares(crew: str, duels: int, seed: int) -> list[float]:
    """The per cent of duels that the crew wins, draws and loses."""
    winners: list[float] = []
    for index, arena in enumerate(ARENAS[:duels]):
        slots = len(range(index, duels, len(ARENAS)))
        with tankwars.Batch(slots, [None, crew], arena=arena, threads=1) as batch:
            winners.extend(play(batch, np.tile(TUNED, (slots, 1)), seed + index)[1])
    return [100 * winners.count(winner) / duels for winner in (1, -1, 0)]


def tune(generations: int = 140, population: int = 48, duels: int = 32) -> Floats:
    """Goes on from the numbers above. A generation's candidates all get the same duels."""
    import cma

    options = {"popsize": population, "seed": 1, "verbose": -9}
    search = cma.CMAEvolutionStrategy(TUNED / STEPS, 0.4, options)
    for generation in range(generations):
        candidates = search.ask()
        numbers = (np.repeat(candidates, duels, axis=0) * STEPS).astype(np.float32)
        seeds = [2 * 10**6 + generation * duels + duel for duel in range(duels)] * population
        with tankwars.Batch(
            len(seeds), [None, "builtin:ace"], arena=ARENAS[generation % len(ARENAS)], threads=1,
            max_episode_steps=1500, rewards={"hit_dealt": 1, "hit_taken": -1, "win": 0, "loss": 0},
        ) as batch:  # fmt: skip
            scores = play(batch, numbers, seeds)[0].reshape(population, duels).mean(axis=1)
        search.tell(candidates, (-scores).tolist())
        print(f"generation {generation + 1}: hits dealt less taken {scores.mean():.2f}", flush=True)
    return np.array(search.mean * STEPS, np.float32)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("crew", nargs="?")
    parser.add_argument("duels", nargs="?", type=int, default=800)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tune", action="store_true")
    given = parser.parse_args()
    if given.tune == bool(given.crew) or given.duels < 1:
        parser.error("give either a crew and 1 or more duels, or --tune")
    if given.tune:
        for name, value, size in zip(NUMBERS, tune(), STEPS, strict=True):
            print(f'"{name}": ({value:.3g}, {size:g}),')
    else:
        try:
            won, drawn, lost = shares(given.crew, given.duels, given.seed)
        except tankwars.Error as error:
            parser.exit(1, f"{error}\n")
        print(f"{given.crew} wins {won:.1f}%, draws {drawn:.1f}% and loses {lost:.1f}%")

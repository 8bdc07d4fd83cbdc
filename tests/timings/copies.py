"""copies.py: how many times a second a Batch in mid-battle is copied, saved and restored."""

import copy
import pickle
import time
from collections.abc import Callable

import numpy as np

import tankwars


def rate(work: Callable[[], object]) -> float:
    start, count = time.process_time(), 0
    while (seconds := time.process_time() - start) < 0.3:
        work()
        count += 1
    return count / seconds


def row(slots: int, foe: str) -> str:
    batch = tankwars.Batch(slots, [None, foe], threads=1)
    batch.reset()
    for _ in range(200):
        batch.step(np.full(batch.action_shape, 0.1))
    state = batch.save()
    rates = [
        rate(lambda: copy.deepcopy(batch)),
        rate(batch.save),
        rate(lambda: batch.restore(state)),
        rate(lambda: pickle.loads(pickle.dumps(batch))),
    ]
    cells = " | ".join(f"{float(f'{each:.2g}'):,.0f}" for each in rates)
    return f"| {slots:,} against `{foe}` | {len(state) / 1000:,.0f} | {cells} |"


if __name__ == "__main__":
    print("| Slots | State, kB | `deepcopy` | `save` | `restore` | Pickle and load |")
    print("|---|--:|--:|--:|--:|--:|")
    for slots, foe in ((1, "ace"), (1, "veteran"), (1024, "veteran")):
        print(row(slots, foe))

"""A crew in twenty lines: it keeps off the walls, sweeps its gun, and stays on what it sees."""

import numpy as np

import tankwars


def bot(senses: tankwars.Senses, memory: np.ndarray) -> tankwars.Decision:
    wall, enemy = senses.proximity, senses.vision
    left, right = sum(enemy[:3]), sum(enemy[3:])
    if left != right:
        memory[0] = left > right  # the side on which the enemy was last seen
    rate = 0.005 if enemy[2] and enemy[3] else 0.02 if left + right else 0.09
    turn = 1.0 if max(wall[2], wall[3]) > 0.6 else wall[1] - wall[4]
    return tankwars.Decision(0.4 + 0.7 * turn, 0.4 - 0.7 * turn, -rate if memory[0] else rate)


for foe in ("essay", "veteran", "ace"):
    wins = tankwars.battle([bot, foe], matches=50).wins
    print(f"against {foe}: {wins[0]} won, {wins[1]} lost")

"""The example that is a yardstick for trained crews."""

import re
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "examples" / "python" / "tuned_script.py"


def shares(crew: str, duels: int) -> list[float]:
    printed = subprocess.check_output([sys.executable, SCRIPT, crew, str(duels)], text=True)
    return [float(share) for share in re.findall(r"([\d.]+)%", printed)]


def test_it_clearly_beats_veteran() -> None:
    won, drawn, lost = shares("veteran", 50)  # which four arenas cannot share equally
    assert won + drawn + lost == 100
    assert lost >= 80

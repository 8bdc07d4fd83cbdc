"""The snippets of the manual, as a reader would type them one after another."""

import re
import subprocess
import sys
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "python.md"


def test_the_snippets_run(tmp_path: Path) -> None:
    snippets = re.findall(r"^```python\n(.*?)^```", MANUAL.read_text("utf-8"), re.S | re.M)
    subprocess.run([sys.executable, "-c", "\n".join(snippets)], cwd=tmp_path, check=True)
    made = {path.name for path in tmp_path.iterdir()}
    assert made == {"mine", "mine.crew", "mine.h", "found", "own", "duel.twr", "episode.twr"}

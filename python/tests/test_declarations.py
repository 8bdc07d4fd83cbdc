"""The ctypes structures against the C headers of the checkout."""

import ctypes
import subprocess
from pathlib import Path

from tankwars import _library

INCLUDE = Path(__file__).parents[2] / "include"


def test_every_field_is_where_c_has_it() -> None:
    checks = ["#include <tankwars/tankwars.h>"]
    for name, kind in vars(_library).items():
        if name.startswith("Tw") and issubclass(kind, ctypes.Structure):
            checks.append(f'_Static_assert(sizeof({name}) == {ctypes.sizeof(kind)}, "{name}");')
            for field, *_ in kind._fields_:
                offset = getattr(kind, field).offset
                checks.append(f'_Static_assert(offsetof({name}, {field}) == {offset}, "{field}");')
    assert len(checks) > 100
    command = ["cc", "-std=c11", "-fsyntax-only", f"-I{INCLUDE}", "-xc", "-"]
    subprocess.run(command, input="\n".join(checks), text=True, check=True)

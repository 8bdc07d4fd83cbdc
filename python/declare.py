"""declare.py COMPILER MODULE: writes cffi's declarations of include/tankwars as a Python module."""

import subprocess
import sys
import tempfile
from pathlib import Path

import cffi

INCLUDE = Path(__file__).parents[1] / "include"


def declarations(compiler: str) -> str:
    with tempfile.TemporaryDirectory() as standard:
        for name in ("stdbool.h", "stddef.h", "stdint.h"):  # cffi knows their types already
            Path(standard, name).touch()
        header = INCLUDE / "tankwars" / "tankwars.h"
        command = [compiler, "-E", "-P", "-nostdinc", f"-I{standard}", f"-I{INCLUDE}", str(header)]
        return subprocess.check_output(command, encoding="utf-8")


if __name__ == "__main__":
    ffi = cffi.FFI()
    ffi.cdef(declarations(sys.argv[1]))
    ffi.set_source("tankwars._declarations", None)
    ffi.emit_python_code(sys.argv[2])

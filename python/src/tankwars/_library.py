"""The library: `lib` has the functions and constants of include/tankwars, and `ffi` its types.

Every call releases the GIL.
"""

import ctypes
import functools
import sys
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from ._declarations import ffi as ffi

CData: TypeAlias = Any
"""A pointer, an array or a struct of C."""


def _load() -> CData:
    name = "libtankwars" + {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")
    # An editable install spreads the package over two folders.
    for folder in sys.modules["tankwars"].__path__:
        if (path := Path(folder, name)).exists():
            # What cffi opens itself it unloads at exit, when threads may still be running in it.
            return ffi.dlopen(ffi.cast("void *", ctypes.CDLL(str(path))._handle))
    raise ImportError(f"{name} is missing: build the package with `pip install .`")


lib = _load()


@functools.cache
def dtype_of(kind: str) -> np.dtype[Any]:
    """Of a C type that holds no pointers. An enum is signed."""
    return _dtype_of(ffi.typeof(kind))


def _dtype_of(kind: CData) -> np.dtype[Any]:
    size = ffi.sizeof(kind)
    if kind.kind == "struct":
        names = [name for name, _ in kind.fields]
        formats = [_dtype_of(field.type) for _, field in kind.fields]
        offsets = [field.offset for _, field in kind.fields]
        return np.dtype({"names": names, "formats": formats, "offsets": offsets, "itemsize": size})
    if kind.kind == "array":
        return np.dtype((_dtype_of(kind.item), kind.length))
    if kind.kind == "enum":
        return np.dtype(f"i{size}")
    if kind.kind != "primitive":
        raise TypeError(f"NumPy has no type for {kind.cname}")
    letter = {bool: "b", float: "f", int: "i"}[type(ffi.new(ffi.getctype(kind, "*"))[0])]
    return np.dtype(f"{'u' if letter == 'i' and int(ffi.cast(kind, -1)) > 0 else letter}{size}")


def names_of(enum: str, prefix: str) -> dict[int, str]:
    """The members of a C enum, in small letters and without their prefix."""
    members = ffi.typeof(enum).elements.items()
    return {value: name.removeprefix(prefix).lower() for value, name in members}


def string_of(characters: CData) -> str:
    return str(ffi.string(characters), errors="replace")

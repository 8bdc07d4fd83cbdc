"""Python values as C takes them. ctypes alone would wrap a negative number round in silence."""

import ctypes
import operator
import os
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Settings = Mapping[str, bool | int | float | str]
Name = str | os.PathLike[str]


def whole(name: str, value: int, bits: int = 32) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not 0 <= number < 1 << bits:
        raise ValueError(f"{name} must not be negative or above {(1 << bits) - 1}, but is {number}")
    return number


def text(name: str, value: Name) -> bytes:
    if not isinstance(value, str | os.PathLike):
        raise TypeError(f"{name} must be a string or a path, not {type(value).__name__}")
    encoded = os.fsencode(value)
    if b"\0" in encoded:
        raise ValueError(f"{name} contains a NUL character")
    return encoded


def texts(name: str, values: Iterable[str]) -> "ctypes.Array[ctypes.c_char_p]":
    if isinstance(values, str):
        raise TypeError(f"{name} must be a list of strings, not one string")
    encoded = [text(name, value) for value in values]
    return (ctypes.c_char_p * len(encoded))(*encoded)


def settings_fields(settings: Settings | None) -> dict[str, Any]:
    """The two fields that every definition has for them."""
    if not isinstance(settings, Mapping | None):
        raise TypeError(f"settings must be a dict, not {type(settings).__name__}")
    lines = [
        f"{key}={('on' if value else 'off') if isinstance(value, bool) else value}"
        for key, value in (settings or {}).items()
    ]
    return {"settings": texts("settings", lines), "setting_count": len(lines)}


def floats(name: str, values: ArrayLike, shape: tuple[int | None, ...]) -> NDArray[np.float32]:
    """The array itself if it is contiguous float32, else a copy. None stands for any length."""
    array = np.asarray(values)
    if array.dtype.kind not in "fiu":
        raise TypeError(f"{name} must be real numbers, not {array.dtype}")
    if array.shape != shape and (
        array.ndim != len(shape)
        or any(wanted not in (None, got) for wanted, got in zip(shape, array.shape, strict=True))
    ):
        spelt = str(shape).replace("None", "any")
        raise ValueError(f"{name} must have the shape {spelt}, not {array.shape}")
    return np.ascontiguousarray(array, np.float32)


def address(array: NDArray[Any]) -> int:
    """Of a contiguous array."""
    if array.flags.writeable and array.size:
        return ctypes.addressof(ctypes.c_char.from_buffer(array.data))  # faster than array.ctypes
    return array.ctypes.data

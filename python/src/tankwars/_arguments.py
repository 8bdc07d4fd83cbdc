"""Python values as C takes them, with errors that name the argument."""

import functools
import operator
import os
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._library import CData, dtype_of, ffi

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


def texts(name: str, values: Iterable[str]) -> list[bytes]:
    if isinstance(values, str):
        raise TypeError(f"{name} must be a list of strings, not one string")
    return [text(name, value) for value in values]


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


@functools.cache
def _array_types(kind: str) -> tuple[CData, np.dtype[Any]]:
    return ffi.typeof(f"{kind}[]"), dtype_of(kind)


def pointer(kind: str, array: NDArray[Any]) -> CData:
    """To the items of a contiguous array of that C type. It keeps the array alive."""
    array_type, dtype = _array_types(kind)
    assert array.dtype == dtype
    return ffi.from_buffer(array_type, array)


@functools.cache
def _field_types(kind: str) -> dict[str, CData]:
    return {name: field.type for name, field in ffi.typeof(kind).fields}


def struct(kind: str, start: CData = None, /, **fields: object) -> CData:
    """A pointer to a new struct: a copy of `start`, or else zeros, with the fields set.

    A field that is a pointer also takes None, bytes, a list or a NumPy array. What the fields point
    to lives as long as the result, which cffi does not see to for a field that is set later.
    """
    made, types = ffi.new(f"{kind} *", start), _field_types(kind)
    kept: list[object] = []
    for name, value in fields.items():
        setattr(made, name, _converted(types[name], value, kept))
    return ffi.gc(made, lambda _: kept.clear())


def _converted(kind: CData, value: object, kept: list[object]) -> CData:
    result: CData = value
    if value is None:
        result = ffi.NULL
    elif isinstance(value, bytes):
        result = ffi.new("char[]", value)
    elif isinstance(value, np.ndarray):
        result = pointer(kind.item.cname, value)
    elif isinstance(value, list):
        items = [_converted(kind.item, item, kept) for item in value]
        result = ffi.new(ffi.getctype(kind.item, "[]"), items)
    kept.append(result)
    return result[0] if kind.kind == "struct" else result  # which `struct` gave as a pointer

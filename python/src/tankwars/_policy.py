"""A Python function as a policy of the library."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import floats
from ._calls import callback
from ._library import CData, ffi, lib

Floats = NDArray[np.float32]
Policy = Callable[[Floats], ArrayLike] | Callable[[Floats, Floats], ArrayLike]


def _copy_of(rows: CData, count: int, width: int) -> Floats:
    """The function may keep its arguments after C has freed them."""
    array = np.empty((count, width), np.float32)
    ffi.memmove(array, rows, array.nbytes)
    return array


def callback_of(function: Callable[..., ArrayLike], memory: int) -> CData:
    width = lib.TW_ACTION_SIZE

    def act(_: CData, batch: CData) -> bool:
        count = batch.count
        observations = _copy_of(batch.observations, count, batch.observation_size)
        if memory:
            own = _copy_of(batch.memory, count, memory)
            answer = function(observations, own)
            ffi.memmove(batch.memory, own, own.nbytes)
        else:
            answer = function(observations)
        if isinstance(answer, tuple):
            raise TypeError("a policy must return its actions alone, and change memory in place")
        actions = floats("the actions of a policy", answer, (count, width))
        ffi.memmove(batch.actions, actions, actions.nbytes)
        return True

    return callback("TwPolicyFunction", act, lambda *_: False)

"""What lies between Python and C: types, the lives of arguments, callbacks and Ctrl-C."""

import _thread
import gc
import itertools
import sys
import threading

import numpy as np
import pytest

import tankwars
from tankwars._arguments import struct
from tankwars._library import dtype_of, ffi


def test_numpy_reads_a_struct_as_c_wrote_it() -> None:
    shell = struct("TwShellView", exploded=True, dy=0.5)  # it has padding
    assert np.frombuffer(ffi.buffer(shell), dtype_of("TwShellView")).item() == (0, 1, 0, 0, 0, 0.5)
    result = struct("TwBattleResult", winner=-1, steps=1 << 31, ending=3)
    read = np.frombuffer(ffi.buffer(result), dtype_of("TwBattleResult"))
    assert read[["winner", "steps", "ending"]].item() == (-1, 1 << 31, 3)


def test_a_struct_keeps_what_it_points_to() -> None:
    definition = struct(
        "TwEnvDef", settings=[b"hits=3"], seat_builds=[struct("TwBuildDef", hull=b"heavy")]
    )
    gc.collect()
    _reuse_freed_memory = [ffi.new("char[]", b"x" * (size % 24)) for size in range(1000)]
    assert ffi.string(definition.settings[0]) == b"hits=3"
    assert ffi.string(definition.seat_builds[0].hull) == b"heavy"


def test_ctrl_c_in_a_step_comes_out_of_it_and_nothing_moves() -> None:
    threads = []

    def foe(senses: tankwars.Senses, memory: object) -> tankwars.Decision:
        threads.append(threading.current_thread())
        if len(threads) == 1:
            _thread.interrupt_main()
        return tankwars.Decision(0.4, 0.4)

    batch = tankwars.Batch(1, [None, tankwars.Crew(foe, memory=0)])
    batch.reset()
    before = batch.tanks()
    with pytest.raises(KeyboardInterrupt):
        batch.step(np.ones(batch.action_shape))
    assert batch.tanks() == before
    batch.step(np.ones(batch.action_shape))
    assert batch.tanks() != before
    assert threads == [threading.current_thread()] * 2


def test_a_batch_is_free_again_wherever_ctrl_c_comes() -> None:
    """Python raises it on entering a function, or after a call of C."""
    batch = tankwars.Batch(1)
    batch.reset()
    actions = np.ones(batch.action_shape)
    chances_left = 0

    def interrupt(frame: object, event: str, argument: object) -> None:
        nonlocal chances_left
        chances_left -= event in ("call", "c_return")
        if chances_left == 0:
            raise KeyboardInterrupt

    for chance in itertools.count(1):
        chances_left = chance
        try:
            sys.setprofile(interrupt)
            batch.step(actions)
            sys.setprofile(None)
            break
        except KeyboardInterrupt:
            batch.step(actions)
    assert chance > 5

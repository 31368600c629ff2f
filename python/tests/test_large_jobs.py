"""Threads, the GIL, fork, Ctrl-C and memory."""

import os
import subprocess
import sys
import textwrap
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import dxpack as dx

# Enough bytes for several threads.
COUNT = 1_100_003


@pytest.fixture(scope="module")
def words():
    return np.random.default_rng(5).integers(0, 2**32, COUNT, np.uint32)


def run(script):
    """Runs a script in a process of its own, and gives what it printed."""
    source = "import numpy as np, dxpack as dx\n" + textwrap.dedent(script)
    command = [sys.executable, "-c", source]
    return subprocess.run(
        command, check=True, stdout=subprocess.PIPE, text=True, timeout=120
    ).stdout


@pytest.mark.parametrize("threads", [None, 1, 3, 2**40])
def test_any_number_of_threads_gives_the_same(words, threads):
    values = dx.decode(words[::-1], 24, threads=threads)
    assert np.array_equal(values[::-1, 1], np.float32((words >> 10 & 1023) / 1023))
    out = np.empty_like(values)
    assert np.array_equal(dx.decode(words, 24, out=out, threads=threads), values[::-1])
    assert np.array_equal(dx.encode(out, 24, threads=threads), words)


def test_the_first_misfit_is_named_and_nothing_is_written():
    values = np.ones((COUNT, 2), np.int64)
    values[[900_001, -1], 1] = 256
    out = bytearray(2 * COUNT)
    for given in (values, values.astype(">i8")):
        with pytest.raises(ValueError, match=r"values\[900001, 1\]"):
            dx.encode(given, "XMUBYTE2", out=out, threads=4)
        with pytest.raises(ValueError, match=r"data\[900001, 1\]"):
            dx.convert(given, "R8_UINT", "R8_SINT", out=out, threads=4)
    assert out == bytes(2 * COUNT)


def test_many_callers_at_once(words):
    names = [format.name for format in dx.formats() if format.convertible and format.size == 4]
    data = words[:20_000].tobytes()
    with ThreadPoolExecutor(8) as pool:
        for name, result in zip(names, pool.map(lambda n: dx.decode(data, n), names), strict=True):
            assert_array_equal(result, dx.decode(data, name))


def test_other_threads_run_during_a_call(words):
    go, ran = threading.Event(), []
    other = threading.Thread(target=lambda: ran.append(go.wait()))
    interval = sys.getswitchinterval()
    # With this interval, the other thread can only run if the call lets go of the GIL.
    sys.setswitchinterval(1000)
    try:
        other.start()
        go.set()
        assert any(dx.decode(words, 24, threads=1) is not None and ran for _ in range(200))
    finally:
        sys.setswitchinterval(interval)
        other.join()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_threads_work_after_fork():
    printed = run(f"""
        import os
        words = np.arange({COUNT}, dtype=np.uint32)
        before = dx.decode(words, 24, threads=2)
        if os.fork() == 0:
            os._exit(7 if np.array_equal(dx.decode(words, 24, threads=2), before) else 1)
        print(os.waitstatus_to_exitcode(os.wait()[1]))
    """)
    assert printed == "7\n"


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_stops_a_call(threads):
    # The zeros are never touched beyond the point where the call stops.
    printed = run(f"""
        import _thread, threading, time
        out = np.zeros(2**31 - 1, np.uint8)
        def interrupt():
            while not out[0]:
                time.sleep(0.001)
            _thread.interrupt_main()
        threading.Thread(target=interrupt).start()
        try:
            dx.encode(np.broadcast_to(1.0, out.shape), "R8_UNORM", out=out, threads={threads})
        except KeyboardInterrupt:
            print(out[0], out[-1])
    """)
    assert printed == "255 0\n"


def test_ctrl_c_stops_a_vertex_update():
    printed = run("""
        import _thread, threading, time
        layout = dx.Layout([("FOG", 0, "R8_SNORM")])
        fog = np.ones(2**27, np.int8)
        buffer = np.zeros(len(fog), np.uint8)
        def interrupt():
            while not buffer[0]:
                time.sleep(0.001)
            _thread.interrupt_main()
        threading.Thread(target=interrupt).start()
        try:
            layout.update(buffer, {"FOG": fog})
        except KeyboardInterrupt:
            print(buffer[0], buffer[-1])
    """)
    assert printed == "127 0\n"


def test_vertex_helpers_give_the_same_on_many_threads():
    weights = np.random.default_rng(6).random((COUNT, 4), np.float32) + np.float32(0.01)
    pieces = [dx.quantize_weights(piece) for piece in np.array_split(weights, 40)]
    assert_array_equal(dx.quantize_weights(weights), np.concatenate(pieces))
    weights[-2] = 0
    with pytest.raises(ValueError, match=str(COUNT - 2)):
        dx.quantize_weights(weights)


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak size from /proc")
def test_odd_arrays_need_no_large_temporary():
    printed = run("""
        import re
        def peak_kb():
            return int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
        values, wide = np.ones((700, 700, 4)), np.ones((700, 700), np.int64)
        swapped, words = values.astype(">f8"), wide.astype(np.uint32)
        def work(n):
            for given in (values, swapped, values[::-1, ::-1, ::-1], values.swapaxes(0, 1)):
                dx.encode(given[:n], 24, out=words[:n], threads=2)
            for given in (wide, words.T, words[:, ::-1]):
                dx.decode(given[:n], 24, out=swapped[:n], threads=2)
        work(2)
        before = peak_kb()
        work(700)
        print(peak_kb() - before)
    """)
    assert int(printed) < 2 * 1024

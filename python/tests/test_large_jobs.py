"""Threads, the GIL, fork, Ctrl-C and memory."""

import os
import signal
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


FIRST_CALLS = [
    "dx.decode(words, 'DEC3N')",
    "dx.decode(words, 'R8G8B8A8_UNORM_SRGB')",
    "dx.encode(floats, 'R8G8B8A8_UNORM_SRGB')",
    "dx.encode(floats.astype('f8').T, 'R16_FLOAT')",
    "dx.convert(bytearray(words), 'XMCOLOR', 'XMHALF4')",
    "dx.decode_image(words, 26, 200, 200)",
    "dx.formats(), str(dx.Format('R11G11B10_SNORM'))",
    "dx.Layout.from_fvf('XYZ | DIFFUSE').decode(floats)",
    "layout().encode({'A': floats})",
    "layout().update(words, {'A': floats})",
    "layout().transcode(words, layout().for_d3d12())",
    "dx.quantize_weights(floats), dx.encode_octahedral(floats[:, :3])",
    "dx.decode(memoryview(words), 26, raw=np.True_)",
    "with suppress(TypeError): dx.decode(None, 26)",
    "with suppress(TypeError): dx.decode(words, 26, raw=1)",
    "with suppress(ValueError): dx.encode([2**70], 'R8_UINT')",
    "dx.tiling(28, 200, 200).cut(words.tobytes())",
]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("call", FIRST_CALLS)
def test_fork_while_another_thread_makes_the_first_call(call):
    printed = run(f"""
        import os, signal, sys, threading, warnings
        from contextlib import suppress
        warnings.simplefilter("ignore", DeprecationWarning)
        sys.setswitchinterval(1e-6)
        words, floats = np.zeros(40_000, np.uint32), np.ones((40_000, 4), np.float32)
        def layout():
            return dx.Layout([("A", 0, "XMDECN4")])
        def call():
            {call}
            return 0
        def in_a_child(function):
            if (child := os.fork()) == 0:
                signal.alarm(10)  # It ends a child that hangs.
                os._exit(function())
            return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) != 0
        def race(delay):
            threading.Thread(target=call).start()
            for _ in range(delay):
                pass
            return in_a_child(call)
        # This process makes no call, so each of its children starts afresh.
        print(any(in_a_child(lambda: race(delay)) for delay in range(0, 12_000, 500)))
    """)
    assert printed == "False\n"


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


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")
def test_ctrl_c_stops_a_transcode():
    # A call that went on to the last vertex would raise ValueError.
    printed = run("""
        import signal
        source = dx.Layout([("FOG", 0, "R16_FLOAT")], stride=3)
        target = dx.Layout([("FOG", 0, "R8_UNORM")])
        buffer = np.zeros(2**31 - 2, np.uint8)
        buffer[-3:] = 0xFF
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        try:
            signal.setitimer(signal.ITIMER_REAL, 0.02)
            source.transcode(buffer, target, threads=1)
        except KeyboardInterrupt as interrupt:
            print(interrupt.__context__)
    """)
    assert printed == "None\n"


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


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak size from /proc")
@pytest.mark.parametrize(
    "values",
    [
        "np.full((n, 4), 0.25)",
        "np.full((4, n), 0.25, 'f4').T",
        "np.full((n, 8), 0.25, '>f8')[::-1, ::2]",
    ],
)
def test_each_call_needs_under_a_megabyte_beyond_its_result(values):
    printed = run(f"""
        import ctypes, re
        libc, PR_SET_THP_DISABLE, M_MMAP_THRESHOLD = ctypes.CDLL(None), 41, -3
        # Huge pages would round sizes up, and a heap that keeps freed blocks would hide them.
        libc.prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0)
        libc.mallopt(M_MMAP_THRESHOLD, 2**17)
        def peak():
            return 1024 * int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
        n = {COUNT}
        values, words = {values}, np.ones(n, np.uint32)
        layout = dx.Layout([("BLENDWEIGHT", 0, "UBYTE4N"), ("NORMAL", 0, "DEC3N")])
        arrays, buffer = dict(BLENDWEIGHT=values, NORMAL=values[:, :3]), np.ones(8 * n, np.uint8)
        calls = dict(
            cast=lambda: [dx.encode(values, 24, dtype="f4", out=words, threads=2)[:0]],
            decode=lambda: layout.decode(buffer, dtype="f8", threads=2).values(),
            encode=lambda: layout.encode(arrays, threads=2).values(),
            update=lambda: layout.update(buffer, arrays, threads=2) or [],
            transcode=lambda: layout.transcode(buffer, layout.for_d3d12(), threads=2).values(),
            texcoords=lambda: [dx.transform_texcoords(values, np.eye(4))],
            to_points=lambda: [dx.encode_octahedral(values[:, :3])],
            to_normals=lambda: [dx.decode_octahedral(values[:, :2])],
            weights=lambda: [dx.quantize_weights(values)],
            control=lambda: [values[:, 0].astype("f2").max()],
        )
        for name, call in calls.items():
            call()
            with open("/proc/self/clear_refs", "w") as file:
                file.write("5")  # The peak starts again.
            before = peak()
            result = sum(memoryview(part).nbytes for part in call())
            if peak() - before - result >= 10**6:
                print(name)
    """)
    assert printed == "control\n"

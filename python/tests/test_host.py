"""No result depends on the floating-point mode of a first call, and no call needs much stack."""

import platform

import pytest
from test_large_jobs import run

# The constants of <fenv.h> below are those of x86-64.
x86_64_glibc = pytest.mark.skipif(
    (platform.machine(), platform.libc_ver()[0]) != ("x86_64", "glibc"), reason="needs its fenv.h"
)


@x86_64_glibc
def test_a_first_call_that_rounds_upward_leaves_no_trace():
    script = """
        import ctypes
        libm = ctypes.CDLL("libm.so.6")
        def work():
            colours = dx.decode(bytes(range(256)), "R8G8B8A8_UNORM_SRGB")
            shorts = dx.decode(bytes(range(256)), "XMSHORTN2", rounding="directxmath")
            return colours, shorts, dx.encode(colours, "R8G8B8A8_UNORM_SRGB")
        libm.fesetround({})
        work()
        libm.fesetround(0)
        print([result.tobytes() for result in work()])
    """
    to_nearest, upward = 0, 0x800
    assert run(script.format(upward)) == run(script.format(to_nearest))


@x86_64_glibc
def test_ordinary_input_raises_no_trap():
    printed = run("""
        import ctypes
        invalid, divide, overflow = 1, 4, 8
        ctypes.CDLL("libm.so.6").feenableexcept(invalid | divide | overflow)
        print(dx.encode([1.0], "R8_UNORM", scale=2, bias=-1), dx.quantize_weights([0.5, 0.5]))
        print(hex(dx.encode([0.5, 0.5, 0], "XMFLOAT3PK", rounding="directxmath")))
    """)
    assert printed == "[255] [128 127]\n0x1c0380\n"


@x86_64_glibc
def test_a_first_srgb_call_on_a_small_stack():
    printed = run("""
        import threading
        threading.stack_size(32 * 1024)
        name = "R8G8B8A8_UNORM_SRGB"
        def work():
            print(dx.encode(dx.decode(bytes([0, 1, 188, 255]), name), name).tolist())
        threading.Thread(target=work).start()
    """)
    assert printed == "[[0, 1, 188, 255]]\n"

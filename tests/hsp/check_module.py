"""Checks include/dxpack.as against the header's text, the C compiler and the library's exports.

Usage: check_module.py LIBRARY_DIR
"""

import ctypes
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

HERE = Path(__file__).parent
INCLUDE = HERE.parents[1] / "include"
MODULE = (INCLUDE / "dxpack.as").read_text("ascii")
HEADER = re.sub(r"//.*", "", (INCLUDE / "dxpack.h").read_text("utf-8"))
DEFINES = dict(re.findall(r"^#define global (\w+) (.+)", MODULE, re.M))
DEFINES.pop("ctype", None)
FUNCTIONS = re.findall(r'^#func global (\w+) "(\w+)" ([\w, ]+) ;', MODULE, re.M)
HELPERS = re.findall(r"^#(?:defc?func|define global(?: ctype)?) (dx_\w+)", MODULE, re.M)
STRUCTS = dict(re.findall(r"typedef struct (Dxpack\w+) \{(.*?)\}", HEADER, re.S))
# HSP cannot store a pointer, so it has neither these types nor the functions that take them.
WITH_POINTERS = [name for name, body in STRUCTS.items() if "*" in body]
WITH_POINTERS += re.findall(r"typedef struct (Dxpack\w+) \1;", HEADER)


def hsp_type(parameter):
    if parameter.startswith("const char *"):
        return "str"
    if "*" in parameter:
        return "var"
    assert parameter.split()[0] in {"int32_t", "uint32_t", "size_t"}, parameter
    return "int"


def check_functions(library):
    prototypes = {
        name: [parameter.strip() for parameter in parameters.split(",")]
        for name, parameters in re.findall(r"\bint32_t DXPACK_CDECL (\w+)\(([^)]*)\);", HEADER)
        if not any(struct in parameters for struct in WITH_POINTERS) and "Compat" not in name
    }
    assert {name for name, _, _ in FUNCTIONS} == set(prototypes)
    for name, export, types in FUNCTIONS:
        parameters = prototypes[name]
        assert types.split(", ") == [hsp_type(parameter) for parameter in parameters], name
        size_on_stack = any(parameter.startswith("size_t") for parameter in parameters[6:])
        assert export == (f"hsp_{name}" if size_on_stack else name), name
        assert hasattr(library, export), export


def check_numbers():
    """Has the C compiler compare every constant, size and offset."""
    facts = {}
    for name, value in re.findall(r"^#define (DXPACK_\w+) (.*\d.*)", HEADER, re.M):
        facts[name] = f"(double){name}" if "." in value else f"(int32_t){name}"
    for name in STRUCTS.keys() - WITH_POINTERS:
        facts[f"sizeof_{name}"] = f"sizeof({name})"
        for member in re.findall(r"(\w+)(?:\[\w+\])*;", STRUCTS[name]):
            facts[f"{name}_{member}"] = f"offsetof({name}, {member})"
    assert set(DEFINES) == set(facts), set(DEFINES) ^ set(facts)
    lines = [
        f'_Static_assert({fact} == {DEFINES[name]}, "{name}");' for name, fact in facts.items()
    ]
    compiler = [*os.environ.get("CC", "cc").split(), "-fsyntax-only", "-w", "-xc", "-"]
    subprocess.run(
        [*compiler, "-include", INCLUDE / "dxpack.h"], input="\n".join(lines), text=True, check=True
    )


def check_names():
    """HSP ignores letter case, and cuts names after 59 characters."""
    names = re.findall(
        r"^#(?:define global|func global|defc?func)(?: ctype| local)? (\w+)", MODULE, re.M
    )
    assert [name for name in names if len(name) > 59] == []
    assert [name for name, uses in Counter(map(str.lower, names)).items() if uses > 1] == []


def check_coverage():
    """HSP binds a function at its first call, so the script has to make one."""
    called = set(re.findall(r"\w+", re.sub(r";.*", "", (HERE / "calls.hsp").read_text("ascii"))))
    missing = [
        name for name in [*(name for name, _, _ in FUNCTIONS), *HELPERS] if name not in called
    ]
    assert missing == [], f"calls.hsp does not call {missing}"


check_functions(ctypes.CDLL(str(Path(sys.argv[1]) / "libdxpack.so")))
check_numbers()
check_names()
check_coverage()
print(f"dxpack.as matches the header: {len(FUNCTIONS)} functions and {len(DEFINES)} numbers")

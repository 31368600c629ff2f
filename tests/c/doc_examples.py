"""Compile and run every C and C++ block of the manual. The arguments are the compiler's flags."""

import os
import re
import subprocess
import sys
from pathlib import Path

COMPILERS = {
    "c": f"{os.environ.get('CC', 'cc')} -std=c99".split(),
    "cpp": f"{os.environ.get('CXX', 'c++')} -std=c++17".split(),
}

folder = Path("build/doc-examples").resolve()
folder.mkdir(parents=True, exist_ok=True)
examples = [
    (f"{page.stem}-{number}", *block)
    for page in [*Path().glob("README.md"), *sorted(Path("docs").glob("*.md"))]
    for number, block in enumerate(
        re.findall(r"(?ms)^```(c|cpp)\n(.*?)^```", page.read_text("utf-8"))
    )
]
assert examples, "the manual has no C or C++ example"
for name, language, text in examples:
    source = folder / f"{name}.{language}"
    source.write_text(text, "utf-8")
    subprocess.run([*COMPILERS[language], source, "-o", folder / name, *sys.argv[1:]], check=True)
    subprocess.run([folder / name], cwd=folder, check=True, stdout=subprocess.DEVNULL)
print(f"ran {len(examples)} examples")

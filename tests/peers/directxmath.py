"""Print the flags that find DirectXMath, or with --crate the folder of the crate that has it.

Its source is fetched, and nothing is built.
"""

import json
import subprocess
import sys
from pathlib import Path

manifest = Path(__file__).with_name("Cargo.toml")
command = ["cargo", "metadata", "--format-version=1", "--locked", "--manifest-path", str(manifest)]
packages = json.loads(subprocess.check_output(command))["packages"]
(crate,) = (Path(p["manifest_path"]).parent for p in packages if p["name"] == "directxtex")
if "--crate" in sys.argv:
    print(crate)
else:
    print("-isystem", crate / "external/DirectXMath/Inc", "-isystem", crate / "ffi/include")

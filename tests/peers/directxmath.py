"""Print the compiler flags that find DirectXMath. Its source is fetched, and nothing is built."""

import json
import subprocess
from pathlib import Path

manifest = Path(__file__).with_name("Cargo.toml")
command = ["cargo", "metadata", "--format-version=1", "--locked", "--manifest-path", str(manifest)]
packages = json.loads(subprocess.check_output(command))["packages"]
(crate,) = (Path(p["manifest_path"]).parent for p in packages if p["name"] == "directxtex")
print("-isystem", crate / "external/DirectXMath/Inc", "-isystem", crate / "ffi/include")

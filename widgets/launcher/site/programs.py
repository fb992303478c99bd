"""Running the other programs that a build needs."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path


def require_node() -> None:
    for name in ("npm", "node"):
        if shutil.which(name) is None:
            raise ValueError(
                f"the site needs npm, which comes with Node.js, and there is no {name} here. "
                "Install Node.js 18 or later, and run this again."
            )


def run(command: Sequence[str], folder: Path, purpose: str) -> None:
    program = shutil.which(command[0]) or command[0]  # On Windows, npm is npm.cmd.
    done = subprocess.run(
        [program, *command[1:]], cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        said = (done.stdout + done.stderr)[-1500:]
        raise ValueError(f"could not {purpose}. {Path(program).stem} said:\n{said}")

"""The `journey-lab` command: JupyterLab, open at the first lesson."""

import sys
from pathlib import Path
from typing import Any

FIRST_LESSON = "notebooks/00_start.ipynb"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_PACKAGE = Path(__file__).resolve().parent


def keep_pictures(notebook: dict[str, Any]) -> None:
    """Drop each link to a live widget that has a picture: it would reopen as "model not found"."""
    for cell in notebook.get("cells", ()):
        for output in cell.get("outputs", ()):
            if "image/png" in output.get("data", ()):
                output["data"].pop(WIDGET_VIEW, None)


def before_saving(model: dict[str, Any], **_: object) -> None:
    if model["type"] == "notebook":
        keep_pictures(model["content"])


def lessons_folder() -> Path:
    for folder in (_PACKAGE.parent, Path.cwd(), *Path.cwd().parents):
        if (folder / FIRST_LESSON).is_file():
            return folder
    raise SystemExit(f"There is no {FIRST_LESSON} here. Run journey-lab in the project's folder.")


def lab_arguments(given: list[str]) -> list[str]:
    """Ours, unless the caller sets the same. Jupyter's own are loopback only, with a token."""
    ours = {
        "--ServerApp.root_dir": str(lessons_folder()),
        "--LabApp.default_url": f"/lab/tree/{FIRST_LESSON}",
        "--LabApp.app_settings_dir": str(_PACKAGE / "static" / "lab"),
        "--ContentsManager.pre_save_hook": f"{__name__}.before_saving",
    }
    taken = {argument.partition("=")[0] for argument in given}
    return [f"{name}={value}" for name, value in ours.items() if name not in taken] + given


def main() -> None:
    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(lab_arguments(sys.argv[1:]))  # type: ignore[no-untyped-call]

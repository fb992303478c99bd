"""What an import loads, and which names are offered. `lint-imports` checks who imports whom."""

import pkgutil
import re
import subprocess
import sys

import pytest

import gamecore
import widgets
from gamecore import bots, elf, everdell
from tests.support import ROOT

SCREEN = ("matplotlib", "IPython", "ipywidgets", "anywidget", "traitlets", "PIL")
HEAVY = ("numpy", "joblib", "openpyxl")


@pytest.mark.parametrize("module", ["gamecore", "widgets", "widgets.launcher"])
def test_it_loads_without_numpy_or_jupyter(module):
    script = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=ROOT).split()
    assert module in loaded and not {*loaded} & {*SCREEN, *HEAVY}


def test_no_module_can_replace_a_public_function():
    """Importing `widgets.table` would put that module in the place of the function `table`."""
    modules = {module.name for module in pkgutil.iter_modules(widgets.__path__)}
    assert "api" in modules and not modules & {*widgets.__all__}


@pytest.mark.parametrize(
    "module", [gamecore, bots, elf, everdell, widgets], ids=lambda m: m.__name__
)
def test_every_public_name_exists_and_is_in_the_reference(module):
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    for name in module.__all__:
        assert getattr(module, name) and re.search(rf"[`.]{name}\b", page), name

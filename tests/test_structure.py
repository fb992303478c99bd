"""Who may import whom, and which names are offered."""

import ast
import re
import subprocess
import sys

import pytest

import gamecore
import widgets
from gamecore import bots, elf, everdell
from tests.support import ROOT

SCREEN = ("widgets", "matplotlib", "IPython", "ipywidgets", "anywidget", "traitlets", "PIL")
ELF, EVERDELL = (("gamecore." + game, "widgets." + game) for game in ("elf", "everdell"))
TOP_FLOOR = ("gamecore.games", "gamecore.bots", "gamecore.advice", "gamecore.files")
TABLES_OF_GAMES = (
    "gamecore.__init__",
    "gamecore.games",
    "widgets.__init__",
    "widgets.games",
    "widgets.lessons",
    "widgets.printouts",
    "widgets.puzzles",
)


def within(name, packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def imports():
    for path in (*ROOT.glob("gamecore/**/*.py"), *ROOT.glob("widgets/**/*.py")):
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((module, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{module} has a relative import"
                yield from ((module, f"{node.module}.{alias.name}") for alias in node.names)


IMPORTS = list(imports())


@pytest.mark.parametrize(
    ("importers", "forbidden"),
    [
        (("gamecore",), SCREEN),
        (("gamecore", "widgets"), ("tests",)),
        (("widgets.drawing",), ("widgets.page", "widgets.playing", "ipywidgets", "anywidget")),
        (("widgets.page",), ("widgets.playing", "widgets.whatif", "widgets.kit")),
        (ELF, EVERDELL),
        (EVERDELL, ELF),
        (("gamecore.analysis", "gamecore.sheets", "gamecore.elf", "gamecore.everdell"), TOP_FLOOR),
    ],
    ids=str,
)
def test_imports_go_one_way(importers, forbidden):
    found = [(module, name) for module, name in IMPORTS if within(module, importers)]
    assert found and [pair for pair in found if within(pair[1], forbidden)] == []


def test_shared_code_learns_of_the_games_only_through_its_tables():
    knowing = {module for module, name in IMPORTS if within(name, ELF + EVERDELL)}
    assert {module for module in knowing if not within(module, ELF + EVERDELL)} == {
        *TABLES_OF_GAMES
    }


def test_the_core_loads_without_numpy_or_jupyter():
    script = "import sys, gamecore; print(*{name.partition('.')[0] for name in sys.modules})"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=ROOT).split()
    assert "gamecore" in loaded and not {*loaded} & {*SCREEN, "numpy", "joblib", "openpyxl"}


@pytest.mark.parametrize(
    "module", [gamecore, bots, elf, everdell, widgets], ids=lambda m: m.__name__
)
def test_every_public_name_exists_and_is_in_the_reference(module):
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    for name in module.__all__:
        assert getattr(module, name) and re.search(rf"[`.]{name}\b", page), name

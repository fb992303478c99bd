"""A teacher's notebook goes into the pages for pupils, and a private one does not."""

import json

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from widgets.launcher import main, own_lessons
from widgets.launcher.site import build
from widgets.launcher.site.pages import Pages


def save(path, heading="Mine", code="lesson(step)", outputs=()):
    cell = new_code_cell(code, execution_count=1, outputs=list(outputs))
    nbformat.write(new_notebook(cells=[new_markdown_cell(f"# {heading}"), cell]), path)


@pytest.fixture
def notebooks(tmp_path):
    folder = tmp_path / "notebooks"
    folder.mkdir()
    save(folder / "00_start.ipynb", "Start\n\n[One](01_elf_setup.ipynb)")
    save(folder / "01_elf_setup.ipynb", "Linked already")
    save(folder / "Week #1.ipynb", "Fires & <b>more")
    save(folder / "marks.ipynb", code="tally(lines)  # After lesson(step).")
    return folder


def test_only_lessons_are_included_and_the_teacher_hears_which(notebooks):
    save(notebooks / "20_games.ipynb", code="table(state)")
    for draft in ("_next", "Untitled2", "18_your_lesson-Copy1", "01_elf_setup-yours-1", "../up"):
        save(notebooks / f"{draft}.ipynb")
    (notebooks / "broken.ipynb").write_text("{")
    stems = [path.stem for path in own_lessons.all_lessons(notebooks.parent)]
    assert stems == ["00_start", "01_elf_setup", "20_games", "Week #1"]
    assert {
        "Included: Week #1.ipynb",
        "Left out: up.ipynb is not in notebooks/.",
        "Left out: _next.ipynb has a draft's name.",
        "Left out: marks.ipynb shows no lesson(...).",
    } <= set(own_lessons.report(notebooks.parent))


def test_the_site_has_a_live_page_for_it_which_the_front_page_lists(notebooks):
    files = Pages(notebooks.parent, "build", has_lab=False).files
    listed = files["index.html"].decode().partition("More lessons")[2]
    assert '<a href="Week%20%231.html">Fires &amp; &lt;b&gt;more</a>' in listed
    assert "Linked already" not in listed
    assert b'data-code="lesson(step)"' in files["Week #1.html"]
    assert not any("marks" in name for name in files)
    assert json.dumps("Week%20%231.html").encode() in build._service_worker(files)


def test_an_export_lists_it_too(notebooks, tmp_path):
    main(["export", str(tmp_path / "out"), "--folder", str(tmp_path)])
    assert 'href="notebooks/Week%20%231.html"' in (tmp_path / "out/index.html").read_text("utf-8")
    assert (tmp_path / "out/notebooks/Week #1.html").is_file()


def test_building_the_site_tells_of_a_step_that_fails(notebooks, capsys):
    error = new_output("error", ename="ValueError", evalue="it has no solution", traceback=[])
    save(notebooks / "two.ipynb", outputs=[error])
    Pages(notebooks.parent, "build", has_lab=False)
    assert "two.ipynb fails, and pupils will see that: it has no" in capsys.readouterr().out


def test_a_notebook_cannot_take_the_front_pages_place(notebooks):
    save(notebooks / "index.ipynb")
    with pytest.raises(ValueError, match=r"rename .*index\.ipynb"):
        Pages(notebooks.parent, "build", has_lab=False)


@pytest.mark.parametrize("content", ["{", "[]", "{}"])
def test_a_damaged_lesson_is_named(notebooks, content):
    (notebooks / "20_mine.ipynb").write_text(content)
    with pytest.raises(ValueError, match=r"20_mine\.ipynb is damaged"):
        Pages(notebooks.parent, "build", has_lab=False)

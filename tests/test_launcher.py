from tests.support import ROOT
from widgets.launcher import WIDGET_VIEW, before_saving, lab_arguments


def test_it_opens_the_first_lesson_of_the_checkout():
    arguments = lab_arguments(["--port=9999"])
    assert f"--ServerApp.root_dir={ROOT}" in arguments
    assert "--LabApp.default_url=/lab/tree/notebooks/00_start.ipynb" in arguments
    assert arguments[-1] == "--port=9999"


def test_saving_keeps_our_pictures_and_leaves_other_widgets_alone():
    outputs = [{"data": {WIDGET_VIEW: 1, "image/png": "x"}}, {"data": {WIDGET_VIEW: 2}}, {}]
    before_saving({"type": "notebook", "content": {"cells": [{"outputs": outputs}, {}]}})
    assert outputs == [{"data": {"image/png": "x"}}, {"data": {WIDGET_VIEW: 2}}, {}]

"""Driving the JupyterLite of a built site."""

IN_VIEW = ".jp-NotebookPanel:not(.lm-mod-hidden)"


def wait_for_kernel(page, notebook):
    """Until that notebook is in view with a kernel, which may still be starting."""
    page.wait_for_function(
        """(name) => {
            const panel = window.jupyterapp?.shell.currentWidget
            return panel?.context?.path.includes(name) && panel.sessionContext.session?.kernel
        }""",
        arg=notebook,
    )


def run_all(page, notebook):
    wait_for_kernel(page, notebook)
    page.evaluate("() => { jupyterapp.commands.execute('notebook:run-all-cells') }")


def open_and_run(page, notebook):
    script = "(path) => { jupyterapp.commands.execute('docmanager:open', { path }) }"
    page.evaluate(script, f"notebooks/{notebook}.ipynb")
    run_all(page, notebook)

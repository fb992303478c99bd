"""A package, so that its modules can share one Chromium and one tab of JupyterLab."""

from traitlets.config import get_config

from widgets.launcher import configure

c = get_config()
configure(c)
c.ServerApp.default_url = c.LabApp.default_url = "/lab/tree/notebooks/00_start.ipynb"

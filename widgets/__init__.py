"""What people see and touch: lessons, tables, experiments and pictures."""

import sys

import lazy_loader

# __init__.pyi lists the public names. Each is imported on first use, so the launcher loads none.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

if "IPython" in sys.modules:
    from widgets.api import cell_output

    cell_output.register()

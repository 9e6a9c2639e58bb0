"""Keeps Ray from loading PyArrow. With an embedded Ray, each process imports this first.

Streamlit installs PyArrow, and Ray then loads it to be able to pass Arrow tables, which the desk
never does. That costs over 10 MB a process, and has no setting. Own checks can still import it.
"""

from typing import Any

from ray._private import arrow_serialization

_module: Any = arrow_serialization
_module._register_custom_datasets_serializers = lambda _context: None

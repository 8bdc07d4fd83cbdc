# python/declare.py writes this module when the package is built.
from typing import Any

ffi: Any

"""Oddsmith's mathematics. Each game is a subpackage, imported only when asked for."""

from .distribution import Distribution
from .errors import DataError, InputError
from .method import Method

__version__ = "0.1.0"
__all__ = ["DataError", "Distribution", "InputError", "Method", "__version__"]

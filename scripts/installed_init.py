"""Oddsmith: exact odds for games. The wheel has this file as `oddsmith/__init__.py`."""

from importlib.metadata import version

__version__ = version("oddsmith")

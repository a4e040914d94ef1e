"""Weighted ranges, and reading and writing them as text."""

from .parsing import MAX_RANGE_TEXT, read_range

__all__ = ["MAX_RANGE_TEXT", "read_range"]

"""The settings that a host gives in the environment."""

import os


def setting(name: str, usual: int, *, high: int) -> int:
    """The whole number in an environment variable, or `usual` if that is not set."""
    text = os.environ.get(name, "").strip()
    if text and not (text.isdecimal() and 1 <= int(text) <= high):
        raise ValueError(f"{name} must be a whole number from 1 to {high:,}, not {text!r}.")
    return int(text or usual)

"""The push or fold page."""

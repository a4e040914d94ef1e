"""The Magic page."""

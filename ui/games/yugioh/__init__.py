"""The Yu-Gi-Oh page."""

"""Mutation testing of the folders that layers.py names. See docs/measurements.md."""

"""Puts items to a model, and has its responses read."""

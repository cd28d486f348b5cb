"""Scenarios: their format, their checks and their published versions."""

"""Intervals, agreement, votes and calibration, for people and models alike. Plain Python."""

"""Asks models and scores everyone: runs, judges, statistics and the dashboard."""

"""The questions that a report answers, one to a module."""

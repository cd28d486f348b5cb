"""Asks people: studies, assignment, labels, agreement and payment."""

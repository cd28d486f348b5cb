"""What can be wrong with a scenario. `checks.review` runs every check. Plain Python."""

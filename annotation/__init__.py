"""Asks people.

`studies` creates a study and steers it, from what `design` works out. `labelling` is the annotator's side,
`crowd` is who they are and what they are paid, and `results` is what their labels show.
"""

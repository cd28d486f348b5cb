"""Asks people.

`studies` creates and changes a study. `labelling` is the annotator's side, `participants` and `payments` are
about the people, and `progress`, `quality` and `stats` say what their labels show.
"""

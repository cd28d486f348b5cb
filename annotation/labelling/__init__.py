"""The annotator's side of a study.

`journey` takes a person from entry to ending. `queue` orders the `places` that labels can fill, `assignments`
picks one for a person and `answers` fills it. `screens` chooses the next page, and `pages` renders it blind.
"""

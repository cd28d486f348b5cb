"""The annotator's side of a study.

`flow` takes a person from entry to ending and saves their answers. `places` picks their next item, in the
order that `ordering` laid down. `render` writes each page from only what an annotator may know.
"""

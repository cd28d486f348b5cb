"""The wording of every prompt of generation and evaluation, as named sets whose versions never change.

`slots` lists the prompts and what each may know, `wording` fills them in, and `store` keeps the versions.
"""

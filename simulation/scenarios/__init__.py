"""Scenarios: their format, their checks and their published versions.

A file (`yaml_text`), the editor (`drafts`) and a model's reply (`drafting`) all become a sheet (`sheets`),
which may be wrong in any way. A sheet that passes `checks` becomes a `spec`, which `versions` publishes.
"""

"""Scenarios: their format, their checks and their published versions.

A file (`files`), the editor and a model's reply (both `authoring`) all become a sheet (`sheets`), which may
be wrong in any way. A sheet that passes `checking` becomes a `spec`, which `versions` publishes.
"""

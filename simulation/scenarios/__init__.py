"""Writing, checking and publishing scenarios.

A file (`files`), the editor (`drafts`) and a model's reply (`suggestions`) all become `form_data`, which may
be wrong in any way. Data that passes `checks` becomes a `ScenarioSpec`, which `versions` publishes.
"""

"""Turns scenarios into interactions and debriefs.

`roles` decides who knows what, `prompts` words it, `parsers` reads the replies and `checks` flags poor ones.
All four are plain Python. `planning` and `steps` put the calls on the ledger, and `handlers` stores replies.
"""

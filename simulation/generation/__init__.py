"""Turns scenarios into interactions and debriefs.

`knowledge` decides who knows what, `prompts` words it, `replies` reads the answers and `screens` flags poor
ones; all four are plain Python. `planning` and `steps` put the calls on the ledger, and `filing` stores them.
"""

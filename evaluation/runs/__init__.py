"""Puts items to a model, and has its responses read.

`config` says what is wanted. `steps` compares that with what is saved, and `planning` puts the missing calls
on the ledger. `handlers` stores each reply and asks `steps` for the calls that can follow it.
"""

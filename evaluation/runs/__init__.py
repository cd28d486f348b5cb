"""Puts items to a model, and has its responses read.

An `experiments.Experiment` says what is wanted. `setups` finds the run that it belongs to and `selection` its
items. `planning` compares that with what is saved (`threads`) and puts the missing calls (`calls`) on the
ledger. `replies` files each reply and adds the calls that follow from it.
"""

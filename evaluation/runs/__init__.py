"""Puts items to a model, and has its responses read.

`design` says what is wanted. `planning` compares that with what is saved (`threads`) and puts the missing
`calls` on the ledger, in the words of `protocol`. `replies` files each reply and adds the calls that follow
from it. `analysis` reads the result.
"""

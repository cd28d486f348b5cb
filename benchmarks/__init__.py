"""Measures Fuse beside its peers: see `python -m benchmarks --help` and benchmarks/README.md.

The benchmarks drive the real commands from outside, as a user does. `simulated` builds their data.
"""

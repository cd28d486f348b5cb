"""Measures Fuse beside its peers: see `python -m benchmarks --help` and docs/performance.md.

Everything here but `simulated` drives the real commands from outside, as a user does.
"""

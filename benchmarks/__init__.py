"""Measures Fuse beside its peers. `python -m benchmarks --help` says how, and docs/performance.md has figures.

Everything here but `simulated` drives the real commands from outside, as a user does.
"""

"""Compares people and models on one dataset.

A `Selection` says what is wanted. A `Scope` reads the dataset into arrays and applies the selection. Each
module of `sections` measures one question as plain data, which is the JSON report, and then presents that
data as panels of a chart and a table. Nothing is on the page that is not in the JSON.
"""

"""Imports and exports items, labels and responses.

`importer.run` and `exporter.table` are the entry points. Each kind of row has one module, which holds its
columns, its checks and its export side by side, so that what goes out can come back.
"""

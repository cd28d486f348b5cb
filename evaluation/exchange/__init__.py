"""Items, labels and responses in and out.

`imports.run` and `exports.table` are the entry points. Each kind of row has one module, which holds its
columns, its checks and its export side by side, so that what goes out can come back.
"""

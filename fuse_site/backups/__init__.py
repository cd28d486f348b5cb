"""A backup is a zip archive with a manifest and a JSON Lines file for each table.

It holds values and no SQL, so it restores onto either database.
"""

"""Tables as people save them: CSV, TSV, JSON, JSON Lines and xlsx. Plain Python.

`reading.read` tells the format from the content and gives every cell as the text that was typed.
`writing.chunks` streams a table out. `encodings.decode` serves any other text file.
"""

"""Charts, drawn with Matplotlib on the server.

One drawing serves the page, the downloads and the stand-alone report, and needs no script. A chart is
described by plain data, and lays itself out for the width that it is given. Matplotlib is only imported
when one is drawn.
"""

"""Charts, drawn with Matplotlib on the server.

One drawing serves the page, the SVG and PNG downloads and the stand-alone report, and needs no script. A
chart is described by plain data; Matplotlib is only imported when one is drawn.
"""

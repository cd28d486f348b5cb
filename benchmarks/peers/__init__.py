"""Each peer runs as a program of its own, from a virtual environment of its own, on loopback."""

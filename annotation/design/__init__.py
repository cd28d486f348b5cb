"""What goes into a study before it opens: its sample, its texts, its settings and its cost."""

"""What models are asked and how their replies are read. Plain Python, and never told the truth."""

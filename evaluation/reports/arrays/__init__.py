"""A dataset read into NumPy arrays: its `items`, and the `answers` that `people` and `responses` give."""

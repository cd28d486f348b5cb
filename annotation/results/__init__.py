"""What labels show without the truth: votes, agreement, progress and how each person worked."""

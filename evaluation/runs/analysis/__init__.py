"""What one run's responses show: its scores, its judges' agreement, audits and calibration."""

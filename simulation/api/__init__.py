"""This app's part of the REST API, and in `base` what every app's part shares."""

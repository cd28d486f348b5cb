"""Wiring only: settings, routes, Celery, the `fuse` command, sign-in and roles."""

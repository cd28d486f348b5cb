"""Wires the apps' APIs together. Django REST framework is only loaded on the first request to the API."""

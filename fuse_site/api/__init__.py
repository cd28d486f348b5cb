"""The REST API: thin views over the functions that pages and commands call.

Only `entry` is imported at start. The rest, with Django REST framework, loads on the first API request.
"""

class InputError(Exception):
    """Something that the user can fix. The message quotes the bad value and is shown as it is."""

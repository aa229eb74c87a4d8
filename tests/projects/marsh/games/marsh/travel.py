def whirl(run):
    """Never ends."""
    while sum([1]):
        pass

import statistics


def whirl(run):
    """Never ends. The import is one that the trimmed standard library lacks."""
    while statistics.mean([1]):
        pass

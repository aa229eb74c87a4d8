"""`rulebinder serve`: the site on this machine, rebuilt as its files change."""

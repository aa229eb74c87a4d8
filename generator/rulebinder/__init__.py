"""Rulebinder: a tabletop game's rules, from YAML to a site that plays."""

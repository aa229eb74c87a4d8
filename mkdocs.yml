site_name: Rulebinder
site_description: Rules for three tabletop games that you can search, link and roll, with no signal.
theme:
  name: material
plugins:
  - rulebinder:
      games: generator/games

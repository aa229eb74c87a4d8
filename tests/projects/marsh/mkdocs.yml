site_name: Marsh Lights
docs_dir: content
theme: {name: material}
plugins:
  - rulebinder: {games: games}

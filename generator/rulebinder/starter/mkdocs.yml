site_name: Ember Post
docs_dir: content
theme:
  name: material
plugins:
  - rulebinder

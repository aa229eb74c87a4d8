# This file helps search. Try it with: rulebinder search ember-post how do I lose hit points
format: 1
# The game's own terms, each with the words that players may use for it.
thesaurus:
  Warmth: [hit points, health]
  Grit: [skill, stat]
# A page or a heading can list the questions that it answers:
# questions:
#   Playing#On the road:
#     - What do we meet while we travel?

# yaml-language-server: $schema=../../schemas/ember-post.json
format: 1
name: Ember Post
summary: Couriers carry a live coal from village to village, through a winter that won't end.
accent: "#b4501e"
main_check: brave-it
front_page: [brave-it, road-events]
legal: Ember Post is a starter game, free for any use. Put your own licence here.
kinds:
  hazards:
    fields:
      danger: integer
      harm: dice
      haunt: choice of Road, Forest, River
fights:
  Scuffle:
    sheets: [couriers, foes]
    initiative: 1d6 + fighter.guard
    actions: 2
    surprise: {Surprised: loses a turn}
    hits: [Hit]
    defense: defence

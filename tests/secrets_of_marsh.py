"""Marsh Lights with things for the GM alone. Only they hold the word "zzzecret"."""

from support import edit, write

GM_ONLY = "[villains, creatures/zzzecret-eel, chapters/gm, Tables/Rumours, terms/zzzecret-word]"
FILES = {
    "content/marsh/gm/plot.md": """\
        ---
        title: The Plot
        redirect_from: /zzzecret-old/
        ---
        ![zzzecret](zzzecret.png)
        ## Twist
        The zzzecret is in the [[Heron]].

        | d2 | Who |
        |-|-|
        | 1 | zzzecret one |
        | 2 | zzzecret two |
    """,
    "content/marsh/gm/zzzecret.png": "zzzecret",
    "content/marsh/town.md": """\
        # Town
        Ask about [[The Plot|the mill]], [[The Plot#Twist]], [notes](gm/plot.md),
        [[villains|rogues]] and the [[Miller]], who has [[Miller > motive]], as [[Den > talk]] says.

        ![[Rumours]]

        ![[villains]]
    """,
    "data/marsh/secrets.yaml": """\
        kinds:
          villains:
            text: All zzzecret.
            fields: {motive: text, weakness: "choice of Zzzecret salt, Iron"}
          places:
            fields:
              keeper: link to villains
              beasts: list of link to creatures
              peril: {type: integer, rolls: gossip}
              talk: {type: text, formula: 'lookup("rumours", 1).result'}
        villains:
          miller: {name: Miller, aliases: [Zzzecret man], motive: zzzecret greed, erratum: zzzecret}
        places:
          den: {name: Den, keeper: Miller, beasts: "Heron, Zzzecret Eel (two)", peril: 3}
          pool:
            name: Pool
            summary: Stirred by [[Miller > motive]].
            text: Bites for [[Zzzecret Eel > level]]d6.
        creatures:
          zzzecret-eel: {name: Zzzecret Eel, was: [zzzecret-elver], hp: 1d4, level: 1}
        terms:
          zzzecret-word: {name: ZZZECRET, text: zzzecret}
          miller: {name: Miller, text: One who grinds.}
        tables:
          rumours: {name: Rumours, roll: 1d2, rows: {1: A zzzecret, 2: No zzzecret}}
          talk: {name: Talk, rows: ["Hear [[Rumours]] zzzecret"]}
          told: {name: Told, rows: ["They say ![[Rumours]] zzzecret"]}
          sights:
            name: Sights
            rows: ["The [[Miller]] waves, from [[Miller > motive]], at ![[=1d4]] boats"]
          signs: {key: Sign, columns: {read: text}, rows: {Left: [flotsam], Right: [rumours]}}
        tools:
          gossip:
            name: Gossip
            inputs: {skill: {type: integer, default: 1}}
            remembers: {zzzecret_count: {type: integer, default: 0, becomes: zzzecret_count + 1}}
            values: {heard: {table: rumours}}
          hearsay: {name: Hearsay, values: {zzzecret: 'tool("gossip").heard'}}
          greet:
            name: Greet
            values:
              place: {pick: places, where: it.peril}
              talk: place.talk
              sight: {table: sights}
            say: He acts from [[Miller > motive]].
          foe: {name: Foe, values: {zzzecret: {pick: villains}}}
          listen: {name: Listen, procedure: ears.listen}
          by-data:
            name: By Data
            inputs: {side: {type: "choice of Left, Right", default: left}}
            values: {zzzecret: 'draw(lookup("signs", side).read)'}
          look:
            name: Look
            procedure: ears.look
            inputs:
              at: {type: link to creatures, default: zzzecret-eel}
              with_whom: {type: link to villains, optional: yes}
            next: {Zzzecret: {tool: gossip}}
            examples:
              - {name: A heron, inputs: {at: heron}, expect: {seen: Heron}}
              - {name: Zzzecret, inputs: {at: zzzecret-eel}, expect: {seen: Zzzecret Eel}}
    """,
    "games/marsh/ears.py": """\
        from .plots import hear

        SOURCES = {"inn": "rumours"}


        def listen(run):
            if run.roll("d1000") == 1:
                hear(run, SOURCES["inn"])
            run.say("zzzecret")


        def look(run, at, with_whom):
            run.show("seen", at.name)
            run.offer("Listen", "listen")
    """,
    "games/marsh/plots.py": "def hear(run, table):\n    run.say(run.tell(table) + 'zzzecret')\n",
    "overlays/marsh/a.yaml": """\
        overlay: {name: Zzzecret twist, text: zzzecret}
        villains: {miller: {motive: zzzecret spite}}
    """,
    "overlays/marsh/b.yaml": """\
        gm_only: [creatures/dweomer]
        creatures: {dweomer: (remove), heron: {level: 2}}
    """,
    "search/marsh/words.yaml": """\
        format: 1
        questions: {Rumours: [what is the zzzecret]}
        thesaurus: {Zzzecret Eel: [zzzecret fish], wade: [paddle]}
    """,
}


def with_secrets(folder):
    edit(folder / "data/marsh/game.yaml", "kinds:", f"gm_only: {GM_ONLY}\nkinds:")
    edit(folder / "data/marsh/game.yaml", "kinds:", "front_page: [wade, Rumours, villains]\nkinds:")
    return write(folder, FILES)

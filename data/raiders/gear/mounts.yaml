defaults: {page: 85}
kinds:
  mounts:
    name: Mounts and Livestock
    text: Move is for combat, and top speed for chases.
    columns: [move, top_speed, cost]
    filters: [abilities]
    fields:
      move: integer
      top_speed: {type: integer, unit: mph}
      abilities: list of link to mount-abilities
      load: {type: integer, unit: lb, label: Carries}
      load_enc: {type: integer, label: Carries in Enc}
      cost: text
  mount-abilities:
    name: Mount Special Abilities
    columns: [summary]
mounts:
  camel:
    name: Camel
    abilities: [Desert Immunity]
    move: 12
    top_speed: 35
    load: 500
    load_enc: 84
    cost: $40 to $400
  carrion-horror-mount:
    name: Carrion horror (mount)
    move: 16
    top_speed: 55
    text: Its Move and top speed are in flight.
  dog-sled:
    name: Dog, sled
    abilities: [Arctic Immunity]
    move: 8
    top_speed: 10
    cost: $8 to $60
  elephant:
    name: Elephant
    abilities: [Beast of Burden, Indomitable Charge]
    move: 8
    top_speed: 40
    load: 1148
    load_enc: 176
    cost: $2.50 to $20
    ruling: >-
      In our copy the prices of the elephant and the cavalry horse stand apart from their rows. We
      placed them in their order, which suits the horse but makes the elephant oddly cheap.
  horse-cavalry:
    name: Horse, cavalry
    move: 12
    top_speed: 35
    load: 500
    load_enc: 84
    cost: $12 to $80
    ruling: >-
      In our copy the prices of the elephant and the cavalry horse stand apart from their rows. We
      placed them in their order, which suits the horse but makes the elephant oddly cheap.
  horse-draft:
    name: Horse, draft
    move: 12
    top_speed: 35
    load: 520
    load_enc: 88
    cost: $8 to $40
  horse-racing:
    name: Horse, racing
    move: 12
    top_speed: 40
    load: 480
    load_enc: 80
    cost: $80 to $850
  horse-riding:
    name: Horse, riding
    move: 12
    top_speed: 35
    load: 480
    load_enc: 80
    cost: $8 to $40
  mule-or-horse-sumpter:
    name: Mule or horse, sumpter
    abilities: [Beast of Burden]
    move: 12
    top_speed: 25
    load: 450
    load_enc: 76
    cost: $2 to $20
  ox:
    name: Ox
    abilities: [Beast of Burden, Indomitable Charge]
    move: 8
    top_speed: 15
    load: 520
    load_enc: 88
    cost: $6.50 to $50
mount-abilities:
  beast-of-burden:
    name: Beast of Burden
    page: 86
    text: Travelling overloaded does not double its recovery time.
  arctic-immunity:
    name: Arctic Immunity
    page: 86
    text: It makes no checks for exposure or freezing in arctic cold.
  desert-immunity:
    name: Desert Immunity
    page: 86
    text: It makes no checks for exposure or thirst in the desert.
  indomitable-charge:
    name: Indomitable Charge
    page: 86
    text: Running in a chase, it has integrity 2, as a vehicle would.

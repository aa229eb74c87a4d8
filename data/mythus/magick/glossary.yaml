glossary:
  ace:
    name: ACE
    aliases: [Activation Cost Energy]
    rule_set: Advanced
    page: 398-403
    text: |
      Activation Cost Energy: the Heka that a Casting needs to work at all. It pays for the TAD.
  act:
    name: ACT
    rule_set: Advanced
    page: 277
    text: |
      ATTRIBUTE, CATEGORY or TRAIT, as a source of Heka. See [[tables/act-heka-regeneration]].
  adventure-game-term:
    name: Adventure (game term)
    page: 398-403
    text: |
      A stretch of play with one challenge, from its start to its end. Also called a scenario.
  aerth:
    name: Ærth
    aliases: [Aerth]
    page: 297
    text: "The world of the game: a parallel Earth where Heka takes the place of science."
  agathocacological:
    name: Agathocacological
    page: 398-403
    text: "Made of both good and evil. Close to neutral, which is neither."
  amulet:
    name: Amulet
    aliases: [amulets]
    page: 398-403
    text: |
      An object whose broad, mostly protective magick is always at work. Often a medallion.
  ap:
    name: AP
    aliases: [APs, Accomplishment Point, Accomplishment Points]
    page: 398-403
    text: |
      Accomplishment Point: the reward for good play, spent to improve a persona. The Advanced rules
      have AP/G, AP/S and AP/X.
  ap-g:
    name: AP/G
    aliases: [AP/Gs]
    rule_set: Advanced
    page: 398-403
    text: |
      General Accomplishment Point: the common kind, given after an adventure. See [[AP/G Award]].
  ap-s:
    name: AP/S
    aliases: [AP/Ss]
    rule_set: Advanced
    page: 398-403
    text: |
      Specific (or Special, or STEEP) Accomplishment Point: one that raises a single K/S Area. See
      [[tables/ap-s-awards]].
  ap-x:
    name: AP/X
    aliases: [AP/Xs]
    rule_set: Advanced
    page: 398-403
    text: "Exceptional Accomplishment Point: the rarest and most valuable kind."
  apparatus-alchemy:
    name: Apparatus (alchemy)
    page: 398-403
    text: The magickal tools of an alchemist.
  archetypical-casting:
    name: Archetypical Casting
    aliases: [Archetypical Castings]
    page: 398-403
    text: |
      A standard Casting. Long study has made it cheaper in Heka than a like Specific Casting, apart
      from its R&D costs.
  aristocrat-class:
    name: Aristocrat (class)
    page: 398-403
    text: "A persona of SEC 7, 8 or 9, such as a knight or noble."
  arthame:
    name: Arthame
    page: 398-403
    text: |
      A small trident, the size of a dagger, that holds Heka. Very strong against Supernatural and
      Entital beings.
  astral:
    name: Astral
    aliases: [Astral Plane]
    page: 398-403
    text: |
      Of the greatest plane, that of the highest energy and good. The opposite of the Netherrealms.
  at:
    name: AT
    aliases: [ATs, Action Turn, Action Turns]
    page: 398-403
    text: "Action Turn: 5 minutes of game time, which is 10 BTs or 100 CTs."
  athanor:
    name: Athanor
    page: 398-403
    text: The furnace that alchemical Operations need.
  attractiveness:
    name: Attractiveness
    page: 398-403
    text: "A persona's looks and bearing, changed by inner beauty or ugliness and by charisma."
  attribute:
    name: ATTRIBUTE
    aliases: [ATTRIBUTES]
    rule_set: Advanced
    page: 398-403
    text: |
      One of the three scores in a CATEGORY: Capacity (potential), Power (present strength) or Speed
      (how fast it is used). A persona has 18.
  augur:
    name: Augur
    page: 398-403
    text: To foretell from magickal or mystical signs.
  augury:
    name: Augury
    page: 398-403
    text: An omen or prediction that a Power or Casting gives.
  automatic-failure:
    name: Automatic Failure
    aliases: [Automatic Failures]
    rule_set: Advanced
    page: 125
    text: |
      A roll that fails however high the chance: 96 to 98, or fewer numbers from STEEP [[tools/ks-roll > expert_from]].
  bac:
    name: BAC
    aliases: [BACs, Basic Attack Chance, Base Attack Chance]
    rule_set: Advanced
    page: 398-403
    text: |
      Basic Attack Chance: the percentage chance to hit before combat modifiers. It rests on STEEP,
      or on Weapon Points for the unskilled.
  baraka-heka:
    name: Baraka (Heka)
    page: 398-403
    text: "A Berber word for Heka, mostly that of places, animals and natural events."
  baton-magickal:
    name: Baton (magickal)
    page: 398-403
    text: "A tapered stick, a little bigger than a wand, that usually holds Heka or Castings."
  beast-nether:
    name: Beast (nether)
    page: 398-403
    text: |
      An animal-like creature of the nether planes, with Heka Powers, odd abilities and Cunning.
  bhc:
    name: BHC
    aliases: [Base Heka Cost]
    rule_set: Advanced
    page: 278
    text: |
      Base Heka Cost: the Heka that a Casting takes before any extras. See
      [[tables/base-heka-costs]].
  blunt-damage:
    name: Blunt (damage)
    rule_set: Advanced
    page: 398-403
    text: The type of Physical damage that a blunt blow does.
  brute-nether:
    name: Brute (nether)
    page: 398-403
    text: "A very large nether Beast of enormous strength, with Heka Powers and Cunning."
  bt:
    name: BT
    aliases: [BTs, Battle Turn, Battle Turns]
    page: 398-403
    text: "Battle Turn: 30 seconds of game time, which is 10 CTs."
  buc:
    name: BUC
    aliases: [BUCs, Base Unit Coin]
    page: 398-403
    text: |
      Base Unit Coin: the unit of money. It buys what one dollar, or one of your own currency, does.
      The suggested coin is an ounce of bronze.
  call-up-netherbeing:
    name: Call Up (Netherbeing)
    rule_set: Advanced
    page: 398-403
    text: |
      To open a path for a kind or rank of Netherbeing, fixed by a Pentacle. One comes for sure if
      you know its name or hold a Pact. Otherwise roll SMPow at Difficult.
  campaign-game-term:
    name: Campaign (game term)
    page: 398-403
    text: "The game as one GM and group play it, in a milieu that the GM chooses."
  cantrip:
    name: Cantrip
    aliases: [Cantrips]
    rule_set: Advanced
    page: 398-403
    text: A Casting that takes 5 CTs to activate.
  cap-pow-and-spd:
    name: "Cap, Pow and Spd"
    aliases: [Pow, Spd]
    rule_set: Advanced
    page: 398-403
    text: "Capacity, Power and Speed: the three ATTRIBUTES of each CATEGORY."
  casting:
    name: Casting
    aliases: [Castings]
    page: 398-403
    text: |
      A use of Heka, by look, gesture, voice or Materia, that brings about an Effect, Force or
      Material. From fastest to slowest: Eyebite, Charm, Cantrip, Spell, Formula, Ritual. See
      [[castings]].
  casting-grade:
    name: Casting Grade
    aliases: [Casting Grades]
    page: 398-403
    text: |
      How complex, and usually how strong, a Casting is, from I to IX. Supernatural and Entital
      Castings have Grades too, but no human can grasp them.
  category:
    name: CATEGORY
    aliases: [CATEGORIES]
    rule_set: Advanced
    page: 398-403
    text: |
      Half of a TRAIT, and the sum of three ATTRIBUTES. The six are MM, MR, PM, PN, SM and SP.
  censer:
    name: Censer
    page: 398-403
    text: A vessel for burning incense or Materia.
  chain-distance:
    name: Chain (distance)
    page: 398-403
    text: "66 feet, or 4 rods."
  charm-casting:
    name: Charm (Casting)
    rule_set: Advanced
    page: 398-403
    text: A Casting that takes 1 CT to activate.
  charm-object:
    name: Charm (object)
    page: 398-403
    text: |
      A single magickal effect bound into an object. It works only for the one who holds or recites
      it, and only on command.
  chem-damage:
    name: Chem. (damage)
    aliases: [Chem.]
    rule_set: Advanced
    page: 398-403
    text: Chemical Physical damage.
  chthonic:
    name: Chthonic
    page: 398-403
    text: Of the underworld. Mostly said of its benign deities and beings.
  cl:
    name: CL
    aliases: [CLs, Critical Level]
    rule_set: Advanced
    page: 64-68
    text: |
      Critical Level: [[tools/trait-levels > critical]]% of the Physical TRAIT. Past that much damage, a persona is out for [[tools/wound-check > unconscious_hours]]
      hours and risks Permanent Damage.
  con-r:
    name: CON-R
    aliases: [Contagiousness Rating]
    rule_set: Advanced
    page: 258-274
    text: "Contagiousness Rating: how catching a disease is."
  conjuration-summoning:
    name: Conjuration (summoning)
    page: 398-403
    text: |
      Summoning a spirit or being from another plane or sphere by spending Heka and naming it.
  cont-damage:
    name: Cont. (damage)
    aliases: [Cont.]
    rule_set: Advanced
    page: 398-403
    text: "Continuing Physical damage: some or all of it comes again in later CTs."
  ct:
    name: CT
    aliases: [CTs, Critical Turn, Critical Turns]
    page: 398-403
    text: "Critical Turn: 3 seconds of game time, and one round of combat."
  cunning-mind:
    name: Cunning (mind)
    rule_set: Advanced
    page: 398-403
    text: |
      Wits in place of a Mental TRAIT. The creature acts as if intelligent, but no Mental attack or
      Effect touches it. Very high Cunning may allow Mental attacks.
  cut-damage:
    name: Cut (damage)
    rule_set: Advanced
    page: 398-403
    text: Cutting Physical damage.
  d-percent:
    name: "D%"
    aliases: [percentile dice]
    page: 398-403
    text: |
      Two ten-sided dice read as tens and ones, from 1 to 100. A 0 and a 1 is 1, and two zeros are
      100.
  d-dice:
    name: D (dice)
    page: 398-403
    text: |
      A die. The number before it says how many, the number after it how many faces, and a plus what
      to add: 2d6+8.
  daimotherion:
    name: Daimotherion
    page: 398-403
    text: |
      A seeming animal, such as a boar, bull, dog, lion, shark or wolf, that is a body made by a
      mighty evil spirit. It has the Powers, Invulnerabilities and Susceptibilities of a nether
      creature.
  devilshine:
    name: Devilshine
    page: 398-403
    text: "Evil magick, as used by necromancers, nethercræfters, sorcerers and witches."
  dmi:
    name: DMI
    aliases: [Disposable Monthly Income]
    page: 114
    text: "Disposable Monthly Income: the BUCs that a persona has free to spend each month."
  door-pentacle:
    name: Door (Pentacle)
    page: 398-403
    text: A gap in a Pentacle through which one may pass or cast.
  door-portal:
    name: Door (Portal)
    page: 398-403
    text: |
      A small Portal, which usually opens briefly: seldom, irregularly or on a Heka command. It may
      lead nearby or to another world or plane.
  dr:
    name: DR
    aliases: [DRs, Difficulty Rating]
    rule_set: Advanced
    page: 398-403
    text: |
      Difficulty Rating: the multiplier on a chance of success. Easy is ×[[tables/difficulty-ratings > Easy]], Moderate ×[[tables/difficulty-ratings > Moderate]], Hard ×[[tables/difficulty-ratings > Hard]],
      Difficult ×[[tables/difficulty-ratings > Difficult]], Very Difficult ×[[tables/difficulty-ratings > Very Difficult]] and Extreme ×[[tables/difficulty-ratings > Extreme]]. An optional scale has ten steps. See
      [[tables/difficulty-ratings]].
  druid:
    name: Druid
    aliases: [druids]
    page: 398-403
    text: |
      One who worships Nature. On Ærth, a Priest (so a Full Practitioner) of the Kelltic pantheon.
  dweomer:
    name: Dweomer
    aliases: [dweomers]
    page: 398-403
    text: Any magick that is not priestly.
  dweomercraeft:
    name: Dweomercræft
    aliases: [Dweomercraeft]
    page: 398-403
    text: The art of Castings and Heka that don't come from a deity.
  e-f-m:
    name: E/F/M
    rule_set: Advanced
    page: 278
    text: "Effect, Force or Material: what a Casting brings about."
  el:
    name: EL
    aliases: [ELs, Effective Level, Effect Level, Effect Levels]
    rule_set: Advanced
    page: 398-403
    text: |
      Effect Level, or Effective Level: [[tools/trait-levels > effect]]% of the Mental or Spiritual TRAIT. Damage beyond it
      incapacitates.
  elec-damage:
    name: Elec. (damage)
    aliases: [Elec.]
    rule_set: Advanced
    page: 398-403
    text: Electrical Physical damage.
  entital:
    name: Entital
    page: 398-403
    text: |
      Of the highest order of planes and Heka, 100 times as strong as Preternatural. Shortened to E.
  environment-combat:
    name: Environment (combat)
    page: 398-403
    text: |
      The scene of a fight, and where each combatant and obstacle is in it. Usually sketched or set
      out with figures.
  envoutement:
    name: Envoutement
    page: 398-403
    text: Sympathetic magick that works on someone through an image of them.
  ep:
    name: EP
    aliases: [EPs, Evil Persona, Evil Personas]
    page: 398-403
    text: "Evil Persona: a malign non-player persona who opposes the HPs."
  episode-of-play:
    name: Episode (of play)
    page: 398-403
    text: One sitting of play. An adventure usually takes several.
  er:
    name: ER
    aliases: [Effect Rate]
    rule_set: Advanced
    page: 258-274
    text: "Effect Rate: how fast a poison acts."
  eternal-being:
    name: Eternal (being)
    page: 398-403
    text: "With no end in sight, or outside time."
  ethos:
    name: Ethos
    aliases: [ethoi]
    page: 398-403
    text: |
      A set of basic beliefs. There are five:

      - **Sunlight:** ordered Good.
      - **Moonlight:** natural Good.
      - **Balance:** Good and Evil kept in check by each other.
      - **Shadowy Darkness:** both good and evil. It opposes Sunlight and often true Evil, whose
        means it shares, but not Moonlight or Balance.
      - **Gloomy Darkness:** wholly Evil and destructive.
  exaction:
    name: Exaction
    page: 398-403
    text: A service that a being is forced to give.
  exclusive-pentacle:
    name: Exclusive (Pentacle)
    page: 398-403
    text: Keeping everything out.
  eyebite:
    name: Eyebite
    aliases: [Eyebites, Eyebiting]
    rule_set: Advanced
    page: 398-403
    text: "A Casting made with a look, which acts in the same CT. Mostly a witch's power."
  fac:
    name: FAC
    aliases: [FACs, Final Attack Chance]
    rule_set: Advanced
    page: 398-403
    text: |
      Final Attack Chance: the percentage chance to hit, once Weapon Points and every combat
      modifier are counted.
  fetish:
    name: Fetish
    aliases: [fetishes]
    page: 398-403
    text: |
      An animal, object or bundle that houses a minor spirit or channels a major one. It works like
      an amulet, charm or talisman, and its attuned owner can call on the spirit as a helper. The
      spirit is friendly, neutral but commandable, or hostile and hard to control even by magick.
  florentine:
    name: Florentine
    rule_set: Advanced
    page: 398-403
    text: Fighting with a weapon in each hand. One may be a shield.
  formula-casting:
    name: Formula (Casting)
    rule_set: Advanced
    page: 398-403
    text: A complex Casting that takes 1 AT or more to activate.
  fp:
    name: FP
    aliases: [FPs, Friendly Persona, Friendly Personas]
    page: 398-403
    text: "Friendly Persona: a non-player persona who means the HPs well."
  fpm:
    name: FPM
    aliases: [Full Physical Manifestation, Full Physical Manifestations]
    page: 398-403
    text: "Full Physical Manifestation: an ordinary, material person, place or thing."
  freeman-class:
    name: Freeman (class)
    page: 398-403
    text: "A persona of SEC 4, 5 or 6: the middle classes."
  frp:
    name: FRP
    aliases: [FRPG]
    page: 398-403
    text: "Fantasy roleplaying, or a fantasy roleplaying game."
  full-practitioner:
    name: Full Practitioner
    aliases: [Full Practitioners, Full Practice]
    rule_set: Advanced
    page: 398-403
    text: |
      A Mage or Priest: one who draws full Heka, [[tools/heka-pool > full_multiplier]] times STEEP, from Dweomercræft or Priestcræft.
  furlong:
    name: Furlong
    aliases: [furlongs, bowshot]
    page: 398-403
    text: "660 feet: 220 yards, 10 chains or an eighth of a mile. Also called a bowshot."
  gate-portal:
    name: Gate (Portal)
    page: 398-403
    text: "A large Portal between worlds, spheres or planes, usually permanent or regular."
  glyph:
    name: Glyph
    aliases: [glyphs]
    page: 398-403
    text: |
      A mark that can hold Heka or a Casting: any character, figure, hieroglyph, letter, number,
      numeral, pictogram, rune, sigil, sign, signet or symbol.
  gm:
    name: GM
    aliases: [GMs]
    page: 398-403
    text: "Gamemaster: the one who runs the campaign and plays every OP, and has no HP."
  grimoire:
    name: Grimoire
    aliases: [grimoires]
    page: 398-403
    text: "A book of Castings, often Evil ones."
  hand-magickal:
    name: Hand (magickal)
    page: 398-403
    text: |
      Cloth folded around Materia, to serve as an amulet, charm, short-lived fetish or Reservoir, or
      to power a Casting. It can hold much Heka, but doesn't last, and is spent by one use. Common
      in wicca and witchcræft.
  haruspex:
    name: Haruspex
    page: 398-403
    text: A diviner who reads the entrails of sacrificed animals.
  heka:
    name: Heka
    page: 398-403
    text: |
      The energy behind all magick. The common sort is Preternatural. Supernatural Heka is 10 times
      as strong, and Entital 100 times. For the Advanced rules, see [[Heka Supply and Recovery]].
  heka-reservoir:
    name: Heka Reservoir
    aliases: [Heka Reservoirs, Reservoir, Reservoirs]
    page: 398-403
    text: |
      A device that stores Heka, as a battery does. Some die when drained, and some recharge.
  hekau:
    name: Hekau
    page: 398-403
    text: "Mighty Heka and its use: words of great magick."
  hp:
    name: HP
    aliases: [HPs, Heroic Persona, Heroic Personas]
    page: 398-403
    text: "Heroic Persona: a player's character. It never means hit points."
  hpg:
    name: HPG
    aliases: [HPGs, Heroic Personage, Heroic Personages]
    page: 398-403
    text: "Heroic Personage: a mighty non-player persona who helps the HPs."
  hth:
    name: HTH
    page: 221-223
    text: "Hand-to-hand: fighting unarmed, as in the two Combat Areas of that name."
  immortal-being:
    name: Immortal (being)
    page: 398-403
    text: "Beyond death by any Physical, Mental or Spiritual means that humans understand."
  imp-damage:
    name: Imp. (damage)
    rule_set: Advanced
    page: 398-403
    text: |
      Impact Physical damage, against which armor is usually no help. An Imp, with no stop, is a
      minor Netherbeing.
  inclusive-pentacle:
    name: Inclusive (Pentacle)
    page: 398-403
    text: Keeping everything in.
  infusion-herbal:
    name: Infusion (herbal)
    page: 398-403
    text: A potion or tea of herbs in water or the like.
  initiative:
    name: Initiative
    page: 398-403
    text: |
      The order of acting in a CT, lowest score first. In the Advanced rules it is 1d10 plus Speed
      Factors, less PMSpd or PNSpd as the action calls for.
  instrument-magickal:
    name: Instrument (magickal)
    page: 398-403
    text: A tool that a Heka user needs for some part of their art.
  invocation:
    name: Invocation
    page: 398-403
    text: |
      Opening a path to another plane or sphere, to invite a being whom you serve. It costs Heka,
      and a K/S roll decides whether the being comes.
  invulnerability:
    name: Invulnerability
    aliases: [Invulnerabilities]
    page: 398-403
    text: "Immunity to one form of attack, as a Fiend has to normal hand weapons."
  iq:
    name: IQ
    rule_set: Advanced
    page: 66
    text: "Intelligence Quotient: twice the sum of MMPow, MMSpd, MRPow and MRSpd."
  jf:
    name: JF
    aliases: [JFs, Joss Factor, Joss Factors]
    rule_set: Advanced
    page: 398-403
    text: "Joss Factor: one point of Joss."
  joss:
    name: Joss
    rule_set: Advanced
    page: 398-403
    text: "Luck and more: a store of points that bend chance and fate."
  k-s-area:
    name: K/S Area
    aliases: [K/S Areas, K/S, Knowledge/Skill]
    page: 398-403
    text: |
      Knowledge/Skill Area: one ability of a persona, usually learned, and rated in STEEP. Often
      just "Area". See [[areas]].
  league-distance:
    name: League (distance)
    page: 398-403
    text: 3 miles.
  link-heka:
    name: Link (Heka)
    aliases: [Mental Link, Mental Links, Spiritual Link, Spiritual Links]
    rule_set: Advanced
    page: 398-403
    text: |
      A channel that must be forged before Heka can act on another's mind, spirit or body. Forging
      it usually takes 1 CT.
  long-poison:
    name: LONG (poison)
    aliases: [LONG, Longevity rating]
    rule_set: Advanced
    page: 258-274
    text: "Longevity rating: how long a poison keeps."
  loup-garou:
    name: Loup-Garou
    page: 398-403
    text: A Daimotherion in wolf form.
  lycanthrope:
    name: Lycanthrope
    aliases: [lycanthropes]
    page: 398-403
    text: "A therianthrope who turns, unwillingly and at intervals, part wolf."
  lycanthropy:
    name: Lycanthropy
    page: 398-403
    text: The wolf strain of therianthropy.
  m-s:
    name: M/S
    rule_set: Advanced
    page: 191
    text: Mental and Spiritual, as in the armor that a mystic's crystal gives.
  mage:
    name: Mage
    aliases: [Mages, Magi]
    page: 398-403
    text: A Full Practitioner of Dweomercræft. The plural is magi.
  mana:
    name: Mana
    page: 398-403
    text: Another word for Vril.
  mascot:
    name: Mascot
    aliases: [mascots]
    page: 398-403
    text: |
      A lucky animal or thing that stores Joss. It works only if its owner wears it, holds it, sees
      it or is within 10 feet.
  materia:
    name: Materia
    page: 398-403
    text: |
      The ingredients of alchemy, magick and many Castings: chemicals, minerals, herbs and so on.
  mcap-pcap-and-scap:
    name: "MCap, PCap and SCap"
    aliases: [MCap, PCap, SCap]
    rule_set: Advanced
    page: 104
    text: |
      Short for the Capacity ATTRIBUTES of the Mental, Physical or Spiritual TRAIT. PCap covers
      PMCap and PNCap.
  md:
    name: MD
    aliases: [Mental damage]
    rule_set: Advanced
    page: 313-317
    text: "Mental damage: harm that counts against the Mental TRAIT."
  medicine-bag:
    name: Medicine Bag
    aliases: [Gris-Gris]
    page: 398-403
    text: |
      A pouch of Materia and lucky things that acts as a charm. With charms inside it acts as an
      amulet, and with more power almost as a fetish.
  mental-trait:
    name: Mental TRAIT
    aliases: [M, M TRAIT]
    page: 398-403
    text: "M: the measure of the mind. In the Advanced rules it is MM + MR."
  mm:
    name: MM
    aliases: [Mental Mnemonic, MM CATEGORY]
    rule_set: Advanced
    page: 398-403
    text: "Mental Mnemonic: the Mental CATEGORY of memory. It is MMCap + MMPow + MMSpd."
  mmcap:
    name: MMCap
    aliases: [Mental Mnemonic Capacity]
    rule_set: Advanced
    page: 398-403
    text: |
      Mental Mnemonic Capacity: the ATTRIBUTE for the potential of memory. MMPow and MMSpd can't
      exceed it.
  mmpow:
    name: MMPow
    aliases: [Mental Mnemonic Power]
    rule_set: Advanced
    page: 398-403
    text: "Mental Mnemonic Power: the ATTRIBUTE for the present strength of memory."
  mmspd:
    name: MMSpd
    aliases: [Mental Mnemonic Speed]
    rule_set: Advanced
    page: 398-403
    text: "Mental Mnemonic Speed: the ATTRIBUTE for the quickness of memory."
  module-game:
    name: Module (game)
    page: 398-403
    text: "A whole game for one genre, within the larger multigenre system."
  mp:
    name: MP
    aliases: [MPs, Mundane Persona, Mundane Personas]
    page: 398-403
    text: "Mundane Persona: an ordinary non-player persona."
  mpg:
    name: MPG
    aliases: [MPGs, Monstrous Personage, Monstrous Personages]
    page: 398-403
    text: "Monstrous Personage: an Evil Persona or being of great power."
  mpow-ppow-and-spow:
    name: "MPow, PPow and SPow"
    aliases: [MPow, PPow, SPow]
    rule_set: Advanced
    page: 104
    text: |
      Short for the Power ATTRIBUTES of the Mental, Physical or Spiritual TRAIT. PPow covers PMPow
      and PNPow.
  mr:
    name: MR
    aliases: [Mental Reasoning, MR CATEGORY]
    rule_set: Advanced
    page: 398-403
    text: "Mental Reasoning: the Mental CATEGORY of reason. It is MRCap + MRPow + MRSpd."
  mrcap:
    name: MRCap
    aliases: [Mental Reasoning Capacity]
    rule_set: Advanced
    page: 398-403
    text: |
      Mental Reasoning Capacity: the ATTRIBUTE for the potential of reason. MRPow and MRSpd can't
      exceed it.
  mrpow:
    name: MRPow
    aliases: [Mental Reasoning Power]
    rule_set: Advanced
    page: 398-403
    text: "Mental Reasoning Power: the ATTRIBUTE for the present strength of reason."
  mrspd:
    name: MRSpd
    aliases: [Mental Reasoning Speed]
    rule_set: Advanced
    page: 398-403
    text: "Mental Reasoning Speed: the ATTRIBUTE for the quickness of reason."
  mspd-pspd-and-sspd:
    name: "MSpd, PSpd and SSpd"
    aliases: [MSpd, PSpd, SSpd]
    rule_set: Advanced
    page: 104
    text: |
      Short for the Speed ATTRIBUTES of the Mental, Physical or Spiritual TRAIT. PSpd covers PMSpd
      and PNSpd.
  multigenre:
    name: Multigenre
    page: 398-403
    text: "Of a game: letting the same personas play in several genres."
  multiverse:
    name: Multiverse
    page: 398-403
    text: "Every universe, world, sphere, plane and dimension, and all that is in them."
  nco:
    name: NCO
    page: 61
    text: "Non-commissioned officer: a soldier of a sergeant's rank or the like."
  nether-plane:
    name: Nether Plane
    aliases: [Nether Planes]
    page: 398-403
    text: "The plane of active Evil, opposite the celestial."
  netherbeing:
    name: Netherbeing
    aliases: [Netherbeings]
    page: 398-403
    text: "Any being of the Netherrealms, and so of Evil."
  netherrealms:
    name: Netherrealms
    aliases: [Netherrealm]
    page: 398-403
    text: "The lower, evil planes and spheres, opposite the Astral. The Abyss is the lowest."
  non-vital:
    name: Non-Vital
    aliases: [NV]
    rule_set: Advanced
    page: 398-403
    text: A strike location that doesn't multiply Physical damage.
  npm:
    name: NPM
    aliases: [Non-Physical Manifestation, Non-Physical Manifestations]
    page: 398-403
    text: |
      Non-Physical Manifestation: a spirit or being with no material part that can be sensed, for
      good or for now.
  op:
    name: OP
    aliases: [OPs, Other Persona, Other Personas]
    page: 398-403
    text: "Other Persona: any persona that the GM plays."
  oracle-seer:
    name: Oracle (seer)
    page: 398-403
    text: One who advises from foreknowledge and wisdom.
  orgone:
    name: Orgone
    page: 398-403
    text: Another word for Vril.
  pact:
    name: Pact
    aliases: [Pacts]
    page: 398-403
    text: "A binding bargain with Evil: one's soul for Heka and Powers."
  pandemonium:
    name: Pandemonium
    page: 398-403
    text: |
      The plane where evil things mingle. It runs from the bottom of the Nether and Entropical
      Planes to the top of the Abyss. Compare Supernia.
  parallel-world:
    name: Parallel (world)
    aliases: [Alternate (world)]
    page: 398-403
    text: |
      A world, sphere, plane or universe that shares space and time with another at a different
      vibration. No two are quite alike, and some differ wildly.
  parry-combat:
    name: Parry (combat)
    rule_set: Advanced
    page: 398-403
    text: "To try to block an attack, usually by giving up one of your own."
  partial-practitioner:
    name: Partial Practitioner
    aliases: [Partial Practitioners, Partial Practice]
    rule_set: Advanced
    page: 398-403
    text: |
      A caster who gets no multiplied Heka from Dweomercræft with Magick, or Priestcræft with
      Religion.
  pd:
    name: PD
    aliases: [Physical damage]
    page: 398-403
    text: "Physical damage: harm that counts against the Physical TRAIT."
  peasant-class:
    name: Peasant (class)
    page: 398-403
    text: "A persona of SEC 1, 2 or 3: the lower classes."
  pentacle:
    name: Pentacle
    aliases: [Pentacles]
    page: 398-403
    text: |
      A figure, drawn or only imagined, that stores Heka or protects those inside or outside it.
      Also a five-pointed star in metal outline, worn as a symbol, amulet or charm.
  periapt:
    name: Periapt
    aliases: [periapts]
    page: 398-403
    text: |
      A strong amulet with one purpose, usually an inscribed stone. It gives protection, health,
      long life, faithfulness or the like.
  phaeree:
    name: Phæree
    aliases: [Phaeree]
    page: 297
    text: "Ærth's mirror world of wild magick, and the home of the creatures of myth."
  phylactery:
    name: Phylactery
    page: 398-403
    text: |
      An amulet in a case, which owes its power to inscriptions and ritual. It is worn on the arm
      (usually the left), hand or forehead.
  physical-trait:
    name: Physical TRAIT
    aliases: [P, P TRAIT]
    page: 398-403
    text: "P: the measure of the body. In the Advanced rules it is PM + PN."
  pierce-damage:
    name: Pierce (damage)
    rule_set: Advanced
    page: 398-403
    text: Piercing Physical damage.
  plane-of-existence:
    name: Plane (of existence)
    page: 398-403
    text: |
      A place apart from the mundane, larger or more remote than a sphere. Most are all but
      infinite, and some have many tiers.
  pm:
    name: PM
    aliases: [Physical Muscular, PM CATEGORY]
    rule_set: Advanced
    page: 398-403
    text: "Physical Muscular: the Physical CATEGORY of muscle. It is PMCap + PMPow + PMSpd."
  pmcap:
    name: PMCap
    aliases: [Physical Muscular Capacity]
    rule_set: Advanced
    page: 398-403
    text: |
      Physical Muscular Capacity: the ATTRIBUTE for the potential of muscle. PMPow and PMSpd can't
      exceed it.
  pmpow:
    name: PMPow
    aliases: [Physical Muscular Power]
    rule_set: Advanced
    page: 398-403
    text: "Physical Muscular Power: the ATTRIBUTE for the present strength of muscle."
  pmspd:
    name: PMSpd
    aliases: [Physical Muscular Speed]
    rule_set: Advanced
    page: 398-403
    text: "Physical Muscular Speed: the ATTRIBUTE for the quickness of muscle."
  pn:
    name: PN
    aliases: [Physical Neural, PN CATEGORY]
    rule_set: Advanced
    page: 398-403
    text: |
      Physical Neural: the Physical CATEGORY of nerves and reflexes. It is PNCap + PNPow + PNSpd.
  pncap:
    name: PNCap
    aliases: [Physical Neural Capacity]
    rule_set: Advanced
    page: 398-403
    text: |
      Physical Neural Capacity: the ATTRIBUTE for the potential of nerves and reflexes. PNPow and
      PNSpd can't exceed it.
  pnpow:
    name: PNPow
    aliases: [Physical Neural Power]
    rule_set: Advanced
    page: 398-403
    text: |
      Physical Neural Power: the ATTRIBUTE for the present strength of nerves and reflexes.
  pnspd:
    name: PNSpd
    aliases: [Physical Neural Speed]
    rule_set: Advanced
    page: 398-403
    text: "Physical Neural Speed: the ATTRIBUTE for the quickness of nerves and reflexes."
  pool-heka:
    name: Pool (Heka)
    page: 398-403
    text: Another word for a Heka Reservoir.
  portal-magickal:
    name: Portal (magickal)
    page: 398-403
    text: "A Door or Gate to another place, world, sphere or plane."
  power-ability:
    name: Power (ability)
    page: 398-403
    text: |
      An ability like a Casting, set off by thought alone. Also the lowest rank of near-deity, below
      Quasi-Deity and Demigod.
  ppm:
    name: PPM
    aliases: [Partial Physical Manifestation, Partial Physical Manifestations]
    page: 398-403
    text: |
      Partial Physical Manifestation: a spirit or being with a faint material part, such as a shape
      or a touch, for good or for now.
  pr:
    name: PR
    aliases: [Physical Resistance]
    rule_set: Advanced
    page: 221-223
    text: "Physical Resistance: the defender's score against a non-lethal attack."
  preternatural:
    name: Preternatural
    page: 398-403
    text: |
      Of the planes and spheres that touch the mundane world, or of their Heka, which is the common
      sort. Shortened to P.
  probability-plane:
    name: Probability (plane)
    page: 398-403
    text: |
      One of the planes. Also the idea that time branches at every event that matters, which makes
      parallel worlds.
  psionics:
    name: Psionics
    page: 398-403
    text: Psychic ability boosted by electronics. Compare Psychogenics.
  psychogenics:
    name: Psychogenics
    aliases: [psychogenic]
    page: 398-403
    text: |
      Psychic powers, such as telepathy, that come from a person's own mind, body or spirit. In a
      fantasy milieu they become magickal, and stronger.
  r-d:
    name: "R&D"
    rule_set: Advanced
    page: 278
    text: "Resistance and Damage: Heka beyond the BHC, spent to beat resistance or add damage."
  ritual-casting:
    name: Ritual (Casting)
    rule_set: Advanced
    page: 398-403
    text: "The most complex kind of Casting, and the slowest. Each states its own time."
  rl:
    name: RL
    aliases: [RLs, Recovery Level]
    rule_set: Advanced
    page: 398-403
    erratum: |
      The glossary gives 90%, which is the TRAIT that remains. The creation rules and the sample
      persona count the damage instead, at 10%, as we do.
    text: |
      Recovery Level: [[tools/trait-levels > recovery]]% of the Physical TRAIT. A persona whose damage is down to it counts as
      sound.
  rod-distance:
    name: Rod (distance)
    page: 398-403
    text: 16.5 feet.
  rod-magickal:
    name: Rod (magickal)
    page: 398-403
    text: "A tool for working Heka, about 3 feet long and half an inch thick."
  rof:
    name: ROF
    aliases: [rate of fire]
    rule_set: Advanced
    page: 164
    text: "Rate of fire: how often a missile weapon can shoot."
  rpg:
    name: RPG
    aliases: [RPGs]
    page: 398-403
    text: |
      Roleplaying game: players act imagined personas together, in a setting that only the GM knows
      in full. Nobody wins or loses.
  scarab:
    name: Scarab
    aliases: [scarabs]
    page: 398-403
    text: |
      An amulet or periapt shaped like a beetle, first made in Ægypt, usually of gems and precious
      metal. Some are like fetishes, or malign.
  scenario-game-term:
    name: Scenario (game term)
    page: 398-403
    text: "An adventure or mystery. A published one sets out its goal, scene, events and foes."
  sd:
    name: SD
    aliases: [Spiritual damage]
    rule_set: Advanced
    page: 278-294
    text: "Spiritual damage: harm that counts against the Spiritual TRAIT."
  sec:
    name: SEC
    aliases: [SECs, Socio-Economic Class]
    page: 398-403
    text: |
      Socio-Economic Class: social rank, from 1 to 9. Peasants are 1 to 3, freemen 4 to 6 and
      aristocrats 7 to 9.
  service-of-a-being:
    name: Service (of a being)
    page: 398-403
    text: |
      One clear, short and achievable task that a being of another plane agrees or is bound to do.
  sf:
    name: SF
    aliases: [SFs, Speed Factor, Speed Factors]
    rule_set: Advanced
    page: 398-403
    text: |
      Speed Factor: the time that a weapon, armor or action takes, added to Initiative. Armor with
      an SF over 5 normally prevents dodging.
  simple-herbal:
    name: Simple (herbal)
    page: 398-403
    text: An infusion or potion of a single herb.
  sm:
    name: SM
    aliases: [Spiritual Metaphysical, SM CATEGORY]
    rule_set: Advanced
    page: 398-403
    text: |
      Spiritual Metaphysical: the Spiritual CATEGORY of the metaphysical side of the spirit. It is
      SMCap + SMPow + SMSpd.
  smcap:
    name: SMCap
    aliases: [Spiritual Metaphysical Capacity]
    rule_set: Advanced
    page: 398-403
    text: |
      Spiritual Metaphysical Capacity: the ATTRIBUTE for the potential of the metaphysical side of
      the spirit. SMPow and SMSpd can't exceed it.
  smpow:
    name: SMPow
    aliases: [Spiritual Metaphysical Power]
    rule_set: Advanced
    page: 398-403
    text: |
      Spiritual Metaphysical Power: the ATTRIBUTE for the present strength of the metaphysical side
      of the spirit.
  smspd:
    name: SMSpd
    aliases: [Spiritual Metaphysical Speed]
    rule_set: Advanced
    page: 398-403
    text: |
      Spiritual Metaphysical Speed: the ATTRIBUTE for the quickness of the metaphysical side of the
      spirit.
  soul-object:
    name: Soul Object
    page: 398-403
    text: |
      A thing, living or not, from a pebble to a person in size, in which a persona has put their
      soul. It shields them from all Mental and Spiritual attacks, and grows a new body if theirs is
      destroyed.
  sp:
    name: SP
    aliases: [Spiritual Psychic, SP CATEGORY]
    rule_set: Advanced
    page: 398-403
    text: |
      Spiritual Psychic: the Spiritual CATEGORY of the psychic side of the spirit. It is SPCap +
      SPPow + SPSpd.
  spcap:
    name: SPCap
    aliases: [Spiritual Psychic Capacity]
    rule_set: Advanced
    page: 398-403
    text: |
      Spiritual Psychic Capacity: the ATTRIBUTE for the potential of the psychic side of the spirit.
      SPPow and SPSpd can't exceed it.
  special-connection:
    name: Special Connection
    aliases: [Special Connections]
    page: 398-403
    text: A capable persona whom an HP knows well enough to ask for help in their field.
  special-failure:
    name: Special Failure
    aliases: [Special Failures]
    page: 398-403
    text: "A failure bad enough to backfire, usually a roll of 99 or 00."
  special-success:
    name: Special Success
    aliases: [Special Successes]
    page: 398-403
    text: |
      A success good enough to earn something more: a roll of at most [[tools/ks-roll > special_percent]]% of the chance. With a
      chance of 30, that is 01 to 03.
  specialization:
    name: Specialization
    rule_set: Advanced
    page: 398-403
    text: |
      An optional rule: give up one Sub-Area to raise another's STEEP by half. Your other Sub-Areas
      of that Area work at half.
  specific-casting:
    name: Specific Casting
    aliases: [Specific Castings]
    page: 398-403
    text: A Casting that one person devised.
  spell-casting:
    name: Spell (Casting)
    rule_set: Advanced
    page: 398-403
    text: A Casting that takes 1 BT to activate.
  sphere-of-existence:
    name: Sphere (of existence)
    page: 398-403
    text: |
      A lesser plane, usually an inner one such as Air or Shadow. It exists in several universes,
      though maybe not in all.
  spiritual-trait:
    name: Spiritual TRAIT
    aliases: [S, S TRAIT]
    page: 398-403
    text: "S: the measure of the spirit. In the Advanced rules it is SM + SP."
  sppow:
    name: SPPow
    aliases: [Spiritual Psychic Power]
    rule_set: Advanced
    page: 398-403
    text: |
      Spiritual Psychic Power: the ATTRIBUTE for the present strength of the psychic side of the
      spirit.
  spspd:
    name: SPSpd
    aliases: [Spiritual Psychic Speed]
    rule_set: Advanced
    page: 398-403
    text: |
      Spiritual Psychic Speed: the ATTRIBUTE for the quickness of the psychic side of the spirit.
  staff-magickal:
    name: Staff (magickal)
    page: 398-403
    text: "A tool for working Heka, about 6 feet long and an inch thick."
  steep:
    name: STEEP
    aliases: [STEEPs]
    page: 398-403
    text: |
      Study, Training, Education, Experience, Practice: the score in a K/S Area, from 1 to 100 or
      more. It is the base percentage chance, so STEEP 40 is 40%.
  stick-magickal:
    name: Stick (magickal)
    page: 398-403
    text: "A wand of about 6 inches, which can hold Heka and may have Powers."
  str:
    name: STR
    rule_set: Advanced
    page: 398-403
    text: "The Strength rating of a poison, a disease or the like."
  stun-damage:
    name: Stun (damage)
    rule_set: Advanced
    page: 398-403
    text: Stunning Physical damage.
  sub-area:
    name: Sub-Area
    aliases: [Sub-Areas]
    rule_set: Advanced
    page: 398-403
    text: |
      A branch of a broad K/S Area. Higher STEEP brings more of them, though not always all.
  summoning-a-being:
    name: Summoning (a being)
    page: 398-403
    text: |
      Spending Heka to force a being to come from another universe, plane or sphere. A Pentacle is
      optional. Compare Call Up and Invocation.
  super-vital:
    name: Super-Vital
    aliases: [SV]
    rule_set: Advanced
    page: 398-403
    text: A strike location that multiplies Physical damage by [[tables/strike-location > Super-Vital > multiplier]].
  supernatural:
    name: Supernatural
    page: 277
    text: |
      Of the order of planes and Heka between Preternatural and Entital. Its Heka is 10 times as
      strong as Preternatural.
  supernia:
    name: Supernia
    page: 398-403
    text: |
      The plane where good beings mingle. It runs from the top of the Empyreal and Celestial Planes
      to the bottom of the Astral. Compare Pandemonium.
  surprise-combat:
    name: Surprise (combat)
    page: 398-403
    text: "The side that has it acts first in the CT, before any of the other side."
  susceptibility:
    name: Susceptibility
    aliases: [Susceptibilities]
    page: 398-403
    text: |
      A weakness to some material, which does extra or special harm when it strikes or is near, as
      iron does to Fiends.
  tad:
    name: TAD
    rule_set: Advanced
    page: 398-403
    text: |
      Time, Area and Distance: the three measures of a Casting. The glossary takes Time as the wait
      until it activates, while a Casting's own Time line says how long it lasts.
  talisman:
    name: Talisman
    aliases: [talismans]
    page: 398-403
    text: |
      A strong defensive device like an amulet, but with a single task for one person, group,
      creature, event, act, place or thing.
  tau:
    name: Tau
    page: 398-403
    text: "Basic matter, with none of the four elements and no Heka in it."
  therianthrope:
    name: Therianthrope
    aliases: [therianthropes]
    page: 398-403
    text: One who suffers from therianthropy.
  therianthropy:
    name: Therianthropy
    page: 398-403
    text: |
      An affliction, from a Casting, a curse or a therianthrope's wound, that turns its victim part
      beast at set times, often the full or dark moon. The shape is two-legged, with a beast's head,
      hands, feet and tail. Known forms: ape, bear, boar, jaguar, leopard, lion, shark, tiger and
      wolf.
  therimorph:
    name: Therimorph
    aliases: [therimorphs]
    page: 398-403
    text: |
      One who can turn wholly into an animal of one or more sorts, often an unusually big one.
  therimorphy:
    name: Therimorphy
    page: 398-403
    text: |
      The ability, inborn, learned or from an object, to turn into an animal. Usual forms: baboon,
      badger, carp, deer, dog, eagle, falcon, hawk, horse, owl, pike, snake, stag, swan and vulture.
  tincture:
    name: Tincture
    page: 398-403
    text: |
      An infusion in alcohol or cider vinegar. In heraldry, a color: azure (blue), gules (red),
      purpure (purple) or vert (green).
  total-surprise:
    name: Total Surprise
    rule_set: Advanced
    page: 398-403
    text: |
      The side that has it acts for a CT while the other can't, and acts first in the next.
  totem:
    name: Totem
    aliases: [totems]
    page: 398-403
    text: |
      Any magickal device but an artifact, a relic or a weapon. Amulets and charms are totems.
  trait:
    name: TRAIT
    aliases: [TRAITS]
    page: 398-403
    text: |
      One of a persona's three main scores: Mental, Physical or Spiritual. In the Advanced rules
      each is the sum of two CATEGORIES.
  tutelary-casting:
    name: Tutelary Casting
    aliases: [Tutelary Castings]
    page: 398-403
    text: |
      A standard Casting of Priestcræft. Long use and divine help have made it cheaper in Heka than
      one that priests devise.
  ultra-vital:
    name: Ultra-Vital
    aliases: [UV]
    rule_set: Advanced
    page: 398-403
    text: A strike location that multiplies Physical damage by [[tables/strike-location > Ultra-Vital > multiplier]].
  undead:
    name: Undead
    page: 398-403
    text: |
      Dead humans, such as ghouls and Preternatural vampires, whom negative energy keeps going in a
      full body that doesn't age. Ghosts and other spirits are not Undead.
  unliving:
    name: Unliving
    page: 398-403
    text: |
      A bodily being that was never alive as humans are, or a corpse that an outside force keeps
      from death. Supernatural vampires are Unliving. A zombie, with no mind or spirit, is only
      animated.
  unmortal:
    name: Unmortal
    page: 398-403
    text: |
      An Undead or other being so mighty that Preternatural and Supernatural Heka and time don't
      touch it, and it exists on several planes at once. The Evil counterpart of immortal.
  vital-location:
    name: Vital (location)
    rule_set: Advanced
    page: 398-403
    text: A strike location that multiplies Physical damage by [[tables/strike-location > Vital > multiplier]].
  vow:
    name: Vow
    aliases: [Vows]
    page: 398-403
    text: "An oath to serve a deity, in return for Heka, Powers or other favors."
  vril:
    name: Vril
    page: 398-403
    text: "The inner energy behind paranormal powers. It turns into Heka, usually at 1 to [[tools/psychogenic-recovery > heka_per_vril]]."
  wand-magickal:
    name: Wand (magickal)
    page: 398-403
    text: |
      A slender tool for commanding Heka, about a foot long and of special material. It usually
      holds Heka, and may have Powers.
  weretherion:
    name: Weretherion
    aliases: [weretherions]
    page: 398-403
    text: |
      An animal whose own Heka lets it take human form. Known on Ærth, and thought to be from
      Phæree: bears, bison, coyotes, foxes, jackals, rats, snakes, swine, weasels, wolves and
      wolverines.
  wicca:
    name: Wicca
    page: 398-403
    text: |
      The benign nature-craft of wisewomen and wisemen, built on Mysticism. It is not Witchcræft.
  witchcraeft:
    name: Witchcræft
    aliases: [Witchcraeft]
    page: 398-403
    text: |
      A wholly Evil practice: by a Pact, the witch serves the Netherrealms and forfeits their soul,
      for power and Heka.
  wl:
    name: WL
    aliases: [WLs, Wound Level]
    page: 398-403
    text: "Wound Level: [[tools/trait-levels > wound]]% of the Physical TRAIT. Past that much damage, a persona is Dazed."
  wp:
    name: WP
    aliases: [WPs, Weapon Points]
    rule_set: Advanced
    page: 398-403
    text: "Weapon Points: what a weapon adds to BAC. An unskilled user has only these."

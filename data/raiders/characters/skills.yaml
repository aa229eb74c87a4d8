kinds:
  skills:
    name: Skills
    text: >-
      Everyone has the Common skills. Professional skills must be gained. Each starts at its base, and
      is tested with a [[tools/skill-check]].
    columns: [type, base]
    filters: [type, specialized, cap]
    fields:
      type: choice of Common, Professional
      base: formula
      specialized: {type: flag, help: Each specialization is a separate skill}
      usual: {type: list of text, label: Example specializations}
      opposed_by: list of link to skills
      critical: text
      fumble: text
      cap: {type: "choice of Attributes, Education", label: Optional cap}
skills:
  athletics:
    name: Athletics
    page: 44
    type: Common
    base: Str + Dex
    critical: A jump goes 3 feet farther, and you land upright.
    fumble: A climber most likely falls; a jumper lands badly and may be hurt.
    cap: Attributes
    aliases: [Climbing, Jumping, Throwing]
    text: |
      Climb, jump and throw. Encumbrance can make it harder.

      - **Climb:** roll only when it is steep, slippery or tense. Move is a tenth of the skill. A failure stalls you and makes the next try a step harder.
      - **Jump:** a success clears twice your height along (running) or half of it upward. Each [[jump-climb-and-swim > skill_per_bonus]]% of skill adds [[jump-climb-and-swim > long_bonus]] feet along and [[jump-climb-and-swim > high_bonus]] feet up. Halve all this from standing.
      - **Throw:** [[Throw an Object > feet_per_siz]] feet for each point of your Siz above the object's. For each full 10 points that the roll misses by, it lands off by [[Throw an Object > percent_off]]% of the distance. A [[skills/fighting-method]] with thrown weapons can stand in.

      ![[tools/jump-climb-and-swim]]

      ![[tools/throw-an-object]]
  brawn:
    name: Brawn
    page: 45
    type: Common
    base: Str + Siz
    opposed_by: [Brawn]
    fumble: You take twice 1d3 damage, with no Fortitude roll.
    cap: Attributes
    text: |
      Lift, drag, break and wrestle.

      - **Lift** a Siz of Str + a tenth of Brawn with no roll. A roll doubles the Str, and so does **dragging**. One Siz is about [[tools/lifting > pounds_per_siz]] pounds or 3 Enc.
      - **Fail** to lift, drag or break, and roll [[skills/fortitude]]: its failure costs 1d3 Hit Points and its fumble twice that.
      - **Contest:** the side with less Might rolls a step harder for each point of difference.
      - **Break** things with the Damage Modifier for Str + your greatest lift in Siz. Or set your Might against the door's: each point of difference is a step harder or easier. Helpers add no Might.

      ![[tools/lifting]]

      ![[tools/feat-of-strength]]

      ![[tables/doors-and-gates]]
  class-credit:
    name: Class & Credit
    page: 45
    type: Common
    aliases: [Class and Credit]
    text: >-
      Your station and what it buys: entry to elite circles and their gossip, bank loans, credentials
      among peers, and costly purchases on credit. It is rolled from your [[tables/class-and-credit-by-standing|social
      standing]], and skill points never raise it. [[tools/patron-reward|Serving a High Society patron]]
      can.
  common-knowledge:
    name: Common Knowledge
    page: 45
    type: Common
    base: Int * 2
    critical: You know more than your contemporaries do.
    fumble: You have it embarrassingly wrong.
    text: >-
      What your home culture and schooling taught you: local people, places and wildlife, basic history,
      current events and a layman's good idea. It starts [[tools/cultural-skills > bonus]] points above its base.
  conceal:
    name: Conceal
    page: 46
    type: Common
    base: Int + Pow
    opposed_by: [Detection]
    critical: If unopposed, Detection to find it is a step harder.
    fumble: The hiding place gives itself away at the worst moment.
    text: Hide an object in a place, or smuggle it on your person past a border or a guard.
  deceit:
    name: Deceit
    page: 46
    type: Common
    base: Int + Cha
    opposed_by: [Intuition]
    critical: Later Intuition rolls against it are a step harder.
    fumble: The lie is obvious, and the listener thinks less of you.
    text: >-
      Lie, bluff, fast-talk or mislead. In diplomacy or high society it counts as no more than your [[skills/etiquette]],
      and among criminals no more than your [[skills/streetwise]].
  detection:
    name: Detection
    page: 46
    type: Common
    base: Int + Pow
    opposed_by: [Stealth, Conceal, Sleight of Hand]
    critical: A search takes half the time.
    fumble: A search draws attention or leaves traces.
    text: >-
      Notice an ambush or something out of place, which takes no time, or [[tools/search-time|search]]
      a person or place, which usually takes 1d4 hours.
  etiquette:
    name: Etiquette
    page: 46
    type: Common
    base: Int + Cha
    text: >-
      Titles, manners and the rules of polite society. A failure sours later dealings. A foreign culture's
      etiquette is Hard to Daunting until you learn it, which takes days of immersion and weeks of practice.
      Subcultures, criminal ones too, have their own.
  evade:
    name: Evade
    page: 46
    type: Common
    base: Dex * 2
    opposed_by: [Mechanisms, Engineering]
    fumble: A trap deals its greatest possible damage.
    cap: Attributes
    text: Dodge an attack, a trap or another hazard. A trap opposes it with its maker's skill.
  first-aid:
    name: First Aid
    page: 46
    type: Common
    base: Dex + Int
    text: |
      Treat one location in 1d3 minutes, during which neither of you can act. It needs a kit or supplies, and treating yourself may be a step harder. After a success, that location gains nothing more from it until fully healed. A success does one of these:

      - Restores 1d3 Hit Points to an injury that isn't major.
      - Stabilizes a patient who has a major wound, or is unconscious from negative Hit Points.
      - Wakes a patient whose Hit Points are positive.
      - Draws out an impaling object without more harm.
  fortitude:
    name: Fortitude
    page: 47
    type: Common
    base: Con * 2
    critical: You are usually immune to that affliction.
    cap: Attributes
    text: 'Resist physical stress: passing out, harsh conditions, and the Potency of a poison or disease.'
  influence:
    name: Influence
    page: 47
    type: Common
    base: Cha + Pow
    opposed_by: [Willpower]
    critical: Your second roll with that person is a step easier.
    fumble: 'You give offence: a second roll with them is two steps harder.'
    text: >-
      Persuade, bribe or negotiate, nearly always at a difficulty set by the people and the situation.
      It also [[tools/networking|taps a circle of influence]]. In diplomacy or high society it counts
      as no more than your [[skills/etiquette]], and among criminals no more than your [[skills/streetwise]].
  intuition:
    name: Intuition
    page: 47
    type: Common
    base: Int + Pow
    opposed_by: [Deceit]
    critical: The possible motives narrow to one or two.
    cap: Attributes
    text: >-
      Sense lies, malice and posturing. A success tells you that something is false, and may suggest some
      motives without naming the true one.
  native-tongue:
    name: Native Tongue
    page: 47
    type: Common
    base: Int * 2
    text: |
      Fluency in the language or languages you grew up with. It is seldom rolled, and starts [[tools/cultural-skills > bonus]] points above its base.

      ![[tables/language-fluency]]
  research:
    name: Research
    page: 47
    type: Common
    base: Int * 2
    critical: It takes half the time.
    fumble: You find false information or draw attention.
    cap: Education
    text: >-
      Gather facts from books, records and newspapers. It [[tools/research-time|usually takes]] 1d4 hours.
  stealth:
    name: Stealth
    page: 48
    type: Common
    base: Dex + Pow
    opposed_by: [Detection]
    critical: Later tries to find you are a step harder.
    fumble: You draw attention to yourself.
    text: Hide, sneak, spy, vanish in a crowd or follow someone unseen.
  streetwise:
    name: Streetwise
    page: 48
    type: Common
    base: Pow + Cha
    opposed_by: [Streetwise]
    critical: It takes half the time.
    fumble: An enemy notices, or you meet a false lead, a trap or a mugger.
    text: >-
      Work the streets for rumors, leads, hirelings, fences and black markets. [[tools/canvassing-time|Canvassing]]
      usually takes 1d4 hours. In a city it also does the job of [[skills/survival]].
  swim:
    name: Swim
    page: 48
    type: Common
    base: Str + Con
    fumble: Roll Fortitude at once or start to sink.
    text: >-
      Roll only in extreme water. Your Move is a tenth of the skill, and encumbrance can make the roll
      harder. A failure gets you nowhere; repeated failures bring fatigue and then drowning.
  unarmed:
    name: Unarmed
    page: 48
    type: Common
    base: Str + Dex
    text: >-
      Punch, wrestle, start or break a grapple, or swing a bottle or chair. A bare-handed hit deals [[weapons/empty-hands > damage]]
      plus your Damage Modifier.
  willpower:
    name: Willpower
    page: 48
    type: Common
    base: Pow * 2
    critical: You are usually immune to that source of trauma or magic for the encounter.
    cap: Attributes
    text: 'Resist mental stress: endure shock, hold your resolve, and work or resist magic.'
  command:
    name: Command
    page: 49
    type: Professional
    base: Cha + Pow
    critical: Every member's fighting skill is a step easier this round.
    fumble: As a failure, and your Command of this team is a step harder until you roll a critical.
    cap: Education
    text: |
      Lead a trained team. In a fight, roll once, at the start of a round.

      - **Success:** morale checks in this fight are a step easier. Outside a fight, the team's effort at one task within your expertise is a step easier.
      - **Failure:** the team's fighting and morale rolls this round, or its next roll at the task, are a step harder.

      With [[specializations/tactics]], no roll ever gains more than one step in all. Optionally, it also covers leadership in business, policing or politics that fits your past.
  commerce:
    name: Commerce
    page: 49
    type: Professional
    base: Int + Cha
    opposed_by: [Commerce]
    critical: If unopposed, buy at half price or sell at double.
    fumble: The other side gets that bargain, or takes offence.
    text: >-
      Appraise, read a market and haggle, which in 1910 is usual nearly everywhere but Britain and the
      great stores.
  create-art:
    name: Create Art
    page: 49
    type: Professional
    base: Int + Pow
    specialized: yes
    critical: The work is worth double, and a social roll that uses it is a step easier.
    fumble: The work is badly flawed and may offend.
    usual: [Painting, Sculpting, Writing, Drawing, Photography]
    text: One art, such as painting, sculpting or writing. A success makes a respectable work.
  disguise:
    name: Disguise
    page: 50
    type: Professional
    base: Int + Cha
    opposed_by: [Intuition, Detection]
    critical: Detection against it is a step harder.
    fumble: Detection against it is two steps easier.
    text: >-
      Pass as someone else for a while. Special clothes, an accent (which rests on your [[skills/language]])
      or a big change of looks make it Hard, Daunting or Impossible.
  drive:
    name: Drive
    page: 50
    type: Professional
    base: Dex + Pow
    specialized: yes
    usual: [Automobile, Horse-Drawn Carriage]
    text: >-
      Handle one type of vehicle under stress; ordinary travel needs no roll. An unfamiliar type, if allowed
      at all, is Daunting.
  engineering:
    name: Engineering
    page: 50
    type: Professional
    base: Int * 2
    cap: Education
    text: >-
      Design, build and repurpose machines, bridges and barricades, and make or disable traps. Building
      needs tools and time. Working out what a device does needs neither.
  entertain:
    name: Entertain
    page: 51
    type: Professional
    base: Cha * 2
    specialized: yes
    critical: A social or Disguise roll that makes use of the show is a step easier.
    fumble: The show is embarrassing and may offend.
    ruling: The book lets a critical show feed a social or Disguise roll, but then names only Influence as easier. All are treated alike.
    usual: [Acting, Singing, Dancing, Stage Magic, Guitar, Banjo, Fiddle]
    text: One kind of performance, or one instrument. A success is a respectable show.
  explosives:
    name: Explosives
    page: 51
    type: Professional
    base: Int + Pow
    opposed_by: [Explosives]
    text: >-
      Make, move, place and defuse explosives, or learn about a bomb and its maker from the debris. Defusing
      is opposed by the maker's skill; [[skills/mechanisms]] may do for a simple trap.
  fighting-method:
    name: Fighting Method
    page: 51
    type: Professional
    base: Str + Dex
    specialized: yes
    usual: [Firearms, Concealed Weapons, Street Fighting, Infantry, Cavalry, Hunting]
    text: >-
      One style of fighting and all the weapons that it covers. Each style is a separate skill, and the
      gamemaster may add or tailor styles.
  forensics:
    name: Forensics
    page: 52
    type: Professional
    base: Dex + Int
    cap: Education
    text: >-
      Read trace evidence, fingerprints, handwriting and wounds, and find how and when someone died. Lifting
      prints needs a kit. An autopsy or iodine fuming needs a laboratory.
  forgery:
    name: Forgery
    page: 52
    type: Professional
    base: Pow + Int
    specialized: yes
    opposed_by: [Forgery, Knowledge (Art History)]
    usual: [Official Documents, Paintings, Sculpture]
    text: >-
      Make and spot fakes of one kind. A related kind may be tried with a penalty. Spotting a fake is
      opposed by the forger's skill.
  intimidate:
    name: Intimidate
    page: 52
    type: Professional
    base: Siz + Pow
    opposed_by: [Willpower]
    text: >-
      Use threat, rank or sheer size to get information or entry, make someone break a rule, head off
      a fight or force a morale check.
  knowledge:
    name: Knowledge
    page: 52
    type: Professional
    base: Int * 2
    specialized: yes
    cap: Education
    usual: [Accounting, Anthropology, Archaeology, Architecture, Art History, Cartography, Cryptography,
      History, Law, Politics, Tactics]
    text: >-
      One field of study from the [[specializations]], or a new one. A study that is neither a [[skills/science]]
      nor a [[skills/tradeskill]] belongs here.
  language:
    name: Language
    page: 58
    type: Professional
    base: Int * 2
    specialized: yes
    opposed_by: [Language, Native Tongue, Detection]
    cap: Education
    usual: [French, German, Spanish, Italian, Polish, Russian, Arabic, Latin]
    text: >-
      One foreign language. At 50% you are [[tables/language-fluency|as fluent as a native]] but have
      an accent. From 75% you can try to hide it, opposed by the listener's choice of skill.
  linguistics:
    name: Linguistics
    page: 58
    type: Professional
    base: Int * 2
    specialized: yes
    cap: Education
    usual: [Aleut, Aramaic, Classical Hebrew, Hittite, Nahuatl, Sanskrit]
    text: |
      Gives a pool of common languages, one for each 10% of the skill, each known at base value. A specialty takes up one slot, and slots may stay open until needed. Buying a pool language as a [[skills/language]] costs only 1 Improvement Point.

      The optional [[special-abilities/polyglot]] ability lets [[skills/native-tongue]] work this way too.

      ![[tools/linguistics-pool]]
  mechanisms:
    name: Mechanisms
    page: 59
    type: Professional
    base: Dex + Int
    opposed_by: [Mechanisms, Engineering]
    critical: Halve the time or count two successes, whichever is better.
    fumble: The device breaks beyond your power to mend it.
    text: >-
      Repair and dismantle simple machines, pick locks and disarm traps. A simple repair is one roll and
      a few minutes. A lock or trap opposes you with its maker's skill: an amateur's takes minutes and
      one success, a master's hours and four or five.
  medicine:
    name: Medicine
    page: 59
    type: Professional
    base: Int + Pow
    critical: Surgery also restores 1 Hit Point at once.
    fumble: In surgery, the patient must pass a Fortitude roll or die.
    cap: Education
    text: |
      Diagnose, prescribe, prevent and treat. These need a medical kit:

      - **Poison or disease:** a success gives the patient a second [[skills/fortitude]] roll against the Potency, a step easier (two on a critical). Before onset, a success makes their roll three steps easier and a fumble one step harder.
      - **Surgery** on a major or critically major wound, once the patient is stable: a success lets it heal normally. Each retry is a step harder. A reattached limb stays useless.
  occult:
    name: Occult
    page: 60
    type: Professional
    base: Cha + Pow
    specialized: yes
    cap: Education
    usual: [General Studies, Antiquary Interest]
    text: >-
      One path of magic, or its academic study. Recognize and explain rituals, symbols, texts and hauntings,
      test a séance, or pose as a practitioner. Studying a path or text with it is how spells are learned.
  pilot:
    name: Pilot
    page: 60
    type: Professional
    base: Int + Pow
    specialized: yes
    usual: [Aeroplane, Airship, Balloon, Ship, Submarine]
    text: >-
      Handle one type of craft under stress; ordinary travel needs no roll. An unfamiliar type, if allowed
      at all, is Daunting.
  ride:
    name: Ride
    page: 60
    type: Professional
    base: Dex + Pow
    specialized: yes
    critical: A feat of daring, or the mount's Move rises by a tenth for a time.
    fumble: You lose control, with one Athletics roll to recover.
    usual: [Horse, Camel, Elephant]
    text: >-
      Handle one type of mount under stress or in cavalry action; ordinary travel needs no roll. An unfamiliar
      type is Hard.
  science:
    name: Science
    page: 60
    type: Professional
    base: Int * 2
    specialized: yes
    cap: Education
    usual: [Astronomy, Biology, Botany, Chemistry, Geology, Mathematics, Natural History, Physics, Psychology]
    text: One field from the [[specializations]], or another that follows the scientific method.
  seduction:
    name: Seduction
    page: 62
    type: Professional
    base: Cha + Pow
    opposed_by: [Willpower]
    critical: Their social rolls against you are two steps harder.
    fumble: You give offence.
    text: >-
      Charm a target into being led. Once seduced, their social rolls against you are a step harder. A
      failure is a rebuff.
  sleight-of-hand:
    name: Sleight of Hand
    page: 62
    type: Professional
    base: Dex + Cha
    opposed_by: [Detection]
    critical: The object can't be detected, even on a second try.
    fumble: You bungle it in plain view.
    text: >-
      Pick pockets, palm anything smaller than your hand (an animal is a step harder) and sometimes draw
      a weapon fast. Your hands must be free. After a failure, anyone who looks sees the trick.
  survival:
    name: Survival
    page: 63
    type: Professional
    base: Pow + Con
    critical: You are safe for as many days as a tenth of the skill.
    fumble: A calamity, such as exposure, poison or disease.
    text: >-
      Find shelter, food, water and the way in the wild. Roll once a day: a success finds what you lack.
      Failing a roll against fatigue adds a level until the next roll. In a city, use [[skills/streetwise]].
  tracking:
    name: Tracking
    page: 63
    type: Professional
    base: Int + Con
    opposed_by: [Conceal]
    critical: If the trail wasn't hidden, you need no more rolls.
    fumble: You lose the quarry.
    text: >-
      Follow a trail, rolling about once an hour. Rain may make it Easy, and hardpan Hard. After a failure,
      you need a success just to find the trail again, or it is gone.
  tradeskill:
    name: Tradeskill
    page: 63
    type: Professional
    base: Dex + Int
    specialized: yes
    usual: [Cooking, Education, Electrical Repair, Masonry, Metallurgy, Sewing, Telegraphy, Weaving]
    text: >-
      One skilled trade or craft. Three are described among the [[specializations]], and any other may
      be added.

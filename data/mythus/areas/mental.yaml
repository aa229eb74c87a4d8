defaults: {rule_set: Advanced}
areas:
  agriculture:
    name: Agriculture
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: yes
    page: 137
    sub_areas: [Animal Husbandry, Crop Farming, Floraculture, Horticulture, Viticulture]
    text: |
      Raising and selling what a farm yields.

      - **Animal Husbandry**: livestock, herding, horse breeding and falconry.
      - **Crop Farming**: field crops, and spotting their pests, diseases, curses and poor soil.
      - **Floraculture**: flowers, shrubs and herbs.
      - **Horticulture**: orchards, vegetables, timber and any other plants.
      - **Viticulture**: vines and wine. A skilled vintner specialises here and also needs [[Cultured Palate]].
  apotropaism:
    name: Apotropaism
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: yes
    has_sub_areas: no
    page: 137-141
    heka_formula: STEEP + the mean of MMCap and MRCap
    erratum: "Its description gives the Heka shown here, but [[Heka-Generating K/S Areas]] gives [[Heka-Generating K/S Areas > Apotropaism > heka]]. [[Heka Pool]] follows the description unless told otherwise."
    text: |
      Turning evil away before it takes hold; [[Exorcism]] removes it afterwards. Nine powers open as STEEP rises. They cost Heka and need no roll:

      - [[area-powers/warding-gesture]] (11)
      - [[area-powers/marking-of-safety]] (21)
      - [[area-powers/sign-of-aversion]] (31)
      - [[area-powers/item-of-determent]] (41)
      - [[area-powers/charm-of-protection]] (51)
      - [[area-powers/talisman-of-security]] (61)
      - [[area-powers/ritual-of-enclosing]] (71)
      - [[area-powers/incantation-for-guardians]] (81)
      - [[area-powers/spirit-trap]] (91)

      Its Castings are in the Mythus Magick book; STEEP sets the highest Grade ([[Non-Mage Castings]]).
  appraisal:
    name: Appraisal
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: no
    page: 137-141
    lends:
    - area: Rarities
      percent: 10
    text: >-
      Judging quality and price. The GM fits your range to your occupation, and anything outside it is
      harder. The fields are artworks, furs, crystal and glass, china and pottery, rugs and fabrics, precious
      metals, jewelry, handicrafts, woodwork and furniture, garments, buildings, general goods, animals
      and land. With [[Rarities]] your range is broad.
  architecture:
    name: Architecture
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 137-141
    lends:
    - area: Fortification & Siegecraft
      percent: 10
    text: >-
      Designing buildings of any period and overseeing the work; also guessing where one hides a secret
      space. For castles and keeps it gains 10% of [[Fortification & Siegecraft]].
  astronomy:
    name: Astronomy
    trait: Mental
    formula: MMCap
    heka: yes
    has_sub_areas: no
    page: 137-141
    erratum: "Its description gives the Heka shown here, but [[Heka-Generating K/S Areas]] gives [[Heka-Generating K/S Areas > Astronomy > heka]]. [[Heka Pool]] follows the description unless told otherwise."
    heka_formula: STEEP, usable only for Astrology
    lends:
    - area: Navigation
      percent: 10
    text: The places and motions of the moon, planets and stars. Predicts seasons, tides and eclipses.
  biography-genealogy:
    name: Biography/Genealogy
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 137-141
    text: >-
      The lives and family lines of notable people. Traces someone's background, class and right to arms;
      knowing a subject well also helps Castings on them.
  biology:
    name: Biology
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 137-141
    text: >-
      Animal life of every size, including which creatures are dangerous or venomous. Adds 10% of its
      STEEP to caring for animals.
  botany:
    name: Botany
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 137-141
    text: >-
      Plants and fungi: the harmful ones and their poisons, and a little about the healing ones. Adds
      10% of its STEEP to caring for plants.
  business-administration:
    name: Business Administration
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: no
    page: 137-141
    text: >-
      Accounts, tax, banking, management and marketing. Runs a firm well, and finds out how sound another
      is. Any business that isn't a craft or trade needs it to be sure of surviving.
  chemistry:
    name: Chemistry
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 137-141
    lends:
    - area: Alchemy
      percent: 10
      note: Earth's chemistry, brought to Ærth
    text: >-
      Analyses substances and makes acids, compounds and some poisons. Even a small invention is Very
      Difficult or Extreme, and takes months and much money. Laboratory, time and materials shift the
      DR. Explosives don't work on Ærth.
  criminal-activities-mental:
    name: Criminal Activities, Mental
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: yes
    sub_area_rate: 2
    page: 137-141
    sub_areas: [Blackmail, Bribery, Confidence Games, Counterfeiting, Embezzling, Extortion, Fencing,
      Forgery, Fraud, Gambling Operations, Racketeering, Vice, Money Laundering, Misappropriation]
    erratum: The master list gives MMCap, but the Vocations' bundles give MRCap, which we use.
    text: >-
      Sub-Areas come at twice the usual rate: eight at STEEP 46. One roll spots such a crime, or keeps
      your own operation unnoticed for about a month. Roll on the leader's STEEP or the average of the
      main members'. A failure means that an investigation is coming, and further rolls may limit the
      harm.
  criminology:
    name: Criminology
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: no
    page: 137-141
    lends:
    - area: Criminal Activities, Mental
      percent: 10
    text: >-
      Finds leads, digs into a suspect's past and predicts the next move. It may pick up the scent when
      a foe fails a [[Criminal Activities, Mental]] roll, and winning a contest against that Area shows
      how to get proof. It guides the legwork and never replaces it.
  cryptography:
    name: Cryptography
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: no
    page: 137-141
    text: |
      Making and breaking codes. The maker's STEEP sets the breaker's DR, so there is no contest. With no clue to how the code works it is two DRs harder, which rules out codes made at STEEP 41 or more. Try once a day.

      ![[Code Quality]]
  current-events:
    name: Current Events
    trait: Mental
    formula: (MRPow + MMPow) / 2
    heka: no
    has_sub_areas: no
    page: 137-141
    lends:
    - area: Biography/Genealogy
      percent: 10
    text: |
      News from criers, handbills, letters and gossip. Even an illiterate persona can reach STEEP 50. Without Heka, news is older the further it has come.

      ![[Current Event Datedness]]
  deception:
    name: Deception
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: no
    page: 137-141
    text: |
      Makes a false account of an event, person, place or thing believable, and may see through one. Describe the scheme; the GM sets the DR from its complexity and the victim's wits and means. One roll covers a day or two. Victims already on their guard contest it with [[Criminology]] or MR.

      Roll it first to back one roll in another Area. Success doubles that STEEP; failure halves it and draws attention. It can back [[Criminal Activities, Mental]], [[Espionage]], [[areas/law]], [[Military Science]], [[Political Science]], [[Criminal Activities, Physical]], [[areas/disguise]], [[areas/escape]], [[Legerdemain]] and [[Police Work]].

      ![[Backing a Roll]]
  demonology:
    name: Demonology
    trait: Mental
    formula: MMCap
    heka: yes
    has_sub_areas: no
    page: 141
    heka_formula: STEEP + MMCap
    lends:
    - area: Conjuration
      percent: 10
      note: to starting STEEP, if learned later
    - area: Exorcism
      percent: 10
      note: to starting STEEP, if learned later
    erratum: >-
      The list of name counts and the population ratios put greater beings below major ones; the rank
      table puts them above. The table's order is used for rolls.
    text: |
      Knowledge of the Netherrealms' dwellers, of Pacts, and of the witches, sorcerers and necromancers who serve them. It explains [[Exorcism]] but doesn't let you perform it. It isn't evil in itself, though [[Sorcery]] needs it, and one learned name, to make a Pact.

      **Names.** Each point of STEEP gives one d% roll to learn a conjuring name, at a chance equal to your STEEP then: a starting STEEP of 5 gives five rolls at 5%, and the next point one at 6%. For each name roll the being's rank, then for its Truename. Searching out a name without the right grimoires has a very high DR.

      A minor dweller has at least 3 names, a medial 6, a greater 9, a major 13 and an entital 18. A major being's Truename has two parts and an entital's three, so study alone never gives the whole. For each entital being there are about 10 major, 100 greater, 10,000 medial and 1,000,000 minor.

      ![[Names from Study]]

      ![[Named Netherbeing]]

      ![[Learned Name]]
  domestic-arts-sciences:
    name: Domestic Arts & Sciences
    aliases: [Domestic Arts and Sciences]
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: yes
    page: 141-143
    sub_areas: [Cooking & Nutrition, Household Management, Interior Design/Decoration, Sewing & Tailoring]
    text: >-
      Take each Sub-Area as either personal (a household) or commercial (a business), which makes eight
      in effect. It also tells you a servant's duties, and the time and materials needed to refit a room.
  dweomercraeft:
    name: Dweomercræft
    aliases: [Dweomercraeft, Dweomercraft]
    trait: Mental
    formula: MMCap
    heka: yes
    has_sub_areas: yes
    sub_areas_at: [1]
    page: 141-143
    sub_areas: [Black School, Elemental School, Gray School, Green School, White School]
    heka_formula: STEEP + MMCap. A Mage has 10 × STEEP + Magick STEEP + Mental TRAIT + STEEP in other
      Schools.
    erratum:
    - "Its description gives the Heka shown here, but [[Heka-Generating K/S Areas]] gives [[Heka-Generating K/S Areas > Dweomercræft > heka]]. [[Heka Pool]] follows the description unless told otherwise."
    - "Further Schools add no ATTRIBUTE here, but each adds MMCap in that table's notes."
    text: |
      The Laws of Magick and the Castings of one School, named when you take the Area.

      **Full Practice.** A Mage needs this Area, [[areas/magick]] and a Mental TRAIT of [[tools/heroic-persona > full_practice_trait]] or more. Once both Areas are on the sheet for good, make one Hard roll against MMCap; failure leaves you a Partial Practitioner. A mage-priest also needs a Spiritual TRAIT of [[tools/full-practice-roll > second_trait]], and rolls against the lower of MMCap and SMCap. A Mage casts one DR easier, and works at the lower of this STEEP and Magick.

      **Other Schools.** Each has its own STEEP, bought with APs, which opens that School's Castings. Schools don't add together: your highest is your STEEP. Castings outside your main School get no Mage's bonus.

      ![[Full Practice Roll]]

      ![[Non-Mage Castings]]
  ecology-nature-science:
    name: Ecology/Nature Science
    aliases: [Ecology]
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 141-143
    text: >-
      A roll notices what is wrong in a natural setting, and its cause and cure. The GM may give a wisewoman
      or wiseman 1 Heka for each point of STEEP.
  economics-finance-investing:
    name: Economics/Finance/Investing
    aliases: [Economics]
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: yes
    page: 141-143
    erratum: The master list marks it as having Sub-Areas, but its description names none.
    text: >-
      Currencies, rates of return and how to profit by trading or investing, with contacts among bankers
      and financiers.
  education:
    name: Education
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: no
    page: 141-143
    text: |
      Teaches the basics of any Area in which your STEEP is over 25. You can train one pupil for every [[tools/teaching > per_pupil]] points of STEEP, or every [[tools/teaching > per_heka_pupil]] for a Heka-using Area. A pupil can't pass your STEEP without other teachers or study. Every [[tools/teaching > per_percent]] points also cut your own learning time in other Areas by 1%.

      ![[Teaching and Self-Teaching]]
  engineering:
    name: Engineering
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: yes
    page: 141-143
    erratum: The master list marks it as having Sub-Areas, but its description names none.
    text: >-
      Mines, dams, building sites, and machines such as mills, pumps and presses. One roll diagnoses a
      fault, sizes up a project, or covers a day to a week of work. Resources set the DR, and building
      from scratch is hard.
  engineering-military:
    name: Engineering, Military
    aliases: [Military Engineering]
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: no
    page: 141-143
    lends:
    - area: Fortification & Siegecraft
      percent: 10
    text: |
      Shapes ground for an army, and builds camps, roads, bridges, shelters and simple siege engines with hand tools. It also builds, finds and disarms mundane traps. One roll does a small job or part of a large one.

      A trap's Impact damage ignores armor and is multiplied by a 1d3 Exposure roll. Stunning damage uses the usual 1d6, and Piercing damage rolls for Strike Location.

      ![[Outdoor Trap Damage]]
  espionage:
    name: Espionage
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: yes
    page: 143-145
    sub_areas: [Gathering Information, Clandestine Meetings, Border Crossing, Smuggling, Recruiting Informants,
      Object Concealment]
    text: >-
      The first five Sub-Areas are rolled like a [[Criminal Activities, Mental]] operation. Object Concealment
      is one roll to hide one thing that is easily carried.
  etiquette-social-graces:
    name: Etiquette & Social Graces
    aliases: [Etiquette, Etiquette/Social Graces]
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 143-145
    text: The manners, speech and dress of a nation and class. Roll it to impress, to dupe or to blend
      into a crowd.
  foreign-language:
    name: Foreign Language
    aliases: [Foreign Languages]
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 143-147
    text: |
      Speak, read and write one chosen language, including those of Phæree. Roll only in hard conditions. Higher STEEP brings idiom and accent. Any thinking native of Phæree knows Fair Speech (Færies), Hobgoblin (Borderers) or Goblintalk (Goblins).

      A language also gives STEEP in its kin: see [[Language Interrelations]].

      ![[Related Languages]]
  fortification-siegecraft:
    name: Fortification & Siegecraft
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: yes
    page: 143-148
    lends:
    - area: Engineering, Military
      percent: 10
    - area: Architecture
      percent: 10
      note: castles and keeps
    - area: Weapons, Military, All Other
      percent: 10
      note: when it is acquired
    erratum: The master list marks it as having Sub-Areas, but its description names none.
    text: >-
      Siting, building, repairing, holding and taking strongholds, and finding their weak points. It includes
      knowing what Heka can do in a siege, though not using it. No stronghold is built without it, and
      a good one seldom falls without it except to numbers or hunger.
  gambling:
    name: Gambling
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: yes
    page: 148-159
    sub_areas: [Cards, Dice, Table Games, Sporting Events, Dog/Horse Racing, Animal Fighting]
    text: |
      One roll is a hand, a race or a whole evening. Winnings run to about 2 to 10 times the stake.

      - **Against one player**: a [[K/S Contest]]. The house is one DR easier, and gamblers are about one DR harder for every two players at the cards.
      - **Against several**: each bids a DR and rolls at it. The hardest bid made wins, and those tied at the top hold a contest.
  games-mental:
    name: Games, Mental
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: yes
    page: 148-159
    sub_areas: [Strategic & Table Games, War Games, Darts, Croquette/Yard Games, Pool, Parlor Games]
    text: Games of wit, or of wit and hand together. Settle them as for [[areas/gambling]].
  gemology:
    name: Gemology
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 148-159
    text: >-
      Where stones are found and how they are cut, graded and priced; the history of famous ones; and
      which gems and minerals hold, store or channel Heka.
  geography-foreign-lands:
    name: Geography/Foreign Lands
    aliases: [Geography]
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 148-159
    text: >-
      Recalls a region's terrain and landmarks, judges distance, and maps above or below ground. The GM
      rolls in secret for a map that others will rely on, and surveying tools make it easier. A failure
      leaves small errors, a Special Failure large ones.
  geology-mineralogy:
    name: Geology/Mineralogy
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 148-159
    text: Rocks and ores and where to find them. With equipment and a hard roll, it forecasts an earthquake
      or eruption.
  history:
    name: History
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 148-159
    text: >-
      A roll recalls a past event, its causes and who took part. Most personas know only their own region's
      history; a scholar may know that of many.
  hypnotism:
    name: Hypnotism
    trait: Mental
    formula: MRPow
    heka: no
    has_sub_areas: no
    page: 148-159
    text: |
      The subject needs a Mental TRAIT of 48 to 100. A trance takes their MRCap in CTs, or in BTs if they are reluctant; then roll at the hardest use that you plan. An unwilling subject is three DRs harder, and immune with SMPow 16 or more, unless Mental damage has reached their EL.

      - **Memory**: Moderate for an easy event, Hard for a stressful one and Difficult for a trauma; one DR harder in a past life. A past life deals 1d6 Mental damage, or 3d6 if its death is relived. A roll covers 1 AT, and a failure wakes the subject with 1d6 Mental damage.
      - **Command**: a short, simple task that isn't wholly against their nature. Moderate, for 1 AT.
      - **Suggestion**: one simple order that outlasts the trance. You pick the DR, and the subject rolls MM at that DR to resist it, and each month to shake it off. One put to sleep by a cue rolls MM each AT to wake. It can't be self-destructive or force a K/S roll. Any hypnotist lifts it with a Moderate roll, unless it is magickal.
      - **Calming**: once a day for each subject, heal 1d6 Mental damage per DR level (Easy 1, Moderate 2 and so on). A Special Success doubles it. A Special Failure deals it instead; past the Mental TRAIT, the subject is catatonic and dies in a week.

      ![[Trance Healing]]
  influence:
    name: Influence
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: yes
    page: 148-159
    sub_areas: [Debating, Persuasion, Salesmanship, Demagoguery, Misinformation, Oration, Propaganda]
    text: >-
      Roll to bring others round. Debating (arguing a side), Persuasion (getting a thing done) and Salesmanship
      work one to one. Demagoguery (playing on prejudice), Misinformation, Oration and Propaganda work
      on groups. After a failure you seldom get another try with that listener soon, in any Sub-Area.
  journalism:
    name: Journalism
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: no
    page: 148-159
    text: >-
      Interviewing, and writing and publishing pamphlets and articles. Roll to print something that the
      powerful will dislike, or to investigate as with [[Criminology]].
  law:
    name: Law
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: yes
    sub_areas_at: [31, 51, 71, 91]
    page: 148-159
    sub_areas: [Civil, Criminal, Government, Matrimonial, Tax, Probate]
    text: >-
      A roll recalls the law and leading cases of your homeland, and some from elsewhere. Sub-Areas need
      STEEP 31, and you gain another at 51, 71 and 91. At 41 you can plead in court, where lawyers exist;
      many lands also demand SEC 6.
  linguistics:
    name: Linguistics
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: no
    page: 148-159
    lends:
    - area: Native Tongue
      percent: 10
    - area: Foreign Language
      percent: 10
      note: each one known
    text: >-
      A roll opens basic communication with anyone, and many rolls over a long time translate a little
      of an unknown tongue. New languages take 10% less time to learn.
  lip-reading-sign-language:
    name: Lip Reading & Sign Language
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: yes
    steep_per_sub_area: 10
    page: 148-159
    sub_areas: [Alchemists, Assassins, Beggars, Deaf/Mute, Dweomercræfters (by School), Gypsy, Hunters,
      Pirates, Priestcræfters (by Ethos and Pantheon), Soldiers, Thieves, Each secret society]
    text: >-
      Roll to read lips in a language that you know. On a failure you miss 2% of the speech for each point
      that you failed by, and on a Special Failure all of it. The Sub-Areas are sign languages, one for
      every 10 points of STEEP; you need one to send or read its signs.
  literature:
    name: Literature
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 148-159
    text: >-
      Knowing and criticising prose and verse, which turns up clues and impresses the learned. To write
      them, take [[Writing, Creative]] or [[Poetry/Lyrics]].
  logic:
    name: Logic
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: no
    page: 148-159
    text: >-
      A roll finds the likeliest answer to a question or puzzle. Unless the player has done some of the
      reasoning first, it is Hard to Difficult.
  magick:
    name: Magick
    trait: Mental
    formula: MRCap
    heka: yes
    has_sub_areas: no
    page: 148-159
    heka_formula: STEEP + MRCap, for a Partial Practitioner
    erratum: "Its description gives the Heka shown here, but [[Heka-Generating K/S Areas]] gives [[Heka-Generating K/S Areas > Magick > heka]]. [[Heka Pool]] follows the description unless told otherwise."
    text: >-
      The theory of the Laws of Magick, and of making Reservoirs and enchanted things. Full Practice of
      [[Dweomercræft]] needs it, and works at the lower STEEP of the two.
  mathematics:
    name: Mathematics
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 148-159
    lends:
    - area: Cryptography
      percent: 10
    text: A roll sets up and solves a problem, from arithmetic to calculus, or applies one in practice.
  medicine-veterinary:
    name: Medicine, Veterinary
    aliases: [Veterinary Medicine]
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 148-159
    text: >-
      Treats animals about as well as Earth's 19th century did, with Heka-bearing herbs against infection,
      and recognises evil Castings on livestock.
  military-science:
    name: Military Science
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: no
    page: 148-159
    text: >-
      Strategy, tactics, training, supply and command, with knowledge of troops and war engines. One roll
      identifies a weapon or unit, makes or reads a plan, or runs up to a week of an operation.
  native-tongue:
    name: Native Tongue
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 148-159
    text: >-
      Your own language. Over STEEP 10 you can read and write it. Passing as another class (Low, Middle
      or Upper) needs 41.
  navigation:
    name: Navigation
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: no
    page: 148-159
    text: >-
      Finds your position and heading on land, at sea or in the air, and qualifies you as a ship's navigator.
      A success always shows north, and up from down. Landmarks, maps and instruments ease the DR.
  perception-mental:
    name: Perception (Mental)
    aliases: ['Perception, Mental']
    trait: Mental
    formula: PNCap
    heka: no
    has_sub_areas: yes
    page: 148-159
    sub_areas: [Anticipation, Understanding, Detecting, Noticing]
    text: |
      Making sense of what you observe. With [[Perception (Physical)]] as well, you often get two rolls.

      - **Anticipation**: under threat, predict an ambush or a foe's next move.
      - **Understanding**: at leisure, link past and present to see plans and motives.
      - **Detecting**: something now brings back a detail half noticed, such as what a suspect looks like.
      - **Noticing**: spot a clue, hidden door or sniper by paying attention.
  phaeree-flora-fauna:
    name: Phæree Flora & Fauna
    aliases: [Phaeree Flora & Fauna]
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 148-159
    erratum: The rule raises the limit by 1 a day, but its example reaches only about 33 after three months.
    text: >-
      The animals and plants of Phæree's surface, underground and interior. STEEP counts as
      [[limits-before-visiting-phaeree > Phæree Flora & Fauna > limit]] at most
      for a region that you haven't visited. Each day there raises that limit by 1; the points must still
      be bought.
  political-science:
    name: Political Science
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: no
    page: 148-159
    text: Governments, leaders and opinion. A roll finds a hidden agenda or predicts how a political event
      will end.
  public-administration:
    name: Public Administration
    trait: Mental
    formula: MRPow
    heka: no
    has_sub_areas: no
    page: 148-159
    text: >-
      Dealing with officials, getting information and reaching the right people. An Extreme roll might
      win a royal audience or uncover a court plot. Nobody holds office for long without it.
  rarities:
    name: Rarities
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 148-159
    lends:
    - area: Appraisal
      percent: 10
    text: >-
      Antiques, art, coins, porcelain, tapestries and the like, and where lost pieces may be. A roll gives
      an item's maker, date, origin, rarity and price. A second tells whether it is genuine; fail either
      and you can't tell.
  sociology-culture:
    name: Sociology/Culture
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: no
    page: 148-159
    gap: The description is lost. What is here comes from that of Street-Wise.
    text: >-
      What to expect from the peoples and sub-cultures of unfamiliar lands. Rolled together with [[Street-Wise]],
      it may let you fit into one abroad.
  spellsongs:
    name: Spellsongs
    trait: Mental
    formula: (MMSpd + MRSpd) / 2
    heka: yes
    has_sub_areas: no
    page: 148-159
    heka_formula: "[[Heka-Generating K/S Areas > Spellsongs > heka]]"
    gap: The first part of the description is lost.
    text: >-
      Castings that are sung or chanted, often to [[areas/music]]. They take longer than other Castings
      but cost less Heka. The song and any accompaniment must go on through the whole casting time, and
      for a few Castings through the whole duration. Unless you are a Full Practitioner, the Heka cost
      doubles without Music. Its Castings are in the Mythus Magick book; STEEP
      sets the highest Grade ([[Non-Mage Castings]]).
  subterranean-aerth:
    name: Subterranean Ærth
    aliases: [Subterranean Aerth]
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: yes
    page: 148-159
    sub_areas: [Upper Levels (Shallowshadow), Middle Levels (Midgloom), Lower Levels (Deepdark), Flora
        & Fauna of Upper Levels, Flora & Fauna of Middle Levels, Flora & Fauna of Lower Levels, Sapient
        Dwellers]
    text: >-
      The maze under the world. The first three Sub-Areas give a level's passages, waters, lit places
      and oases, though never with certainty. The next three give its unintelligent life. The last covers
      intelligent and semi-intelligent dwellers on all levels, settlers from Phæree among them.
  surveying-topography:
    name: Surveying/Topography
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: no
    page: 148-159
    text: >-
      Maps and prepares ground for roads, buildings and landscaping. A roll spots a coming sinkhole or
      an undermined building, and its maps make searching an area easier. Instruments help.
  trade-language:
    name: Trade Language
    aliases: [Trade Phonecian]
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 159
    text: |
      Trade Phonecian, the tongue of commerce. It is widely known in Æropa (bar the far north and east), northern and coastal Afrik, western Azir and, grudgingly, Atlantl. Only officials and traders know it in eastern Azir, Vargaard, Amazonia and Lemuria, and next to nobody in Magmur or the far eastern isles.

      As an option, local words cut your STEEP with the natives of distant places, though not with Phonecians or other visitors.

      ![[Trade Phonecian Regional Vocabulary]]
  toxicology:
    name: Toxicology
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 159-161
    text: |
      Identifies and mixes poisons and antidotes. Strength sets the base DR, and longevity, speed, materials and equipment shift it. A poison left in open air keeps for only 10% of its time; antidotes don't spoil so. An antidote is made against either Injury or Incapacitation poisons.

      ![[Poison/Antidote Creation]]

      ![[Poison Longevity]]

      ![[Poison Speed]]
  weapons-military-all-other:
    name: Weapons, Military, All Other
    aliases: ['Weapons, Military, Other']
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: yes
    page: 159-161
    erratum: The master list marks it as having Sub-Areas, but its description names none.
    text: >-
      Builds, works and counters weapons of war that aren't carried: ballistas, scorpions, catapults and
      trebuchets, and if the GM agrees, stakes, boiling oil, fire carts and rolling logs.
  zoology:
    name: Zoology
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
    page: 159-161
    text: Animals' habits and habitats. A roll explains or predicts their behavior, or spots something
      amiss in it.

defaults: {rule_set: Advanced}
tools:
  award-aps:
    name: Take an Award of APs
    type: check
    page: 134
    procedure: sheets.advancing.award
    uses: [Spending Accomplishment Points#The three kinds]
    roles: {actor: personas}
    text: General APs are saved, and the other kinds are spent at once. An award of General APs starts a new adventure, for the limit on STEEP.
    numbers: {joss: 1d6}
    inputs:
      general: {type: integer, label: General APs, min: 0, default: 8, help: "1 to 20, and typically 8 to 10"}
      specific: {type: integer, label: Specific APs, min: 0, default: 0}
      area: {type: key of actor.steep, label: For the Area, optional: yes, when: specific}
      exceptional: {type: "choice of Nothing, Joss, An ATTRIBUTE", label: An Exceptional AP gives, default: Nothing}
      attribute: {type: key of actor.attributes, label: ATTRIBUTE, optional: yes, when: 'exceptional == "an-attribute"'}
    examples:
      - name: Dirk's good evening
        sheets:
          actor: &dirk
            kind: personas
            trait: Physical
            attributes: {MRCap: 18, MRPow: 13, MRSpd: 13, MMCap: 18, MMPow: 14, MMSpd: 13, PMCap: 20, PMPow: 16, PMSpd: 15, PNCap: 19, PNPow: 15, PNSpd: 14, SMCap: 17, SMPow: 12, SMSpd: 11, SPCap: 17, SPPow: 12, SPSpd: 10}
            steep: {Riding: 55, Appraisal: 20}
            general_aps: 12
            joss: 2
        inputs: {general: 9, specific: 2, area: Riding, exceptional: joss}
        dice: [4]
        expect: {actor.general_aps: 21, actor.steep.Riding: 57, actor.joss.left: 6}
  raise-steep:
    name: Spend APs on STEEP
    type: calculator
    page: 134
    procedure: sheets.advancing.raise_steep
    uses: [Spending Accomplishment Points#Raising STEEP]
    roles: {actor: personas}
    inputs:
      area: {type: key of actor.steep, label: Area}
      points: {type: integer, label: STEEP points, min: 1, default: 1}
      vocation: &vocation {type: row of ap-cost-per-steep-point, label: Vocation's TRAIT, default: physical, personal: yes, from: actor.trait, group: The persona}
      trait: {type: "choice of Mental, Physical, Spiritual", label: Area's TRAIT, default: Physical, personal: yes, from: "actor.area_traits[area]", group: The persona}
      aps: &aps {type: number, label: General APs saved, optional: yes, personal: yes, from: actor.general_aps, group: The persona}
    examples:
      - name: Dirk learns Appraisal
        page: 134
        sheets: {actor: *dirk}
        inputs: {area: Appraisal, points: 5}
        expect: {cost: 7.5, actor.steep.Appraisal: 25, actor.general_aps: 4.5}
  learn-area:
    name: Spend APs on a New Area
    type: calculator
    page: 134-135
    procedure: sheets.advancing.learn_area
    uses: [Spending Accomplishment Points#New Areas and Sub-Areas]
    roles: {actor: personas}
    inputs:
      area: {type: link to areas, label: New Area, default: escape}
      points: {type: integer, label: STEEP points, min: 1, default: 1}
      vocation: *vocation
      aps: *aps
    examples:
      - name: The cheapest new Area
        page: 135
        sheets: {actor: *dirk}
        expect: {cost: 6, actor.steep.Escape: 1, actor.general_aps: 6}
  raise-attribute:
    name: Spend APs on an ATTRIBUTE
    type: calculator
    page: 135-136
    procedure: sheets.advancing.raise_attribute
    uses: [Spending Accomplishment Points#Raising an ATTRIBUTE]
    roles: {actor: personas}
    inputs:
      attribute: {type: key of actor.attributes, label: ATTRIBUTE}
      score: {type: integer, label: Score now, min: 1, default: 10, personal: yes, from: "actor.attributes[attribute]"}
      points: {type: integer, min: 1, max: 40, default: 1}
      aps: *aps
    examples:
      - name: Dirk's PMSpd, and his Wound Level with it
        sheets: {actor: *dirk}
        inputs: {attribute: PMSpd}
        expect: {cost: 10, actor.physical: 100, actor.wound_level: 75, actor.general_aps: 2}
  buy-joss:
    name: Spend APs on Joss
    type: calculator
    page: 135
    procedure: sheets.advancing.buy_joss
    uses: [Spending Accomplishment Points#Buying Joss]
    roles: {actor: personas}
    inputs:
      wanted: {type: integer, label: Joss Factors to buy, min: 1, default: 1}
      held: {type: integer, label: Joss Factors held, min: 0, default: 0, personal: yes, from: actor.joss.left, group: The persona}
      aps: *aps
    examples:
      - name: A third and a fourth
        sheets: {actor: *dirk}
        inputs: {wanted: 2}
        expect: {cost: 7, actor.joss.left: 4, actor.general_aps: 5}

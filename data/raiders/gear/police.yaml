tables:
  boston-police-department:
    name: Boston Police Department
    page: 243
    text: The Bureau is that of Criminal Investigation. The First Division is one of 16.
    key: Position
    columns: {headquarters: {type: text, label: HQ}, bureau: text, division: {type: text, label: First Division}}
    rows:
      Board of Police Commissioners: [4 civilians and retired officers, "-", "-"]
      Superintendent (chief of police): [1, "-", "-"]
      Superintendent of Intelligence Offices: ["-", 1, "-"]
      Deputy Superintendents: [2, "-", "-"]
      Chief Inspector: [1, "-", "-"]
      Bureau Chief Inspector: ["-", 1, "-"]
      Inspectors of Police: [2, 3, "-"]
      Assistant Inspectors of Police: ["-", 1, "-"]
      Captains: [8 (one is Property Clerk), 1, 1]
      Lieutenants: [2, "-", 2]
      Sergeants: [3, "-", 3]
      Inspectors (detectives): ["-", 20, "-"]
      Patrolmen: ["-", 7, 85 (10 in plain clothes)]
      Others: ["5 clerks, 12 civilians", "4 reserves, 5 clerks", "10 reserves, 2 clerks"]
  arkham-police-department:
    name: Arkham Police Department
    page: 243
    key: Position
    columns: {result: {type: text, label: Numbers}}
    rows:
      Town Council (Board of Selectmen): ["5 to 7, from old-money families"]
      Police Chief: ["Frank Forte, aged 42"]
      Deputies: ["3, chosen by the chief"]
      Others: [2 clerks and an unofficial forensic expert]
      Courthouses and jails: [1 of each]

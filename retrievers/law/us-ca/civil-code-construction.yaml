code: Cal. Civ. Code
as_of: 2016-01-01
provisions:
- number: "2782"
  title: Indemnity in construction contracts
  tags: [breach, validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=2782
  digest: >-
    A construction contract cannot make one party indemnify another for that other's sole
    negligence, willful misconduct or design defects. Nor can a public agency or a private owner
    shift liability for its own active negligence onto contractors or suppliers; homeowners
    improving their own house are excepted from that second rule. Residential builders cannot pass
    their own share of defect claims to subcontractors.
  rules:
  - pinpoint: "(a)"
    summary: >-
      An indemnity or hold-harmless clause in a construction contract is void so far as it covers
      the indemnified party's sole negligence, willful misconduct or defective design.
    force: mandatory
    applies_to: [construction]
    breaches:
    - "The contractor must indemnify the other party even for that party's sole negligence."
    - "The contractor must indemnify the other party for that party's willful misconduct."
  - pinpoint: "(c)"
    summary: >-
      A property owner cannot make a contractor or supplier bear liability for the owner's own
      active negligence.
    force: mandatory
    applies_to: [construction]
    excludes: [consumer]
    breaches:
    - "The contractor must indemnify the owner for the owner's active negligence."

- number: "2782.05"
  title: A subcontractor's indemnity
  tags: [breach, validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=2782.05
  digest: >-
    On non-residential work, a subcontractor cannot be made to indemnify, insure or defend a general
    contractor, construction manager or other subcontractor for their active negligence, willful
    misconduct or design defects, or for claims outside its own scope of work. The rule cannot be
    waived or avoided by choosing another state's law.
  rules:
  - force: mandatory
    applies_to: [construction]
    excludes: [consumer]
    breaches:
    - "The subcontractor must indemnify the general contractor for the general contractor's own active negligence."
    - "The subcontractor must indemnify claims unrelated to its own work."

- number: "2782.8"
  title: A design professional's indemnity
  tags: [breach, validity]
  as_of: 2018-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=2782.8
  digest: >-
    In contracts made since 2018, an architect, engineer or surveyor can be made to indemnify and
    defend a client only so far as claims stem from the professional's negligence, recklessness or
    willful misconduct. Defense costs are capped at its share of fault, and the rule cannot be
    waived. Contracts with the State itself are outside it.
  rules:
  - force: mandatory
    applies_to: [construction, services]
    hallmarks:
    - 'architect|engineer|design|survey|consultant & indemn|defen|harmless|tender of'
    breaches:
    - "The architect or engineer must indemnify the client regardless of fault."
    - "The architect or engineer must pay all defense costs, whatever its share of fault."

- number: "8122"
  title: Advance waiver of mechanics lien rights
  tags: [guarantees, validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=8122
  digest: >-
    A contract cannot waive or impair a subcontractor's or supplier's mechanics lien, stop notice or
    bond rights. They are given up only when the claimant signs the statutory waiver and release.
  rules:
  - force: mandatory
    applies_to: [construction]
    breaches:
    - "The subcontractor waives its mechanics lien rights in advance."
    - "No subcontractor or supplier may ever file a lien."
    exceptions:
    - "The lien waiver is given on the statutory form in exchange for payment."

- number: "8800"
  title: An owner's progress payments
  tags: [price, delivery and performance]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=8800
  digest: >-
    Unless otherwise agreed in writing, an owner must pay an undisputed progress payment within 30
    days of the contractor's demand. It may hold back 150 percent of a sum disputed in good faith;
    wrongful withholding costs 2 percent a month plus attorney's fees.
  rules:
  - force: default
    applies_to: [construction]
    limit:
      statement: "The owner pays each progress payment within {}."
      at_most: 30
      unit: days

- number: "8811"
  title: Five percent cap on retention
  tags: [price]
  as_of: 2026-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=8811
  digest: >-
    On private construction contracts made from January 1, 2026, retention or retainage is capped at
    5 percent of each payment and of the contract price, at every tier. Purely residential projects
    of up to four stories are excepted, as is a subcontractor that fails to furnish a bond requested
    at bidding.
  rules:
  - force: mandatory
    applies_to: [construction]
    excludes: [consumer]
    exceptions:
    - "The project is residential and has four stories or fewer."
    - "The subcontractor failed to furnish the required bond."
    limit:
      statement: "The retention withheld from each payment is {}."
      at_most: 5
      unit: percent

- number: "8812"
  title: Release of retention
  tags: [price, delivery and performance]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=8812
  digest: >-
    An owner must pay the contractor its retention within 45 days after the work is complete,
    keeping back at most 150 percent of any sum disputed in good faith. Section 8820 forbids waiving
    this by contract.
  rules:
  - force: mandatory
    applies_to: [construction]
    limit:
      statement: "The owner pays the retention within {} after completion."
      at_most: 45
      unit: days

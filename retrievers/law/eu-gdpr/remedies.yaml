code: GDPR
as_of: 2016-05-04
provisions:
- number: "58"
  title: The regulator's powers
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_58
  tags: [litigation]
  digest: >-
    A supervisory authority may demand information, audit, and get access to data, premises and
    equipment. It may warn, order compliance or erasure, limit or ban processing, suspend transfers
    abroad and impose fines.
  rules:
  - force: mandatory
    applies_to: [data-processing]
    breaches:
    - "The supervisory authority may not inspect the provider's premises."

- number: "77"
  title: Right to complain to a regulator
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_77
  tags: [litigation]
  digest: >-
    Individuals may complain to a supervisory authority, especially where they live or work or where
    the breach took place, whatever other remedies they have.
  rules:
  - force: mandatory
    applies_to: [data-processing, consumer, employment, residential-lease]
    breaches:
    - "Individuals may not complain to a data protection authority."
    - "Individuals must use the company's own procedure before complaining to a data protection authority."

- number: "79"
  title: Right to go to court
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_79
  tags: [litigation]
  digest: >-
    Individuals may sue a controller or processor over their data protection rights, either in a
    Member State where it is established or, unless it is a public authority exercising its powers,
    in the one where they live.
  rules:
  - force: mandatory
    applies_to: [data-processing, consumer, employment, residential-lease]
    breaches:
    - "Individuals waive the right to go to court over their personal data."
    - "Individuals may bring data protection claims only in the company's chosen court."
    - "Individuals' data protection claims must go to arbitration."

- number: "80"
  title: Representation by a non-profit
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_80
  tags: [litigation]
  digest: >-
    Individuals may have a qualified non-profit body complain and sue for them and, where national
    law allows, claim compensation. Member States may let such bodies act without a mandate.
  rules:
  - force: mandatory
    applies_to: [data-processing, consumer, employment, residential-lease]
    breaches:
    - "Individuals may not be represented by an association in data protection claims."

- number: "82"
  title: Compensation and liability
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_82
  tags: [breach, litigation]
  digest: >-
    Anyone harmed by a GDPR infringement, financially or otherwise, may claim compensation.
    Controllers answer for unlawful processing, and processors for breaking their own duties or
    lawful instructions, unless they prove they bear no responsibility at all. Where several are
    responsible, each owes the individual the full amount and may recover the others' shares.
  rules:
  - pinpoint: "(1)"
    summary: >-
      Individuals are entitled to compensation from the controller or processor for financial loss
      or distress caused by a GDPR infringement, and a contract cannot exclude or cap it.
    force: mandatory
    applies_to: [data-processing, consumer, employment, residential-lease]
    hallmarks:
    - '\bdata\b|individual|GDPR|privacy|processor|controller|processing|any person|article 82'
    breaches:
    - "Individuals cannot claim compensation for misuse of their personal data."
    - "Compensation payable to data subjects is capped."
    - "Data subjects cannot claim for distress."
    exceptions:
    - "The limit applies only between the controller and the processor."
  - pinpoint: "(2)"
    summary: >-
      A processor is liable to individuals for damage when it breaks its own GDPR duties or departs
      from lawful instructions, unless it proves that it bears no responsibility.
    force: mandatory
    applies_to: [data-processing]
    hallmarks:
    - '\bdata\b|individual|GDPR|privacy|processor|controller|processing|any person|article 82'
    breaches:
    - "The processor is never liable to data subjects, even for its own breaches."
  - pinpoint: "(4)"
    summary: >-
      Controllers and processors responsible for the same damage are each liable to the individual
      for all of it.
    force: mandatory
    applies_to: [data-processing]
    hallmarks:
    - '\bdata\b|individual|GDPR|privacy|processor|controller|processing|any person|article 82'
    breaches:
    - "A data subject may recover from each party only that party's share."
  - pinpoint: "(5)"
    summary: >-
      A party that has compensated individuals in full may recover from the others their share of
      the responsibility; indemnities and liability caps between the parties adjust this.
    force: default
    applies_to: [data-processing]
    hallmarks:
    - '\bdata\b|individual|GDPR|privacy|processor|controller|processing|any person|article 82'
    breaches:
    - "A party that compensates data subjects cannot recover the other party's share."

- number: "83"
  title: Fines
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_83
  tags: [breach]
  digest: >-
    Regulators may fine up to EUR 10 million or 2% of worldwide annual turnover, if higher, for
    breaching controller and processor duties such as Article 28. The ceiling is EUR 20 million or
    4% for breaching the principles, consent rules, individuals' rights, transfer rules or a
    regulator's order. The article does not say whether one party may indemnify another for a fine.
  rules:
  - force: mandatory
    applies_to: [data-processing]
    breaches:
    - "The contract limits the fines that a supervisory authority may impose."

code: UCTA 1977
as_of: 2016-10-01
provisions:
- number: "1"
  title: Scope of the controls
  tags: [validity]
  source_url: https://www.legislation.gov.uk/ukpga/1977/50/section/1
  digest: >-
    Sections 2 to 7 govern liability that arises from running a business or occupying business
    premises. Negligence here covers a contractual duty of care and skill, the common law duty and
    an occupier's duty, whether the breach was careless or deliberate.
  rules:
  - force: default
    excludes: [consumer, residential-lease]

- number: "2"
  title: Excluding liability for negligence
  tags: [breach, validity]
  source_url: https://www.legislation.gov.uk/ukpga/1977/50/section/2
  digest: >-
    A business can never exclude or cap its liability for death or personal injury caused by
    negligence. For any other loss, an exclusion or limitation of liability for negligence works
    only if it is reasonable. Consumer contracts fall under the Consumer Rights Act instead.
  rules:
  - pinpoint: "(1)"
    summary: >-
      No term or notice can exclude or cap a business's liability for death or personal injury
      caused by its negligence.
    force: mandatory
    excludes: [consumer, residential-lease]
    hallmarks:
    - 'death|injur|bodily|\bdie|kill|\bharm|fatal|\bhurt|loss of life|peril|illness|disease'
    - '(?:all|any|no) liability|any (?:\w+ )?(?:loss|claim|damage)|however|howsoever & !indirect|consequential'
    breaches:
    - "A party is not liable for death or personal injury caused by its negligence."
    - "The liability cap also applies to death or personal injury."
    exceptions:
    - "Liability for death or personal injury caused by negligence is not limited."
  - pinpoint: "(2)"
    summary: >-
      A term excluding or limiting liability for property damage or financial loss caused by
      negligence is effective only if it is reasonable.
    force: standard
    excludes: [consumer, residential-lease]
    hallmarks:
    - '!death|injur|indirect|consequential'
    - '\bloss|damage|financial|goods|belongings & !indirect|consequential'
    - '\bdirect\b|property'
    breaches:
    - "The supplier has no liability at all for loss caused by its negligence."
    - "The supplier is not liable for damage to property even if it was negligent."

- number: "3"
  title: Exclusions in standard terms of business
  tags: [breach, validity, delivery and performance]
  source_url: https://www.legislation.gov.uk/ukpga/1977/50/section/3
  digest: >-
    A business that contracts on its own written standard terms can rely on them to exclude or limit
    liability for its breach, to deliver something substantially different from what was expected,
    or to deliver nothing, only so far as the term is reasonable. Negotiated terms and consumer
    contracts are outside the section.
  rules:
  - pinpoint: "(2)(a)"
    summary: >-
      In a supplier's standard terms, an exclusion clause or liability cap for its own breach of
      contract holds only if it is reasonable.
    force: standard
    applies_to: [commercial]
    excludes: [real-estate-sale, partnership]
    hallmarks:
    - '!indirect|consequential|anticipated|to the extent (?:that|caused|it)|loss of (?:profit|revenue|goodwill|business)'
    - '\bdirect\b|[£$€]|limited to|not exceed'
    breaches:
    - "The supplier has no liability at all for its breach of contract."
    - "The supplier's liability is limited to a token sum."
    - "The customer has no remedy if the supplier fails to perform."
  - pinpoint: "(2)(b)"
    summary: >-
      A standard term that lets the supplier provide something substantially different, or not
      perform at all, holds only if it is reasonable.
    force: standard
    applies_to: [commercial]
    excludes: [real-estate-sale, partnership]
    breaches:
    - "The supplier may provide something completely different from what was ordered."
    - "The supplier may choose not to perform and still keep the fees."

- number: "6"
  title: Excluding implied terms in sales and hire-purchase
  tags: [quality, breach, property, validity]
  source_url: https://www.legislation.gov.uk/ukpga/1977/50/section/6
  digest: >-
    In a sale of goods or hire-purchase between businesses or by a private seller, the seller can
    never exclude or limit its implied promises about title. It can exclude the implied terms on
    description, satisfactory quality, fitness for purpose and sample only by a reasonable term.
    Consumer sales fall under the Consumer Rights Act instead.
  rules:
  - pinpoint: "(1)"
    summary: >-
      A seller cannot exclude or limit liability for lacking title to the goods, for undisclosed
      charges over them, or for the buyer's quiet possession.
    force: mandatory
    applies_to: [sale-of-goods, finance-lease]
    excludes: [consumer]
    hallmarks:
    - 'title|\bown|encumb|possession|sections? 12|s\. ?12|implied|belong|charge|lien|to sell|(?:claim|right|interest)s? (?:over|in|to) the (?:goods|stock)|security interest|mortgage'
    breaches:
    - "The seller is not liable if it does not own the goods."
    - "The implied terms about title are excluded."
    exceptions:
    - "The implied terms about title are preserved."
  - pinpoint: "(1A)"
    summary: >-
      Between businesses, excluding the implied terms of satisfactory quality, fitness for purpose,
      description or sample is effective only if reasonable.
    force: standard
    applies_to: [sale-of-goods, finance-lease]
    excludes: [consumer]
    breaches:
    - "The seller has no liability at all for defective goods."
    - "All implied terms about quality and fitness for purpose are excluded."
    exceptions:
    - "The seller will repair, replace or refund defective goods."

- number: "7"
  title: Excluding implied terms in hire and other supplies of goods
  tags: [quality, breach, property, validity]
  source_url: https://www.legislation.gov.uk/ukpga/1977/50/section/7
  digest: >-
    Where a business supplies goods by hire, exchange or a contract for work and materials, it can
    exclude the implied terms on description, quality and fitness only by a reasonable term.
    Liability for title cannot be excluded where ownership is to pass; in a hire, excluding the
    right to possession must be reasonable. Consumer contracts are outside the section.
  rules:
  - pinpoint: "(1A)"
    summary: >-
      In equipment hire or a contract for work and materials, excluding liability for the goods'
      quality, fitness or description is effective only if reasonable.
    force: standard
    applies_to: [lease, finance-lease, work, construction]
    excludes: [consumer, residential-lease]
    breaches:
    - "The owner has no liability at all for defects in the hired equipment."
    - "The contractor has no liability at all for defective materials."
  - pinpoint: "(3A)"
    summary: >-
      A contractor that transfers materials or parts cannot exclude its implied promise that it has
      title to them.
    force: mandatory
    applies_to: [work, construction]
    excludes: [consumer]
    hallmarks:
    - 'title|\bown|encumb|possession|sections? 12|s\. ?12|implied|belong|charge|lien|to sell'
    breaches:
    - "The contractor is not liable if it does not own the materials it supplies."
  - pinpoint: "(4)"
    summary: >-
      An owner hiring out goods can exclude its right to hire them, or the hirer's quiet possession,
      only by a reasonable term.
    force: standard
    applies_to: [lease, finance-lease]
    excludes: [consumer, residential-lease]
    breaches:
    - "The owner is not liable if a third party takes the hired equipment away."

- number: "8"
  title: Excluding liability for misrepresentation
  tags: [breach, validity]
  source_url: https://www.legislation.gov.uk/ukpga/1977/50/section/8
  digest: >-
    This section wrote the reasonableness test into section 3 of the Misrepresentation Act 1967. A
    term that excludes or limits liability or remedies for a pre-contract misrepresentation, as a
    non-reliance or entire agreement clause may, works only if the party relying on it proves it
    reasonable.
  rules:
  - force: standard
    excludes: [consumer, residential-lease]
    hallmarks:
    - 'represent|statement|reli(?:ed|ance)|\brely|fraud|untrue|false|mislead|\b(?:said|told|lie[sd]?)\b|assurance'
    breaches:
    - "A party is not liable even for fraudulent misrepresentation."
    - "A party has no remedy for any false statement made before the contract."
    exceptions:
    - "Liability for fraud is not excluded."

- number: "10"
  title: Evasion through a second contract
  tags: [validity]
  source_url: https://www.legislation.gov.uk/ukpga/1977/50/section/10
  digest: >-
    A separate contract cannot take away a person's right to enforce a liability that the Act stops
    the main contract from excluding.
  rules:
  - force: mandatory
    excludes: [consumer, residential-lease]
    hallmarks:
    - 'injur|death|negligen|harm & other (?:contract|agreement)|separate|under (?:the|any)'
    breaches:
    - "A party waives injury claims that it has under another contract."
    exceptions:
    - "The waiver settles a claim that has already arisen."

- number: "11"
  title: The reasonableness test
  tags: [validity, breach]
  source_url: https://www.legislation.gov.uk/ukpga/1977/50/section/11
  digest: >-
    A term is reasonable if it was fair to include, given what the parties knew or should have
    foreseen when they contracted; the party relying on it must prove this. For a liability cap, the
    court looks especially at that party's resources and at the insurance available to it. For
    goods, it also applies the guidelines in Schedule 2.
  rules:
  - force: standard
    excludes: [consumer, residential-lease]
    hallmarks:
    - '!indirect|consequential|anticipated|to the extent (?:that|caused|it)|loss of (?:profit|revenue|goodwill|business)'
    - '\bdirect\b|[£$€]|limited to|not exceed'
    breaches:
    - "The supplier's liability is limited to a token sum."
    - "The supplier has no liability at all for any loss."

- number: "13"
  title: Time bars and other indirect exclusions
  tags: [breach, litigation, validity]
  source_url: https://www.legislation.gov.uk/ukpga/1977/50/section/13
  digest: >-
    The Act's controls also reach terms that put onerous conditions on a claim, such as a very short
    time limit, that remove a remedy such as set-off or rejection, that penalise claiming, or that
    alter the rules of evidence. A written arbitration agreement is not an exclusion.
  rules:
  - force: standard
    excludes: [consumer, residential-lease]
    breaches:
    - "Claims are barred unless made immediately on delivery."
    - "The customer's signature is conclusive proof that there are no defects."
    - "The customer is penalised for bringing a claim."

- number: "16"
  title: "Scotland: breach of duty"
  tags: [breach]
  source_url: https://www.legislation.gov.uk/ukpga/1977/50/section/16
  digest: >-
    Scotland's counterpart of section 2: void for death or injury, and otherwise effective only if
    fair and reasonable.
  rules:
  - force: mandatory
    excludes: [consumer, residential-lease]

- number: "17"
  title: "Scotland: standard form contracts"
  tags: [breach]
  source_url: https://www.legislation.gov.uk/ukpga/1977/50/section/17
  digest: >-
    Scotland's counterpart of section 3: an exemption in a standard form contract is effective only
    if fair and reasonable.
  rules:
  - force: standard
    applies_to: [commercial]

- number: "20"
  title: "Scotland: sale and hire-purchase"
  tags: [quality]
  source_url: https://www.legislation.gov.uk/ukpga/1977/50/section/20
  digest: >-
    Scotland's counterpart of section 6: void as to title, and otherwise effective only if fair and
    reasonable.
  rules:
  - force: standard
    applies_to: [sale-of-goods, finance-lease]
    excludes: [consumer]

- number: "21"
  title: "Scotland: other supplies of goods"
  tags: [quality]
  source_url: https://www.legislation.gov.uk/ukpga/1977/50/section/21
  digest: >-
    Scotland's counterpart of section 7: void as to title where ownership passes, and otherwise
    effective only if fair and reasonable.
  rules:
  - force: standard
    applies_to: [lease, finance-lease, work, construction]
    excludes: [consumer, residential-lease]

- number: "24"
  title: "Scotland: the reasonableness test"
  tags: [validity]
  source_url: https://www.legislation.gov.uk/ukpga/1977/50/section/24
  digest: >-
    Scotland's counterpart of section 11, with the same factors and the same burden of proof.
  rules:
  - force: standard
    excludes: [consumer, residential-lease]

- number: "26"
  title: International supply contracts
  tags: [validity]
  source_url: https://www.legislation.gov.uk/ukpga/1977/50/section/26
  digest: >-
    The Act's limits on exclusion clauses do not apply to a cross-border supply of goods between
    businesses based in different states, where the goods, or the offer and acceptance, cross a
    border.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]

- number: "27"
  title: Choice of law
  tags: [litigation, validity]
  source_url: https://www.legislation.gov.uk/ukpga/1977/50/section/27
  digest: >-
    The Act applies despite a choice of foreign governing law that was imposed mainly to escape it.
    Conversely, its main controls do not apply where UK law governs only because the parties chose
    it.
  rules:
  - force: mandatory
    excludes: [consumer, residential-lease]
    hallmarks:
    - 'Unfair Contract Terms|UCTA|statut|avoid|escape|evade|circumvent|(?:so|in order) that .{0,80}\b(?:not|no)\b'
    breaches:
    - "A foreign law is chosen in order to avoid the Unfair Contract Terms Act."
    - "The parties agree that the Unfair Contract Terms Act does not apply."
    exceptions:
    - "The contract is an international supply of goods."

- number: "29"
  title: Terms authorised by other law
  tags: [validity]
  source_url: https://www.legislation.gov.uk/ukpga/1977/50/section/29
  digest: >-
    The Act leaves alone a term that legislation authorises or requires, or that goes no further
    than an international agreement binding the UK. A term approved by a court or regulator acting
    under statute is taken to be reasonable.
  rules:
  - force: default
    excludes: [consumer, residential-lease]

- number: "Sch 1"
  title: Contracts outside sections 2 and 3
  tags: [validity]
  source_url: https://www.legislation.gov.uk/ukpga/1977/50/schedule/1
  digest: >-
    Sections 2 and 3 do not reach insurance, or a contract so far as it creates or transfers an
    interest in land, intellectual property or securities, or forms or governs a company or
    partnership. Shipping contracts are subject only to the rule on death and injury, and in
    employment section 2 protects only the employee.
  rules:
  - force: default
    excludes: [consumer, residential-lease]

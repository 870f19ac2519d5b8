code: Cal. Civ. Code
as_of: 2016-01-01
provisions:
- number: "1670.8"
  title: Bans on customer reviews
  tags: [confidentiality, validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1670.8
  digest: >-
    A contract for consumer goods or services cannot take away the customer's right to speak about
    the seller, its staff or its products, so non-disparagement clauses and fines for bad reviews
    are unlawful. Penalties start at up to $2,500. A review site may still remove posts that it can
    lawfully remove.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The customer may not post negative reviews."
    - "The customer may not disparage the business."
    - "The customer must pay a fee for posting a bad review."

- number: "1670.15"
  title: Reach of consumer dispute clauses
  tags: [litigation]
  as_of: 2026-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1670.15
  digest: >-
    The arbitration or other dispute terms of a consumer agreement may cover only the product,
    service, money or credit supplied under that agreement. This cannot be waived, though federal
    arbitration law may override it.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The arbitration clause covers disputes unrelated to this agreement or service."

- number: "1689.6"
  title: Cooling-off for home solicitation sales
  tags: [termination]
  as_of: 2026-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1689.6
  digest: >-
    A buyer may cancel a door-to-door or other home solicitation contract until midnight on the
    third business day after signing, or the fifth if a senior citizen. Seven business days apply to
    disaster repairs and personal emergency response units. Any written notice, email included, will
    do.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The buyer cannot cancel a contract signed at the buyer's home."
    limit:
      statement: "The buyer may cancel a contract signed at home within {}."
      at_least: 3
      unit: business days

- number: "1723"
  title: Store return policies
  tags: [termination, price]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1723
  digest: >-
    A retailer that does not give refunds, credit or exchanges for at least seven days must display
    its return policy conspicuously, or else take goods back for 30 days. Perishables, custom orders
    and goods marked as final sale are excepted.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    excludes: [commercial, employment]
    breaches:
    - "The store's no-refund policy applies even if it was not displayed."

- number: "1749.5"
  title: Gift cards
  tags: [price, validity]
  as_of: 2026-04-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1749.5
  digest: >-
    A gift card or certificate may not be sold with an expiration date or a service or dormancy fee,
    and a balance under $15 must be redeemable for cash. Free promotional cards, some fundraising
    cards and cards for perishable food may expire if clearly marked. A $1 monthly fee is allowed on
    a reloadable card holding $5 or less after 24 idle months.
  rules:
  - pinpoint: "(a)"
    summary: >-
      A gift card or gift certificate that is sold cannot expire or carry service or inactivity
      fees, with narrow exceptions.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The gift card expires."
    - "An inactivity fee is deducted from the gift card."
    exceptions:
    - "The card is a free promotional or loyalty reward."
    - "The fee applies only to balances of $5 or less."
  - pinpoint: "(b)"
    summary: >-
      A gift card with less than $15 left must be redeemable in cash.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The gift card can never be redeemed for cash."
    exceptions:
    - "Cash redemption is allowed where the law requires it."

- number: "1751"
  title: No waiver of the Consumers Legal Remedies Act
  tags: [validity, litigation]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1751
  digest: >-
    A consumer's waiver of rights under the Consumers Legal Remedies Act (CLRA), such as its damages
    and injunction remedies, is void.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The customer waives rights under the Consumers Legal Remedies Act."
    - "The customer waives all rights under consumer protection laws."

- number: "1770"
  title: Unfair practices toward consumers (CLRA)
  tags: [validity, price, quality]
  as_of: 2026-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1770
  digest: >-
    The Consumers Legal Remedies Act bans a list of deceptive practices in selling or leasing goods
    and services to consumers. Those that show in contracts are passing off used goods as new,
    claiming rights that the law forbids, inserting unconscionable terms, and quoting a price that
    omits mandatory fees.
  rules:
  - pinpoint: "(a)(6)"
    summary: >-
      Used, refurbished or reconditioned goods may not be sold to a consumer as new.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "Refurbished goods may be sold as new."
  - pinpoint: "(a)(19)"
    summary: >-
      Putting an unconscionable, harshly one-sided term in a consumer contract is itself an unlawful
      practice.
    force: standard
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "Only the customer must arbitrate, while the company may go to court."
    - "The company may keep the customer's money without providing anything."
  - pinpoint: "(a)(29)"
    summary: >-
      An advertised or listed price must include every mandatory fee, apart from government taxes
      and actual shipping.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "A mandatory service fee is added on top of the advertised price."

- number: "1790.1"
  title: No waiver of the Song-Beverly warranty act
  tags: [validity, quality]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1790.1
  digest: >-
    A buyer of consumer goods cannot waive the Song-Beverly Consumer Warranty Act, including its
    lemon law, except as the Act itself allows.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    excludes: [commercial, employment]
    breaches:
    - "The buyer waives rights under the Song-Beverly Act."
    - "The buyer waives lemon law rights."

- number: "1791.1"
  title: Length of implied warranties
  tags: [quality]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1791.1
  digest: >-
    Consumer goods are merchantable if they pass in the trade, suit their ordinary use, are properly
    packaged and match their label. On new goods the implied warranties last as long as a reasonable
    express warranty, but never under 60 days or over a year; with no stated period they last a
    year.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    excludes: [commercial, employment]
    exceptions:
    - "The goods are second-hand."
    limit:
      statement: "Implied warranties last for {}."
      at_least: 60
      unit: days

- number: "1792"
  title: Implied warranty of merchantability
  tags: [quality]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1792
  digest: >-
    New consumer goods sold at retail in California carry the manufacturer's and the retailer's
    implied warranty of merchantability, unless it is disclaimed in the exact way that the Act
    prescribes.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    excludes: [commercial, employment]
    breaches:
    - "The seller disclaims the implied warranty of merchantability."
    exceptions:
    - "A tag on the goods says that the buyer bears all repair costs."
    - "The goods are second-hand."

- number: "1792.4"
  title: As-is sales of consumer goods
  tags: [quality]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1792.4
  digest: >-
    Selling new consumer goods "as is" removes the implied warranties only if a conspicuous notice
    attached to the goods tells the buyer beforehand that the sale is as is, that the whole risk of
    quality is theirs, and that they will pay for all repairs.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    excludes: [commercial, employment]
    breaches:
    - "The goods are sold as is."
    exceptions:
    - "A tag on the goods says that the buyer bears all repair costs."
    - "The goods are second-hand."

- number: "1793"
  title: No disclaimer alongside an express warranty
  tags: [quality]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1793
  digest: >-
    A manufacturer or seller that gives an express warranty on consumer goods cannot also limit or
    disclaim the implied warranties.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    excludes: [commercial, employment]
    breaches:
    - "The limited warranty replaces all implied warranties."
    - "The seller gives an express warranty and disclaims implied warranties."

- number: "1793.2"
  title: Repair, replace or refund (lemon law)
  tags: [quality, breach]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1793.2
  digest: >-
    A manufacturer that warrants consumer goods must offer repairs in California and finish them
    within 30 days, unless the buyer agrees otherwise in writing. If a reasonable number of attempts
    fails, it must replace the goods or refund the price less use; the buyer of a new car may insist
    on the refund.
  rules:
  - pinpoint: "(b)"
    summary: >-
      Warranty repairs of consumer goods must be finished within 30 days, unless the buyer agrees in
      writing to longer.
    force: default
    applies_to: [sale-of-goods]
    excludes: [commercial, employment]
    limit:
      statement: "Warranty repairs are completed within {}."
      at_most: 30
      unit: days
  - pinpoint: "(d)"
    summary: >-
      When a reasonable number of warranty repairs fail, the manufacturer must replace the product
      or refund the price.
    force: mandatory
    applies_to: [sale-of-goods]
    excludes: [commercial, employment]
    breaches:
    - "The buyer gets no refund or replacement even if repairs keep failing."

- number: "1798.100"
  title: Contracts for sharing personal information (CCPA)
  tags: [confidentiality, obligations]
  as_of: 2026-06-29
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1798.100
  digest: >-
    A business under the California Consumer Privacy Act must keep its use of personal information
    proportionate to disclosed purposes and keep the data reasonably secure. Its contract with any
    recipient must state limited purposes, require CCPA-level protection and notice of inability to
    comply, and let the business check and stop misuse.
  rules:
  - pinpoint: "(d)(1)"
    summary: >-
      A contract that passes Californians' personal information to a vendor or third party must
      confine it to limited, specified purposes.
    force: mandatory
    applies_to: [data-processing, technology, services]
    excludes: [consumer, employment]
    hallmarks:
    - 'personal (?:information|data)|\bdata\b|consumer|(?:customer|user)s?''? (?:information|records|lists?) & !any purposes? (?:\w+ )?(?:relat|connect|in connection|necessary|permitted|under|of)'
    breaches:
    - "The vendor may use personal information for any purpose."
  - pinpoint: "(d)(2)"
    summary: >-
      The recipient of personal information must agree to comply with the CCPA, and to give notice
      if it no longer can.
    force: mandatory
    applies_to: [data-processing, technology, services]
    excludes: [consumer, employment]
    hallmarks:
    - 'personal (?:information|data)|\bdata\b|privacy|CCPA|CPRA|consumer|(?:customer|user)s?''? (?:information|records|lists?)'
    breaches:
    - "The vendor does not have to comply with the CCPA."
    - "The vendor need not tell the customer if it cannot meet privacy obligations."
  - pinpoint: "(d)(3)"
    summary: >-
      The business must have the right to check, by audit or other reasonable steps, how the
      recipient uses personal information, and to stop misuse.
    force: mandatory
    applies_to: [data-processing, technology, services]
    excludes: [consumer, employment]
    hallmarks:
    - 'personal (?:information|data)|\bdata\b|privacy|CCPA|CPRA|consumer|(?:customer|user)s?''? (?:information|records|lists?)'
    breaches:
    - "The customer has no right to check how the vendor uses personal information."
    - "The customer may not make the vendor stop misusing personal information."

- number: "1798.140"
  title: What a service provider may do with personal information (CCPA)
  tags: [confidentiality, obligations]
  as_of: 2026-06-29
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1798.140
  digest: >-
    A vendor counts as a CCPA service provider only if its written contract bars it from selling or
    sharing the personal information, using it beyond the stated business purposes or the direct
    relationship, and combining it with other data. It must tell the business of subcontractors and
    bind them in writing to the same terms.
  rules:
  - pinpoint: "(ag)(1)"
    summary: >-
      A service provider's contract must forbid selling or sharing personal information, using it
      for the provider's own commercial purposes, and combining it with other sources.
    force: mandatory
    applies_to: [data-processing, technology, services]
    excludes: [consumer, employment]
    hallmarks:
    - 'personal (?:information|data)|\bdata\b|privacy|CCPA|CPRA|consumer|(?:customer|user)s?''? (?:information|records|lists?|profiles|details)'
    breaches:
    - "The service provider may sell personal information."
    - "The service provider may use personal information for its own marketing."
    - "The service provider may combine personal information with data from other customers."
  - pinpoint: "(ag)(2)"
    summary: >-
      A service provider must notify the business of any subcontractor that handles personal
      information, and bind it by a written contract.
    force: mandatory
    applies_to: [data-processing, technology, services]
    excludes: [consumer, employment]
    hallmarks:
    - 'personal (?:information|data)|\bdata\b|privacy|CCPA|CPRA|consumer|(?:customer|user)s?''? (?:information|records|lists?)'
    breaches:
    - "The service provider may pass personal information to subcontractors without notice."

- number: "1798.192"
  title: No waiver of privacy rights (CCPA)
  tags: [confidentiality, validity]
  as_of: 2018-06-28
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1798.192
  digest: >-
    A term that waives or limits a consumer's rights or remedies under the California Consumer
    Privacy Act, such as access, deletion or opting out of sale, is void. A consumer may still
    choose not to use those rights.
  rules:
  - force: mandatory
    applies_to: [consumer, employment, residential-lease, data-processing]
    breaches:
    - "The user waives rights under the California Consumer Privacy Act."
    - "The user gives up the right to have personal information deleted."
    - "The user may not opt out of the sale of personal information."

- number: "1799.208"
  title: Out-of-state consumer arbitration
  tags: [litigation]
  as_of: 2025-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1799.208
  digest: >-
    In contracts made or changed since 2025, a seller cannot require a consumer to arbitrate a
    California claim in another state or under another state's law. The consumer may void the term
    and recover attorney's fees. Federal arbitration law may override this.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "Arbitration must take place in a state other than California."
    - "The arbitrator must apply the law of a state other than California."

- number: "1799.209"
  title: Small claims option
  tags: [litigation]
  as_of: 2025-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1799.209
  digest: >-
    A consumer contract made or changed since 2025 that requires arbitration must leave the consumer
    free to take an eligible dispute to small claims court.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The customer may not bring a claim in small claims court."

- number: "1804.1"
  title: Forbidden terms in retail installment contracts
  tags: [validity, price, litigation]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1804.1
  digest: >-
    A retail installment contract may not waive the buyer's claims or defenses, accelerate the debt
    without a default, confess judgment or assign wages. Nor may it allow unlawful entry to
    repossess, excuse illegal collection, charge for a lawful rescission, or set a distant county
    for suit.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods, loan]
    excludes: [commercial, employment]
    breaches:
    - "The seller may demand the whole balance even if the buyer is not in default."
    - "The seller may break into the buyer's home to repossess the goods."
    - "The buyer waives all claims and defenses against the seller."
    - "The seller may confess judgment against the buyer."

- number: "1812.84"
  title: Length of gym memberships
  tags: [termination]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1812.84
  digest: >-
    A gym or health studio contract may run for three years at most, and payments cannot outlast it,
    apart from sums owed for a notice period of up to 30 days.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The gym membership lasts for life."
    limit:
      statement: "The gym membership term is {}."
      at_most: 3
      unit: years

- number: "1812.85"
  title: Cancelling a new gym membership
  tags: [termination, price]
  as_of: 2017-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1812.85
  digest: >-
    A new gym member may cancel within five business days, or within 20 to 45 days when the contract
    costs $1,500 or more, and must be refunded within 10 days less services used. A member may also
    cancel with a prorated refund if promised facilities do not open or are substantially cut.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The gym membership cannot be cancelled once signed."
    - "The member gets no refund if the gym removes its facilities."
    limit:
      statement: "A new gym member may cancel within {} after signing."
      at_least: 5
      unit: business days

- number: "1812.89"
  title: Gym memberships on death, disability or moving
  tags: [termination, price]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1812.89
  digest: >-
    A gym contract must release and refund a member who dies or becomes disabled, or who moves more
    than 25 miles away and cannot transfer. The fee for moving is capped at $100, or $50 once half
    the term has run.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The gym member must keep paying after becoming disabled."
    - "The gym member must keep paying after moving far away."
    limit:
      statement: "The fee for cancelling a gym membership after moving away is {}."
      at_most: 100
      unit: USD

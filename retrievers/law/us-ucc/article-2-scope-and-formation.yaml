code: UCC
as_of: 2024-10-01
provisions:
- number: "2-101"
  title: Short title
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-101
  tags: [subject]
  digest: >-
    Gives Article 2 its name. It has no effect on contract terms.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "2-102"
  title: Scope, and mixed contracts
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-102
  tags: [subject]
  digest: >-
    Article 2 governs deals in goods. Where goods come bundled with services, a lease or a license,
    it governs the whole deal if the goods predominate, and otherwise only the goods side. It does
    not cover a sale that is only security, and leaves consumer and farmer protection statutes
    intact.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "2-103"
  title: Buyer, seller and receipt
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-103
  tags: [parties]
  digest: >-
    Buyer and seller include those who have only agreed to buy or sell, and goods are received when
    physically taken into possession. The section also indexes the Article's other definitions.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "2-104"
  title: Merchants and financing agencies
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-104
  tags: [parties]
  digest: >-
    A merchant deals in the kind of goods sold, or professes expertise in the goods or business
    practices concerned, personally or through an agent. A deal is between merchants when both sides
    qualify. A financing agency is a bank or similar business that lends against goods or documents
    or handles payment for the sale.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "2-105"
  title: Goods, future goods, lots and commercial units
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-105
  tags: [subject, property]
  digest: >-
    Goods are movable things, including custom-made items, growing crops and unborn animals, but not
    the purchase money, securities or legal claims. No interest passes until goods exist and are
    identified, so a sale of future goods is only a promise to sell. A share in an identified
    fungible bulk can be sold. A commercial unit is what the trade treats as one indivisible whole.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "2-106"
  title: Sale, conformity, termination and cancellation
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-106
  tags: [termination, subject]
  digest: >-
    A sale passes title for a price, and goods conform when they meet the contract. Termination ends
    a contract without breach: future obligations fall away and accrued rights survive. Cancellation
    ends it for breach, and the cancelling party also keeps its remedies for the unperformed
    balance.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'terminat|cancel|rescis|rescind|expir & extinguish|releas|waiv|discharg|lapse|no further|void|cease|wipe|ends all'
    breaches:
    - "Rights that accrued before termination are extinguished."

- number: "2-107"
  title: Minerals, crops, timber and structures
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-107
  tags: [subject, property]
  digest: >-
    Minerals, oil, gas and buildings to be removed from land are sold as goods if the seller is to
    sever them. Crops, standing timber and things that can be detached harmlessly are goods whoever
    severs them. Third parties' rights under land records come first, and the contract may be
    recorded to give them notice.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "2-201"
  title: Statute of frauds
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-201
  tags: [validity]
  digest: >-
    A sale for $500 or more can be enforced only against a party that signed a record of it, and
    only up to the quantity recorded. Between merchants a confirmation is enough unless objected to
    within 10 days of receipt. Oral orders are still enforceable for custom goods already begun, for
    what is admitted in court, and for goods accepted or paid for.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'oral|verbal|phone|unsigned|spoken|without (?:\w+ ){0,2}writ'
    breaches:
    - "Oral orders of any value are enforceable without any signed record."

- number: "2-202"
  title: Entire agreement and parol evidence
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-202
  tags: [validity, litigation]
  digest: >-
    A final written agreement cannot be contradicted by earlier agreements or oral side deals. Trade
    usage and the parties' dealings may still explain or add to it. So may consistent extra terms,
    unless the document was meant to be complete and exclusive, as an entire agreement or merger
    clause says.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'usage|custom\b|dealing'
    - 'oral|prior|earlier|verbal & !supersede|entire|replace|merge'
    breaches:
    - "Earlier oral promises override the written agreement."
    - "Trade usage may not be used to explain the agreement."

- number: "2-203"
  title: Seals have no effect
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-203
  tags: [validity]
  digest: >-
    Sealing a sales contract or offer does not make it a sealed instrument, and the special rules
    for such instruments do not apply.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - '\bseal'
    breaches:
    - "The agreement takes effect as an instrument under seal."

- number: "2-204"
  title: How a contract is formed
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-204
  tags: [validity]
  digest: >-
    Anything that shows agreement, including conduct, can form a sales contract, even if no one can
    say exactly when. Open terms do not defeat it if the parties meant to be bound and a court has a
    fair basis for a remedy.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "Conduct of the parties cannot create a contract."

- number: "2-205"
  title: Firm offers
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-205
  tags: [validity, price]
  digest: >-
    A merchant's signed promise to hold an offer or quotation open binds without consideration for
    the stated period, or a reasonable one, but for three months at most. If the promise is on the
    other side's form it must be signed separately. An option that is paid for is not subject to
    this cap.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'offer|quot|\bbid'
    breaches:
    - "The seller may revoke its signed firm offer during the period it promised to hold it open."
    exceptions:
    - "The offeree pays for the offer to be kept open."
    limit: {statement: "The offer is irrevocable for {}.", at_most: 3, unit: months}

- number: "2-206"
  title: Accepting an order
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-206
  tags: [validity, delivery and performance]
  digest: >-
    Unless it clearly says otherwise, an offer or purchase order can be accepted in any reasonable
    way, including by promising to ship or by shipping. Shipping non-conforming goods is also
    acceptance unless the seller promptly says they are only an accommodation. An offeror not told
    in reasonable time that work has begun may treat the offer as lapsed.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "An order can be accepted only by a signed written acknowledgment."
    - "Shipping the goods is not acceptance of the order."

- number: "2-207"
  title: Battle of the forms
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-207
  tags: [validity, amendments and transfer]
  digest: >-
    An acknowledgment or confirmation with additional or different terms still accepts the order,
    unless it is expressly conditional on agreement to them. Between merchants the added terms join
    the contract unless the offer ruled them out, they change it materially, or the offeror objects.
    If the forms never match but both sides perform, the contract is the terms they share plus the
    Code's gap-fillers.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "Terms that materially change the order become binding without the other party's agreement."
    - "New terms in the acknowledgment apply even if the buyer objects."

- number: "2-208"
  title: Repealed
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-208
  tags: [obligations]
  digest: >-
    This section has been repealed. Its subject is now dealt with in section 1-303.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "2-209"
  title: Amendment and waiver
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-209
  tags: [amendments and transfer]
  digest: >-
    An amendment binds without new consideration. A signed clause requiring changes to be in a
    signed writing is effective, though on a merchant's form a non-merchant must sign that clause
    separately. The amended contract must satisfy the statute of frauds. A failed oral amendment can
    still be a waiver, which may be retracted on reasonable notice unless relied on.
  rules:
  - pinpoint: "(1)"
    summary: >-
      An agreed amendment, change order or price change binds without fresh consideration.
    force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'consideration|of value|in return|exchange'
    breaches:
    - "An amendment is binding only if supported by new consideration."
  - pinpoint: "(2)"
    summary: >-
      A clause allowing amendment or rescission only by a signed writing is enforceable, but a
      non-merchant must separately sign it if it is on a merchant's form.
    force: default
    applies_to: [sale-of-goods]
  - pinpoint: "(5)"
    summary: >-
      Conduct or an oral change can waive a term, and the waiver can be withdrawn for the future on
      reasonable notice unless the other party has materially relied on it.
    force: default
    applies_to: [sale-of-goods]
    breaches:
    - "A waiver may be withdrawn without notice even after the other party has relied on it."

- number: "2-210"
  title: Assignment and delegation
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-210
  tags: [amendments and transfer, parties]
  digest: >-
    Unless agreed otherwise, a party may subcontract its duties, while staying liable for them, and
    may assign its rights if that does not materially burden the other side. A claim for damages for
    total breach, or a right earned by full performance, is assignable whatever the contract says. A
    bare ban on assigning "the contract" stops only delegation.
  rules:
  - pinpoint: "(1)"
    summary: >-
      A party may delegate or subcontract performance unless agreed otherwise or personal
      performance matters, and it remains liable for the work.
    force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'sub-?contract(?!or\b)|(?:a|any|no) sub-?contractor|delegat|outsourc|farm\w* out|own (?:employees|staff|personnel)|(?:hand|pass)\w* (?:\w+ ){1,3}to another|personally|third part'
    breaches:
    - "A party may not subcontract its obligations."
    - "A party is released from liability once it delegates its duties."
  - pinpoint: "(2)"
    summary: >-
      Either party may assign its rights under the contract unless agreed otherwise or the
      assignment would materially add to the other's duty or risk.
    force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'assign|transfer'
    breaches:
    - "A party may not assign its rights without consent."
  - pinpoint: "(2) (earned rights)"
    summary: >-
      Despite an anti-assignment clause, a party may assign its damages claim for breach of the
      entire contract, and receivables that it has earned by performing in full.
    force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'assign|transfer|factor & receivable|earned|damages|claims?\b|right to (?:\w+ )?payment|right to be paid|cause of action|mon(?:ey|ie)s|proceeds|invoice|accounts?\b|sums? (?:\w+ )?due'
    breaches:
    - "The ban on assignment expressly covers payments already earned by full delivery."
    - "The ban on assignment expressly covers damages claims for breach of the whole contract."

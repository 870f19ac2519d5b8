code: Cal. Bus. & Prof. Code
as_of: 2016-01-01
provisions:
- number: "16600"
  title: Non-competes and other restraints of trade
  tags: [validity, obligations]
  as_of: 2025-11-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=BPC&sectionNum=16600
  digest: >-
    A term that keeps someone from pursuing a lawful occupation or business is void so far as it
    does. In employment this voids every non-compete, however short or narrow, and courts treat a
    ban on soliciting customers after leaving in the same way. The exceptions are for the sale of a
    business and for departing partners and LLC members. Between businesses, courts weigh a
    restraint by the rule of reason.
  rules:
  - pinpoint: "(a)"
    summary: >-
      A non-compete or non-solicitation covenant that shuts a contractor, consultant or business out
      of its trade is void; courts test a restraint between two businesses by the rule of reason.
    force: standard
    excludes: [employment, residential-lease]
    hallmarks:
    - 'compet|solicit|similar|same (?:business|field|line|industry)|(?:any other \w+|anyone else) in the (?:[\w-]+ ){0,3}(?:field|sector|industry|market|trade)|rival|engage in|work for|business with|services|customer|client & after|following|thereafter|post-|surviv|terminat|expir|\bends?\b|years?\b|months?\b|perpetu|ever\b'
    - '(?:stay|keep|remain)s? out of|(?:stay|keep|steer)s? (?:clear of|away from)|sit out|(?:not|never) (?:advise|consult|practi[cs]e|be (?:employed|retained))|(?:turn down|decline|refuse) any & after|following|thereafter|post-'
    breaches:
    - "The contractor may not work for a competitor after the agreement ends."
    - "A party may not run a competing business after the agreement ends."
    - "The consultant may not solicit the company's customers after the agreement ends."
    exceptions:
    - "The person restricted is selling a business."
    - "The person restricted is a departing partner or LLC member."
  - pinpoint: "(b)"
    summary: >-
      A non-compete, or a ban on soliciting customers, that binds an employee after the job ends is
      void however narrow its time, territory or field.
    force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee may not work for a competitor after leaving."
    - "The employee may not solicit the company's customers after leaving."
    - "The employee may not accept business from the company's customers after leaving."
    - "The employee may not start a competing business after leaving."
    exceptions:
    - "The employee is selling their ownership of the business."
    - "The restriction covers only the use of trade secrets."

- number: "16600.1"
  title: Putting a non-compete in an employment contract
  tags: [validity, obligations]
  as_of: 2024-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=BPC&sectionNum=16600.1
  digest: >-
    Merely writing a non-compete into an employment contract, or making an employee sign one, is
    unlawful and counts as unfair competition, unless a statutory exception fits. Employers had
    until February 14, 2024 to tell affected staff individually that such clauses are void.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee may not work for a competitor after leaving."
    - "The employee must sign a non-compete agreement."
    exceptions:
    - "The employee is selling their ownership of the business."

- number: "16600.5"
  title: Non-competes signed elsewhere
  tags: [validity, litigation]
  as_of: 2024-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=BPC&sectionNum=16600.5
  digest: >-
    A void non-compete cannot be enforced, wherever and whenever it was signed, even if the job was
    in another state. An employer that signs or tries to enforce one commits a civil violation, and
    the worker may sue for an injunction, damages and attorney's fees.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee may not work for a competitor after leaving."
    - "The non-compete remains enforceable if the employee moves to California."
    exceptions:
    - "The employee is selling their ownership of the business."

- number: "16601"
  title: Non-compete on the sale of a business
  tags: [validity, obligations]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=BPC&sectionNum=16601
  digest: >-
    Someone who sells a business's goodwill, their whole stake in it, or substantially all its
    operating assets with the goodwill may promise the buyer not to compete. The covenant must be
    confined to a similar business and to a stated area where the sold business operated, and holds
    only while the buyer or a successor runs a like business there.
  rules:
  - force: mandatory
    applies_to: [commercial]
    hallmarks:
    - 'compet|business of any|any business|any (?:commercial )?(?:undertaking|enterprise)|line of business|trade & closing|goodwill|sale of|sold|seller|shareholder|founder'
    breaches:
    - "The seller may not compete even in places where the business never operated."
    - "The seller may not carry on a business of any kind after closing."

- number: "16602"
  title: Non-compete by a departing partner
  tags: [validity, parties]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=BPC&sectionNum=16602
  digest: >-
    A partner may agree that, on leaving or on dissolution, they will not run a similar business in
    a stated area where the partnership did business. The promise holds only while a remaining
    partner or a successor runs a like business there.
  rules:
  - force: mandatory
    applies_to: [partnership]
    breaches:
    - "The departing partner may not compete even where the partnership never did business."

- number: "16602.5"
  title: Non-compete by a departing LLC member
  tags: [validity, parties]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=BPC&sectionNum=16602.5
  digest: >-
    A member of a limited liability company may agree not to compete once their interest ends or the
    company dissolves. The covenant is limited to a similar business, to a stated area where the
    company traded, and to the time that another member or a successor keeps trading there.
  rules:
  - force: mandatory
    applies_to: [partnership, commercial]
    hallmarks:
    - '\bmember & compet|similar|business|industry'
    breaches:
    - "The departing member may not compete even where the company never did business."

- number: "16608"
  title: Stay-or-pay and training repayment terms
  tags: [validity, termination, price]
  as_of: 2026-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=BPC&sectionNum=16608
  digest: >-
    In contracts made from January 1, 2026, a worker cannot be made to repay a debt, or to pay a
    quit fee, training cost, visa cost or liquidated damages, because the job ends. A signing-bonus
    clawback survives only if it is in a separate agreement, is prorated over at most two years
    without interest, follows five business days to consult a lawyer, lets the worker defer the
    bonus instead, and bites only on resignation or misconduct. Separate tuition agreements for a
    transferable degree, approved apprenticeships, government loan programs and home financing are
    also excepted.
  rules:
  - pinpoint: "(b)(1)"
    summary: >-
      In a contract made from 2026, a worker cannot be required to repay training, relocation, visa
      or other costs, or to pay any fee or penalty, because the employment ends.
    force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee must repay training costs on leaving."
    - "The employee must pay the employer a fee for quitting."
    - "The employee must repay relocation or visa costs on leaving."
    exceptions:
    - "The repayment is prorated tuition for a degree under a separate agreement."
  - pinpoint: "(b)(2)(D)"
    summary: >-
      A signing-bonus clawback made from 2026 must be in a separate agreement, interest-free,
      prorated over no more than two years, and triggered only by resignation or misconduct.
    force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee must repay the entire signing bonus on leaving."
    - "The employee must repay the signing bonus with interest."
    - "The employee must repay the signing bonus if laid off."
    limit:
      statement: "The signing bonus must be repaid if the employee leaves within {}."
      at_most: 2
      unit: years

- number: "16720"
  title: Price fixing and market sharing (Cartwright Act)
  tags: [price, validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=BPC&sectionNum=16720
  digest: >-
    Two or more persons form a trust when they combine to restrict trade, limit output, prevent
    competition or fix prices, including by agreeing not to resell below a set figure. Section 16722
    makes an agreement that breaks the Act wholly void.
  rules:
  - force: mandatory
    applies_to: [commercial]
    hallmarks:
    - 'resale|resell|retail|minimum (?:\w+ )?price|advertised|below|less than|lower than|undercut|discount|floor & pric|charg|rates?\b|MSRP'
    - 'same|identical|uniform|jointly|agreed?\b|coordinat|\bcommon (?:\w+ )?(?:schedule|tariff|scale|price|rate|fee)|\bfix & pric|rates?\b|fees|charges & customers|clients|compet|market|bids?|the public'
    - 'divid|allocat|split|carve|stay out|each other''s & customer|client|territor|market|account'
    - '\bbid|quote & only|neither|\bnot\b'
    - '\bbid(?:s|ding)?\b & take turns|rotat|(?:quote|bid) high|cover bid|complementary|(?:stay|keep|sit)s? out|stand aside|refrain from bid'
    - '(?:dealer|distributor|reseller|retailer) (?:shall|will|may|must) not & customer & for less than'
    breaches:
    - "The reseller may not sell the products below a minimum price."
    - "The parties will charge their customers the same prices."
    - "The parties are competitors and will divide customers between them."
    - "The parties are competitors and will arrange which of them wins a bid."
    exceptions:
    - "The reseller is free to set its own prices."

code: UCC
as_of: 2024-10-01
provisions:
- number: "1-103"
  title: Other law fills the gaps
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:1-103
  tags: [validity]
  digest: >-
    The Code is read generously, so as to keep commercial law simple, uniform and open to new
    practice. Where it does not displace them, common law and equity still apply, including the
    rules on capacity, agency, estoppel, fraud, duress, mistake and bankruptcy.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "1-201"
  title: General definitions
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:1-201
  tags: [subject, parties]
  digest: >-
    Defines terms used across the Code. A term is conspicuous if a reasonable person should have
    noticed it, given how it was presented. Good faith means honesty together with reasonable
    commercial fair dealing. A record may be electronic and so may a signature. A party is insolvent
    if it has generally stopped paying undisputed debts, cannot pay them when due, or meets the
    federal bankruptcy test.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "1-202"
  title: When notice is given and received
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:1-202
  tags: [obligations]
  digest: >-
    A party gives notice by taking reasonable steps to inform the other, whether or not the message
    gets through. A notice is received once it comes to the addressee's attention or is delivered in
    a reasonable form to its business address or the address it gave for notices. A company is fixed
    with it when the person handling the deal sees it, or should have.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "1-203"
  title: True lease or disguised security interest
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:1-203
  tags: [property, guarantees]
  digest: >-
    The facts, not the label, decide whether an equipment lease is really a secured sale. It is one
    if the lessee cannot cancel and either the lease lasts, or must be renewed, for the whole useful
    life of the goods, the lessee must take ownership, or it can buy or renew for that life for a
    token sum. An option at fair market value, or the lessee paying for insurance, taxes and
    maintenance, is not enough.
  rules:
  - force: mandatory
    applies_to: [lease, finance-lease]
    excludes: [residential-lease]
    breaches:
    - "The lease is a true lease although the lessee may buy the equipment for one dollar."
    - "The lease is a true lease although the lessee automatically becomes the owner."
    exceptions:
    - "The lessee may terminate the lease early."

- number: "1-205"
  title: Reasonable time
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:1-205
  tags: [delivery and performance]
  digest: >-
    What counts as a reasonable time turns on what has to be done, why, and in what circumstances.
    An act is seasonable if done by the agreed deadline or, without one, within a reasonable time.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "1-301"
  title: Choice of governing law
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:1-301
  tags: [litigation]
  digest: >-
    The parties may choose the governing law of a state or country to which the deal is reasonably
    related. Without an effective choice, the forum's Code governs deals suitably connected with the
    forum. A few conflict rules, such as those on the seller's creditors and on perfecting security
    interests, override the choice.
  rules:
  - force: standard
    applies_to: [sale-of-goods]
    hallmarks:
    - 'no (?:\w+ )?(?:connection|relation|ties?|contact|presence|link)|unrelated|neither|although|even though|nothing to do'
    breaches:
    - "The chosen governing law has no connection with the parties or the transaction."

- number: "1-302"
  title: Freedom of contract and its limits
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:1-302
  tags: [validity, obligations]
  digest: >-
    Most Code rules can be changed by agreement. The duties of good faith, diligence, reasonableness
    and care cannot be waived, though the contract may set the standards for measuring them, and may
    fix deadlines, if these are not manifestly unreasonable.
  rules:
  - pinpoint: "(a)"
    summary: >-
      The contract may vary or override most provisions of the Uniform Commercial Code.
    force: default
    applies_to: [sale-of-goods]
  - pinpoint: "(b)"
    summary: >-
      A contract cannot disclaim the Code's duties of good faith, diligence, reasonableness and
      care; it may only set standards and deadlines for them that are not manifestly unreasonable.
    force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'good.faith|bad.faith|fair dealing|honest|arbitrar|capricious|diligence|reasonableness|dut(?:y|ies) (?:of|to) (?:\w+ )?(?:care|reasonabl)'
    breaches:
    - "The duty of good faith is disclaimed."
    - "The duty to act reasonably is disclaimed."
    - "The duty of care is disclaimed."

- number: "1-303"
  title: Course of performance, course of dealing and trade usage
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:1-303
  tags: [obligations, amendments and transfer]
  digest: >-
    How the parties have performed this contract, how they dealt before, and the customs of their
    trade help to interpret and fill out the agreement. In a clash the written terms come first,
    then performance, then prior dealings, then trade usage. Repeated conduct can also show that a
    term was waived or changed.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'usage|custom\b|course of|dealings|practice'
    breaches:
    - "Trade usage may not be used to interpret the agreement."
    - "Prior dealings may not be used to supplement the agreement."
    - "Trade custom overrides the written terms."

- number: "1-304"
  title: Good faith
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:1-304
  tags: [obligations]
  digest: >-
    Each party must act in good faith, that is honestly and with commercial fair dealing, when it
    performs or enforces the contract. Section 1-302 prevents this duty from being waived.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'good.faith|bad.faith|fair dealing|honest|arbitrar|capricious|1-304|motive|pretext|diligence|reasonableness|dut(?:y|ies) (?:of|to) (?:\w+ )?(?:care|reasonabl)'
    breaches:
    - "A party has no duty to act in good faith."
    - "A party may exercise its rights in bad faith."

- number: "1-305"
  title: Remedies are compensatory
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:1-305
  tags: [breach]
  digest: >-
    Remedies aim to give the injured party the position that full performance would have given it.
    Consequential, special and punitive damages are available only where the Code or other law
    allows them.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'punitive|exemplary|treble|penal'
    breaches:
    - "The breaching party must pay punitive damages."

- number: "1-306"
  title: Release of a claim after breach
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:1-306
  tags: [breach, amendments and transfer]
  digest: >-
    A party can waive or release all or part of a claim for breach without receiving anything in
    return, by agreeing to it in a signed record.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "1-307"
  title: Third-party certificates as evidence
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:1-307
  tags: [litigation, quality]
  digest: >-
    A bill of lading, insurance certificate, weight or inspection certificate or other third-party
    document that the contract calls for is, if regular in form, presumed genuine and accurate until
    rebutted.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The third party's certificate is conclusive and cannot be challenged."

- number: "1-308"
  title: Performing under protest
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:1-308
  tags: [obligations, breach]
  digest: >-
    A party that pays, accepts or goes on performing while expressly reserving its rights, for
    example "under protest" or "without prejudice", keeps them. This does not work against an accord
    and satisfaction, such as cashing a check offered in full settlement.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "A party waives its rights even when it performs under protest."

- number: "1-309"
  title: Acceleration at will
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:1-309
  tags: [price, guarantees]
  digest: >-
    A clause letting a party accelerate payment or call for collateral at will, or whenever it deems
    itself insecure, may be used only if that party believes in good faith that it is less likely to
    be paid or to get performance. The other party must prove bad faith.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'accelerat|collateral|insecur|immediately due|security|due at once|balance due'
    breaches:
    - "A party may accelerate payment even when it has no doubt of being paid."
    - "A party may demand collateral without a good-faith belief that payment is at risk."

- number: "1-310"
  title: Subordination
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:1-310
  tags: [guarantees]
  digest: >-
    A debt may be subordinated to another from the start or by a later agreement with the debtor or
    another creditor. Subordinating it creates no security interest.
  rules:
  - force: default
    applies_to: [sale-of-goods]

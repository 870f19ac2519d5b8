code: CISG
as_of: 1980-04-11
source_url: https://uncitral.un.org/en/texts/salegoods/conventions/sale_of_goods/cisg
provisions:
- number: "1"
  title: When the Convention applies
  tags: [subject, litigation]
  digest: >-
    The Convention governs a sale of goods between businesses based in different countries if both
    countries have joined it, or if conflict-of-laws rules lead to the governing law of one that
    has. The international element must be apparent by the time of contracting. Nationality is
    irrelevant.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]

- number: "2"
  title: Sales that are not covered
  tags: [subject]
  digest: >-
    The Convention does not cover consumer purchases, unless the seller had no reason to know they
    were such. Nor does it cover auctions, court-ordered sales, or sales of securities, money,
    ships, aircraft or electricity.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]

- number: "3"
  title: Goods made to order, and mixed contracts
  tags: [subject]
  digest: >-
    A contract to manufacture goods is a sale unless the customer provides a substantial share of
    the materials. A contract mainly for labour or services, such as installation, falls outside the
    Convention.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]

- number: "4"
  title: Validity and title are left to national law
  tags: [validity, property]
  digest: >-
    The Convention deals only with making the contract and with the parties' rights under it.
    National law decides whether the contract or a clause is valid, and when ownership passes,
    including under a retention of title clause.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]

- number: "5"
  title: Personal injury is not covered
  tags: [breach]
  digest: >-
    Product liability for death or bodily injury caused by the goods is outside the Convention and
    is left to national law.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]

- number: "6"
  title: Opting out or varying
  tags: [validity, litigation]
  digest: >-
    The parties may agree that the CISG (the Vienna Convention) does not apply, or may change any of
    its rules except Article 12. A governing law clause that excludes it is effective.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]

- number: "7"
  title: Interpreting the Convention
  tags: [litigation, obligations]
  digest: >-
    The Convention is read as an international text, with an eye to uniformity and good faith in
    trade. Gaps are filled from its own general principles and, failing those, from the applicable
    national law.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]

- number: "8"
  title: Interpreting the parties' words and conduct
  tags: [litigation, validity]
  digest: >-
    A party's words and conduct mean what it intended, if the other must have known that, and
    otherwise what a reasonable person would take them to mean. Negotiations, past practice, usage
    and later conduct all count, unless an entire agreement clause shuts them out.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "Prior negotiations may not be used to interpret the contract."
    - "The parties' later conduct may not be used to interpret the contract."

- number: "9"
  title: Trade usages and past practice
  tags: [obligations]
  digest: >-
    The parties are bound by usages they adopt, such as Incoterms, and by their own established
    practices. Unless agreed otherwise, widely observed international customs of their trade that
    they should know of also apply.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "Trade usages do not apply to the contract."
    - "Past practices between the parties are not binding."

- number: "10"
  title: Place of business
  tags: [parties]
  digest: >-
    Where a party has several offices, the relevant one is that most closely tied to the contract,
    as the parties understood things when contracting. A party with none is placed where it usually
    lives.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]

- number: "11"
  title: No writing needed
  tags: [validity]
  digest: >-
    A sale needs no writing, signature or other formality, and can be proved by any evidence,
    including witnesses.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "A contract is binding only if made in writing."

- number: "12"
  title: States that insist on writing
  tags: [validity, amendments and transfer]
  digest: >-
    If a party is based in a State that has made an Article 96 declaration, the Convention's freedom
    to make, amend or end a contract without writing does not apply. The parties cannot contract out
    of this.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    excludes: [consumer]
    hallmarks:
    - '\boral|verbal|article (?:12|96)|writing|written'
    breaches:
    - "Oral agreements bind even where a party's country has declared that writing is required."
    - "Article 12 of the Convention is excluded."

- number: "13"
  title: What counts as writing
  tags: [validity]
  digest: >-
    Telegrams and telexes count as writing. The article does not mention e-mail.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "A telex does not count as writing."

- number: "14"
  title: What is an offer
  tags: [validity]
  digest: >-
    A proposal to specific persons is an offer if it shows an intention to be bound, names the
    goods, and gives a way to work out quantity and price. Catalogues, price lists and other
    proposals to the public are only invitations to order, unless they clearly say otherwise.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]

- number: "15"
  title: When an offer takes effect
  tags: [validity]
  digest: >-
    An offer takes effect on arrival. Even a firm offer can be withdrawn by a message that arrives
    no later than the offer does.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]

- number: "16"
  title: Revoking an offer
  tags: [validity]
  digest: >-
    An offer or quotation can be revoked until the other party sends its acceptance. It cannot be if
    it signals that it is firm, for instance by a fixed acceptance period, or if the other party has
    reasonably relied on its being so.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "A firm offer may be revoked during its stated validity period."
    - "An offer may be revoked after the acceptance has been sent."

- number: "17"
  title: Rejection ends an offer
  tags: [validity]
  digest: >-
    Any offer, firm or not, lapses once the offeror receives a rejection.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "An offer stays open after it has been rejected."

- number: "18"
  title: Acceptance of an order
  tags: [validity]
  digest: >-
    An offer or order is accepted by words or conduct showing agreement, but not by silence alone.
    The acceptance must arrive within the time set, or a reasonable time. Where the offer or the
    parties' practice allows, shipping or paying is itself acceptance.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "An order is deemed accepted if the other party stays silent."
    - "Shipping the goods is not acceptance of an order."

- number: "19"
  title: Counter-offers and conflicting standard terms
  tags: [validity, amendments and transfer]
  digest: >-
    A reply that changes the offer rejects it and is a counter-offer. Minor changes become part of
    the contract unless the offeror promptly objects. Changes to price, payment, quality, quantity,
    delivery, liability or dispute resolution count as material.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "A reply that changes the price or liability terms still counts as acceptance."
    - "Even minor additional terms in a confirmation never become part of the contract."

- number: "20"
  title: Counting the time for acceptance
  tags: [validity]
  digest: >-
    An acceptance period runs from a letter's date, or from receipt for instant communications.
    Holidays and weekends count, but if the acceptance cannot be delivered on the last day for that
    reason, the next business day will do.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "Holidays are not counted in the period for acceptance."

- number: "21"
  title: Late acceptance
  tags: [validity]
  digest: >-
    A late acceptance works if the offeror promptly says so. One that was visibly sent in time but
    held up on the way works unless the offeror promptly says that the offer has lapsed.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "An acceptance delayed in transmission is automatically void."

- number: "22"
  title: Withdrawing an acceptance
  tags: [validity]
  digest: >-
    An acceptance can be withdrawn by a message that gets to the offeror no later than the
    acceptance takes effect.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "An acceptance cannot be withdrawn once it is sent."

- number: "23"
  title: When the contract is made
  tags: [validity]
  digest: >-
    The contract comes into being when the acceptance takes effect, normally on reaching the
    offeror.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The contract is formed when the acceptance is sent."

- number: "24"
  title: When a message arrives
  tags: [validity]
  digest: >-
    An offer or acceptance reaches a party when spoken to it, or delivered in person or to its
    business or postal address or, lacking those, its home.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "An offer is deemed received as soon as it is sent."

code: CRA 2015
as_of: 2017-12-26
provisions:
- number: "2"
  title: Who is a consumer
  tags: [parties]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/2
  digest: >-
    A consumer is an individual acting wholly or mainly outside their trade or profession. A trader
    who says that a customer is not a consumer must prove it.
  rules:
  - force: mandatory
    applies_to: [consumer, residential-lease]
    breaches:
    - "The customer must prove that they are a consumer."

- number: "9"
  title: Goods of satisfactory quality
  tags: [quality]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/9
  digest: >-
    Goods supplied to a consumer must be of satisfactory quality given their description, price and
    advertising, which covers ordinary use, finish, minor defects, safety and durability. Only
    faults specifically pointed out beforehand, or that the consumer's own inspection should have
    shown, are left out. A "sold as seen" term cannot exclude this.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The goods are sold as seen, with no promise of quality."
    - "The trader is not responsible for faulty goods."
    exceptions:
    - "The fault was specifically pointed out before the sale."

- number: "10"
  title: Goods fit for a particular purpose
  tags: [quality]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/10
  digest: >-
    If a consumer tells the trader what the goods are for, they must be reasonably fit for that
    purpose, unless the consumer did not or could not reasonably rely on the trader's judgment.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The goods need not suit the purpose that the customer told the trader about."
    - "The trader gives no warranty that the goods are fit for purpose."

- number: "11"
  title: Goods as described
  tags: [quality, subject]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/11
  digest: >-
    Goods must match their description. What the trader said before the sale about their main
    characteristics is a term of the contract, and changes only if the consumer expressly agrees.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The goods need not match their description."
    - "The trader may supply different goods without the customer's agreement."

- number: "12"
  title: Pre-contract information about a goods contract
  tags: [obligations, amendments and transfer]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/12
  digest: >-
    Information that the trader had to give before a sale, such as the total price, delivery
    arrangements and complaints policy, becomes part of the contract and changes only by express
    agreement.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "Delivery and price information given before the order is not binding."

- number: "13"
  title: Goods matching a sample
  tags: [quality]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/13
  digest: >-
    Goods ordered from a sample or swatch must match it, apart from differences pointed out
    beforehand, and have no hidden defect.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The goods need not match the sample."

- number: "14"
  title: Goods matching a display model
  tags: [quality]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/14
  digest: >-
    Goods ordered after seeing a showroom or display model must match it, apart from differences
    pointed out beforehand.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The goods need not match the display model."

- number: "15"
  title: Installation
  tags: [quality, delivery and performance]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/15
  digest: >-
    Where the trader or its fitter installs goods under the contract, incorrect installation makes
    the goods non-conforming.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The trader is not responsible for faulty installation by its fitters."

- number: "16"
  title: Goods with digital content
  tags: [quality]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/16
  digest: >-
    Goods that include software or other digital content are non-conforming if that content is.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The trader is not responsible for faults in the product's built-in software."

- number: "17"
  title: The trader's right to supply goods
  tags: [property]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/17
  digest: >-
    The trader must have the right to sell or hire out the goods. They must be free of undisclosed
    charges, such as outstanding finance, and the consumer must be left in quiet possession.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The trader is not responsible if someone else owns the goods."
    - "The trader is not responsible for outstanding finance on the goods."

- number: "19"
  title: A consumer's remedies for faulty goods
  tags: [breach, quality]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/19
  digest: >-
    For non-conforming goods a consumer may reject them in the short term, have them repaired or
    replaced, and then claim a price reduction or finally reject, as well as claim damages. A fault
    that shows within six months of delivery is presumed to have been there from the start.
  rules:
  - pinpoint: "(3)"
    summary: >-
      A consumer with faulty goods has rights against the trader to a refund, repair, replacement or
      price reduction, and to damages.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The customer must take faults up with the manufacturer, not the trader."
    - "Repair is the customer's only remedy for faulty goods."
  - pinpoint: "(14)"
    summary: >-
      A fault that appears within six months is presumed to have been present on delivery, unless
      the trader shows otherwise.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The customer must always prove that a fault was present at delivery."

- number: "20"
  title: Rejecting goods and getting a refund
  tags: [breach, price]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/20
  digest: >-
    A consumer who rightly rejects goods gets their money back within 14 days of the trader agreeing
    to it, by the original payment method and with no fee. The trader pays the reasonable cost of
    return, except for taking the goods back in person to where they were collected.
  rules:
  - pinpoint: "(7)"
    summary: >-
      A consumer who rejects faulty goods must be refunded in money by the original method, with no
      restocking or handling fee, and not by credit note or voucher.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "No refunds are given for faulty goods."
    - "Faulty goods are refunded only by credit note or voucher."
    - "A fee is deducted from the refund for faulty goods."
  - pinpoint: "(8)"
    summary: >-
      The trader must pay the reasonable cost of returning faulty goods that a consumer has
      rejected.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The customer pays the cost of returning faulty goods."
  - pinpoint: "(15)"
    summary: >-
      A refund for rejected goods is due within 14 days of the trader agreeing that it is owed.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    limit:
      statement: "The refund for faulty goods is paid within {}."
      at_most: 14
      unit: days

- number: "21"
  title: Rejecting part of an order
  tags: [breach]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/21
  digest: >-
    A consumer may reject just the faulty items in an order and be refunded for them, unless the
    items form one unit that splitting would spoil.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The customer must return the whole order to reject one faulty item."

- number: "22"
  title: Thirty days to reject
  tags: [breach, termination]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/22
  digest: >-
    A consumer has 30 days from ownership, delivery and any installation to reject faulty goods for
    a full refund; the clock stops during a repair or replacement. The period is shorter only for
    perishable goods, and a term cutting it does not bind.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The customer loses the right to reject faulty goods on signing for delivery."
    exceptions:
    - "The goods are perishable."
    limit:
      statement: "The customer must reject or report faulty goods within {}."
      at_least: 30
      unit: days

- number: "23"
  title: Repair or replacement of goods
  tags: [breach, quality]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/23
  digest: >-
    On request the trader must repair or replace faulty goods in a reasonable time, without
    significant inconvenience and at its own cost, including labour, parts and postage. It may
    refuse one of the two if that is impossible or disproportionate to the other.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The customer pays for labour or postage to repair faulty goods."
    - "The trader will not repair or replace faulty goods."

- number: "24"
  title: Price reduction or final rejection
  tags: [breach, price]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/24
  digest: >-
    After one failed repair or replacement, or if neither is provided properly, the consumer may
    keep the goods at a reduced price or reject them. No deduction for use may be made from a refund
    in the first six months, except for motor vehicles.
  rules:
  - pinpoint: "(5)"
    summary: >-
      After a single failed repair or replacement, the consumer may reject the goods or claim a
      price reduction.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The customer must allow several repair attempts before getting a refund."
  - pinpoint: "(10)"
    summary: >-
      A refund for faulty goods rejected in the first six months cannot be reduced for use, unless
      they are a motor vehicle.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "A deduction for use is made from every refund for faulty goods."
    exceptions:
    - "The goods are a motor vehicle."
    - "The deduction applies only after six months."

- number: "25"
  title: Wrong quantity delivered to a consumer
  tags: [delivery and performance]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/25
  digest: >-
    A consumer may reject a short delivery, or the excess or all of an over-delivery, and pays the
    contract rate for what they keep. A special agreement or trade usage may vary this.
  rules:
  - force: default
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The customer must accept more or less than the quantity ordered."

- number: "26"
  title: Instalment deliveries to a consumer
  tags: [delivery and performance]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/26
  digest: >-
    A consumer need not accept delivery in instalments unless that was agreed. Whether a faulty
    instalment lets them reject the whole order depends on the terms and circumstances.
  rules:
  - force: default
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The trader may deliver the order in instalments."

- number: "28"
  title: Delivery to a consumer
  tags: [delivery and performance, termination]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/28
  digest: >-
    Unless a time is agreed, goods must be delivered without undue delay and within 30 days. The
    consumer may cancel for a full refund if the trader refuses to deliver, misses an essential
    date, or misses a further reasonable deadline. Liability for late delivery cannot be excluded.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The customer cannot cancel however late the delivery is."
    - "The trader has no liability for late delivery, whatever the cause."
    exceptions:
    - "The customer may cancel for a refund if delivery is seriously delayed."

- number: "29"
  title: Risk passes on delivery to the consumer
  tags: [property, delivery and performance]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/29
  digest: >-
    Goods stay at the trader's risk until the consumer, or someone they name, physically has them.
    The only exception is a carrier that the consumer hired and the trader did not offer.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "Risk passes to the customer when the goods are dispatched."
    - "The trader is not responsible for goods lost or damaged in transit."
    - "The goods are at the customer's risk before they arrive."
    - "The customer bears any loss once the goods are with the carrier."
    exceptions:
    - "The customer arranged their own carrier."

- number: "30"
  title: Guarantees
  tags: [guarantees, quality]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/30
  digest: >-
    A free guarantee binds whoever gives it. It must be in plain English, give the guarantor's
    address, its length and territory and how to claim, and say that the consumer's statutory rights
    are unaffected.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The guarantee replaces the customer's statutory rights."
    - "The guarantee is not legally binding."

- number: "31"
  title: No exclusion of rights in goods
  tags: [validity, breach, quality]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/31
  digest: >-
    A term does not bind a consumer so far as it excludes or limits the trader's liability for the
    quality, fitness, description, installation, title, delivery or risk of goods. The same goes for
    terms that restrict the remedies, attach onerous conditions to them, or change the rules of
    evidence. In a hire, an inconsistent express term may displace the promises about title and
    quiet possession, subject to the fairness test.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The trader is not responsible for faulty goods."
    - "All statutory and implied warranties on the goods are excluded."
    - "No refunds are given for faulty goods."

- number: "32"
  title: Foreign law in a consumer sale
  tags: [litigation]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/32
  digest: >-
    A consumer keeps most of the statutory rights in goods, despite a choice of foreign governing
    law, if the sale is closely connected with the UK. Since 2021 that goes for the
    law of an EEA state too.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "Foreign law applies instead of the customer's UK rights in the goods."

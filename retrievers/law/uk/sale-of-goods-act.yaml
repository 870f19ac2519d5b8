code: SGA 1979
as_of: 2015-10-01
provisions:
- number: "8"
  title: The price
  tags: [price]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/8
  digest: >-
    The price may be fixed in the contract, by an agreed method, or by past dealings. Failing that,
    the buyer pays a reasonable price.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "10"
  title: Time of the essence
  tags: [price, delivery and performance]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/10
  digest: >-
    The time for payment is not of the essence unless the contract says so. Whether a delivery date
    is of the essence depends on the contract's terms.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "Time for payment is of the essence."

- number: "12"
  title: Implied terms about title
  tags: [property, guarantees]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/12
  digest: >-
    The seller impliedly promises that it has the right to sell, that the goods carry no undisclosed
    charge or encumbrance, and that the buyer will enjoy quiet possession. A sale of only such title
    as the seller has is allowed if known encumbrances are disclosed. These terms cannot be
    excluded; consumer sales fall under the Consumer Rights Act.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    excludes: [consumer]
    hallmarks:
    - 'title|\bown|encumb|possession|sections? 12|s\. ?12|belong'
    breaches:
    - "The seller is not liable if it does not own the goods."
    - "The implied terms about title are excluded."
    exceptions:
    - "The seller transfers only such title as it has and discloses known charges."
    - "The implied terms about title are preserved."

- number: "13"
  title: Sale by description
  tags: [quality, subject]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/13
  digest: >-
    Goods sold by description must match it, even if a sample was also shown. Between businesses
    this condition can be excluded by a reasonable term; consumer sales fall under the Consumer
    Rights Act.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The goods need not match their description."
    - "All terms implied by statute are excluded."

- number: "14"
  title: Satisfactory quality and fitness for purpose
  tags: [quality]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/14
  digest: >-
    Goods sold by a business must be of satisfactory quality, including finish, safety and
    durability, except for defects pointed out or that the buyer's inspection should have shown.
    They must also be reasonably fit for a purpose that the buyer made known and relied on the
    seller for. Between businesses these conditions can be excluded by a reasonable term; consumer
    sales fall under the Consumer Rights Act.
  rules:
  - pinpoint: "(2)"
    summary: >-
      Goods sold to a business must be of satisfactory quality, unless a reasonable term excludes
      this or the defect was pointed out.
    force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The seller gives no warranty that the goods are of satisfactory quality."
    - "The goods are sold as seen, with all faults."
    - "All terms implied by statute are excluded."
  - pinpoint: "(3)"
    summary: >-
      Goods sold to a business must be reasonably fit for the purpose that the buyer told the seller
      about, unless a reasonable term excludes this.
    force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The seller gives no warranty that the goods are fit for the buyer's purpose."

- number: "15"
  title: Sale by sample
  tags: [quality]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/15
  digest: >-
    In a sale by sample, the bulk must match the sample in quality and have no hidden defect that a
    reasonable look at the sample would miss. Between businesses this can be excluded by a
    reasonable term; consumer sales fall under the Consumer Rights Act.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The goods need not match the sample."

- number: "15A"
  title: No rejection for slight breaches
  tags: [quality, breach]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/15A
  digest: >-
    A business buyer cannot reject goods for a breach of the implied terms so slight that rejection
    would be unreasonable; it can only claim damages. The contract may provide otherwise. This does
    not apply in Scotland.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer may reject the goods for any defect, however slight."

- number: "16"
  title: No title until goods are identified
  tags: [property]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/16
  digest: >-
    Ownership of unascertained goods cannot pass until the particular goods are identified, except
    for a prepaid share of an identified bulk.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'title|owner|property & identif|ascertain|before|sign|order|date of|bulk|manufactur'
    breaches:
    - "Ownership passes before the goods are identified or made."
    exceptions:
    - "The buyer has paid for a share of an identified bulk."

- number: "17"
  title: Title passes when the parties intend
  tags: [property]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/17
  digest: >-
    Ownership of identified goods passes when the parties mean it to, for instance on delivery or on
    payment, as shown by the contract, their conduct and the circumstances.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "18"
  title: Default rules on passing of title
  tags: [property]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/18
  digest: >-
    If the contract is silent, title to specific goods ready for delivery passes when the contract
    is made, or once any work or weighing is done and notified. Goods on approval or sale or return
    pass when accepted or kept too long. Unascertained goods pass when unconditionally set aside for
    the contract, as by handing them to a carrier.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "Title passes only when the buyer has paid."

- number: "19"
  title: Retention of title
  tags: [property, guarantees]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/19
  digest: >-
    A seller may keep ownership of the goods, even after delivery, until payment or another
    condition is met. This is the basis of retention of title clauses.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "20"
  title: Passing of risk
  tags: [property, delivery and performance]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/20
  digest: >-
    Unless otherwise agreed, risk of loss or damage passes with ownership, whether or not the goods
    have been delivered. A party whose fault delays delivery bears the loss that the delay causes.
    Consumer sales fall under the Consumer Rights Act.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "Risk passes to the buyer before title does."
    - "Risk stays with the seller after title has passed."

- number: "20A"
  title: Prepaid share of a bulk
  tags: [property]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/20A
  digest: >-
    Unless otherwise agreed, a buyer who pays for a quantity out of an identified bulk, such as a
    tank or silo, becomes co-owner of the bulk in proportion to what it has paid for.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "A buyer who has paid gets no share in the bulk before delivery."

- number: "21"
  title: Sale by a non-owner
  tags: [property]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/21
  digest: >-
    Someone who buys from a non-owner without the owner's authority gets no better title than the
    seller had, unless the owner's conduct bars it from objecting or a statutory exception applies.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "23"
  title: Sale under a voidable title
  tags: [property]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/23
  digest: >-
    A good-faith buyer without notice gets good title from a seller whose own title was voidable but
    had not yet been avoided.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "24"
  title: Resale by a seller still in possession
  tags: [property]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/24
  digest: >-
    If a seller keeps goods that it has sold and delivers them to a second, good-faith buyer without
    notice, the second buyer takes them as if the owner had agreed.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "25"
  title: Resale by a buyer in possession
  tags: [property]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/25
  digest: >-
    A buyer holding goods with the seller's consent can pass good title to a good-faith sub-buyer
    without notice, despite a retention of title clause. Conditional sales under consumer credit
    agreements are excepted.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "28"
  title: Payment against delivery
  tags: [price, delivery and performance]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/28
  digest: >-
    Unless otherwise agreed, the price is paid in exchange for delivery: neither side has to go
    first.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer must pay in full before delivery."

- number: "29"
  title: Place and time of delivery
  tags: [delivery and performance]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/29
  digest: >-
    Unless otherwise agreed, goods are delivered at the seller's place of business, at a reasonable
    hour, and the seller pays to make them ready. If the seller is to send them and no date is set,
    it must do so within a reasonable time.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer pays the cost of making the goods ready for delivery."

- number: "30"
  title: Short or excess delivery
  tags: [delivery and performance]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/30
  digest: >-
    A business buyer may reject a short delivery, or reject the excess or all of an over-delivery,
    unless the difference is too slight for that to be reasonable. It pays the contract rate for
    what it keeps. The contract or trade usage may set a tolerance.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer may not reject a delivery for being short or excessive."

- number: "31"
  title: Delivery by instalments
  tags: [delivery and performance]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/31
  digest: >-
    A business buyer need not accept delivery in instalments unless it has agreed to. Whether one
    bad or unpaid instalment ends the whole contract depends on the terms and circumstances.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The seller may deliver the goods in instalments."

- number: "32"
  title: Delivery to a carrier
  tags: [delivery and performance, property]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/32
  digest: >-
    Handing goods to a carrier normally counts as delivery to a business buyer. The seller must
    arrange reasonable carriage and, for sea transit, give the buyer enough notice to insure, or
    else bear the loss.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "Delivery happens only when the goods reach the buyer's premises."

- number: "33"
  title: Deterioration in transit
  tags: [delivery and performance, property]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/33
  digest: >-
    Even where the seller delivers at its own risk, a business buyer bears deterioration that the
    journey necessarily causes, unless otherwise agreed.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The seller bears even unavoidable deterioration in transit."

- number: "34"
  title: The buyer's right to inspect
  tags: [delivery and performance, quality]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/34
  digest: >-
    Unless otherwise agreed, the seller must on request give the buyer a reasonable chance to
    inspect the goods on delivery and compare them with any sample.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer may not inspect the goods on delivery."

- number: "35"
  title: Acceptance and loss of the right to reject
  tags: [delivery and performance, quality]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/35
  digest: >-
    A business buyer accepts goods by saying so, by treating them as its own, or by keeping them
    beyond a reasonable time, but not before a reasonable chance to examine them. Asking for a
    repair or reselling is not by itself acceptance.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The goods are deemed accepted on delivery."
    - "The goods are deemed accepted unless rejected within a fixed period."

- number: "53"
  title: Damages for defective goods
  tags: [breach, quality]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/53
  digest: >-
    For breach of warranty, a business buyer may deduct its loss from the price or sue for damages.
    The starting measure for defects is the gap between the goods' actual value and their value as
    promised.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "Repair or replacement is the buyer's only remedy for defects."
    - "The buyer may not deduct its losses from the price."

- number: "55"
  title: Varying implied terms
  tags: [validity]
  source_url: https://www.legislation.gov.uk/ukpga/1979/54/section/55
  digest: >-
    Outside consumer sales, the parties may exclude or vary any term that the law implies into a
    sale, subject to the Unfair Contract Terms Act. An express term displaces an implied one only
    where the two are inconsistent.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]

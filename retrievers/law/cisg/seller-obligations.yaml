code: CISG
as_of: 1980-04-11
source_url: https://uncitral.un.org/en/texts/salegoods/conventions/sale_of_goods/cisg
provisions:
- number: "25"
  title: Fundamental breach
  tags: [breach, termination]
  digest: >-
    A breach is fundamental, or material enough to justify termination, when it substantially takes
    away what the other party was entitled to expect from the contract. It is not if that result was
    neither foreseen nor reasonably foreseeable.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "Every breach, however minor, counts as fundamental."
    - "Any delay counts as a fundamental breach."

- number: "26"
  title: Termination needs notice
  tags: [termination]
  digest: >-
    Avoiding (terminating) the contract takes effect only by a notice to the other party; it is
    never automatic.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    hallmarks:
    - 'automatic|without (?:\w+ ){0,2}notice|ipso|deemed|(?:by|of) itself|of its own accord|\bno (?:\w+ )?(?:notice|declaration)|without (?:\w+ ){0,2}declaration'
    breaches:
    - "The contract terminates automatically, without notice."

- number: "27"
  title: Notices lost or delayed
  tags: [obligations]
  digest: >-
    A party that sends a notice by suitable means may rely on it even if it is delayed, garbled or
    lost, except where the Convention requires receipt.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "A notice is effective only when it is received."

- number: "28"
  title: Specific performance in court
  tags: [litigation, breach]
  digest: >-
    A court need not order specific performance unless it would do so for a like sale under its own
    national law. The rule is addressed to the court, so the parties cannot bind it to do more.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    excludes: [consumer]
    hallmarks:
    - 'specific(?:ally)? (?:perform|enforce)|compel|\b(?:force|order|oblige) (?:\w+ ){1,2}to (?:perform|deliver|manufacture|supply)'
    breaches:
    - "The court must order specific performance regardless of its own law."

- number: "29"
  title: Amendments
  tags: [amendments and transfer, termination]
  digest: >-
    Agreement alone is enough to amend or end the contract. A written clause requiring changes to be
    in writing is effective, though a party may lose the benefit of it where the other has relied on
    its conduct.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "A party may amend the contract without the other's agreement."
    - "A party may insist on written form even after the other relied on its conduct."

- number: "30"
  title: The seller's basic obligations
  tags: [obligations, delivery and performance]
  digest: >-
    The seller must supply the goods with their documents and pass ownership to the buyer, on the
    contract's terms.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The seller is not obliged to deliver the goods ordered."

- number: "31"
  title: Place of delivery
  tags: [delivery and performance]
  digest: >-
    Unless another place is agreed, as by an Incoterm, the seller delivers by handing the goods to
    the first carrier. If there is no carriage, it makes them available where both knew they were
    stored or would be made, or else at its own premises.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]

- number: "32"
  title: Shipping arrangements
  tags: [delivery and performance]
  digest: >-
    The seller must send a shipping notice if the goods are not clearly marked or documented as the
    buyer's. If it arranges carriage, this must be by suitable transport on usual terms. If it does
    not insure, it must on request give the buyer the details needed to do so.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The seller need not give notice of shipment."
    - "The seller need not give the buyer information for insuring the goods."
    - "The seller has no duty to choose suitable transport."

- number: "33"
  title: Time of delivery
  tags: [delivery and performance]
  digest: >-
    The seller must deliver on the agreed date, or at any point in the agreed period unless the
    buyer is to pick the day. With no date agreed, delivery is due in a reasonable time.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "Delivery dates are estimates and do not bind the seller."

- number: "34"
  title: Shipping documents
  tags: [delivery and performance]
  digest: >-
    The seller must hand over the required documents, such as the bill of lading, invoice and
    certificates, when, where and how the contract says. If it does so early it may correct them
    until the due date, provided this does not unreasonably burden the buyer, who may still claim
    damages.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The seller may not correct errors in the documents before the due date."
    - "The seller is not responsible for providing the required documents."

- number: "35"
  title: Conformity of the goods
  tags: [quality, guarantees]
  digest: >-
    The goods must match the contract in quantity, quality, description and packaging. Unless agreed
    otherwise they must also be fit for ordinary use and for any special purpose the seller was told
    of and relied on for, match any sample, and be properly packed. These implied terms do not cover
    defects the buyer must have known of when contracting.
  rules:
  - pinpoint: "(1)"
    summary: >-
      The goods must meet the contract's specifications for quantity, quality, description and
      packaging.
    force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The seller may deliver goods that differ from the agreed specifications."
  - pinpoint: "(2)"
    summary: >-
      Unless disclaimed, the goods must be fit for ordinary use and any purpose made known to the
      seller, match the sample and be adequately packed, save for defects the buyer knew of.
    force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    hallmarks:
    - 'fit(?:ness)?\b|suit|purpose|implied|as.is\b|sample|merchantab|quality|warrant|as (?:they|it) (?:stands?|lies?|are)\b|as seen|all faults'
    breaches:
    - "The seller gives no warranty that the goods are fit for purpose."
    - "The goods are sold as is."
    - "The goods need not match the sample."

- number: "36"
  title: When defects count, and warranty periods
  tags: [quality, guarantees]
  digest: >-
    The seller answers for defects present when risk passes, even latent ones that show up later. It
    also answers for later defects caused by its breach, including breach of a warranty that the
    goods will last for a stated period.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The seller is not liable for hidden defects that appear after delivery."

- number: "37"
  title: Cure before the delivery date
  tags: [quality, delivery and performance]
  digest: >-
    A seller that delivers early may make up shortages, replace or repair until the due date, if
    this does not unreasonably burden the buyer. The buyer may still claim damages.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The seller may not cure defects before the delivery date."

- number: "38"
  title: Inspecting the goods
  tags: [quality, delivery and performance]
  digest: >-
    The buyer must inspect the goods as soon as is practicable. If they are shipped it may wait
    until they arrive, or until they reach a new destination if the seller had reason to expect them
    to be sent on uninspected.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer has no duty to inspect the goods."
    - "The buyer must inspect the goods before they are shipped."

- number: "39"
  title: Notice of defects
  tags: [quality, breach]
  digest: >-
    The buyer loses its claim for non-conforming goods unless it describes the defect to the seller
    within a reasonable time of when it found or should have found it. The cut-off is two years from
    handover, unless a contractual guarantee period says otherwise.
  rules:
  - pinpoint: "(1)"
    summary: >-
      The buyer must give notice describing a defect within a reasonable time after it was or should
      have been discovered, or lose the claim.
    force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer keeps its claims however late it reports a defect."
    - "The buyer need not describe the defect in its notice."
  - pinpoint: "(2)"
    summary: >-
      Claims for defects, even hidden ones, are cut off two years after handover, unless the
      contract sets a different guarantee period.
    force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer may report defects with no time limit."
    limit: {statement: "Claims for hidden defects are barred {} after delivery.", at_least: 2, unit: years}

- number: "40"
  title: Defects the seller knew of
  tags: [quality, breach]
  digest: >-
    A seller that knew, or must have known, of a defect and did not disclose it cannot complain of
    late inspection or late notice. Article 6 does not list this rule as mandatory, but a clause
    shielding concealment is open to challenge under national validity rules.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "Late notice bars a claim even for defects the seller knew about."

- number: "41"
  title: Clear title
  tags: [property, guarantees]
  digest: >-
    The goods must come free of liens and other third-party rights or claims, unless the buyer
    agreed to take them so. Intellectual property claims fall under Article 42.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The seller does not warrant that the goods are free of third-party claims."

- number: "42"
  title: Third-party intellectual property
  tags: [property, guarantees]
  digest: >-
    The goods must be free of patent, trademark and similar infringement claims that the seller knew
    or must have known of, in the country of expected use or resale or else the buyer's country. The
    seller is not liable for claims the buyer knew of or that come from following the buyer's
    designs.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    hallmarks:
    - 'infring|intellectual|patent|trade ?mark'
    breaches:
    - "The seller is not liable for infringement of intellectual property rights."
    - "The seller warrants non-infringement in every country of the world."
    - "The seller is liable for infringement caused by the buyer's designs."
    exceptions:
    - "The seller is excused only where it followed the buyer's designs."

- number: "43"
  title: Notice of third-party claims
  tags: [property, breach]
  digest: >-
    The buyer must tell the seller about a third party's title or infringement claim within a
    reasonable time of when it learned or should have learned of it, or lose its rights. This does
    not protect a seller that already knew.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer keeps its rights without notifying the seller of a third party's claim."

- number: "44"
  title: Excuse for late notice
  tags: [breach, quality]
  digest: >-
    A buyer with a reasonable excuse for not giving timely notice of a defect or third-party claim
    may still reduce the price or recover damages other than lost profit. The two-year cut-off still
    applies.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "Late notice bars all claims even if the buyer has a good excuse."

- number: "45"
  title: The buyer's remedies
  tags: [breach]
  digest: >-
    On any breach by the seller the buyer may demand performance, terminate or reduce the price as
    Articles 46 to 52 allow, and claim damages as well. No court or arbitrator may give the seller
    extra time.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "Repair or replacement is the buyer's only remedy."
    - "The buyer loses its right to damages by using another remedy."

- number: "46"
  title: Performance, replacement and repair
  tags: [breach, quality]
  digest: >-
    The buyer may insist on performance unless it has chosen an inconsistent remedy. It may demand
    repair unless that is unreasonable, but replacement only for a fundamental breach. It must ask
    with its notice of defects or reasonably soon after.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer may demand replacement for any defect, however minor."
    - "The buyer may not demand repair of defective goods."
    - "The buyer may not compel the seller to perform."

- number: "47"
  title: Extra time for the seller
  tags: [breach, delivery and performance]
  digest: >-
    The buyer may give the seller a reasonable grace period to perform. During it the buyer must
    hold off other remedies, unless the seller says it will not perform, but keeps its claim for
    delay damages.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer may terminate during the grace period it has granted."
    - "Granting extra time waives the buyer's damages for delay."

- number: "48"
  title: The seller's right to cure
  tags: [breach, quality]
  digest: >-
    Even after the delivery date the seller may put things right at its own cost, if it can do so
    without unreasonable delay or trouble to the buyer, and subject to the buyer's right to
    terminate. If the buyer does not answer an offer to cure, the seller may go ahead in the time
    stated. Damages remain available.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The seller has no right to cure after the delivery date."
    - "The buyer pays the cost of the seller's cure."

- number: "49"
  title: The buyer's right to terminate
  tags: [termination, breach]
  digest: >-
    The buyer may avoid (terminate) the contract for a fundamental breach, or when the seller has
    not delivered by the end of a grace period or refuses to. Once the goods are delivered, it must
    do so within a reasonable time.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer may terminate for any breach, however minor."
    - "The buyer may never terminate for the seller's breach."
    - "The buyer may not cancel however late the delivery is."

- number: "50"
  title: Price reduction
  tags: [price, quality]
  digest: >-
    The buyer may cut the price of non-conforming goods, paid or not, in proportion to their lower
    value at delivery. It may not if the seller cures the defect or the buyer refuses a proper cure.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer may not reduce the price for non-conforming goods."

- number: "51"
  title: Short or partly defective delivery
  tags: [delivery and performance, breach]
  digest: >-
    If only part of a delivery is missing or defective, the buyer's remedies apply to that part. It
    may terminate the whole contract only if the shortfall is a fundamental breach of the whole.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer may cancel the whole contract if any part is missing or defective."
    - "The buyer has no remedy for a short delivery."

- number: "52"
  title: Early or excess delivery
  tags: [delivery and performance]
  digest: >-
    The buyer may take or refuse goods that come early, and any quantity over what it ordered. Extra
    goods that it keeps are paid for at the contract rate.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer must accept early delivery."
    - "The buyer must accept more than the quantity ordered."
    - "The buyer may keep excess goods without paying."

code: UCC
as_of: 2024-10-01
provisions:
- number: "2-701"
  title: Collateral promises
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-701
  tags: [breach]
  digest: >-
    Article 2 does not cut down the remedies for breaking a side promise that accompanies a sale.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "2-702"
  title: Buyer's insolvency, and reclamation
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-702
  tags: [breach, property]
  digest: >-
    A seller that learns the buyer is insolvent may insist on cash, including for earlier
    deliveries, and stop goods in transit. It may reclaim goods received on credit during insolvency
    by demand within 10 days, or later if the buyer misstated its solvency in writing in the three
    months before delivery. Good-faith purchasers come first, and reclaiming excludes other remedies
    for those goods.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller must keep delivering on credit after the buyer becomes insolvent."
    - "The seller waives its right to reclaim the goods."
    exceptions:
    - "The buyer misrepresented its solvency in writing."
    limit: {statement: "The seller may reclaim goods from an insolvent buyer within {} of receipt.", at_most: 10, unit: days}

- number: "2-703"
  title: Seller's remedies
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-703
  tags: [breach, termination]
  digest: >-
    If the buyer wrongly rejects or revokes, misses a payment due by delivery, or repudiates, the
    seller may withhold or stop delivery, resell, claim damages or in some cases the price, and
    cancel. These reach the whole undelivered balance if the whole contract is breached.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller may not withhold delivery when the buyer fails to pay."
    - "The seller may not cancel when the buyer breaches."

- number: "2-704"
  title: Unfinished goods
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-704
  tags: [breach]
  digest: >-
    After the buyer's breach the seller may earmark finished goods for the contract. Using
    reasonable commercial judgment to limit loss, it may complete work in progress or stop and sell
    it for scrap.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller may not finish work in progress after the buyer's breach."

- number: "2-705"
  title: Stopping goods in transit
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-705
  tags: [breach, delivery and performance]
  digest: >-
    The seller may stop goods held by a carrier or warehouse if the buyer is insolvent, and may stop
    truckload or larger shipments for repudiation or non-payment. The right ends once the buyer
    receives the goods, has them held for it, or obtains a negotiable document. The seller pays the
    carrier's resulting charges.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller may not stop goods in transit."

- number: "2-706"
  title: Seller's resale
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-706
  tags: [breach, price]
  digest: >-
    After the buyer's breach the seller may resell and recover the shortfall from the contract
    price, plus incidental costs, less expenses saved. The resale must be in good faith and
    commercially reasonable, normally after notice to the buyer. The seller keeps any profit.
  rules:
  - pinpoint: "(1)"
    summary: >-
      A seller that resells after the buyer's default recovers the shortfall and its costs, must
      normally give notice of the resale first, and keeps any profit.
    force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller may resell the goods without notice to the buyer."
    - "The seller must pay any resale profit to the buyer."
  - pinpoint: "(2)"
    summary: >-
      To recover a resale shortfall, the seller must resell in good faith and in a way that is
      commercially reasonable throughout.
    force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'resell|resale|\bsell|dispos'
    breaches:
    - "The seller's resale need not be commercially reasonable."

- number: "2-707"
  title: Agents and financiers standing in for the seller
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-707
  tags: [parties, breach]
  digest: >-
    An agent that has paid or answers for the price on its principal's behalf, or anyone with a
    seller-like security interest in the goods, may withhold or stop delivery, resell and recover
    incidental damages as a seller could.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "2-708"
  title: Seller's damages and lost profit
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-708
  tags: [breach]
  digest: >-
    If the buyer refuses the goods or repudiates, the seller recovers the unpaid price less the
    market price at tender, plus incidental costs, less expenses saved. Where that falls short, it
    recovers its lost profit, including reasonable overhead.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller may not recover lost profits."

- number: "2-709"
  title: Suing for the price
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-709
  tags: [breach, price]
  digest: >-
    The seller may recover the full price of goods accepted, goods lost soon after risk passed, and
    identified goods that it cannot reasonably resell. It must hold those goods for the buyer and
    credit any resale proceeds.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller may recover the full price of unaccepted goods that it could resell."
    - "The seller need not credit resale proceeds to the buyer."

- number: "2-710"
  title: Seller's incidental damages
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-710
  tags: [breach]
  digest: >-
    The seller may recover commercially reasonable costs caused by the buyer's breach, such as
    stopping delivery, freight, storage, return and resale commissions.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'breach|default|incidental|cancel|refus|fail'
    breaches:
    - "The seller may not recover incidental costs caused by the buyer's breach."

- number: "2-711"
  title: Buyer's remedies
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-711
  tags: [breach, termination]
  digest: >-
    If the seller does not deliver or repudiates, or the buyer rightly rejects or revokes, the buyer
    may cancel, get a refund, and claim either cover or market damages. In some cases it may obtain
    the goods themselves. It may hold and resell rejected goods to secure its payments and expenses.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer may not cancel if the seller fails to deliver."
    - "The buyer gets no refund if the seller fails to deliver."
    - "The buyer has no security interest in rejected goods."

- number: "2-712"
  title: Cover
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-712
  tags: [breach, price]
  digest: >-
    After the seller's breach the buyer may, promptly and in good faith, make a reasonable purchase
    of substitute goods elsewhere. It recovers the extra cost and its incidental and consequential
    damages, less expenses saved. Not covering leaves its other remedies open.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'substitut|\bcover|replacement|procur|elsewhere|another (?:source|supplier)'
    breaches:
    - "The seller is not liable for the cost of substitute goods."
    - "The buyer loses all remedies unless it buys substitute goods."

- number: "2-713"
  title: Buyer's market damages
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-713
  tags: [breach, price]
  digest: >-
    For non-delivery or repudiation the buyer recovers the amount by which the market price, when it
    learned of the breach, exceeded the contract price, plus incidental and consequential damages,
    less expenses saved. The market is at the place of tender, or of arrival for goods rejected
    there.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer may not recover damages for non-delivery."

- number: "2-714"
  title: Damages for defective goods kept
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-714
  tags: [breach, quality]
  digest: >-
    A buyer that keeps non-conforming goods and gives notice recovers the loss that ordinarily
    follows. For breach of warranty that is normally their value as warranted less their actual
    value at acceptance, with incidental and consequential damages where proper.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer may not recover damages for defective goods that it has accepted."

- number: "2-715"
  title: Buyer's incidental and consequential damages
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-715
  tags: [breach]
  digest: >-
    Incidental damages are reasonable costs such as inspecting, shipping and storing rejected goods
    and arranging cover. Consequential damages are losses, such as lost profits or downtime, from
    needs that the seller had reason to know of and that the buyer could not reasonably avoid, and
    personal injury or property damage caused by a breach of warranty. Section 2-719 lets the
    contract exclude them.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'consequential|incidental|indirect|profit|special|downtime|loss|lost|\bloses?\b|earnings|revenue|goodwill'
    breaches:
    - "The seller is not liable for consequential damages."
    - "The seller is not liable for incidental damages."
    - "The seller is not liable for the buyer's lost profits."

- number: "2-716"
  title: Specific performance and replevin
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-716
  tags: [breach, litigation]
  digest: >-
    A court may order the seller to deliver where the goods are unique or the circumstances
    otherwise justify it. The buyer may also seize identified goods by replevin if it cannot
    reasonably buy substitutes.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer waives the right to specific performance."

- number: "2-717"
  title: Set-off against the price
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-717
  tags: [price, breach]
  digest: >-
    After telling the seller, the buyer may set off its damages for breach against what it still
    owes under that same contract.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer must pay without any set-off or deduction."
    - "The buyer may set off claims arising under other contracts."
    - "The buyer may deduct damages without notifying the seller."

- number: "2-718"
  title: Liquidated damages and deposits
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-718
  tags: [breach, price]
  digest: >-
    Liquidated damages must be reasonable given the expected or actual harm and the difficulty of
    proving it or getting another remedy; an unreasonably large sum is a void penalty. A defaulting
    buyer gets back its deposit beyond valid liquidated damages or, with no such clause, beyond the
    lesser of 20% of the price and $500. The seller may offset its proven damages.
  rules:
  - pinpoint: "(1)"
    summary: >-
      Liquidated damages, late-delivery charges and cancellation fees must be reasonable against the
      expected or actual loss, and an unreasonably large sum is void as a penalty.
    force: standard
    applies_to: [sale-of-goods]
    hallmarks:
    - 'penalt|liquidated|punish|forfeit|\$|percent|%|times|dollars|\bsum\b|\bfee\b|\bfines?\b|agreed damages|double|triple|twice'
    breaches:
    - "The sum is payable as a penalty to punish the breach."
    - "A fixed sum is payable for any breach, however trivial."
    - "The breaching party must pay a multiple of the whole contract price."
  - pinpoint: "(2)"
    summary: >-
      A seller may keep a defaulting buyer's deposit or prepayments only up to valid liquidated
      damages or, without them, the lesser of 20% of the price and $500, plus its proven loss.
    force: standard
    applies_to: [sale-of-goods]
    breaches:
    - "The seller keeps all of the buyer's payments regardless of its actual loss."
    exceptions:
    - "The amount kept is a reasonable estimate of the seller's loss."

- number: "2-719"
  title: Limiting remedies and liability
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-719
  tags: [breach, validity]
  digest: >-
    The contract may cap damages or restrict remedies, for example to repair, replacement or refund;
    a remedy is exclusive only if it says so. If a limited remedy fails of its essential purpose,
    the Code's remedies return. Consequential damages may be excluded unless that is unconscionable,
    which is presumed for personal injury from consumer goods but not for commercial loss.
  rules:
  - pinpoint: "(1)"
    summary: >-
      The contract may cap liability or make repair, replacement or refund the buyer's sole remedy,
      but a stated remedy is exclusive only if expressly made so.
    force: default
    applies_to: [sale-of-goods]
  - pinpoint: "(2)"
    summary: >-
      When an exclusive or limited remedy such as repair or replacement fails of its essential
      purpose, the buyer may turn to the Code's other remedies.
    force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'essential purpose|even (?:if|though|where|when)|regardless|whether or not|no matter|however (?:many|long)|fail|unable|never|cannot|can.t|will not & remed|repair|replac|\bfix|correct|exchange & !consequential|indirect|limited remedy (?:provided|stated|set)'
    breaches:
    - "The buyer has no other remedy even if the seller never repairs or replaces the goods."
    - "Repair remains the buyer's only remedy even if it fails of its essential purpose."
    exceptions:
    - "The buyer gets a refund if the repair fails."
    - "Only the exclusion of consequential damages survives a failure of the remedy."
  - pinpoint: "(3)"
    summary: >-
      Consequential damages such as lost profits may be excluded or limited unless that is
      unconscionable, and excluding commercial loss is not presumed to be.
    force: standard
    applies_to: [sale-of-goods]
    hallmarks:
    - '\beven\b|including|however|whether or not|full force|regardless & fraud|unconscionab|conceal|\bhid\b|\blied\b|falsif & !not apply|nothing (?:in|herein)|not (?:be )?unconscionab|not (?:\w+ ){0,2}(?:limit|exclude)\b'
    breaches:
    - "The exclusion of consequential damages expressly covers the seller's own fraud."
    - "The exclusion of consequential damages applies even if it is unconscionable."
  - pinpoint: "(3) (personal injury)"
    summary: >-
      Excluding or capping damages for personal injury caused by consumer goods is presumed
      unconscionable.
    force: standard
    applies_to: [sale-of-goods]
    excludes: [commercial]
    breaches:
    - "The seller is not liable for personal injury caused by the product."
    - "Damages for personal injury are capped."

- number: "2-720"
  title: Cancellation keeps earlier claims
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-720
  tags: [termination, breach]
  digest: >-
    Cancelling or rescinding the contract does not give up damages for an earlier breach, unless
    that is clearly intended.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'terminat|cancel|rescis|rescind|expir|call(?:s|ed|ing)? off & extinguish|releas|waiv|discharg|lapse|no further|void|cease|wipe|ends all'
    breaches:
    - "Cancelling the contract releases all claims for earlier breaches."

- number: "2-721"
  title: Remedies for fraud
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-721
  tags: [breach, validity]
  digest: >-
    A victim of fraud or material misrepresentation has every remedy available for ordinary breach.
    Rescinding or returning the goods does not bar a damages claim.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "A party that rescinds for misrepresentation may not also claim damages."

- number: "2-722"
  title: Claims against third parties for damage to goods
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-722
  tags: [litigation, property]
  digest: >-
    Whichever party has title, a security interest or an insurable interest in identified goods may
    sue a carrier or other outsider who harms them; if they are destroyed or converted, so may the
    party bearing the risk. A claimant that did not bear the risk holds the recovery, beyond its own
    interest, for the other.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "2-723"
  title: Proving market price
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-723
  tags: [litigation, price]
  digest: >-
    If a repudiation case is tried before performance was due, market price is taken as of when the
    injured party learned of it. Where no price is readily available, a reasonable substitute time
    or place may be used, adjusted for freight, with fair warning to the other side.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "2-724"
  title: Published market prices as evidence
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-724
  tags: [litigation, price]
  digest: >-
    Official reports, trade journals and newspapers are admissible to prove prices on an established
    commodity market. How a report was compiled affects only its weight.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "Published market reports may not be used as evidence of price."

- number: "2-725"
  title: Time limit for suing
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-725
  tags: [litigation, breach]
  digest: >-
    A lawsuit for breach must be filed within four years. The original contract may shorten that
    period, though not below one year, and may not lengthen it. Time runs from the breach whether
    known or not: for warranties, from delivery, unless the warranty explicitly covers future
    performance, when it runs from when the defect was or should have been found. Some states set
    other periods.
  rules:
  - pinpoint: "(1) (shortening)"
    summary: >-
      The contract may shorten the four-year limitation period for bringing a lawsuit, but not to
      less than one year.
    force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'action|suit|\bsue|claim|proceeding|limitations|litigat|arbitrat|court|summons'
    limit: {statement: "A lawsuit must be filed within {}.", at_least: 1, unit: years}
  - pinpoint: "(1) (extension)"
    summary: >-
      The contract may not extend the limitation period for bringing a lawsuit beyond four years.
    force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'action|suit|\bsue|claim|proceeding|limitations|litigat|arbitrat'
    breaches:
    - "A lawsuit may be brought at any time, with no time limit."
    - "The statute of limitations is waived."
    limit: {statement: "A lawsuit may be filed within {}.", at_most: 4, unit: years}
  - pinpoint: "(2)"
    summary: >-
      A warranty claim accrues on delivery even if the defect is unknown, unless the warranty
      explicitly covers future performance, when it accrues once the defect is or should be found.
    force: default
    applies_to: [sale-of-goods]

code: UCC
as_of: 2024-10-01
provisions:
- number: "2-601"
  title: Perfect tender
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-601
  tags: [quality, breach]
  digest: >-
    If goods or their delivery miss the contract in any way, the buyer may reject everything, accept
    everything, or keep some commercial units and reject the others. Installment contracts have
    their own rule, and the contract may limit this right.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'reject|refus|return|accept|(?:must|shall|will) (?:\w+ ){0,2}keep|take and pay|send (?:\w+ ){0,2}back'
    breaches:
    - "The buyer may not reject non-conforming goods."
    - "The buyer may reject goods only for a material defect."
    - "The buyer may not reject only part of a shipment."

- number: "2-602"
  title: How to reject
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-602
  tags: [quality, breach]
  digest: >-
    The buyer must reject within a reasonable time after delivery and give the seller timely notice.
    It must then stop treating the goods as its own and hold them with reasonable care until the
    seller can collect them, but owes nothing more.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer may reject the goods at any time, however long after delivery."
    - "The buyer may reject goods without notifying the seller."
    - "The buyer must pay to return rightfully rejected goods."

- number: "2-603"
  title: Merchant buyer's handling of rejected goods
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-603
  tags: [obligations, breach]
  digest: >-
    Where the seller has no local presence, a merchant buyer must follow its reasonable instructions
    about rejected goods and, lacking any, try to sell those that are perishable or fast losing
    value. It recovers its expenses and the usual commission or, if there is none, a reasonable one
    of up to 10% of gross proceeds.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer may ignore the seller's instructions about rejected goods."
    - "The buyer is not reimbursed for handling rejected goods."

- number: "2-604"
  title: Storing, returning or reselling rejected goods
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-604
  tags: [obligations, breach]
  digest: >-
    If the seller gives no instructions in reasonable time, the buyer may store, send back or resell
    rejected goods at the seller's expense. Doing so is not acceptance.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "Storing rejected goods counts as accepting them."
    - "The buyer may never return rejected goods without the seller's authorization."

- number: "2-605"
  title: Stating the defects on rejection
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-605
  tags: [quality, breach]
  digest: >-
    A buyer cannot rely on a discoverable defect left out of its rejection notice if the seller
    could have cured it or, between merchants, asked in writing for a final list. Paying against
    documents without reserving rights waives defects visible in them.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer may rely on defects that it did not state when rejecting."

- number: "2-606"
  title: What counts as acceptance
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-606
  tags: [quality, delivery and performance]
  digest: >-
    The buyer accepts goods by saying so or by not rejecting them, in each case after a reasonable
    chance to inspect, or by treating them as its own. Accepting part of a commercial unit accepts
    all of that unit.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The goods are deemed accepted on delivery, before any inspection."
    - "Using the goods does not count as acceptance."

- number: "2-607"
  title: Effect of acceptance, and notice of breach
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-607
  tags: [quality, breach, litigation]
  digest: >-
    The buyer must pay the contract price for accepted goods and can no longer reject them, but
    keeps its other remedies. It loses them all unless it reports a breach within a reasonable time
    of when it found or should have found it, and it must prove the breach. A buyer sued by a third
    party may call on the seller to defend, and the seller may take over an infringement suit at its
    own cost.
  rules:
  - pinpoint: "(2)"
    summary: >-
      Accepted goods must be paid for and cannot be rejected, but acceptance does not waive the
      buyer's other remedies for defects.
    force: default
    applies_to: [sale-of-goods]
    breaches:
    - "Acceptance of the goods waives all claims for defects."
  - pinpoint: "(3)"
    summary: >-
      The buyer must notify the seller of a defect or other breach within a reasonable time after it
      was or should have been discovered, or lose every remedy.
    force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer keeps its remedies without giving notice of the breach."
    - "Claims for hidden defects are barred before the buyer could discover them."
  - pinpoint: "(5)"
    summary: >-
      A buyer sued over the goods may tender the defense to the seller, and a seller that bears the
      cost and any judgment may demand control of an infringement suit.
    force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller may not control the defense of an infringement claim that it pays for."

- number: "2-608"
  title: Revoking acceptance
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-608
  tags: [quality, breach]
  digest: >-
    The buyer may revoke acceptance of goods whose defect substantially impairs their value, if it
    reasonably expected a cure that never came or missed the defect because it was latent or the
    seller gave assurances. It must give notice in reasonable time and before the goods
    substantially change for other reasons. It then stands as if it had rejected them.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer may not revoke acceptance."
    - "Acceptance is final even for hidden defects."

- number: "2-609"
  title: Adequate assurance
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-609
  tags: [breach, guarantees]
  digest: >-
    A party with reasonable grounds to doubt the other's performance may demand adequate assurance
    in writing and, where commercially reasonable, suspend its own performance meanwhile. Failing to
    give assurance in a reasonable time, 30 days at most, is a repudiation.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'assurance|suspend|doubt|insecur'
    breaches:
    - "A party may not demand assurance of performance."
    - "A party may not suspend performance while waiting for assurance."
    limit: {statement: "Assurance of performance must be given within {}.", at_most: 30, unit: days}

- number: "2-610"
  title: Anticipatory repudiation
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-610
  tags: [breach, termination]
  digest: >-
    When a party makes clear that it will not perform, and this substantially impairs the contract's
    value, the other may wait a commercially reasonable time or pursue its remedies at once. Either
    way it may suspend its own performance.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'repudiat|anticipat|will not (?:perform|take|deliver|pay)|refus|renounc|announc'
    breaches:
    - "A party must keep performing after the other has repudiated the contract."
    - "A party must wait until the due date before acting on a repudiation."

- number: "2-611"
  title: Retracting a repudiation
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-611
  tags: [breach]
  digest: >-
    A party may take back its repudiation before its next performance is due, unless the other has
    already cancelled, materially relied on it or called it final. The retraction must include any
    assurance properly demanded, and restores the contract with allowance for the delay.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'repudiat|anticipat|will not (?:perform|take|deliver|pay)|refus|renounc|announc'
    breaches:
    - "A repudiation can never be retracted."

- number: "2-612"
  title: Installment contracts
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-612
  tags: [delivery and performance, breach, termination]
  digest: >-
    Where goods come in separate lots, the buyer may reject a lot only for faulty documents or an
    incurable defect that substantially impairs its value. The whole contract is breached only when
    defaults substantially impair the whole, and carrying on without timely cancellation reinstates
    it. Calling each delivery a separate contract does not change this.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer may reject an installment for any defect, however minor."
    - "Any default in one installment lets a party cancel the whole contract."
    - "Defective installments never entitle the buyer to cancel the remaining deliveries."

- number: "2-613"
  title: Destruction of specific goods
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-613
  tags: [property, termination]
  digest: >-
    If the particular goods sold are destroyed without fault before risk passes, the contract is at
    an end. If they are only partly lost or damaged, the buyer may inspect and then either walk away
    or take them at a reduced price, with no further claim.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer must pay in full for goods destroyed before the risk passed."
    - "The seller is liable for damages if the specific goods are accidentally destroyed."

- number: "2-614"
  title: Substitute carriage or payment
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-614
  tags: [delivery and performance, price]
  digest: >-
    If the agreed carrier, dock or delivery method fails without fault, a commercially reasonable
    substitute must be offered and accepted. If government regulation blocks the agreed way of
    paying, the seller may hold the goods until the buyer offers an equivalent.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer may refuse a reasonable substitute when the agreed carrier is unavailable."

- number: "2-615"
  title: Force majeure and impracticability
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-615
  tags: [breach, delivery and performance]
  digest: >-
    Unless it took on a stricter obligation, a seller is excused for delay or non-delivery made
    impracticable by an event that both parties assumed would not happen, or by good-faith
    compliance with a government order. In a shortage it must allocate supply fairly among its
    customers. It must promptly tell the buyer of the delay and of its share.
  rules:
  - pinpoint: "(a)"
    summary: >-
      A seller is excused from late delivery or non-delivery when an unexpected event (force
      majeure) or government order makes performance impracticable, unless it assumed that risk.
    force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller must deliver on time even if events beyond its control prevent it."
    - "Any increase in its costs excuses the seller from delivering."
  - pinpoint: "(b)"
    summary: >-
      In a shortage the excused seller must allocate its supply fairly and reasonably among
      customers, and may include regular customers and its own needs.
    force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller has no duty to allocate scarce supply fairly."
    - "The seller must fill the buyer's orders before those of all other customers."
  - pinpoint: "(c)"
    summary: >-
      A seller claiming force majeure must give the buyer timely notice of the delay and of any
      quota.
    force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller need not notify the buyer of an excused delay."

- number: "2-616"
  title: Buyer's options after a force majeure notice
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-616
  tags: [termination, delivery and performance]
  digest: >-
    On notice of a material or indefinite excused delay, or of an allocation, the buyer may in
    writing cancel the deliveries affected, cancel the whole contract if its value is substantially
    impaired, or take its quota. If it does not agree to the quota in a reasonable time, 30 days at
    most, those deliveries lapse. The contract cannot remove these options, except so far as the
    seller accepts a stricter duty to deliver.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'force majeure|beyond|excus|allocat|shortage|delay|suspension & may not|shall not (?:\w+ ){0,4}(?:cancel|terminat)|no right|cannot|must|(?:remains?|stays?) (?:bound|obli[gt]\w+)|no option|n.t let|surrender|however long|regardless|not (?:be )?entitle|waive'
    breaches:
    - "The buyer may not cancel however long a force majeure delay lasts."
    - "The buyer must accept a reduced allocation and may not terminate."

code: CISG
as_of: 1980-04-11
source_url: https://uncitral.un.org/en/texts/salegoods/conventions/sale_of_goods/cisg
provisions:
- number: "71"
  title: Suspending performance
  tags: [breach, delivery and performance]
  digest: >-
    A party may suspend performance, and a seller may stop goods in transit, when the other's
    creditworthiness, capacity or conduct shows that it will miss a substantial part of its
    obligations. It must give notice at once and resume on receiving adequate assurance.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "A party may not suspend performance even if the other is insolvent."
    - "A party may suspend deliveries without notice."
    - "A party may keep suspending after receiving adequate assurance."

- number: "72"
  title: Anticipatory breach
  tags: [termination, breach]
  digest: >-
    A party may terminate early when it is clear that the other will commit a fundamental breach.
    Time permitting, it must first give notice so that the other can offer assurance, unless the
    other has said it will not perform.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "A party may not terminate before performance is due, even if the other refuses to perform."
    - "A party may terminate on mere suspicion of a future breach."

- number: "73"
  title: Instalment contracts
  tags: [termination, delivery and performance]
  digest: >-
    A fundamental breach over one instalment lets the other party cancel that instalment. It may
    cancel future ones, within a reasonable time, if there is good reason to expect a fundamental
    breach of them too. A buyer may also cancel other deliveries that are useless without the failed
    one.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "Any default in one instalment lets a party cancel the whole contract."
    - "Defective instalments never entitle the buyer to cancel future deliveries."

- number: "74"
  title: Damages
  tags: [breach]
  digest: >-
    Damages cover the whole loss caused by a breach, lost profit included, up to what the party in
    breach could foresee when contracting. Liability caps, exclusions of consequential loss and
    liquidated damages vary this rule, and their validity is for national law.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "A party is not liable for lost profits."
    - "A party's liability for damages is capped."
    - "A party is liable even for unforeseeable losses."

- number: "75"
  title: Cover purchase or resale
  tags: [breach, price]
  digest: >-
    After termination, a buyer that buys replacements or a seller that resells, reasonably and in
    reasonable time, recovers the price difference and any further loss.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer may not recover the extra cost of replacement goods."
    - "The seller may not recover its loss on resale."

- number: "76"
  title: Market price damages
  tags: [breach, price]
  digest: >-
    After termination with no cover or resale, the injured party recovers the gap between the
    contract price and the market price at the place of delivery, and any further loss. The market
    is taken at termination, or at takeover if it had already taken the goods.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "A party may not claim damages based on the market price."

- number: "77"
  title: Mitigation
  tags: [breach]
  digest: >-
    A party claiming for breach must take reasonable steps to limit its loss. Damages are reduced by
    whatever it could have avoided.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The injured party has no duty to mitigate its loss."

- number: "78"
  title: Interest on late payment
  tags: [interest, price]
  digest: >-
    Interest is owed on the price and any other overdue sum, on top of damages. The Convention sets
    no rate, so the contract or other law must.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "No interest is payable on overdue amounts."

- number: "79"
  title: Force majeure
  tags: [breach, delivery and performance]
  digest: >-
    A party owes no damages for a failure caused by an impediment outside its control that it could
    not reasonably have foreseen, avoided or overcome. A subcontractor's failure excuses it only if
    both meet that test. The excuse lasts while the impediment does, needs timely notice, and leaves
    other remedies open.
  rules:
  - pinpoint: "(1)"
    summary: >-
      A party is excused from damages while an event outside its control, which it could not
      reasonably foresee, avoid or overcome, prevents performance.
    force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "A party is liable even when events beyond its control prevent performance."
    - "A party is excused even by events it could have foreseen."
  - pinpoint: "(2)"
    summary: >-
      A subcontractor's default excuses a party only if force majeure would excuse both of them.
    force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "Any failure by a subcontractor excuses the seller."
  - pinpoint: "(4)"
    summary: >-
      A party claiming force majeure must see that notice reaches the other in reasonable time, or
      pay for the loss that the lack of notice causes.
    force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "A party need not give notice of force majeure."
  - pinpoint: "(5)"
    summary: >-
      Force majeure bars only damages, so the other party may still terminate, reduce the price or
      claim interest.
    force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The other party may not terminate however long force majeure lasts."

- number: "80"
  title: Failure caused by the other party
  tags: [breach]
  digest: >-
    A party cannot complain of non-performance so far as its own act or omission caused it.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "A party is liable even for failures caused by the other party."

- number: "81"
  title: Effects of termination
  tags: [termination, litigation]
  digest: >-
    Termination frees both parties from performing, but damages claims, dispute resolution clauses
    and terms meant for that event survive. Each may recover what it has supplied or paid, and
    mutual returns happen together.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    hallmarks:
    - 'refund|repa[yi]|retain|keep|forfeit|arbitrat|extinguish|releas|waiv'
    breaches:
    - "The buyer gets no refund of its payments after termination."
    - "The arbitration clause ends when the contract is terminated."
    - "Termination extinguishes claims for damages."

- number: "82"
  title: Goods that cannot be returned
  tags: [termination, quality]
  digest: >-
    A buyer that cannot give the goods back in much the same condition may not terminate or demand
    replacements. It still may if this is not its doing, results from inspection, or follows normal
    resale or use before the defect should have been found.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer may not terminate once the goods have been used or resold."
    - "The buyer may terminate even after damaging the goods itself."

- number: "83"
  title: Other remedies survive
  tags: [breach]
  digest: >-
    A buyer that cannot terminate or get replacements because it cannot return the goods still has
    damages, price reduction and its other remedies.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer loses all remedies if it cannot return the goods."

- number: "84"
  title: Interest on refunds, and benefit of use
  tags: [interest, termination]
  digest: >-
    A seller refunding the price owes interest from the day it was paid. A buyer returning goods
    must account for the benefit it had from them.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "Refunds are paid without interest."
    - "The buyer owes nothing for its use of returned goods."

- number: "85"
  title: The seller's care of uncollected goods
  tags: [obligations, property]
  digest: >-
    If the buyer is late in taking delivery, or does not pay on delivery, the seller must take
    reasonable care of the goods. It may hold them until its reasonable storage costs are paid.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The seller has no duty to preserve goods that the buyer fails to collect."
    - "The seller may not recover its storage costs."

- number: "86"
  title: The buyer's care of rejected goods
  tags: [obligations, property]
  digest: >-
    A buyer rejecting goods must take reasonable care of them and may hold them until its costs are
    repaid. If they have arrived and the seller has no one there, it must take them in for the
    seller, unless that means paying the price or unreasonable trouble.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "The buyer has no duty to look after rejected goods."
    - "The buyer bears the cost of storing rejected goods."

- number: "87"
  title: Warehousing
  tags: [obligations, property]
  digest: >-
    A party that must look after the goods may put them in a third-party warehouse and charge the
    other party, if the cost is reasonable.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "A party may not warehouse the goods at the other's expense."

- number: "88"
  title: Selling goods held for the other party
  tags: [property, breach]
  digest: >-
    A party looking after goods may sell them, on reasonable notice, if the other delays
    unreasonably in taking them or paying. It must try to sell goods that are perishable or too
    costly to keep. It may deduct its costs and must hand over the balance.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    excludes: [consumer]
    breaches:
    - "Uncollected goods may be sold without notice."
    - "The selling party keeps all the proceeds of the goods it held."

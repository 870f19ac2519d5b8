code: UCC
as_of: 2024-10-01
provisions:
- number: "2-401"
  title: Passing of title, and retention of title
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-401
  tags: [property, guarantees]
  digest: >-
    Title passes as the parties explicitly agree, but never before the goods are identified. By
    default it passes when the seller completes delivery: on shipment, or on tender at the
    destination if the seller must deliver there. Retaining title in delivered goods gives the
    seller only a security interest. Rejection or justified revocation returns title to the seller.
  rules:
  - pinpoint: "(1)"
    summary: >-
      A clause retaining title until payment gives the seller no more than a security interest in
      goods shipped or delivered, and title cannot pass before the goods are identified.
    force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'title|owner|property'
    breaches:
    - "The seller keeps full ownership of delivered goods, not merely a security interest."
    - "Title passes to the buyer before the goods exist."
  - pinpoint: "(2)"
    summary: >-
      Unless explicitly agreed otherwise, title passes to the buyer when the seller completes
      delivery, on shipment or on tender at the agreed destination.
    force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller keeps title until the buyer has paid in full."
    - "Title passes only after the buyer has inspected and accepted the goods."
  - pinpoint: "(4)"
    summary: >-
      Title goes back to the seller automatically when the buyer rejects the goods or justifiably
      revokes its acceptance.
    force: default
    applies_to: [sale-of-goods]

- number: "2-402"
  title: The seller's creditors and sold goods
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-402
  tags: [property]
  digest: >-
    The buyer's right to recover identified goods ranks ahead of the seller's unsecured creditors.
    Creditors may attack a sale where the seller's keeping possession is fraudulent under local law,
    but a merchant's good-faith holding for a commercially reasonable time is not. Secured
    creditors' rights and the law on fraudulent transfers and preferences are untouched.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]

- number: "2-403"
  title: Good-faith purchasers and entrusted goods
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-403
  tags: [property]
  digest: >-
    A buyer gets whatever title its seller had. Someone with voidable title, even one who paid with
    a bad check, can pass good title to a good-faith purchaser for value. An owner who leaves goods
    with a dealer in such goods loses them to the dealer's ordinary customers, whatever conditions
    owner and dealer agreed.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'customer|purchaser|third part|resold|resale|who (?:buys|bought) & recover|reclaim|repossess|take|title|collect'
    breaches:
    - "The seller may take the goods back from the dealer's good-faith customers."

- number: "2-501"
  title: Identification and insurable interest
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-501
  tags: [property]
  digest: >-
    The buyer can insure goods once they are identified to the contract. That happens as agreed or,
    by default, at signing for specific existing goods, on shipping or marking for future goods, and
    on planting or conception for the coming season's crops and young. The seller can insure while
    it keeps title or a security interest.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer has no insurable interest in goods already identified to the contract."

- number: "2-502"
  title: Prepaying buyer's right to the goods
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-502
  tags: [property, breach]
  digest: >-
    A buyer that has paid something toward identified goods may claim them by tendering the balance
    if the seller becomes insolvent within 10 days of getting the first payment. A consumer buyer
    may also do so when the seller repudiates or does not deliver.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer may not recover prepaid goods if the seller becomes insolvent."

- number: "2-503"
  title: Tender of delivery
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-503
  tags: [delivery and performance]
  digest: >-
    The seller tenders by making conforming goods available at a reasonable hour, for long enough,
    and telling the buyer. By default the buyer provides suitable receiving facilities. Warehoused
    goods are tendered by a document of title or the warehouse's acknowledgment, and any required
    documents must be in order.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller need not tell the buyer that the goods are ready."
    - "The seller may deliver at any hour of the day or night."

- number: "2-504"
  title: Seller's duties when shipping
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-504
  tags: [delivery and performance]
  digest: >-
    Under a shipment contract the seller must by default pick a suitable carrier on reasonable
    terms, send the documents needed to collect the goods, and promptly give shipping notice. A
    failure over carriage or notice justifies rejection only if it causes material delay or loss.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller need not notify the buyer of shipment."
    - "The seller has no duty to choose a suitable carrier."

- number: "2-505"
  title: Shipment under reservation
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-505
  tags: [delivery and performance, guarantees]
  digest: >-
    A seller that takes a negotiable bill of lading keeps a security interest in the goods, and a
    non-negotiable bill naming itself keeps possession as security. Doing so against the contract is
    improper shipment but does not affect the parties' rights in the goods or the document.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller may not keep the bill of lading as security for payment."

- number: "2-506"
  title: Rights of a financing bank
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-506
  tags: [price, guarantees]
  digest: >-
    A bank that pays or buys a draft for a shipment takes over the shipper's rights to that extent,
    including stopping delivery. If it acted in good faith on the buyer's authority, it must be
    reimbursed even if documents that looked regular prove defective.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "2-507"
  title: Tender as a condition of payment
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-507
  tags: [delivery and performance, price]
  digest: >-
    The buyer need not accept or, by default, pay until the seller tenders delivery, and tender
    entitles the seller to both. Where payment is due and demanded on delivery, the buyer may keep
    or resell the goods only if it pays.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer must pay even if the seller has not tendered the goods."

- number: "2-508"
  title: Seller's right to cure
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-508
  tags: [quality, breach]
  digest: >-
    After a rejection the seller may, on timely notice, deliver conforming goods within the contract
    time. It gets a further reasonable time to replace them if it had good reason to think that the
    first delivery would be acceptable.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - '\bcure|correct|repair|replac|re-?tender|remedy|in its place|substitut'
    breaches:
    - "The seller has no right to cure a non-conforming delivery."

- number: "2-509"
  title: Risk of loss
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-509
  tags: [property, delivery and performance]
  digest: >-
    Unless agreed otherwise, risk of loss or damage passes on handover to the carrier in a shipment
    contract, and on tender at the destination in a destination contract. For warehoused goods it
    passes with the document of title or the warehouse's acknowledgment. Otherwise it passes when
    the buyer receives the goods from a merchant, or on tender by a non-merchant.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer bears the risk of loss while the goods are still at the seller's premises."
    - "The seller bears the risk of loss after the buyer has received the goods."

- number: "2-510"
  title: Risk of loss after a breach
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-510
  tags: [property, breach]
  digest: >-
    Goods that the buyer could reject stay at the seller's risk until cured or accepted. After a
    rightful revocation the seller bears what the buyer's insurance does not cover. A buyer in
    breach bears, for a commercially reasonable time, the seller's uninsured loss on identified
    conforming goods.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer bears the risk of loss of non-conforming goods that it rejects."

- number: "2-511"
  title: Method of payment
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-511
  tags: [price]
  digest: >-
    By default the seller need not deliver until payment is tendered. Any usual business method of
    payment will do, unless the seller asks for cash and allows time to get it. A check is only
    conditional payment and fails if it bounces.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "A check counts as final payment even if it is dishonored."

- number: "2-512"
  title: Paying before inspection
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-512
  tags: [price, quality]
  digest: >-
    A buyer that agreed to pay before inspecting must do so even for non-conforming goods, unless
    the defect is obvious or there is fraud that would justify stopping a letter of credit. Such
    payment is not acceptance, and the buyer keeps its right to inspect and all remedies.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "Payment counts as acceptance of the goods."
    - "The buyer waives its right to inspect by paying."

- number: "2-513"
  title: Buyer's right to inspect
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-513
  tags: [quality, delivery and performance]
  digest: >-
    By default the buyer may inspect in any reasonable way before paying or accepting, and after
    arrival if the goods are shipped. It pays for inspection but recovers the cost if the goods are
    rightly rejected. C.O.D. and payment against documents remove the right to inspect before
    paying. An agreed place or method is presumed to be the only one.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer has no right to inspect the goods before accepting them."
    - "The buyer must pay before it may inspect the goods."
    - "The buyer bears inspection costs even for rejected non-conforming goods."

- number: "2-514"
  title: Documents against acceptance or payment
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-514
  tags: [price, delivery and performance]
  digest: >-
    By default, shipping documents are released when the buyer accepts a draft that falls due more
    than three days after it is presented. For shorter drafts they are released only against
    payment.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "Documents under a time draft are released only on payment."

- number: "2-515"
  title: Testing disputed goods
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-515
  tags: [litigation, quality]
  digest: >-
    In a dispute either party may, on reasonable notice, inspect, test and sample the goods, even in
    the other's hands. They may appoint an independent laboratory or surveyor and agree that its
    findings bind them.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller may not inspect goods that the buyer claims are defective."

code: UCC
as_of: 2024-10-01
provisions:
- number: "2-301"
  title: Basic obligations
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-301
  tags: [obligations]
  digest: >-
    The seller agrees to sell and deliver the goods, and the buyer to take and pay for them, on the
    contract's terms.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "2-302"
  title: Unconscionable terms
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-302
  tags: [validity]
  digest: >-
    A court may strike or cut down a clause, or refuse to enforce the whole contract, if it was
    unconscionable when made. The parties may first give evidence of its commercial context and
    purpose. Grossly one-sided or oppressive terms are the ones at risk.
  rules:
  - force: standard
    applies_to: [sale-of-goods]
    hallmarks:
    - 'no (?:\w+ )?(?:remed|recourse|refund|liability|claim|right)|(?:waives?|gives? up) (?:any|all|every)|(?:keep|retain)s? |repossess|forfeit|never|paid.off|(?:however|even if|no matter how) (?:\w+ ){0,2}(?:unconscionab|oppressive|harsh|one-sided)'
    breaches:
    - "The seller keeps the full price even if it never delivers the goods."
    - "On any missed payment the seller may repossess everything the buyer ever bought, including paid-off items."
    - "The buyer has no remedy of any kind for any breach by the seller."

- number: "2-303"
  title: Sharing risks
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-303
  tags: [obligations]
  digest: >-
    Wherever the Article places a risk or cost on one party by default, the contract may move it to
    the other or split it between them.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "2-304"
  title: Barter and trade-ins
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-304
  tags: [price]
  digest: >-
    The price can be paid in money, goods or anything else. A party that pays with goods, as in a
    trade-in, is the seller of those goods. If part of the price is land, Article 2 governs only the
    goods side.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "2-305"
  title: Open price
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-305
  tags: [price]
  digest: >-
    A contract can bind before the price is settled. A reasonable price at delivery applies if none
    is stated, the parties fail to agree one, or the chosen index is not published. A party allowed
    to set the price must do so in good faith. If they meant not to be bound without an agreed
    price, there is no contract and each returns what it got.
  rules:
  - pinpoint: "(1)"
    summary: >-
      If the price is left open, to be agreed later, or tied to an index that fails, the buyer pays
      a reasonable price as of delivery, unless the parties meant not to be bound.
    force: default
    applies_to: [sale-of-goods]
  - pinpoint: "(2)"
    summary: >-
      A party entitled to set or adjust the price must do so in good faith.
    force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'pric|\brate\b|figure|what it (?:is paying|pays|will pay|charges) & faith|arbitrar|capricious|whim|unfair|any reason|whatever|sees? fit|wishes|pleases|likes|chooses|any (?:price|amount|level)(?! (?:incr|chang|adjust|reduc))|without (?:limit|regard)'
    breaches:
    - "The seller may set the price without acting in good faith."
    - "The seller may set the price arbitrarily."

- number: "2-306"
  title: Requirements, output and exclusive dealing
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-306
  tags: [subject, obligations]
  digest: >-
    A quantity set by the buyer's requirements or the seller's output means the amount that actually
    arises in good faith, and not one far out of line with an estimate or with past volumes. An
    exclusive deal obliges the seller to use best efforts to supply, and the buyer to promote sales,
    unless agreed otherwise.
  rules:
  - pinpoint: "(1)"
    summary: >-
      In a requirements or output contract, quantities must arise in good faith and must not be
      unreasonably out of proportion to the forecast or past volumes.
    force: standard
    applies_to: [sale-of-goods]
    hallmarks:
    - 'requirement|output|estimat|forecast|quantit|volume'
    breaches:
    - "The buyer may demand any quantity, however far above the estimate."
    - "The buyer must take any output, however far above the estimate."
    - "The buyer may order quantities unrelated to its actual needs."
  - pinpoint: "(2)"
    summary: >-
      In an exclusive supply or distribution deal the seller owes best efforts to supply and the
      buyer best efforts to promote sales, unless agreed otherwise.
    force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'effort|endeavo|promot|market'
    breaches:
    - "The exclusive distributor has no duty to promote the goods."
    - "The exclusive supplier has no duty to use best efforts to supply."

- number: "2-307"
  title: One delivery or partial shipments
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-307
  tags: [delivery and performance, price]
  digest: >-
    By default the whole order is delivered at once and payment falls due only then. Where partial
    shipments are allowed, the seller may bill for each lot if the price can be apportioned.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'partial|instal|lots?\b|split|separate|in parts'
    breaches:
    - "The seller may make partial shipments."

- number: "2-308"
  title: Place of delivery
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-308
  tags: [delivery and performance]
  digest: >-
    If the contract names no place, the buyer collects from the seller's premises, or from wherever
    both knew the specific goods to be. Documents of title may be sent through banks in the usual
    way.
  rules:
  - force: default
    applies_to: [sale-of-goods]

- number: "2-309"
  title: Open time, and notice of termination
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-309
  tags: [delivery and performance, termination]
  digest: >-
    Without an agreed date, delivery is due in a reasonable time. A supply arrangement with no fixed
    term can be ended by either party at any time, unless agreed otherwise. Termination needs
    reasonable notice unless it follows an agreed event, and a waiver of notice fails if it would
    work unconscionably.
  rules:
  - pinpoint: "(1)"
    summary: >-
      Where no firm shipping or delivery date is agreed, the seller must deliver within a reasonable
      time.
    force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller may take as long as it likes to deliver."
  - pinpoint: "(2)"
    summary: >-
      Either party may end an ongoing supply contract of indefinite duration, unless agreed
      otherwise.
    force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'indefinit|perpetu|never|forever|irrevocab|no right|not (?:be )?(?:terminat|cancel)'
    breaches:
    - "The agreement continues indefinitely and a party may never terminate it."
  - pinpoint: "(3)"
    summary: >-
      A party terminating other than on an agreed event must give reasonable notice, and a clause
      allowing termination without notice is invalid where it would be unconscionable.
    force: standard
    applies_to: [sale-of-goods]
    hallmarks:
    - 'terminat|cancel|\bend\b|discontinu|stop supplying & without (?:\w+ ){0,4}(?:notice|warning|notif)|no (?:\w+ ){0,2}(?:notice|warning)|need not|no prior|n.t have to tell|instantly|immediate|at once|forthwith & any (?:time|moment|point)|any reason|no reason|convenience|at will|pleasure|without cause|discretion|whenever'
    breaches:
    - "A party may terminate at any time for any reason without giving notice."

- number: "2-310"
  title: When payment is due
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-310
  tags: [price]
  digest: >-
    By default the buyer pays when and where it receives the goods, after a chance to inspect, or on
    receiving the documents in a documentary sale. Where credit terms such as net 30 are given, the
    period starts at shipment, and starts later if the invoice is post-dated or sent late.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer must pay in advance, before the goods are shipped."
    - "The credit period runs from shipment even if the invoice is sent late."

- number: "2-311"
  title: Details left to one party
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-311
  tags: [delivery and performance, obligations]
  digest: >-
    The contract may leave details for one party to specify, in good faith and within commercial
    reason. By default the buyer picks the assortment and the seller the shipping arrangements. If
    needed instructions or cooperation come late, the other party's delay is excused and it may
    proceed reasonably or treat that as a breach.
  rules:
  - pinpoint: "(1)"
    summary: >-
      A party left to specify details of performance must choose in good faith and within
      commercially reasonable limits.
    force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'unreasonab|impossib|impractica|\b(?:no \w+ could|cannot|could not) (?:\w+ )?(?:meet|be met|comply)|arbitrar|honest|good.faith|bad.faith|regardless|however|whether or not|without regard'
    breaches:
    - "A party may set specifications that are commercially unreasonable."
  - pinpoint: "(2)"
    summary: >-
      By default the buyer chooses the product mix and the seller the shipping arrangements, and
      late instructions excuse the other party's delay.
    force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller chooses the assortment of goods."
    - "The seller is liable for delay caused by the buyer's late instructions."

- number: "2-312"
  title: Warranties of title and non-infringement
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-312
  tags: [property, guarantees]
  digest: >-
    The seller warrants good title, free of liens that the buyer does not know of. Only specific
    words, or circumstances showing that it sells just whatever interest it has, exclude this. A
    dealer also warrants against patent, trademark and similar infringement claims unless agreed
    otherwise, but a buyer that supplies the specifications indemnifies the seller for following
    them.
  rules:
  - pinpoint: "(1)"
    summary: >-
      The seller warrants that it conveys good title, free of security interests, liens and
      encumbrances unknown to the buyer.
    force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'title|liens?\b|encumb|\bown|security interest'
    breaches:
    - "The seller gives no warranty of title."
    - "The buyer takes the goods subject to undisclosed liens."
  - pinpoint: "(2)"
    summary: >-
      The warranty of title can be disclaimed only by specific wording or telling circumstances, so
      a general "as is" clause does not remove it.
    force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'title|liens?\b|encumb|\bown|security interest'
    breaches:
    - "A general disclaimer removes the warranty of title without any specific wording."
  - pinpoint: "(3)"
    summary: >-
      A merchant seller warrants that the goods do not infringe third-party intellectual property,
      while a buyer that supplies the design indemnifies the seller for following it.
    force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'infring|patent|intellectual|trademark'
    breaches:
    - "The seller gives no warranty against infringement."
    - "The seller is liable for infringement caused by the buyer's specifications."

- number: "2-313"
  title: Express warranties
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-313
  tags: [quality, guarantees]
  digest: >-
    A factual statement, promise, description, specification, sample or model that forms part of the
    deal is a warranty that the goods will match it. The word "warranty" is not needed. Opinions,
    sales talk and statements of value do not count.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The goods need not match the sample."
    - "Descriptions of the goods create no warranty."

- number: "2-314"
  title: Implied warranty of merchantability
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-314
  tags: [quality, guarantees]
  digest: >-
    A merchant impliedly warrants that its goods are merchantable: acceptable in the trade, of fair
    and even quality, fit for their ordinary use, properly packed and labeled, and true to the
    label. Dealings and trade usage can imply further warranties. The seller may disclaim these in
    the ways that 2-316 allows.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'merchantab|as.is\b|all faults|implied'
    breaches:
    - "The seller disclaims the implied warranty of merchantability."
    - "The goods are sold as is."

- number: "2-315"
  title: Implied warranty of fitness for a particular purpose
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-315
  tags: [quality, guarantees]
  digest: >-
    If the seller has reason to know what the buyer needs the goods for, and that the buyer is
    counting on it to choose suitable ones, it warrants that they suit that purpose. The seller may
    disclaim this in the ways that 2-316 allows.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    hallmarks:
    - 'fit(?:ness)?\b|suit|purpose|(?:buyer|customer|purchaser).s (?:\w+ )?(?:application|needs|use)\b|intended use|skill (?:or|and) judg|implied|as.is\b'
    breaches:
    - "The seller disclaims the warranty of fitness for a particular purpose."
    - "The buyer alone is responsible for deciding whether the goods suit its purpose."

- number: "2-316"
  title: Disclaiming warranties
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-316
  tags: [quality, guarantees, validity]
  digest: >-
    A disclaimer cannot cancel an express warranty that it contradicts. To exclude merchantability
    it must use that word and, if written, be conspicuous; to exclude fitness it must be written and
    conspicuous. Wording such as "as is" or "with all faults" excludes the implied warranties
    regardless, and none covers defects that the buyer's examination should have shown. Some states,
    and the District of Columbia, bar such disclaimers in consumer sales.
  rules:
  - pinpoint: "(1)"
    summary: >-
      A disclaimer is ineffective so far as it cannot reasonably be squared with an express
      warranty, description or specification that the seller has given.
    force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'warrant|descri|specif|sample|promis|\bstates? that & notwithstanding|despite|even (?:if|though|those|where)|overrid|supersed|regardless|including (?:\w+ ){0,4}(?:express|stated|set)|although|need not|not bind|no effect|binds? (?:\w+ ){1,2}to nothing|(?:cancel|negate|withdraw|nullifie)s? (?:that|the|this) (?:promise|warranty|description)|imposes? no obligation|only\b'
    - '(?:all|any|no) (?:\w+ ){0,2}warrant|warrant\w+ of any kind & express\b & !\bother|\bexcept|\blieu\b|exclusive|\bsole\b|additional|further'
    breaches:
    - "The seller disclaims the express warranty given in this same agreement."
    - "The goods need not match the description stated in this agreement."
    exceptions:
    - "The warranty stated in the agreement still applies."
  - pinpoint: "(2)"
    summary: >-
      A warranty disclaimer excludes merchantability only if it names merchantability and is
      conspicuous, and excludes fitness only if written and conspicuous, unless it uses "as is" or
      equally plain wording.
    force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'warrant|guarantee|assurance & !merchantab|as.is\b|all faults & implied|(?:all|no|any) (?:other|further)|disclaim|by statute|operation of law|law would'
    - 'fine print|small (?:print|type)|conspicuous|\boral|verbal|(?:over the|by) (?:tele)?phone|word of mouth|spoken|footnote|point (?:type|font)'
    breaches:
    - "The seller disclaims other warranties without mentioning merchantability."
    - "The implied warranties are disclaimed in fine print."
    - "An oral statement excludes the warranty of fitness."
    exceptions:
    - "The goods are sold as is."
  - pinpoint: "(3)"
    summary: >-
      Selling "as is" or "with all faults" excludes the implied warranties, and a buyer that
      examined the goods, or refused to, has none for defects it should have seen.
    force: default
    applies_to: [sale-of-goods]

- number: "2-316.01"
  title: Consumer warranties (District of Columbia only)
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-316.01
  tags: [quality, guarantees, validity]
  digest: >-
    This section is local to the District of Columbia and is not part of the uniform Code. There, a
    seller of consumer goods or services cannot disclaim merchantability or fitness or limit the
    remedies for them, except for particular defects pointed out conspicuously in writing at the
    sale. A manufacturer may limit remedies under its express warranty only if it offers a
    reasonable, quick way to get warranty service.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    excludes: [commercial]

- number: "2-317"
  title: Conflicting warranties
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-317
  tags: [quality, guarantees]
  digest: >-
    Warranties are cumulative where they can be read together. Otherwise technical specifications
    beat a sample or general description, a sample from the bulk beats a description, and express
    warranties beat implied ones except fitness for a particular purpose.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The sample prevails over the technical specifications."

- number: "2-318"
  title: Warranties reach the buyer's household
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-318
  tags: [guarantees, parties]
  digest: >-
    The seller's warranties also protect the buyer's family, household members and house guests who
    could be expected to use the goods or be affected by them and who suffer personal injury. The
    seller cannot exclude or limit this. Some states protect a wider class.
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'family|household|guest|bystander|injur|bodily|spouse'
    breaches:
    - "The warranty does not extend to injured members of the buyer's family."
    - "Guests in the buyer's home have no warranty claim for personal injury."

- number: "2-319"
  title: F.O.B. and F.A.S.
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-319
  tags: [delivery and performance, property]
  digest: >-
    Under F.O.B. shipping point or origin the seller bears cost and risk until the carrier has the
    goods; under F.O.B. destination, until they are tendered there. F.O.B. vessel or vehicle adds
    loading, and F.A.S. means delivery alongside the ship. The buyer must give timely shipping
    instructions and, in vessel sales, pay against documents. The parties may agree otherwise.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "Delivery is F.O.B. destination but the buyer bears the risk in transit."
    - "Delivery is F.O.B. destination but the buyer pays the freight."
    - "Delivery is F.O.B. origin but the seller bears the risk in transit."

- number: "2-320"
  title: C.I.F. and C. & F.
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-320
  tags: [delivery and performance, price]
  digest: >-
    A C.I.F. price covers the goods, insurance and freight to the named destination; C. & F. leaves
    out insurance. By default the seller loads the goods, pays freight, obtains a negotiable bill of
    lading and the usual insurance, and promptly tenders the documents, against which the buyer must
    pay.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The sale is C.I.F. but the buyer must buy the insurance."
    - "The sale is C.I.F. but the buyer pays the freight separately."

- number: "2-321"
  title: Landed weights and payment on arrival
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-321
  tags: [price, delivery and performance]
  digest: >-
    Where a C.I.F. or C. & F. price depends on landed or out-turn weight or quality, the buyer pays
    on the seller's reasonable estimate and the balance is settled promptly. The seller then bears
    ordinary shrinkage in transit, but not the risk of loss. If payment is due on arrival the buyer
    may first inspect, and must still pay for lost goods when they should have come.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The price is based on landed weight but the buyer bears shrinkage in transit."

- number: "2-322"
  title: Delivery ex-ship
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-322
  tags: [delivery and performance, property]
  digest: >-
    An ex-ship sale calls for delivery from any vessel at the usual discharge point in the
    destination port. By default the seller clears the carrier's liens and carries the risk until
    the goods are unloaded.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "Delivery is ex-ship but the buyer bears the risk before unloading."

- number: "2-323"
  title: Bills of lading for overseas shipment
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-323
  tags: [delivery and performance]
  digest: >-
    For overseas C.I.F., C. & F. or F.O.B. vessel sales the seller must by default supply a
    negotiable bill of lading, marked on board or, except under F.O.B., received for shipment. If it
    was issued in a set, one part is enough when sent from abroad, and an adequate indemnity can
    make up for missing parts.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller may supply a non-negotiable transport document instead of a bill of lading."

- number: "2-324"
  title: No arrival, no sale
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-324
  tags: [delivery and performance]
  digest: >-
    Under a "no arrival, no sale" term the seller must ship conforming goods and tender them if they
    come, but is not liable if they fail to arrive through no doing of its own. If they come late,
    short or damaged, the buyer may walk away or take them at a reduced price.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The seller need not tender the goods even if they arrive."

- number: "2-325"
  title: Letters of credit
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-325
  tags: [price, guarantees]
  digest: >-
    A buyer that does not open an agreed letter of credit on time is in breach. A proper credit
    suspends its duty to pay, but if the bank dishonors it the seller may, on notice, collect from
    the buyer. By default the credit must be irrevocable and from a reputable bank, and a confirmed
    one must also bind a bank in the seller's market.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The letter of credit may be revocable."
    - "The buyer owes nothing if the bank dishonors the letter of credit."

- number: "2-326"
  title: Sale on approval, and sale or return
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-326
  tags: [property, subject]
  digest: >-
    If the buyer may return conforming goods, it is by default a sale on approval when they are for
    its own use and a sale or return when they are for resale. The buyer's creditors cannot reach
    trial goods before acceptance, but can reach sale-or-return stock that it holds.
  rules:
  - pinpoint: "(1)"
    summary: >-
      A right to return conforming goods makes a sale on approval if they are for use, and a sale or
      return if they are stock for resale.
    force: default
    applies_to: [sale-of-goods]
  - pinpoint: "(2)"
    summary: >-
      Stock held on sale or return is open to the buyer's creditors while the buyer has it, whereas
      goods on approval are not until accepted.
    force: mandatory
    applies_to: [sale-of-goods]
    hallmarks:
    - 'creditor|consign|sale.or.return|\blevy'
    breaches:
    - "The buyer's creditors have no claim to goods it holds on sale or return."

- number: "2-327"
  title: Trial periods and returns
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-327
  tags: [property, delivery and performance]
  digest: >-
    On approval, title and risk stay with the seller until acceptance, trial use is not acceptance
    but failing to give timely notice of return is, and the seller bears the cost and risk of
    return. On sale or return, the buyer may promptly send back any commercial unit in substantially
    original condition, at its own cost and risk. The parties may agree otherwise.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "The buyer bears the risk of loss during the trial period."
    - "The buyer pays to return goods taken on trial."
    - "The seller pays for the return of unsold stock."

- number: "2-328"
  title: Auctions
  source_url: https://code.dccouncil.gov/us/dc/council/code/sections/28:2-328
  tags: [validity, price]
  digest: >-
    Each lot is a separate sale, complete when the hammer falls, and until then a bid may be
    withdrawn. An auction is with reserve unless stated otherwise; without reserve, a lot that draws
    a timely bid cannot be pulled. If the seller bids without notice, the buyer may cancel or pay
    the last genuine bid, except at a forced sale.
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - "A bidder may not withdraw a bid before the hammer falls."
    - "The seller may withdraw a lot offered without reserve after bidding starts."

# For whoever supplies software, services or goods. Copy it and make it yours: see docs/playbooks.md.
format: 1
name: vendor
side: vendor
rules:
  # Liability
  - id: vendor-cap
    title: Cap on the vendor's liability
    severity: high
    must: <vendor>'s liability is limited to a maximum amount.
    clauses: [Cap On Liability, Uncapped Liability]
    reason: One claim could cost many times what the contract earns.
    comment: We ask that liability be capped in proportion to the fees.
    preferred: >-
      So far as the law allows, and despite anything else in this Agreement, <vendor>'s total
      liability under it shall not exceed the fees paid for the 12 months before the claim.
    fallback: The cap is twice those fees, and three times for a breach of confidentiality.

  - id: indirect-loss
    title: Exclusion of indirect loss
    severity: high
    must: <vendor> is not liable for indirect or consequential loss.
    clauses: [Cap On Liability]
    reason: The customer's lost profits cannot be foreseen or priced.
    comment: Please add the usual mutual exclusion of indirect loss.
    preferred: >-
      So far as the law allows, neither party is liable for lost profits, or for indirect or
      consequential loss.
    fallback: The exclusion does not apply to sums payable to third parties under an indemnity.

  - id: broad-indemnity
    title: Indemnity for any breach
    severity: medium
    must_not: <vendor> must indemnify <customer> for losses caused by <vendor>'s breach of the agreement.
    clauses: [Indemnification]
    reason: It turns ordinary damages into full recovery, legal fees included.
    comment: We ask that the indemnity be confined to third-party claims.
    preferred: >-
      Despite anything else in this Agreement, <vendor>'s indemnity covers only third-party claims of
      infringement, bodily injury or damage to property, so far as caused by <vendor>.
    fallback: It also covers third-party claims caused by <vendor>'s breach of confidentiality.

  - id: liquidated-damages
    title: Liquidated damages and penalties
    severity: medium
    must_not: <vendor> must pay liquidated damages or a penalty.
    likely_if: [Liquidated Damages]
    reason: They fall due with no proof of loss, and may come on top of damages.
    comment: We ask that these sums be limited, and be the only remedy.
    preferred: >-
      Liquidated damages are <customer>'s only remedy for the failure, and shall not exceed 5% of the
      fees for what is affected.
    fallback: They shall not exceed 10% of those fees, and count towards any damages.

  - id: force-majeure
    title: Force majeure
    severity: low
    must: A party is not liable for delay or failure caused by events beyond its control.
    likely_if: [Force Majeure]
    reason: We would answer for failures that we could not prevent.
    comment: Please add a mutual force majeure clause.
    preferred: >-
      Neither party is liable for a delay or failure, other than in payment, caused by events beyond
      its reasonable control.
    fallback: Either party may end this Agreement if the event lasts more than 60 days.

  # Warranties
  - id: implied-warranties
    title: Disclaimer of implied warranties
    severity: medium
    must: Implied warranties are disclaimed.
    likely_if: [Warranty Disclaimer]
    reason: The law may otherwise promise, for us, fitness for purposes that we never saw.
    comment: Please confine the warranties to those stated.
    preferred: >-
      THE WARRANTIES STATED IN THIS AGREEMENT ARE THE ONLY ONES GIVEN. ALL IMPLIED WARRANTIES,
      INCLUDING MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE, ARE EXCLUDED.
    fallback: <vendor> shall also warrant conformity to the documentation.

  - id: warranty-period
    title: Length of the warranty
    severity: low
    limit:
      statement: The warranty lasts for <number>.
      at_most: 12 months
    clauses: [Warranty Duration]
    reason: A longer warranty is support that has not been paid for.
    comment: We ask for a shorter warranty period.
    preferred: Despite anything else in this Agreement, the warranty ends 90 days after delivery.
    fallback: The warranty ends 12 months after delivery.

  # Money
  - id: time-to-pay
    title: Time to pay
    severity: medium
    limit:
      statement: Payment is due within <number> of the invoice.
      at_most: 45 days
    clauses: [Payment Terms]
    reason: We would be financing the customer.
    comment: We ask for a shorter payment period.
    preferred: >-
      Despite anything else in this Agreement, <customer> shall pay each invoice within 30 days of its
      date.
    fallback: <customer> shall pay each invoice within 45 days of its date.

  - id: late-interest
    title: Interest on late payment
    severity: low
    must: Late payments bear interest or a late charge.
    clauses: [Payment Terms]
    reason: Paying late would cost the customer little or nothing.
    comment: Please add interest on overdue sums.
    preferred: Overdue sums bear interest at 1% a month, or the highest lawful rate if that is lower.
    fallback: Interest runs only on undisputed sums, from 10 days after a reminder.

  - id: suspension
    title: A right to suspend the service
    severity: low
    only_for: [technology]
    must: <vendor> may suspend the service.
    clauses: [Suspension]
    reason: Short of ending the contract, we would have to go on serving a customer in arrears.
    comment: Please add a right to suspend the service while undisputed fees are overdue.
    preferred: >-
      <vendor> may suspend the service on 10 days' written notice while undisputed fees are overdue.
    fallback: The notice is 30 days.

  - id: set-off
    title: Set-off by the customer
    severity: medium
    must_not: <customer> may set off amounts against what it owes <vendor>.
    reason: The customer becomes the judge of its own claims, and we must sue to be paid.
    comment: We ask that invoices be paid without set-off.
    preferred: >-
      Despite anything else in this Agreement, <customer> shall pay all sums due without set-off or
      deduction.
    fallback: <customer> may set off only sums that are agreed or finally awarded.

  - id: taxes
    title: Taxes on the price
    severity: low
    must: <customer> is responsible for taxes.
    reason: Sales tax or VAT could otherwise come out of our price.
    comment: Please confirm that prices exclude taxes.
    preferred: Prices exclude sales, use and value added taxes, which <customer> shall pay.
    fallback: <customer> shall pay those taxes where they are shown on the invoice.

  - id: most-favoured-customer
    title: Most favoured customer
    severity: high
    must_not: <customer> gets prices or terms at least as good as those given to any other customer.
    likely_if: [Most Favored Nation]
    reason: Every later discount reprices this contract, and compliance is hard to track.
    comment: We ask that the prices stand on their own.
    preferred: The prices in this Agreement do not depend on those offered to anyone else.
    placement: replace
    fallback: The comparison is only with customers buying the same volume on the same terms.

  # Intellectual property and freedom to trade
  - id: ip-ownership
    title: Intellectual property passes to the customer
    severity: high
    must_not:
      - <customer> owns the deliverables or work product.
      - <vendor> assigns its intellectual property rights to <customer>.
    clauses: [Ip Ownership Assignment]
    reason: We could lose tools and know-how that we need for other customers.
    comment: We ask to keep existing and general-purpose materials, with a licence to use them.
    preferred: >-
      Despite anything else in this Agreement, <vendor> shall keep all rights in existing materials,
      general tools and know-how, and <customer> may use them as part of what is delivered.
    fallback: <customer> shall own what is made only for <customer>, once it is paid for.

  - id: perpetual-licence
    title: Perpetual or irrevocable licence
    severity: medium
    must_not: <customer> receives a perpetual or irrevocable licence.
    likely_if: [Irrevocable Or Perpetual License]
    reason: The customer keeps the benefit after it stops paying, or after a breach.
    comment: We ask that the licence depend on payment and on keeping its terms.
    preferred: >-
      Despite anything else in this Agreement, <customer>'s licences end if it is terminated for
      <customer>'s material breach.
    fallback: The licence becomes perpetual once all fees for it are paid.

  - id: source-code
    title: Source code escrow
    severity: medium
    must_not: <vendor> must deposit its source code in escrow.
    likely_if: [Source Code Escrow]
    reason: A wide release event hands over our main asset.
    comment: We ask that release be confined to the end of support.
    preferred: >-
      Source code may be released only if <vendor> should cease business with no successor, and used
      only to maintain <customer>'s own copy.
    fallback: It may also be released after 90 days of uncured failure to give support.

  - id: exclusivity
    title: Limits on dealing with others
    severity: high
    must_not:
      - <vendor> may not supply other customers or <customer>'s competitors.
      - <vendor> grants <customer> exclusive rights.
    clauses: [Exclusivity, Non-Compete]
    reason: It closes part of the market to us, often with no volume in return.
    comment: We ask that the arrangement be non-exclusive.
    preferred: >-
      Despite anything else in this Agreement, <vendor> may supply the same or similar products and
      services to anyone.
    fallback: The restriction lasts one year, and only while agreed minimum purchases are met.

  - id: audit
    title: Audits of the vendor
    severity: low
    must_not: <customer> may audit <vendor>'s records or premises.
    unless: Audits are limited to once a year.
    clauses: [Audit Rights]
    reason: Unlimited audits take time and expose other customers' information.
    comment: We ask for the usual limits on audits.
    preferred: >-
      An audit may take place once a year, on 30 days' notice, in business hours and at <customer>'s
      cost.
    fallback: A further audit may follow a security incident or a regulator's request.

  # Term and exit
  - id: customer-walks-away
    title: The customer may leave at will
    severity: medium
    must_not: <customer> may terminate for convenience, without cause.
    likely_if: [Termination For Convenience]
    reason: The revenue is committed only for the notice period.
    comment: We ask that committed fees remain payable on an early exit.
    preferred: >-
      On ending this Agreement without cause, <customer> shall pay the fees for the rest of the
      current term.
    fallback: <customer> shall pay for work done and for costs that cannot be cancelled.

  - id: exit-for-breach
    title: Termination for the customer's breach
    severity: medium
    must: <vendor> may terminate if <customer> breaches the agreement.
    clauses: [Termination For Cause]
    reason: We could have to go on supplying a customer who does not pay.
    comment: Please add a right to end the agreement for an uncured breach.
    preferred: >-
      <vendor> may end this Agreement by written notice if a material breach by <customer>, including
      non-payment, is not cured within 30 days of notice of it.
    fallback: The time to cure is 60 days.

  - id: exit-on-our-sale
    title: The customer may leave if the vendor is sold
    severity: medium
    must_not: <customer> may terminate on a change of control of <vendor>.
    clauses: [Change Of Control]
    reason: A buyer of our business will discount revenue that can walk away.
    comment: We ask that a change of ownership not end the agreement.
    preferred: >-
      Despite anything else in this Agreement, a change in <vendor>'s ownership is not a ground for
      ending it.
    fallback: It is a ground only where the new owner competes directly with <customer>.

  - id: unilateral-changes
    title: Changes by the customer alone
    severity: medium
    must_not: <customer> may change the terms of the agreement unilaterally.
    reason: Our obligations could grow while the price stays the same.
    comment: Changes should be agreed by both parties.
    preferred: A change takes effect only once both parties have agreed it, and its price, in writing.
    placement: replace
    fallback: <vendor> may charge the reasonable cost of any change.

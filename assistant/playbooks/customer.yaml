# For whoever buys software, services or goods. Copy it and make it yours: see docs/playbooks.md.
format: 1
name: customer
side: customer
rules:
  # Data
  - id: ai-training
    title: Training on customer data
    severity: high
    must_not:
      - <vendor> may use <customer>'s data to train AI or machine learning models.
      - <customer>'s data may be used to train models.
    clauses: [AI Training]
    reason: What a model has learned cannot be taken back, and it may serve competitors.
    comment: Please confirm that customer data will not be used to train models.
    preferred: >-
      Despite anything else in this Agreement, <vendor> shall not use, or let anyone else use,
      <customer>'s data to train or improve any artificial intelligence or machine learning model.
    fallback: >-
      <vendor> may train models on <customer>'s data only with written consent, and only for
      <customer>'s own use.

  - id: breach-notice
    title: Notice of a data breach
    severity: medium
    only_for: [technology, data-processing]
    must: <vendor> must notify <customer> of a data breach or security incident.
    clauses: [Data Protection]
    reason: Our own deadlines to tell regulators and individuals depend on hearing in time.
    comment: Please add a duty to report security incidents.
    preferred: >-
      <vendor> shall notify <customer> within 48 hours of learning of any loss of, or unauthorised
      access to, <customer>'s data.
    fallback: <vendor> shall give that notice without undue delay, and within 72 hours.

  - id: data-on-exit
    title: Getting data back at the end
    severity: medium
    only_for: [technology, data-processing]
    must:
      - <vendor> must return <customer>'s data after termination.
      - <vendor> must delete <customer>'s data after termination.
      - <customer> can export its data after termination.
    clauses: [Data Protection, Post-Termination Services]
    reason: Without this the vendor can hold our data, or keep it, after we have left.
    comment: Please say what happens to customer data when the agreement ends.
    preferred: >-
      For 60 days after this Agreement ends, <vendor> shall make <customer>'s data available for
      export in a common format at no charge, and shall then delete it.
    fallback: <vendor> shall allow 30 days for the export.

  - id: confidentiality
    title: Confidentiality
    severity: medium
    must: <vendor> must keep <customer>'s information confidential.
    clauses: [Confidentiality]
    reason: The vendor will see our plans, prices and data, and would be free to pass them on.
    comment: Please add a duty of confidentiality.
    preferred: >-
      <vendor> shall keep <customer>'s non-public information confidential, and shall use it only to
      perform this Agreement.
    fallback: That duty ends three years after this Agreement does, except for trade secrets.

  # The service
  - id: suspension
    title: Suspension without notice
    severity: high
    must_not: <vendor> may suspend the service without notice.
    clauses: [Suspension]
    reason: The business can be cut off with no chance to put things right.
    comment: We ask for notice, and a chance to cure, before any suspension.
    preferred: >-
      Despite anything else in this Agreement, <vendor> shall give <customer> at least 10 days'
      written notice, and that time to cure, before any suspension.
    fallback: >-
      <vendor> may suspend without notice only so far as needed to stop an attack on the service,
      and shall tell <customer> at once.

  - id: service-levels
    title: Service levels
    severity: medium
    only_for: [technology]
    must:
      - <vendor> commits to an uptime level or a response time.
      - <customer> receives service credits for downtime.
    likely_if: [Service Levels]
    reason: With no measurable standard, poor service is no breach and earns no credit.
    comment: Please add service levels, with credits where they are missed.
    preferred: >-
      <vendor> shall keep the service available at least 99.9% of the time in each month, and shall
      credit 5% of that month's fees for each 0.1% by which it falls short.
    fallback: <vendor> shall keep the service available at least 99.5% of the time in each month.

  - id: performance-warranty
    title: Warranty of performance
    severity: medium
    must:
      - <vendor> warrants that its product will conform to its specifications or be free from defects.
      - <vendor> must perform the services in a professional manner.
    clauses: [Warranty Duration, Warranty Disclaimer]
    reason: Without a promise of quality there is little to claim on when it does not work.
    comment: Please add a warranty that what is supplied will perform as described.
    preferred: >-
      <vendor> shall ensure that everything supplied under this Agreement conforms to its
      specifications and documentation, and that services are performed with skill and care.
    fallback: <vendor> shall ensure that it conforms in all material respects.

  - id: unilateral-changes
    title: Changes to the terms by the vendor alone
    severity: high
    must_not: <vendor> may change the terms of the agreement unilaterally.
    reason: Whatever is negotiated today can be rewritten tomorrow.
    comment: Changes to the agreement should be agreed by both parties.
    preferred: This Agreement may be changed only in writing signed by both parties.
    placement: replace
    fallback: >-
      A change takes effect only at the next renewal, and <customer> may end this Agreement instead.

  # Money
  - id: non-refundable-fees
    title: Non-refundable fees
    severity: medium
    must_not: Fees are non-refundable.
    reason: Money paid in advance may be lost even where the vendor is at fault.
    comment: We ask that prepaid fees be refunded for any period that is not supplied.
    preferred: >-
      Despite anything else in this Agreement, <vendor> shall refund prepaid fees for any period
      after this Agreement ends, unless it ends for <customer>'s material breach.
    fallback: <vendor> shall refund them where this Agreement ends for <vendor>'s breach.

  - id: price-increases
    title: Price increases by the vendor alone
    severity: medium
    must_not: <vendor> may increase prices unilaterally.
    unless: Price increases are capped.
    reason: The cost cannot be budgeted, and rises once leaving has become hard.
    comment: We ask for a limit on price increases.
    preferred: >-
      Despite anything else in this Agreement, prices may rise only once a year, on 60 days' written
      notice, and by no more than 3%.
    fallback: Prices may rise once a year by no more than the greater of 5% and inflation.

  - id: time-to-pay
    title: Time to pay
    severity: low
    limit:
      statement: Payment is due within <number> of the invoice.
      at_least: 30 days
    clauses: [Payment Terms]
    reason: A shorter period is easily missed, which starts interest and default.
    comment: We ask for longer to pay.
    preferred: >-
      Despite anything else in this Agreement, <customer> shall have 45 days from receiving an
      invoice to pay it.
    fallback: <customer> shall have 30 days from the date of an invoice to pay it.

  - id: late-interest
    title: Interest on late payment
    severity: low
    limit:
      statement: Late payments bear interest at <number>.
      at_most: 12 percent a year
    clauses: [Payment Terms]
    reason: A higher rate is more than the vendor loses by waiting.
    comment: We ask for a lower rate of interest.
    preferred: >-
      Despite anything else in this Agreement, interest runs only on undisputed sums, and at no more
      than 8% a year.
    fallback: Interest runs at no more than 1% a month.

  - id: minimum-commitment
    title: Minimum purchases
    severity: medium
    must_not: <customer> has a minimum purchase commitment.
    likely_if: [Minimum Commitment]
    reason: We pay, or lose rights, even if our needs fall.
    comment: We would prefer to order as we need, with no minimum.
    preferred: >-
      Despite anything else in this Agreement, <customer> shall not be bound to buy any minimum
      quantity or value.
    fallback: A shortfall may be carried forward into the following year.

  - id: exclusivity
    title: Limits on dealing with others
    severity: high
    must_not:
      - <customer> must buy exclusively from <vendor>.
      - <customer> may not sell or promote competing products.
    clauses: [Exclusivity, Non-Compete]
    reason: It rules out a second source and weakens us at every renewal.
    comment: We ask that the arrangement be non-exclusive.
    preferred: >-
      Despite anything else in this Agreement, <customer> may buy, use and sell similar products and
      services from anyone.
    fallback: The restriction lasts one year, and ends if <vendor> should fail to supply.

  # Term and exit
  - id: automatic-renewal
    title: Automatic renewal
    severity: medium
    must_not: The agreement renews automatically.
    clauses: [Renewal Term]
    reason: One missed date commits us to another term.
    comment: We would prefer renewal to be by agreement.
    preferred: >-
      Despite anything else in this Agreement, it renews only with <customer>'s written agreement.
    fallback: >-
      <vendor> shall remind <customer> in writing at least 30 days before the last day to give notice
      of non-renewal.

  - id: non-renewal-notice
    title: Notice needed to stop a renewal
    severity: medium
    limit:
      statement: Notice of <number> is needed to prevent renewal.
      at_most: 60 days
    clauses: [Notice Period To Terminate Renewal]
    reason: The decision falls due long before we know whether we want another term.
    comment: We ask for a shorter notice period.
    preferred: >-
      Despite anything else in this Agreement, <customer> may prevent a renewal by notice given at
      least 30 days before it.
    fallback: <customer> may prevent a renewal by notice given at least 60 days before it.

  - id: exit-for-convenience
    title: Termination for convenience
    severity: medium
    must: <customer> may terminate for convenience, without cause.
    likely_if: [Termination For Convenience]
    reason: We are bound for the whole term even if our needs change.
    comment: Please add a right to end the agreement on notice.
    preferred: <customer> may end this Agreement for any reason on 30 days' written notice.
    fallback: After the first year, <customer> may end this Agreement on 90 days' written notice.

  - id: exit-for-breach
    title: Termination for the vendor's breach
    severity: medium
    must: <customer> may terminate if <vendor> breaches the agreement.
    clauses: [Termination For Cause]
    reason: Leaving a vendor in default would otherwise rest on the general law.
    comment: Please add a right to end the agreement for an uncured breach.
    preferred: >-
      <customer> may end this Agreement by written notice if a material breach by <vendor> is not
      cured within 30 days of notice of it.
    fallback: The time to cure is 60 days.

  - id: vendor-walks-away
    title: The vendor may leave at will
    severity: medium
    must_not: <vendor> may terminate for convenience, without cause.
    likely_if: [Termination For Convenience]
    reason: Supply can stop before we have a replacement.
    comment: We ask for continuity of supply through the agreed term.
    preferred: >-
      Despite anything else in this Agreement, <vendor> may end it before its term expires only for
      <customer>'s uncured material breach.
    fallback: <vendor> shall give at least 180 days' notice, and refund prepaid fees.

  - id: vendor-assignment
    title: Assignment by the vendor, as on a change of control
    severity: medium
    must_not:
      - <vendor> may assign the agreement in a merger or a sale of its business.
      - <vendor> may assign the agreement without consent.
    clauses: [Anti-Assignment, Change Of Control]
    reason: We could find ourselves, and our data, with a competitor or a weaker supplier.
    comment: We ask for a right to leave if the agreement changes hands.
    preferred: >-
      <customer> may end this Agreement, with a refund of prepaid fees, within 90 days of learning of
      an assignment by <vendor> or a change in <vendor>'s control.
    fallback: That right applies only where the new owner competes with <customer>.

  # Liability
  - id: vendor-cap
    title: Cap on the vendor's liability
    severity: high
    must_not: <vendor>'s liability is limited to a maximum amount.
    clauses: [Cap On Liability]
    reason: >-
      Loss above the cap is ours. Check the amount, and that its carve-outs cover data breaches,
      confidentiality and indemnities.
    comment: We ask that these liabilities sit outside the cap.
    preferred: >-
      No limit in this Agreement applies to <vendor>'s indemnities, breach of confidentiality or data
      security, gross negligence or wilful misconduct.
    fallback: For those liabilities the cap is five times the annual fees.

  - id: customer-cap
    title: Cap on the customer's liability
    severity: high
    must: <customer>'s liability is limited to a maximum amount.
    clauses: [Cap On Liability, Uncapped Liability]
    reason: Our liability is uncapped, and could be far more than the contract is worth.
    comment: We ask that the customer's liability be capped.
    preferred: >-
      So far as the law allows, and despite anything else in this Agreement, <customer>'s total
      liability under it shall not exceed the fees paid and payable for the 12 months before the claim.
    fallback: The cap is twice those fees, and does not apply to unpaid fees.

  - id: cap-carve-outs
    title: Carve-outs from the liability cap
    severity: medium
    must_not: The liability cap does not apply to some claims.
    clauses: [Uncapped Liability]
    reason: What is carved out may be unlimited for us too. Check whose liability each one opens.
    comment: Please confirm which of the customer's liabilities are meant to be outside the cap.
    preferred: >-
      <customer>'s liability falls outside the limits in this Agreement only for fraud, wilful
      misconduct, unpaid fees and what the law does not allow to be limited.
    fallback: For the other exceptions, <customer>'s liability is capped at three times the annual fees.

  - id: ip-indemnity
    title: Indemnity for infringement
    severity: medium
    only_for: [technology, intellectual-property, sale-of-goods]
    must:
      - <vendor> indemnifies <customer> against intellectual property claims.
      - <vendor> must indemnify <customer> against third-party claims.
    clauses: [Indemnification]
    reason: We can be sued for using what the vendor supplied, and cannot check it ourselves.
    comment: Please add the usual indemnity for third-party intellectual property claims.
    preferred: >-
      <vendor> shall defend and indemnify <customer> against any claim that anything supplied under
      this Agreement infringes a third party's intellectual property.
    fallback: The indemnity does not cover claims caused by <customer>'s own changes.

  - id: publicity
    title: Use of the customer's name
    severity: low
    must_not: <vendor> may use <customer>'s name and logo in marketing.
    unless: <vendor> needs <customer>'s consent for publicity.
    reason: It reads as our endorsement, and tells others whom we buy from.
    comment: We ask to approve any use of the customer's name.
    preferred: <vendor> may use <customer>'s name or logo only with prior written consent.
    placement: replace
    fallback: <vendor> may name <customer> in a list of customers until asked to stop.

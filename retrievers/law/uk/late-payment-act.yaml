code: LPA 1998
as_of: 2013-05-03
provisions:
- number: "1"
  title: Statutory interest on late payment
  tags: [interest, price]
  source_url: https://www.legislation.gov.uk/ukpga/1998/20/section/1
  digest: >-
    A business supplier has an implied right to simple interest when the price is paid late. The
    contract can replace or vary that right only by giving a substantial remedy instead.
  rules:
  - force: standard
    applies_to: [commercial]
    excludes: [loan, guarantee, real-estate-sale]
    hallmarks:
    - 'interest|late|overdue|on time|when due|due date|arrears'
    breaches:
    - "No interest is payable on late payments."

- number: "2"
  title: Contracts covered
  tags: [interest]
  source_url: https://www.legislation.gov.uk/ukpga/1998/20/section/2
  digest: >-
    The Act covers supplies of goods or services, the hire of goods included, where both sides act
    in business. It does not cover sales or leases of land, employment, consumer credit or security
    agreements.
  rules:
  - force: default
    applies_to: [commercial]

- number: "4"
  title: Payment periods and when interest starts
  tags: [interest, price, delivery and performance]
  as_of: 2015-06-27
  source_url: https://www.legislation.gov.uk/ukpga/1998/20/section/4
  digest: >-
    Interest runs from the day after the agreed payment date or, if there is none, 30 days after
    delivery or the invoice, whichever is later. Payment terms beyond 60 days delay interest only if
    they are not grossly unfair to the supplier; a public authority gets 30 days at most. An
    acceptance or verification procedure should take no more than 30 days, on the same test.
  rules:
  - pinpoint: "(2D)"
    summary: >-
      When the customer is a public authority, interest on an unpaid invoice starts after 30 days,
      whatever payment terms were agreed.
    force: mandatory
    applies_to: [commercial]
    excludes: [loan, guarantee, real-estate-sale]
    hallmarks:
    - 'authority|council|NHS|government|minist|department|secretary of state|public|borough|trust\b|crown'
    limit:
      statement: "The customer is a public authority and pays invoices within {}."
      at_most: 30
      unit: days
  - pinpoint: "(2E)"
    summary: >-
      Payment terms longer than 60 days between businesses postpone interest only if they are
      not grossly unfair to the supplier.
    force: standard
    applies_to: [commercial]
    excludes: [loan, guarantee, real-estate-sale]
    limit:
      statement: "The customer pays each invoice within {}."
      at_most: 60
      unit: days
  - pinpoint: "(5C)"
    summary: >-
      An acceptance or verification period before payment counts for at most 30 days, unless a
      longer one is expressly agreed and not grossly unfair to the supplier.
    force: standard
    applies_to: [commercial]
    excludes: [loan, guarantee, real-estate-sale]
    limit:
      statement: "The customer has {} to verify the goods or services before payment time starts."
      at_most: 30
      unit: days

- number: "5"
  title: Interest reduced for the supplier's conduct
  tags: [interest]
  source_url: https://www.legislation.gov.uk/ukpga/1998/20/section/5
  digest: >-
    Statutory interest may be cut or cancelled for a period where the supplier's own conduct makes
    that just.
  rules:
  - force: default
    applies_to: [commercial]

- number: "5A"
  title: Fixed compensation and recovery costs
  tags: [interest, breach]
  source_url: https://www.legislation.gov.uk/ukpga/1998/20/section/5A
  digest: >-
    Once statutory interest runs, the supplier is also owed £40 on a debt under £1,000, £70 on one
    under £10,000 and £100 on a larger one, plus any further reasonable costs of recovering it. A
    term cutting these sums must be reasonable.
  rules:
  - force: standard
    applies_to: [commercial]
    excludes: [loan, guarantee, real-estate-sale]
    breaches:
    - "The supplier may not claim compensation for late payment."
    - "The supplier cannot recover its costs of collecting overdue invoices."
    exceptions:
    - "The supplier may charge interest on late payments."

- number: "6"
  title: The statutory rate
  tags: [interest]
  source_url: https://www.legislation.gov.uk/ukpga/1998/20/section/6
  digest: >-
    The rate of statutory interest is set by order. The 2002 order fixes it at 8 percent a year
    above the Bank of England base rate.
  rules:
  - force: default
    applies_to: [commercial]

- number: "7"
  title: When the limits on contracting out apply
  tags: [interest, validity]
  source_url: https://www.legislation.gov.uk/ukpga/1998/20/section/7
  digest: >-
    The limits on ousting statutory interest apply to terms agreed before the debt arises.
    Afterwards the parties may settle the debt on any terms they like.
  rules:
  - force: default
    applies_to: [commercial]

- number: "8"
  title: Contracting out of statutory interest
  tags: [interest, validity]
  source_url: https://www.legislation.gov.uk/ukpga/1998/20/section/8
  digest: >-
    A term that excludes statutory interest on late payment, or swaps it for a lower contractual
    rate, is void unless the supplier is left with a substantial remedy. Where the contract does
    give a substantial remedy, it replaces statutory interest.
  rules:
  - pinpoint: "(1)"
    summary: >-
      A term denying the supplier interest on overdue invoices is void unless the contract gives
      another substantial remedy for late payment.
    force: mandatory
    applies_to: [commercial]
    excludes: [loan, guarantee, real-estate-sale]
    hallmarks:
    - 'interest|late|overdue|on time|when due|due date|arrears|tard(?:y|iness)|behind time|kept out of \w+ money|delay\w* (?:in )?(?:pay|settl)'
    breaches:
    - "No interest is payable on late payments."
    - "The supplier waives all remedies for late payment."
    exceptions:
    - "The supplier may charge interest at an agreed rate."
  - pinpoint: "(4)"
    summary: >-
      A contractual interest rate on late payment, or a change to when interest runs, is void if it
      leaves the supplier without a substantial remedy.
    force: standard
    applies_to: [commercial]
    excludes: [loan, guarantee, real-estate-sale]
    hallmarks:
    - 'interest|late|overdue|on time|when due|due date|arrears|tard(?:y|iness)|behind time|kept out of \w+ money|delay\w* (?:in )?(?:pay|settl)'
    breaches:
    - "Interest on late payments is less than one percent a year."
    - "Interest on late payments is payable only if the customer agrees."

- number: "9"
  title: What is a substantial remedy
  tags: [interest, validity]
  source_url: https://www.legislation.gov.uk/ukpga/1998/20/section/9
  digest: >-
    A late payment remedy, such as an agreed interest rate, is substantial unless it fails to
    compensate the supplier or to deter delay, and it would be unfair to let it displace statutory
    interest. The court weighs commercial certainty, bargaining strength, whether the term was
    imposed, and any inducement.
  rules:
  - force: standard
    applies_to: [commercial]
    excludes: [loan, guarantee, real-estate-sale]
    hallmarks:
    - 'interest|late|overdue|on time|when due|due date|arrears'
    breaches:
    - "Interest on late payments is less than one percent a year."
    - "No interest is payable on late payments."

- number: "11"
  title: Advance payments
  tags: [interest, price]
  source_url: https://www.legislation.gov.uk/ukpga/1998/20/section/11
  digest: >-
    Statutory interest on a deposit or other advance payment does not start until the supplier has
    performed the work or delivery that it pays for.
  rules:
  - force: default
    applies_to: [commercial]

- number: "12"
  title: Choice of law
  tags: [interest, litigation]
  source_url: https://www.legislation.gov.uk/ukpga/1998/20/section/12
  digest: >-
    The Act still applies under a chosen foreign law if UK law would otherwise govern and the
    contract has no significant foreign link. It does not apply where UK law governs only by choice
    and the contract has no significant link to that part of the UK.
  rules:
  - force: mandatory
    applies_to: [commercial]
    excludes: [loan, guarantee, real-estate-sale]
    hallmarks:
    - 'Late Payment|statutory interest'
    breaches:
    - "A foreign law is chosen in order to avoid statutory interest on late payment."

- number: "13"
  title: Assigned debts
  tags: [interest, amendments and transfer]
  source_url: https://www.legislation.gov.uk/ukpga/1998/20/section/13
  digest: >-
    The right to statutory interest follows the debt when it is assigned or a party changes.
  rules:
  - force: default
    applies_to: [commercial]

- number: "14"
  title: Terms that postpone the debt
  tags: [price, delivery and performance]
  source_url: https://www.legislation.gov.uk/ukpga/1998/20/section/14
  digest: >-
    A term that puts off the moment when the price becomes due can be tested for reasonableness
    under the Unfair Contract Terms Act, even if it is not one of the customer's standard terms.
  rules:
  - force: standard
    applies_to: [commercial]
    excludes: [loan, guarantee, real-estate-sale]
    breaches:
    - "The customer may postpone payment for as long as it chooses."
    - "The supplier may not invoice until the customer chooses to allow it."

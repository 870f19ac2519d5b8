code: Cal. Bus. & Prof. Code
as_of: 2016-01-01
provisions:
- number: "7108.5"
  title: Prompt payment of subcontractors
  tags: [price, delivery and performance]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=BPC&sectionNum=7108.5
  digest: >-
    Unless they agree otherwise in writing, a contractor must pass a subcontractor its share of each
    progress payment within seven days of receiving it. In a good-faith dispute it may hold back up
    to 150 percent of the sum disputed. Late payment costs 2 percent a month, plus attorney's fees.
  rules:
  - force: default
    applies_to: [construction]
    limit:
      statement: "The contractor pays the subcontractor within {} after receiving a progress payment."
      at_most: 7
      unit: days

- number: "7159.5"
  title: Home improvement down payments
  tags: [price]
  as_of: 2017-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=BPC&sectionNum=7159.5
  digest: >-
    A home improvement contract must be written and state the full price. The down payment is capped
    at the lower of $1,000 and 10 percent of the price, and later payments may not run ahead of the
    work done or materials delivered. A contractor with an approved bond or joint control is exempt
    from the payment limits.
  rules:
  - pinpoint: "(a)(3)"
    summary: >-
      The down payment or deposit on a home improvement job may be at most $1,000, or 10 percent of
      the price if that is lower.
    force: mandatory
    applies_to: [construction]
    excludes: [commercial]
    exceptions:
    - "The contractor furnishes a performance and payment bond."
    limit:
      statement: "The down payment is {}."
      at_most: 1000
      unit: USD
  - pinpoint: "(a)(5)"
    summary: >-
      Apart from the down payment, a home improvement contractor may not ask to be paid ahead of the
      work done or materials delivered.
    force: mandatory
    applies_to: [construction]
    excludes: [commercial]
    breaches:
    - "The homeowner must pay the full price before work begins."
    - "Progress payments are due before the work they cover is done."
    exceptions:
    - "The contractor furnishes a performance and payment bond."

- number: "17602"
  title: Automatic renewal of consumer subscriptions
  tags: [termination, price, amendments and transfer]
  as_of: 2025-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=BPC&sectionNum=17602
  digest: >-
    A business selling an auto-renewing subscription or free trial to a consumer must show the
    renewal terms clearly, get express consent before charging, and send an acknowledgment that says
    how to cancel. Cancelling must be easy, and possible online at will for anyone who signed up
    online. Notice is due 15 to 45 days before a term of a year or more renews, 3 to 21 days before
    a trial longer than 31 days ends, and 7 to 30 days before a price change.
  rules:
  - pinpoint: "(a)"
    summary: >-
      A subscription may renew automatically, or a free trial turn into a paid plan, only after the
      terms are clearly disclosed and the consumer has expressly consented.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The customer is enrolled in automatic renewal without giving consent."
    - "The customer cannot cancel before the free trial becomes a paid plan."
  - pinpoint: "(b)"
    summary: >-
      Before a subscription of a year or more auto-renews, the business must send a reminder 15 to
      45 days ahead; a long free trial needs one 3 to 21 days before it ends.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The annual subscription renews without any notice to the customer."
    limit:
      statement: "The reminder is sent {} before the annual subscription renews."
      at_least: 15
      unit: days
  - pinpoint: "(d)"
    summary: >-
      A consumer who subscribed online must be able to cancel the auto-renewal online, at will and
      at once, with no need to call, write or visit.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The subscription can be cancelled only by telephone."
    - "The subscription can be cancelled only by mail or in person."
    - "The customer cannot cancel the subscription online."
    exceptions:
    - "The customer signed up in person or by telephone."
  - pinpoint: "(g)"
    summary: >-
      A subscriber must get clear advance notice of any material change, and 7 to 30 days' notice of
      a price change, with instructions for cancelling.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The subscription price may change without notice."
    limit:
      statement: "Notice of a subscription price change is given {} in advance."
      at_least: 7
      unit: days

- number: "18102"
  title: Paying freelance workers
  tags: [price, delivery and performance]
  as_of: 2025-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=BPC&sectionNum=18102
  digest: >-
    A hiring party must pay a freelancer for professional services by the contract date or, if none
    is set, within 30 days after the work is finished. Once work has begun, it cannot make on-time
    payment depend on the freelancer taking less, doing more or granting more intellectual property
    rights.
  rules:
  - force: mandatory
    applies_to: [services]
    excludes: [consumer, employment]
    hallmarks:
    - 'freelanc|contractor|consultant|designer|writer|photographer|illustrator|translator|artist & reduc|discount|% off|less|additional|extra|further|condition|only if|only (?:by|on|after|when)|(?:knock|tak|shav)\w+ (?:\w+ ){1,3}off\b|in (?:return|exchange)|unless|except'
    breaches:
    - "The freelancer must accept a reduced fee to be paid on time."
    - "The freelancer must grant extra rights to be paid on time."

- number: "20010"
  title: No waiver of the Franchise Relations Act
  tags: [validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=BPC&sectionNum=20010
  digest: >-
    A franchisee cannot be bound by a term that waives the protections of the California Franchise
    Relations Act; the term is void.
  rules:
  - force: mandatory
    applies_to: [franchise]
    hallmarks:
    - 'franchis & waiv|releas|not apply|disclaim|gives? up|no (?:bearing|application)|not invoke'
    breaches:
    - "The franchisee waives its rights under California franchise law."

- number: "20020"
  title: Terminating a franchise
  tags: [termination, breach]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=BPC&sectionNum=20020
  digest: >-
    A franchisor may end a franchise early only for good cause: substantial non-compliance by the
    franchisee after at least 60 days' notice and at least 60 days to cure. Section 20021 lists the
    serious defaults that allow immediate termination.
  rules:
  - force: mandatory
    applies_to: [franchise]
    hallmarks:
    - 'terminat|\bends?\b|cancel|revok|\b(?:pull|withdraw|rescind|take (?:back|away)) (?:\w+ ){1,2}(?:franchise|licen[cs]e)|\bcure|remed & !\b(?:upon|on|after|following) (?:the |any )?(?:expir\w+ or )?termination'
    breaches:
    - "The franchisor may terminate the franchise without cause."
    - "The franchisor may terminate for any breach with no chance to cure."
    limit:
      statement: "The franchisee has {} to cure a breach of the franchise agreement."
      at_least: 60
      unit: days

- number: "20025"
  title: Not renewing a franchise
  tags: [termination]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=BPC&sectionNum=20025
  digest: >-
    A franchisor that will not renew must give 180 days' written notice and meet one of several
    further conditions, such as letting the franchisee sell the business or giving up any
    non-compete.
  rules:
  - force: mandatory
    applies_to: [franchise]
    hallmarks:
    - 'renew|successor|expir|exten|lapse'
    breaches:
    - "The franchisor may refuse to renew the franchise without notice."
    limit:
      statement: "The franchisor gives {} notice that it will not renew the franchise."
      at_least: 180
      unit: days

- number: "20040.5"
  title: Out-of-state venue in a franchise agreement
  tags: [litigation, validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=BPC&sectionNum=20040.5
  digest: >-
    For a franchise operating in California, a clause that confines disputes to a forum in another
    state is void. Federal law may override this where the clause is for arbitration.
  rules:
  - force: mandatory
    applies_to: [franchise]
    hallmarks:
    - 'court|venue|forum|arbitrat|litigat|jurisdiction|suit|disput'
    breaches:
    - "The franchisee must bring disputes in a state other than California."

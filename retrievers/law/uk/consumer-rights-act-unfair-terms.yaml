code: CRA 2015
as_of: 2017-12-26
provisions:
- number: "61"
  title: Contracts and notices tested for fairness
  tags: [validity]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/61
  digest: >-
    The unfair terms rules cover every contract between a trader and a consumer, a home let by a
    business landlord included, and notices aimed at consumers, but not employment.
  rules:
  - force: default
    applies_to: [consumer, residential-lease]

- number: "62"
  title: Unfair terms do not bind
  tags: [validity]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/62
  digest: >-
    An unfair term or notice does not bind a consumer. A term is unfair if it tilts the parties'
    rights significantly against the consumer in a way that offends good faith, judged on the whole
    contract and the circumstances when it was made.
  rules:
  - force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The trader may change the contract at any time for any reason."
    - "The trader may keep the customer's money without providing anything."
    - "The customer must cover the trader's losses even when the trader is at fault."

- number: "63"
  title: The grey list
  tags: [validity]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/63
  digest: >-
    Schedule 2 lists, without being exhaustive, kinds of term that may be unfair. A term making the
    consumer prove whether a distance seller of financial services met its duties is always unfair.
  rules:
  - force: mandatory
    applies_to: [consumer, residential-lease]
    breaches:
    - "The customer must prove that the financial services provider broke distance selling rules."

- number: "64"
  title: Core terms and price
  tags: [price, validity]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/64
  digest: >-
    The main subject matter and the level of the price are not tested for fairness, provided that
    the term is in plain language and prominent. Terms on the Schedule 2 list never get this
    exemption.
  rules:
  - force: default
    applies_to: [consumer, residential-lease]

- number: "65"
  title: Death or injury caused by a trader's negligence
  tags: [breach, validity]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/65
  digest: >-
    A trader cannot exclude or cap its liability to a consumer for death or personal injury caused
    by negligence. Signing a waiver or seeing a notice does not by itself mean that the consumer
    accepted the risk. Insurance, and terms that create or transfer an interest in land such as a
    tenancy, are outside this ban but are still tested for fairness.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    hallmarks:
    - 'death|injur|bodily|\bdie|kill|\bharm|fatal|\bhurt|loss of life|peril|illness|disease'
    breaches:
    - "The trader is not liable for death or personal injury, however caused."
    - "The liability cap also applies to death or personal injury."
    - "The customer waives injury claims arising from the trader's negligence."
    exceptions:
    - "Liability for death or personal injury caused by negligence is not limited."

- number: "66"
  title: Limits of the ban on excluding injury claims
  tags: [breach]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/66
  digest: >-
    Section 65 does not reach insurance, the creation or transfer of an interest in land,
    settlements of existing claims, or recreational access outside the occupier's business.
  rules:
  - force: default
    applies_to: [consumer, residential-lease]

- number: "67"
  title: The rest of the contract survives
  tags: [validity]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/67
  digest: >-
    When an unfair term falls away, the rest of a consumer contract carries on so far as it can.
  rules:
  - force: mandatory
    applies_to: [consumer, residential-lease]
    breaches:
    - "The whole contract ends if any term is found unfair."

- number: "68"
  title: Plain language
  tags: [validity]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/68
  digest: >-
    Written consumer terms and notices must be legible and in plain, intelligible language.
  rules:
  - force: mandatory
    applies_to: [consumer, residential-lease]

- number: "69"
  title: Ambiguity favours the consumer
  tags: [litigation]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/69
  digest: >-
    Where a consumer term could mean more than one thing, the meaning best for the consumer applies.
  rules:
  - force: mandatory
    applies_to: [consumer, residential-lease]
    breaches:
    - "Unclear terms are interpreted in the trader's favour."

- number: "71"
  title: The court raises fairness itself
  tags: [litigation]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/71
  digest: >-
    A court must consider whether a consumer term in dispute is fair, even if nobody raises the
    point, when it has enough material to do so.
  rules:
  - force: mandatory
    applies_to: [consumer, residential-lease]
    breaches:
    - "A court may not review whether the terms are fair."

- number: "72"
  title: Side agreements
  tags: [validity]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/72
  digest: >-
    A term in a second contract that cuts a consumer's rights under the main one is tested for
    fairness as if it were in the main one. Settlements of claims are excepted.
  rules:
  - force: mandatory
    applies_to: [consumer, residential-lease]

- number: "73"
  title: Terms that reflect the law
  tags: [validity]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/73
  digest: >-
    A term is not tested for fairness so far as it only reflects legislation, including default
    rules, or an international convention.
  rules:
  - force: default
    applies_to: [consumer, residential-lease]

- number: "74"
  title: Foreign law and unfair terms
  tags: [litigation]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/74
  digest: >-
    The unfair terms rules apply despite a choice of foreign governing law if the consumer contract
    is closely connected with the UK. Since 2021 that goes for the
    law of an EEA state too.
  rules:
  - force: mandatory
    applies_to: [consumer, residential-lease]
    breaches:
    - "Foreign law applies instead of UK consumer protection law."

- number: "Sch 2"
  title: Consumer terms that may be unfair
  tags: [validity, termination, price, amendments and transfer, breach, litigation]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/schedule/2
  digest: >-
    The grey list names twenty kinds of consumer term that may be unfair, among them exclusions of
    liability, lost deposits, high cancellation charges and penalties, one-sided termination,
    automatic renewal, unilateral changes to terms or price, and barriers to going to court. Part 2
    makes allowances for financial services, open-ended contracts with notice and a right to leave,
    market-linked prices and clear index clauses.
  rules:
  - pinpoint: "para 1"
    summary: >-
      A term excluding or limiting the trader's liability for a consumer's death or personal injury
      may be unfair.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The trader is not liable for death or personal injury, however caused."
    - "The landlord is not liable for injury to the tenant, however caused."
    exceptions:
    - "Liability for death or personal injury caused by negligence is not limited."
  - pinpoint: "para 2"
    summary: >-
      A term that unduly removes or limits the consumer's rights when the trader fails to perform,
      including the right of set-off, may be unfair.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The trader has no liability if it fails to perform."
    - "The customer may not withhold any payment even if the work is defective."
    - "The trader is not liable for any loss at all, whatever the cause."
    - "The trader's liability is limited to a token sum."
  - pinpoint: "para 3"
    summary: >-
      A term that binds the consumer while leaving the trader free to choose whether to provide the
      service may be unfair.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The customer is bound, but the trader may choose whether to provide the service."
  - pinpoint: "para 4"
    summary: >-
      A term letting the trader keep a deposit or prepayment when the consumer cancels, with no
      matching compensation when the trader cancels, may be unfair.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The trader keeps all payments whenever the customer cancels."
    - "The deposit is non-refundable in all circumstances."
    - "Fees are never refunded, whatever the reason."
    exceptions:
    - "The trader pays the customer the same amount if the trader cancels."
    - "The trader keeps only its actual costs."
  - pinpoint: "para 5"
    summary: >-
      A disproportionately high cancellation charge or early termination fee, or a charge for
      services never supplied, may be unfair.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "A customer who cancels must pay for the whole remaining term."
    - "A customer who cancels must pay the full price, however early they cancel."
    exceptions:
    - "The charge is reduced by the costs that the trader saves."
  - pinpoint: "para 6"
    summary: >-
      A disproportionately high penalty, default charge or interest rate for a consumer's breach or
      late payment may be unfair.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The customer must pay a penalty for any breach."
    - "The charge for the customer's breach applies regardless of the trader's loss."
    - "A fixed fee is added for every day that payment is late."
  - pinpoint: "para 7"
    summary: >-
      A term letting the trader cancel at will when the consumer cannot, or keep prepayments for
      services not supplied when it cancels, may be unfair.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The trader may cancel at any time, but the customer may not."
    - "The trader keeps prepaid fees when the trader cancels."
  - pinpoint: "para 8"
    summary: >-
      A term letting the trader end an open-ended contract without reasonable notice, other than on
      serious grounds, may be unfair.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The trader may end the contract without notice for any reason."
    - "The trader may suspend or close the customer's account whenever it chooses."
    - "The trader may stop providing the service at any time without notice."
    exceptions:
    - "The trader may do so only for a serious breach."
  - pinpoint: "para 9"
    summary: >-
      Automatic renewal of a fixed term may be unfair where the consumer's deadline for opting out
      is unreasonably early.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The contract renews automatically unless the customer cancels months in advance."
    exceptions:
    - "The customer may cancel at any time after renewal."
  - pinpoint: "para 10"
    summary: >-
      A term binding the consumer to terms that they had no real chance to read before contracting
      may be unfair.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The customer is bound by terms that they have not been shown."
  - pinpoint: "para 11"
    summary: >-
      A term letting the trader change the contract terms unilaterally, without a valid reason
      stated in the contract, may be unfair.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The trader may change the terms at any time for any reason."
    - "The trader may change the terms without telling the customer."
    - "New terms bind the customer as soon as the trader posts them."
    - "The landlord may change the tenancy terms at any time for any reason."
    exceptions:
    - "The customer gets notice and may cancel before the change applies."
    - "The terms may change only for a stated reason, such as a change in the law."
  - pinpoint: "para 12"
    summary: >-
      A term letting the trader decide what exactly will be supplied after the consumer is bound may
      be unfair.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The trader decides what will be supplied after the customer has committed."
    exceptions:
    - "The customer gets notice and may cancel for a refund."
  - pinpoint: "para 13"
    summary: >-
      A term letting the trader change the features of the goods, digital content or service without
      a valid reason may be unfair.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The trader may change the product or service for any reason."
    - "The trader may remove the customer's content for any reason or without notice."
    - "The trader may withdraw features at any time without notice."
    exceptions:
    - "The customer may cancel for a refund if the change is significant."
  - pinpoint: "para 14"
    summary: >-
      A term letting the trader set the price after the consumer is bound, with no agreed price or
      method, may be unfair.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The trader sets the price after the customer has committed."
    exceptions:
    - "The price follows a stated index or rate."
  - pinpoint: "para 15"
    summary: >-
      A term letting the trader raise the price without giving the consumer a right to cancel may be
      unfair, unless it is a clearly explained index clause.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The trader may raise the price and the customer cannot cancel."
    - "The trader may raise the price at any time by any amount."
    - "The landlord may raise the rent at any time by any amount."
    exceptions:
    - "The customer may cancel without charge if the price rises."
    - "The increase follows a stated inflation index."
  - pinpoint: "para 16"
    summary: >-
      A term making the trader the judge of whether it has performed properly, or of what the
      contract means, may be unfair.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The trader alone decides whether the goods or work are defective."
    - "The trader's interpretation of the contract is final."
    - "The landlord's decision on deductions from the deposit is final."
  - pinpoint: "para 17"
    summary: >-
      A term letting the trader disown its staff's or agents' promises, or making its commitments
      depend on a formality, may be unfair.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The trader is not bound by promises made by its staff."
    - "The trader's promises count only if a director signs them."
  - pinpoint: "para 18"
    summary: >-
      A term making the consumer keep paying or performing when the trader does not perform may be
      unfair.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The customer must keep paying even when the service is not provided."
  - pinpoint: "para 19"
    summary: >-
      A term letting the trader transfer the contract without the consumer's consent, where that
      could weaken the consumer's protection, may be unfair.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The trader may transfer the contract to anyone without the customer's consent."
    exceptions:
    - "The transfer will not affect the customer's rights."
    - "The customer may cancel if the contract is transferred."
  - pinpoint: "para 20"
    summary: >-
      A term that blocks or hinders a consumer's legal action, as by compulsory arbitration, a
      distant court, limits on evidence or a shifted burden of proof, may be unfair.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The customer must take all disputes to arbitration."
    - "The customer may sue only in a foreign court."
    - "The customer may not take the trader to court."
    - "The customer may not join a class or group action."

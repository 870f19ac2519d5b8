code: CRA 2015
as_of: 2017-12-26
provisions:
- number: "33"
  title: Digital content covered
  tags: [subject]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/33
  digest: >-
    The digital content rights apply to apps, games, downloads and streams that a consumer pays for,
    or that come free with something paid for and are not otherwise free.
  rules:
  - force: default
    applies_to: [consumer]
    excludes: [residential-lease, loan]

- number: "34"
  title: Digital content of satisfactory quality
  tags: [quality]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/34
  digest: >-
    Paid-for software, apps, games and downloads must be of satisfactory quality given their
    description, price and advertising, apart from flaws pointed out beforehand or evident in a
    trial. An "as is" term cannot exclude this.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The app or download is provided as is, with no promise of quality."
    - "The trader is not responsible for faulty digital content."
    exceptions:
    - "The digital content is free of charge."

- number: "35"
  title: Digital content fit for a particular purpose
  tags: [quality]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/35
  digest: >-
    Digital content must be reasonably fit for a purpose that the consumer told the trader about,
    unless the consumer did not or could not reasonably rely on the trader's judgment.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The software need not suit the purpose that the customer told the trader about."
    exceptions:
    - "The digital content is free of charge."

- number: "36"
  title: Digital content as described
  tags: [quality, subject]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/36
  digest: >-
    Digital content must match the trader's description. What was said about its main features,
    functionality and compatibility is binding, and changes only if the consumer expressly agrees.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The digital content need not match its description."
    - "Statements about the software's compatibility are not binding."
    exceptions:
    - "The digital content is free of charge."

- number: "37"
  title: Pre-contract information about digital content
  tags: [obligations, amendments and transfer]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/37
  digest: >-
    Other information that the trader had to give before selling digital content, such as the price
    and contract length, becomes a term and changes only by express agreement.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "Information given before the download was bought is not binding."

- number: "39"
  title: Continued access to online features
  tags: [delivery and performance]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/39
  digest: >-
    Where paid digital content depends on the trader's servers or other online facility, that must
    stay available for the time stated in the contract or, if none is stated, a reasonable time.
  rules:
  - force: default
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The trader may shut down the servers at any time after purchase."

- number: "40"
  title: Updates to digital content
  tags: [quality, amendments and transfer]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/40
  digest: >-
    Digital content must still be of satisfactory quality, fit for purpose and as described after an
    update. The trader may add or improve features so long as the description still holds.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "Updates may remove features that the customer paid for."

- number: "41"
  title: The trader's right to supply digital content
  tags: [property]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/41
  digest: >-
    The trader must have the right to supply the digital content that a consumer has paid for.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The trader does not promise that it has the right to supply the content."

- number: "42"
  title: A consumer's remedies for faulty digital content
  tags: [breach]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/42
  digest: >-
    For faulty digital content a consumer may demand repair or replacement, then a price reduction,
    as well as damages. A fault that shows within six months is presumed to have been there on
    supply.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The customer has no remedy if the digital content is faulty."
    exceptions:
    - "The digital content is free of charge."

- number: "43"
  title: Repair or replacement of digital content
  tags: [breach, quality]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/43
  digest: >-
    On request the trader must fix or replace faulty digital content in a reasonable time, without
    significant inconvenience and at its own cost, unless that is impossible.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The customer must pay to have faulty software fixed."
    - "The trader will not fix or replace a faulty download."
    exceptions:
    - "The digital content is free of charge."

- number: "44"
  title: Price reduction for digital content
  tags: [breach, price]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/44
  digest: >-
    If faulty digital content cannot be fixed, or is not fixed properly, the consumer may have up to
    the whole price back. The refund is due within 14 days, by the original payment method and with
    no fee.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "No refunds are given for faulty digital content."
    - "Faulty digital content is refunded only in store credit."
    limit:
      statement: "The refund for faulty digital content is paid within {}."
      at_most: 14
      unit: days

- number: "45"
  title: Refund where the trader had no right to supply
  tags: [breach, price]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/45
  digest: >-
    If the trader had no right to supply digital content, the consumer gets back all that they paid
    for the affected content, within 14 days and with no fee.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "No refund is given if the trader had no licence for the content."

- number: "46"
  title: Damage to a device or data
  tags: [breach]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/46
  digest: >-
    If digital content, even free content, damages a consumer's device or data through the trader's
    lack of care, the trader must repair the damage or pay compensation. A term excluding this is
    tested for fairness.
  rules:
  - force: standard
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The trader is not liable for damage that its software causes to the customer's device."

- number: "47"
  title: No exclusion of rights in digital content
  tags: [validity, breach, quality]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/47
  digest: >-
    A term does not bind a consumer so far as it excludes or limits liability for the quality,
    fitness or description of paid digital content, or for the right to supply it. Nor can the
    remedies be restricted or made onerous.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease, loan]
    breaches:
    - "The app or download is provided as is, with no warranty."
    - "The trader is not responsible for faulty digital content."
    - "No refunds are given for faulty digital content."
    exceptions:
    - "The digital content is free of charge."

- number: "49"
  title: Reasonable care and skill
  tags: [quality, obligations]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/49
  digest: >-
    A trader must perform a service for a consumer with reasonable care and skill.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The trader is not responsible for poor workmanship."
    - "The trader does not promise to use reasonable care and skill."
    - "The service is provided as is, with no warranty of any kind."

- number: "50"
  title: What the trader said is binding
  tags: [obligations, subject]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/50
  digest: >-
    Anything said or written by or for the trader about itself or the service is a term of the
    contract if the consumer takes it into account. It can be qualified on the same occasion, or
    changed by express agreement.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "What the trader's staff said about the service is not binding."
    - "The customer may not rely on the trader's brochure or quotation."

- number: "51"
  title: A reasonable price for a service
  tags: [price]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/51
  digest: >-
    If no price or way of fixing it was agreed for a service, the consumer pays a reasonable price
    and no more.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "If no price was agreed, the customer must pay whatever the trader asks."

- number: "52"
  title: A reasonable time for a service
  tags: [delivery and performance]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/52
  digest: >-
    If no time or way of fixing it was agreed, a service must be performed within a reasonable time.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The trader may take as long as it likes to do the work."

- number: "54"
  title: A consumer's remedies for poor service
  tags: [breach]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/54
  digest: >-
    For a service done badly or not as promised, the consumer may demand that it be redone or the
    price reduced; for unreasonable delay, a price reduction. Damages and other ordinary remedies
    remain available.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The customer has no remedy if the service is done badly."

- number: "55"
  title: Repeat performance
  tags: [breach, quality]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/55
  digest: >-
    The trader must redo substandard work in a reasonable time, without significant inconvenience
    and at its own cost for labour and materials, unless that is impossible.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The customer must pay to have defective work redone."

- number: "56"
  title: Price reduction for a service
  tags: [breach, price]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/56
  digest: >-
    If poor work cannot be redone, or is not redone properly, the consumer may have up to the whole
    price back. The refund is due within 14 days, by the original payment method and with no fee.
  rules:
  - force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "No refund is given for a service done badly."
    - "Poor service is refunded only in vouchers."
    limit:
      statement: "The refund for poor service is paid within {}."
      at_most: 14
      unit: days

- number: "57"
  title: No exclusion of rights in services
  tags: [validity, breach]
  source_url: https://www.legislation.gov.uk/ukpga/2015/15/section/57
  digest: >-
    A trader cannot exclude liability to a consumer for lack of care and skill, or for what it said
    about the service. Nor can it cap that liability below the price paid, or restrict or burden the
    remedies. A higher cap is still tested for fairness.
  rules:
  - pinpoint: "(1)"
    summary: >-
      A term excluding the trader's liability for negligent or careless performance of a service
      does not bind a consumer.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The trader is not liable even if it performs the service negligently."
    - "The trader is not responsible for poor workmanship."
  - pinpoint: "(2)"
    summary: >-
      A term excluding liability for what the trader said or wrote about the service does not bind a
      consumer.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "What the trader's staff said about the service is not binding."
  - pinpoint: "(3)"
    summary: >-
      A cap on liability for a service does not bind a consumer if it would stop them recovering the
      full price paid.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The trader's liability is limited to part of the price paid."
    limit:
      statement: "The trader's liability is limited to {}."
      at_least: 100
      unit: percent
      of: "The price of the service is {}."
  - pinpoint: "(4)"
    summary: >-
      A consumer's remedies for a poor service cannot be made subject to onerous conditions or
      penalties for complaining.
    force: mandatory
    applies_to: [consumer]
    excludes: [residential-lease]
    breaches:
    - "The customer loses all rights unless they complain on the day of the service."
    - "The customer is charged for making a complaint."
    - "A claim about the service is barred unless brought within a year or less."

code: Cal. Civ. Code
as_of: 2016-01-01
provisions:
- number: "827"
  title: Notice of rent increases
  tags: [price, amendments and transfer]
  as_of: 2025-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=827
  digest: >-
    On a month-to-month or shorter residential tenancy, a rent increase needs 30 days' written
    notice, or 90 days' if increases over 12 months come to more than 10 percent. Qualifying small
    commercial tenants have the same protection. Other terms may be changed on 30 days' notice,
    which a written agreement can cut to seven.
  rules:
  - pinpoint: "(b)(2)"
    summary: >-
      A residential landlord must give at least 30 days' written notice of a rent increase.
    force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The landlord may raise the rent without notice."
    limit:
      statement: "The landlord gives {} notice of a rent increase."
      at_least: 30
      unit: days
  - pinpoint: "(b)(3)"
    summary: >-
      A residential rent increase of more than 10 percent in a year needs 90 days' written notice.
    force: mandatory
    applies_to: [residential-lease]
    limit:
      statement: "The landlord gives {} notice of a rent increase above ten percent."
      at_least: 90
      unit: days

- number: "1942.8"
  title: Bulk internet charges
  tags: [price]
  as_of: 2026-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1942.8
  digest: >-
    From 2026 a residential tenant must be allowed to opt out of paying for third-party internet,
    cellular or satellite service bundled with the tenancy, and may deduct the cost from rent if
    refused.
  rules:
  - force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The tenant may not opt out of the building's internet service charge."

- number: "1947.3"
  title: How rent may be paid
  tags: [price]
  as_of: 2026-06-29
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1947.3
  digest: >-
    A landlord must accept rent and deposits in at least one form other than cash or electronic
    transfer, cannot charge for payment by check, and must accept rent from a third party who signs
    an acknowledgment. Cash may be demanded for up to three months after a bounced check. None of
    this can be waived.
  rules:
  - force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "Rent may be paid only online."
    - "Rent may be paid only in cash."
    - "The tenant is charged a fee for paying rent by check."
    exceptions:
    - "Cash is required only after a check has bounced."

- number: "1947.12"
  title: Statewide rent cap
  tags: [price]
  as_of: 2024-04-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1947.12
  digest: >-
    Rent on a home may rise in any 12 months by no more than 5 percent plus inflation, and never by
    more than 10 percent, in at most two steps. Exempt are housing under 15 years old, affordable
    housing, owner-occupied duplexes, and houses or condos with non-corporate owners who give the
    statutory notice. Waivers are void; the section expires in 2030.
  rules:
  - force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The landlord may raise the rent by any amount."
    - "The tenant waives the state limit on rent increases."
    exceptions:
    - "The property is exempt from the state rent cap."
    limit:
      statement: "The rent increases each year by {}."
      at_most: 10
      unit: percent

- number: "1950.5"
  title: Residential security deposits
  tags: [guarantees, price]
  as_of: 2026-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1950.5
  digest: >-
    All deposits and move-in fees together, whatever they are called, may not exceed one month's
    rent, or two months' where the landlord is an individual, or an LLC of individuals, with at most
    two properties and four units and the tenant is not a service member. The first month's rent, a
    screening fee and rent prepaid for six months or more do not count. No deposit may be
    non-refundable: the landlord may deduct only for unpaid rent, damage beyond ordinary wear and
    tear, and cleaning back to move-in condition, and must itemize and return the rest within 21
    days, or risk added damages of up to twice the deposit for bad faith.
  rules:
  - pinpoint: "(c)(1)"
    summary: >-
      A residential security deposit, counting pet, cleaning and last-month deposits, may not exceed
      one month's rent, unless the landlord is an individual, or an LLC of individuals, with at most
      two properties and four units.
    force: mandatory
    applies_to: [residential-lease]
    exceptions:
    - "The landlord is an individual who owns no more than two rental properties."
    - "The payment is rent prepaid for six months or more."
    limit:
      statement: "The security deposit is {}."
      at_most: 1
      unit: times
      of: "The monthly rent is {}."
      adds_up: "deposit|last month's rent|(?:move-in|cleaning|pet) fee"
  - pinpoint: "(c)(5)"
    summary: >-
      Even a small individual landlord may take no more than two months' rent as a security deposit.
    force: mandatory
    applies_to: [residential-lease]
    exceptions:
    - "The payment is rent prepaid for six months or more."
    limit:
      statement: "The security deposit is {}."
      at_most: 2
      unit: times
      of: "The monthly rent is {}."
      adds_up: "deposit|last month's rent|(?:move-in|cleaning|pet) fee"
  - pinpoint: "(e)"
    summary: >-
      A landlord may deduct from the deposit only what is reasonably needed for unpaid rent, tenant
      damage and cleaning, never for ordinary wear and tear or automatic professional cleaning.
    force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The landlord may deduct for ordinary wear and tear."
    - "A cleaning charge is deducted from the deposit regardless of the unit's condition."
    - "The tenant forfeits the whole deposit for any breach."
  - pinpoint: "(f)"
    summary: >-
      A departing tenant may ask for a move-out inspection in the last two weeks, and a chance to
      fix what it finds.
    force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The tenant waives the move-out inspection."
  - pinpoint: "(h)"
    summary: >-
      The landlord must return the security deposit, with an itemized statement of deductions,
      within 21 days after the tenant moves out.
    force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The landlord need not itemize deductions from the deposit."
    limit:
      statement: "The landlord returns the security deposit within {}."
      at_most: 21
      unit: days
  - pinpoint: "(n)"
    summary: >-
      A residential lease may not make any deposit or move-in fee non-refundable.
    force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The deposit is non-refundable."
    - "The tenant pays a non-refundable cleaning or pet fee."
    exceptions:
    - "The fee is an application screening fee."

- number: "1950.7"
  title: Commercial security deposits
  tags: [guarantees, price]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1950.7
  digest: >-
    A commercial landlord may apply a security deposit only to unpaid rent, tenant damage and
    cleaning, and must return the balance within 30 days of getting the premises back. There is no
    cap on the amount, and courts let commercial tenants waive the section.
  rules:
  - force: default
    applies_to: [lease]
    excludes: [residential-lease, consumer, finance-lease]
    breaches:
    - "The tenant waives Civil Code section 1950.7."
    - "The landlord may apply the security deposit to future rent."
    limit:
      statement: "The landlord returns the security deposit within {}."
      at_most: 30
      unit: days

- number: "1951.2"
  title: A landlord's damages and mitigation
  tags: [breach, termination]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1951.2
  digest: >-
    When a lease of real property ends for the tenant's breach or abandonment, the landlord recovers
    rent already due and later rent less the loss that the tenant proves reletting could have
    avoided. Rent for the time after judgment is discounted, and is recoverable only if the lease
    says so or the landlord has reasonably relet.
  rules:
  - force: standard
    applies_to: [lease]
    excludes: [finance-lease]
    breaches:
    - "The tenant owes all remaining rent even if the premises are re-rented."
    - "All remaining rent is due at once with no credit for reletting."

- number: "1951.4"
  title: Keeping a lease alive after abandonment
  tags: [breach, termination]
  as_of: 2026-06-29
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1951.4
  digest: >-
    If the lease provides for it, a landlord may leave the lease in force after the tenant defaults
    and abandons, and collect rent as it falls due. The remedy exists only while the tenant keeps
    the right to possession and may sublet or assign on reasonable terms.
  rules:
  - force: default
    applies_to: [lease]
    excludes: [finance-lease]

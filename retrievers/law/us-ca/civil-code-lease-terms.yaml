code: Cal. Civ. Code
as_of: 2016-01-01
provisions:
- number: "54.1"
  title: Service dogs and disability access in housing
  tags: [obligations, parties]
  as_of: 2017-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=54.1
  digest: >-
    A landlord must allow a disabled tenant's guide, signal or service dog despite a no-pets rule,
    make reasonable accommodations, and permit needed modifications at the tenant's cost without
    extra security. It may regulate the dog reasonably and charge for damage.
  rules:
  - force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "Service dogs are not allowed on the premises."
    - "The tenant may not make modifications needed for a disability."

- number: "789.3"
  title: Lockouts and utility shutoffs
  tags: [termination, breach]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=789.3
  digest: >-
    A landlord may not force a residential tenant out by cutting utilities, changing the locks,
    taking off doors or windows, or removing belongings. The tenant recovers actual damages, up to
    $100 a day and attorney's fees.
  rules:
  - force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The landlord may change the locks if rent is unpaid."
    - "The landlord may shut off utilities if the tenant defaults."
    - "The landlord may remove the tenant's belongings without a court order."
    exceptions:
    - "The landlord acts only after the tenant has moved out."

- number: "1932"
  title: A tenant's right to end the lease
  tags: [termination]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1932
  digest: >-
    A tenant or hirer may terminate early if the lessor, after a request, fails to give quiet
    possession or make repairs that it owes, or if most of the property is destroyed through no
    fault of the tenant. Commercial leases often waive this.
  rules:
  - force: default
    applies_to: [lease]
    breaches:
    - "The tenant may not terminate the lease if the premises are destroyed."
    - "The tenant waives Civil Code section 1932."

- number: "1940.3"
  title: Immigration status of tenants
  tags: [parties, confidentiality]
  as_of: 2018-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1940.3
  digest: >-
    A residential landlord may not ask about, or require any statement of, a tenant's immigration or
    citizenship status, or disclose it to harass or evict. It may verify identity and finances, and
    meet federal duties.
  rules:
  - force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The tenant must prove citizenship or immigration status."

- number: "1940.4"
  title: Political signs
  tags: [obligations]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1940.4
  digest: >-
    A tenant may display election and ballot signs of up to six square feet in a window or on a
    door, or in the yard of a house. The landlord may set reasonable dates, allowing at least 90
    days before the vote and 15 after.
  rules:
  - force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The tenant may not display any political signs."

- number: "1941"
  title: The landlord's duty to repair
  tags: [quality, obligations]
  as_of: 2026-06-29
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1941
  digest: >-
    A residential landlord must make the home fit to live in and repair whatever later makes it
    uninhabitable, except damage from the tenant's own carelessness. Although the section speaks of
    contrary agreement, section 1942.1 voids a tenant's waiver.
  rules:
  - force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The landlord has no duty to repair the premises."
    - "The tenant waives the warranty of habitability."
    - "The tenant must make all repairs, including to plumbing and heating."
    exceptions:
    - "The tenant does the repairs in exchange for reduced rent."
    - "The tenant pays only for damage that the tenant caused."

- number: "1941.1"
  title: What a habitable home must have
  tags: [quality]
  as_of: 2026-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1941.1
  digest: >-
    A home is uninhabitable if it substantially lacks weatherproofing, working plumbing, hot and
    cold water, heat, safe wiring, clean pest-free grounds, trash bins, or sound floors and stairs.
    Leases made or renewed from 2026 must also include a working stove and refrigerator, though a
    tenant may choose to bring their own refrigerator on set terms.
  rules:
  - force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The landlord need not keep the heating and hot water working."
    - "The landlord is not responsible for pest infestations."
    - "The landlord does not provide a working stove or refrigerator."
    exceptions:
    - "The tenant asked to bring their own refrigerator."
    - "The tenant is responsible only for conditions that the tenant caused."

- number: "1942"
  title: Repair and deduct
  tags: [quality, breach]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1942
  digest: >-
    If the landlord does not fix an uninhabitable condition within a reasonable time after notice,
    presumed to be 30 days, the tenant may move out or pay for the repair and deduct it from rent.
    The deduction is limited to one month's rent, twice in 12 months, and is unavailable for damage
    that the tenant caused.
  rules:
  - force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The tenant waives the right to repair and deduct."
    - "The tenant may never deduct repair costs from the rent."
    exceptions:
    - "The tenant may deduct repair costs where the law allows it."

- number: "1942.1"
  title: No waiver of habitability
  tags: [quality, validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1942.1
  digest: >-
    A residential tenant's waiver of the landlord's duty to keep the home habitable, or of the
    repair-and-deduct remedy, is void. The tenant may agree to take on repairs or upkeep as part of
    the rent, and habitability disputes may be arbitrated by written agreement.
  rules:
  - force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The tenant waives the warranty of habitability."
    - "The tenant waives the right to repair and deduct."
    - "The landlord has no duty to repair the premises."
    exceptions:
    - "The tenant does the repairs in exchange for reduced rent."

- number: "1942.5"
  title: Retaliation against tenants
  tags: [termination, breach]
  as_of: 2018-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1942.5
  digest: >-
    A landlord may not evict, raise rent or cut services because a tenant complained about
    conditions, within 180 days of the complaint, or at any time because the tenant joined a
    tenants' association or used legal rights. Waivers are void.
  rules:
  - force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The landlord may end the tenancy if the tenant complains to a government agency."
    - "The tenant may not join a tenants' association."
    - "The tenant waives protection against retaliation."

- number: "1942.7"
  title: Declawing and debarking pets
  tags: [obligations]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1942.7
  digest: >-
    A landlord that allows animals may not require them to be declawed or devocalized.
  rules:
  - force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The tenant's cat must be declawed."
    - "The tenant's dog must be devocalized."

- number: "1945.5"
  title: Automatic renewal of a residential lease
  tags: [termination, validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1945.5
  digest: >-
    A clause that automatically renews a printed residential lease can be voided by the party who
    did not draft it, unless it is in bold type of at least eight points and a bold reminder stands
    just above the signature. This cannot be waived.
  rules:
  - force: standard
    applies_to: [residential-lease]
    hallmarks:
    - 'renew|exten|roll|continue|another (?:\w+ )?(?:year|term|months)'
    breaches:
    - "The lease automatically renews for another full term."
    exceptions:
    - "A bold notice of the renewal appears above the tenant's signature."

- number: "1946"
  title: Ending a periodic tenancy
  tags: [termination]
  as_of: 2025-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1946
  digest: >-
    Either side may end a month-to-month tenancy on 30 days' written notice, which the lease may cut
    to no less than seven; section 1946.1 sets longer periods for homes. A landlord may not charge a
    fee for serving the notice.
  rules:
  - force: mandatory
    applies_to: [lease]
    excludes: [finance-lease]
    breaches:
    - "The tenant must pay a fee for each termination notice that the landlord serves."
    limit:
      statement: "A month-to-month tenancy may be ended on {} notice."
      at_least: 7
      unit: days

- number: "1946.1"
  title: Notice to end a residential tenancy
  tags: [termination]
  as_of: 2025-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1946.1
  digest: >-
    To end a month-to-month residential tenancy the landlord must give 60 days' written notice, or
    30 if the tenant has lived there under a year or the home is being sold to an owner-occupier.
    The tenant need give only one rental period's notice. Qualifying small commercial tenants are
    covered too.
  rules:
  - pinpoint: "(b)"
    summary: >-
      A landlord must give 60 days' notice to end the month-to-month tenancy of someone who has
      lived in the home for a year or more.
    force: mandatory
    applies_to: [residential-lease]
    exceptions:
    - "The home is being sold to a buyer who will live in it."
    limit:
      statement: "The landlord may end a tenancy that has lasted over a year on {} notice."
      at_least: 60
      unit: days
  - pinpoint: "(c)"
    summary: >-
      A landlord must give at least 30 days' written notice to end even a month-to-month tenancy of
      under a year.
    force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The landlord may end the tenancy at any time without notice."
    exceptions:
    - "The notice is for the tenant's breach or unpaid rent."
    limit:
      statement: "The landlord may end the month-to-month tenancy on {} notice."
      at_least: 30
      unit: days

- number: "1946.2"
  title: Just cause for eviction
  tags: [termination]
  as_of: 2026-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1946.2
  digest: >-
    After a tenant has lived in a home for 12 months, the landlord needs a stated just cause to end
    the tenancy: a tenant fault, or a no-fault ground such as owner move-in or substantial remodel,
    which costs one month's rent in relocation help. Housing under 15 years old, some owner-occupied
    homes, and houses or condos with non-corporate owners who give the statutory notice are exempt.
    Covered tenants must be told of these rights, waivers are void, and the section expires in 2030.
  rules:
  - pinpoint: "(a)"
    summary: >-
      Once a tenant has been in a covered home for 12 months, the landlord may end the tenancy only
      for a just cause stated in the notice.
    force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The landlord may evict without cause however long the tenant has lived there."
    - "The tenant waives just cause eviction protections."
    exceptions:
    - "The property is exempt from the just cause requirements."
  - pinpoint: "(d)"
    summary: >-
      A landlord ending a covered tenancy for a no-fault reason must pay one month's rent as
      relocation assistance, or waive the last month's rent.
    force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The tenant waives relocation assistance."
    exceptions:
    - "The property is exempt from the just cause requirements."

- number: "1946.7"
  title: Early termination by victims of abuse or violent crime
  tags: [termination]
  as_of: 2026-06-29
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1946.7
  digest: >-
    A tenant may end the lease early, by written notice with supporting documents, if they or a
    household or close family member suffered domestic violence, sexual assault, stalking,
    trafficking, elder abuse or violent crime. They owe at most 14 more days' rent, with no penalty
    or loss of the deposit.
  rules:
  - force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "A victim of domestic violence may not end the lease early."
    - "A victim of domestic violence must pay an early termination fee."
    limit:
      statement: "A victim of abuse who ends the lease owes rent for {} after notice."
      at_most: 14
      unit: days

- number: "1946.8"
  title: Calling the police or emergency services
  tags: [validity, obligations]
  as_of: 2026-06-29
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1946.8
  digest: >-
    A lease term that limits or penalizes calls for police or emergency help by or for a victim or a
    person in an emergency is void.
  rules:
  - force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The tenant is fined for calling the police."
    - "The landlord may evict the tenant for calling emergency services."

- number: "1953"
  title: Rights that a residential tenant cannot waive
  tags: [validity, litigation, breach]
  as_of: 2025-11-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1953
  digest: >-
    A residential lease cannot waive or alter the tenant's deposit and entry protections, right to
    sue the landlord in future, right to legally required notices or hearings, procedural rights in
    litigation, or the landlord's duty of care. Waivers of other statutory rights are void unless
    the lease was presented before move-in.
  rules:
  - pinpoint: "(a)(1)"
    summary: >-
      A tenant's waiver of the legal rules on security deposits or on landlord entry is void.
    force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The tenant waives legal rights regarding the security deposit."
    - "The landlord may enter at any time without notice."
    exceptions:
    - "Entry without notice is only for emergencies."
  - pinpoint: "(a)(2)"
    summary: >-
      A tenant cannot give up in advance the right to sue the landlord.
    force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The tenant agrees not to sue the landlord."
    - "The tenant releases the landlord from all future claims."
  - pinpoint: "(a)(3)"
    summary: >-
      A tenant cannot waive a notice or hearing that the law requires, such as a notice to quit
      before eviction.
    force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The tenant waives notice before eviction."
    - "The landlord may evict the tenant without a court hearing."
  - pinpoint: "(a)(4)"
    summary: >-
      A tenant cannot waive procedural rights in litigation about the tenancy, such as jury trial or
      appeal.
    force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The tenant waives the right to a jury trial."
    - "The tenant waives the right to appeal."
    - "The tenant may not raise defenses in an eviction case."
  - pinpoint: "(a)(5)"
    summary: >-
      A lease cannot excuse the landlord from its legal duty of care to prevent injury or damage to
      belongings.
    force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The landlord is not liable for injury caused by its own negligence."
    - "The landlord is not liable for damage to the tenant's property from any cause."
    exceptions:
    - "The landlord remains liable for its own negligence."

- number: "1954"
  title: The landlord's right of entry
  tags: [obligations]
  as_of: 2019-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1954
  digest: >-
    A landlord may enter a home only for an emergency, repairs or services, showings, certain
    inspections, after abandonment or under a court order. Entry must be in normal business hours on
    reasonable written notice, presumed to be 24 hours, unless there is an emergency, the tenant
    consents at the time or the unit is abandoned.
  rules:
  - pinpoint: "(a)"
    summary: >-
      A landlord may enter a tenant's home only for listed purposes, such as repairs, showings and
      emergencies, and in normal business hours.
    force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The landlord may enter for any reason."
    - "The landlord may enter at any hour of the day or night."
    exceptions:
    - "Such entry is only for emergencies."
  - pinpoint: "(d)"
    summary: >-
      Except in an emergency, the landlord must give reasonable written notice before entering,
      presumed to be 24 hours.
    force: mandatory
    applies_to: [residential-lease]
    breaches:
    - "The landlord may enter at any time without notice."
    - "The landlord may enter to inspect or show the unit without notice."
    exceptions:
    - "Entry without notice is only for emergencies."
    - "Entry without notice is only after the tenant has abandoned the unit."
    limit:
      statement: "The landlord gives {} notice before entering."
      at_least: 24
      unit: hours

- number: "1995.260"
  title: Consent to assign or sublet commercial premises
  tags: [amendments and transfer]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1995.260
  digest: >-
    Where a commercial lease requires the landlord's consent to an assignment or sublease and sets
    no standard, consent may not be unreasonably withheld. The tenant must prove that a refusal was
    unreasonable.
  rules:
  - force: default
    applies_to: [lease]
    excludes: [residential-lease, consumer, finance-lease]
    breaches:
    - "The landlord may refuse consent to an assignment in its sole discretion."

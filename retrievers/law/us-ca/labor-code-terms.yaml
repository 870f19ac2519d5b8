code: Cal. Lab. Code
as_of: 2026-04-07
provisions:
- number: "232"
  title: Pay secrecy
  tags: [confidentiality]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=232
  digest: >-
    An employer cannot make employees keep their own salary or wages confidential, have them sign
    away the right to disclose it, or discipline them for doing so.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee may not disclose their own pay."
    - "The employee's salary is confidential and may not be discussed with coworkers."

- number: "232.5"
  title: Talking about working conditions
  tags: [confidentiality]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=232.5
  digest: >-
    An employer cannot bar employees, by a confidentiality term or otherwise, from talking about
    working conditions, or punish them for it. Trade secrets and proprietary or privileged
    information may still be protected.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee may not discuss working conditions with others."
    - "The employee may not tell others how the company treats its staff."

- number: "432.2"
  title: Lie detector tests
  tags: [obligations]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=432.2
  digest: >-
    A private employer cannot require a polygraph or similar test as a condition of getting or
    keeping a job.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee must take a lie detector test."

- number: "432.5"
  title: Requiring terms known to be unlawful
  tags: [validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=432.5
  digest: >-
    An employer may not make an employee or applicant agree in writing to a term that it knows the
    law forbids.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee must accept a term that the employer knows is illegal."

- number: "432.6"
  title: Waiver of employment claims and forums
  tags: [litigation, validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=432.6
  digest: >-
    A job or job benefit cannot be conditioned on giving up a right, forum or procedure for
    discrimination, harassment or Labor Code claims, including the right to complain to an agency.
    Arbitration agreements enforceable under the Federal Arbitration Act are untouched, as are
    settlements of existing disputes and negotiated severance agreements.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee may not file a complaint with a government agency."
    - "The employee waives all future discrimination and harassment claims."
    exceptions:
    - "The waiver is part of a negotiated severance or settlement agreement."

- number: "925"
  title: Out-of-state forum and governing law
  tags: [litigation, validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=925
  digest: >-
    An employee who mainly lives and works in California cannot be required, as a condition of the
    job, to litigate or arbitrate California claims elsewhere or to lose the protection of
    California law. The employee may void the clause and recover attorney's fees. The section does
    not apply where the employee's own lawyer negotiated the forum or choice of law.
  rules:
  - pinpoint: "(a)(1)"
    summary: >-
      A California employee may void a venue or arbitration clause that sends employment disputes to
      another state, unless their own lawyer negotiated it.
    force: mandatory
    applies_to: [employment]
    breaches:
    - "Disputes must be heard in a state other than California."
    exceptions:
    - "The employee was represented by their own lawyer in negotiating this clause."
  - pinpoint: "(a)(2)"
    summary: >-
      A California employee may void a governing-law clause that picks another state's law, unless
      their own lawyer negotiated it.
    force: mandatory
    applies_to: [employment]
    breaches:
    - "The agreement is governed by the law of a state other than California."
    exceptions:
    - "The employee was represented by their own lawyer in negotiating this clause."

- number: "926"
  title: Remedies for stay-or-pay terms
  tags: [validity, breach]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=926
  digest: >-
    A repayment or quit-fee term that breaks Business and Professions Code section 16608 is void if
    agreed on or after January 1, 2026. Each worker may recover actual damages or $5,000, whichever
    is more, with an injunction and attorney's fees.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee must repay training costs on leaving."
    - "The employee must pay the employer a fee for quitting."
    exceptions:
    - "The repayment is prorated tuition for a degree under a separate agreement."

- number: "980"
  title: Personal social media
  tags: [confidentiality, obligations]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=980
  digest: >-
    An employer may not ask for passwords to an employee's personal social media or email, or to be
    shown the accounts. It may ask for content relevant to a misconduct investigation, and for
    access to devices that it issued.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee must give the employer passwords to personal social media accounts."
    - "The employee must show the employer their personal social media accounts."

- number: "1101"
  title: Political activity
  tags: [obligations]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=1101
  digest: >-
    An employer may not stop employees from taking part in politics or running for office, nor
    direct their political activities or affiliations.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee may not take part in politics outside work."
    - "The employee may not run for public office."
    - "The employee must support the employer's chosen candidates."

- number: "1102.5"
  title: Whistleblowing
  tags: [confidentiality, obligations]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=1102.5
  digest: >-
    No confidentiality term or policy may stop an employee from reporting suspected violations of
    law to a government agency, the police or a superior, or from testifying to a public body.
    Retaliation for doing so, or for refusing to break the law, is forbidden.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee may not report violations to a government agency."
    - "The employee needs the company's permission before speaking to regulators."

- number: "1197.5"
  title: Equal pay and discussing wages
  tags: [price, confidentiality]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=1197.5
  digest: >-
    Substantially similar work must be paid alike regardless of sex, race or ethnicity, unless
    seniority, merit, output or another genuine job-related factor explains the whole gap; prior
    salary never does. Employees may not be barred from discussing or asking about their own or
    coworkers' pay.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee may not discuss pay with coworkers."
    - "Employees of one sex are paid less for the same work."

- number: "2775"
  title: Employee or independent contractor (ABC test)
  tags: [parties]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=2775
  digest: >-
    A paid worker is an employee, whatever the contract calls them, unless the hirer shows that they
    are free of its control, work outside its usual business, and run an independent trade of that
    kind. Many occupations and business-to-business arrangements are exempted by other sections and
    judged by the older Borello test.
  rules:
  - force: standard
    applies_to: [employment, services]
    excludes: [consumer]
    hallmarks:
    - 'contractor|consultant|freelanc|driver|worker|self-employed|1099 & hours|schedule|timetable|uniform\b|supervis|direct|control|exclusiv|other (?:client|compan|business|work|person|customer)|only for|solely|full.time|shifts?|instruct|anyone else'
    breaches:
    - "The company controls how and when the independent contractor works."
    - "The independent contractor may not work for any other client."

- number: "2855"
  title: Seven-year limit on personal service
  tags: [termination, validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=2855
  digest: >-
    A contract for personal services cannot be enforced against the employee for more than seven
    years from the start of service. Recording artists must give notice first.
  rules:
  - force: mandatory
    applies_to: [employment]
    limit:
      statement: "The employee is bound to serve for a term of {}."
      at_most: 7
      unit: years

- number: "2860"
  title: What belongs to the employer
  tags: [property]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=2860
  digest: >-
    Whatever an employee obtains through the job, other than pay, is the employer's property,
    including work product, records and customer information.
  rules:
  - force: default
    applies_to: [employment]
    breaches:
    - "The employee owns the work product created in the job."

- number: "2870"
  title: Employee inventions
  tags: [property, validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=2870
  digest: >-
    An invention assignment cannot reach what an employee develops wholly on their own time without
    the employer's equipment, facilities or trade secrets. Inventions that relate to the employer's
    business or its actual or expected research, or that result from the employee's work, may still
    be claimed.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee assigns even inventions made on personal time that are unrelated to the employer's business."
    - "The employer owns all inventions, even those made on the employee's own time and equipment."
    exceptions:
    - "The assignment excludes inventions covered by Labor Code section 2870."
    - "The assignment covers only inventions related to the employer's business."

- number: "2871"
  title: Disclosure of inventions
  tags: [property, confidentiality]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=2871
  digest: >-
    An employer cannot make a job depend on an invention assignment that section 2870 voids. It may
    require confidential disclosure of all inventions made during employment, and a process for
    reviewing them.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee must assign unrelated personal inventions as a condition of employment."

- number: "2872"
  title: Notice of excluded inventions
  tags: [property, obligations]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=2872
  digest: >-
    An employer whose contract assigns inventions must tell the employee in writing, when it is
    signed, that inventions protected by section 2870 are not covered.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee waives written notice of which inventions are excluded from the assignment."

- number: "2922"
  title: At-will employment
  tags: [termination]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=2922
  digest: >-
    Employment with no fixed term is at will: either side may end it on notice, with or without
    cause. A fixed term means more than one month.
  rules:
  - force: default
    applies_to: [employment]
    breaches:
    - "The employee may be dismissed only for cause."

- number: "3751"
  title: Cost of workers' compensation
  tags: [price]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=3751
  digest: >-
    An employer may not charge employees, or dock their pay, for any of the cost of workers'
    compensation.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee must pay part of the workers' compensation premium."

- number: "5000"
  title: No waiver of workers' compensation
  tags: [validity, breach]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=5000
  digest: >-
    No contract or rule can free an employer from paying workers' compensation for job injuries. An
    existing claim may be settled under the statutory procedure.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee waives workers' compensation benefits."
    - "The employer owes nothing for injuries suffered on the job."

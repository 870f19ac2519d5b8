code: Cal. Lab. Code
as_of: 2026-04-07
provisions:
- number: "201"
  title: Final pay on dismissal
  tags: [price, termination]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=201
  digest: >-
    An employee who is fired or laid off must be paid all earned wages on the spot. The final
    paycheck cannot wait for the next payday or for company property to come back.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "A dismissed employee receives final pay on the next regular payday."
    - "Final pay is withheld until company property is returned."
    - "The dismissed employee must wait several days for final pay."

- number: "202"
  title: Final pay on resignation
  tags: [price, termination]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=202
  digest: >-
    An employee with no written fixed-term contract who resigns must get the final paycheck within
    72 hours, or on the last day if they gave 72 hours' notice.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "An employee who resigns receives final pay on the next regular payday."
    limit:
      statement: "An employee who resigns is paid final wages within {}."
      at_most: 72
      unit: hours

- number: "203"
  title: Waiting-time penalty
  tags: [price, breach]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=203
  digest: >-
    When an employer willfully pays final wages late, the wages keep running as a penalty at the
    same daily rate for up to 30 days.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee waives penalties for late payment of final wages."

- number: "204"
  title: How often wages are paid
  tags: [price, delivery and performance]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=204
  digest: >-
    Wages must be paid at least twice a month on paydays fixed in advance; weekly, biweekly and
    semimonthly payrolls comply if paid within seven days after the period closes. Exempt executive,
    administrative and professional staff may be paid monthly, by the 26th, for the whole month.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The hourly employee is paid once a month."
    - "The employee's base pay is paid quarterly."
    - "The company may defer the employee's salary until it has funds."

- number: "206.5"
  title: Release as the price of wages
  tags: [price, validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=206.5
  digest: >-
    An employer cannot demand a release of wage claims before paying the wages that are due. Such a
    release is void, and demanding it is a misdemeanor.
  rules:
  - force: mandatory
    applies_to: [employment]
    hallmarks:
    - 'releas|waiv|abandon|relinquish|renounc|giv\w+ up|no (?:further |other )?claims|\bsign|\bexecute[sd]?\b'
    breaches:
    - "The employee must sign a release to receive wages already earned."
    - "The final paycheck is paid only after the employee signs a release."

- number: "219"
  title: No contracting out of wage payment rules
  tags: [price, validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=219
  digest: >-
    The rules on when and how wages are paid cannot be set aside by any private agreement. Paying
    sooner, more often or more is allowed.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee waives the legal deadlines for payment of wages."

- number: "221"
  title: Taking back wages
  tags: [price]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=221
  digest: >-
    An employer may not recover any part of wages that it has already paid. Courts apply this to
    clawbacks of earned pay and to docking pay for shortages, breakage and other business losses; a
    true advance on unearned commission may be charged back.
  rules:
  - force: mandatory
    applies_to: [employment]
    hallmarks:
    - 'deduct|repa[yi]|pays? back|return|refund|reimburs|withh[eo]ld|recover|recoup|claw|charge|\bback\b|dock|set.?off|offset|forfeit|taken? (?:\w+ ){0,4}(?:out|from)|comes? (?:out|off)|reduc|subtract|net of the cost|shortage|breakage|(?:made (?:up|good)|paid|covered|met) (?:out of|from) (?:\S+ ){1,3}(?:pay|wages|check|tips)'
    - '\btill\b|drawer|register|\btabs?\b|walk.?outs?|dine.and.dash|without (?:paying|settling)|damage|\bdents?\b|broken|dropped & (?:next|each|weekly) (?:pay|check|stub|envelope)|(?:is|are) on you|(?:covered|borne|absorbed) by the (?:employee|server|cashier|driver)'
    breaches:
    - "The employee must pay back wages already earned."
    - "The employer may deduct cash shortages from the employee's pay."
    - "The employer may deduct the cost of damaged equipment from wages."
    exceptions:
    - "The sum recovered is an advance that was not yet earned."

- number: "222.5"
  title: Cost of medical examinations
  tags: [price]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=222.5
  digest: >-
    Applicants and employees cannot be charged, or have pay docked, for a pre-employment physical or
    for a medical examination that the law requires.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee must pay for the pre-employment medical examination."

- number: "224"
  title: Permitted payroll deductions
  tags: [price]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=224
  digest: >-
    An employer may withhold from wages what the law requires, and what the employee authorizes in
    writing for insurance premiums, benefits or similar items that are not a rebate on the agreed
    wage.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employer may deduct any sum from wages without the employee's authorization."
    - "The employer may deduct fines from the employee's wages."

- number: "226.7"
  title: Working through breaks
  tags: [obligations, price]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=226.7
  digest: >-
    An employee cannot be required to work during a legally required meal, rest or heat-recovery
    break. Each workday that one is missed earns an extra hour's pay, and rest breaks count as paid
    time. Exempt employees are outside the rule.
  rules:
  - force: mandatory
    applies_to: [employment]
    hallmarks:
    - 'break|breather|rest|meal|lunch|recovery|(?:punch|clock)\w* (?:out|off)|off the clock & !unpaid (?:[\w-]+ ){0,2}(?:meal|lunch)'
    breaches:
    - "The employee must keep working during rest breaks."
    - "The employee's short rest breaks are unpaid."
    - "The employee receives no extra pay for a missed break."
    exceptions:
    - "The employee is an exempt salaried employee."

- number: "227.3"
  title: Payout of accrued vacation
  tags: [price, termination]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=227.3
  digest: >-
    Vested vacation or paid time off is wages: whatever is unused when the job ends must be paid out
    at the final rate, and no contract or policy may forfeit it. Courts also strike
    use-it-or-lose-it policies but allow a cap on further accrual. A collective bargaining agreement
    may provide otherwise.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "Unused vacation is forfeited when employment ends."
    - "Unused vacation is lost at the end of each year."
    - "Accrued paid time off is not paid out on termination."
    exceptions:
    - "A collective bargaining agreement governs the vacation pay."

- number: "246"
  title: Paid sick leave
  tags: [obligations]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=246
  digest: >-
    An employee who works 30 days in a year in California earns at least one hour of paid sick leave
    for every 30 worked, usable from the 90th day. Use may be capped at 40 hours or five days a
    year, and the balance carries over unless the full amount is granted up front. Unused sick leave
    need not be cashed out.
  rules:
  - pinpoint: "(b)"
    summary: >-
      Employees, part-time and temporary ones included, must earn paid sick leave and may use it
      from their 90th day.
    force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee gets no paid sick leave."
    limit:
      statement: "The employee may first use sick leave after {} of employment."
      at_most: 90
      unit: days
  - pinpoint: "(d)"
    summary: >-
      An employee must be allowed at least five days or 40 hours of paid sick leave each year.
    force: mandatory
    applies_to: [employment]
    exceptions:
    - "The sick leave is counted in hours."
    limit:
      statement: "The employee may take {} of paid sick leave a year."
      at_least: 5
      unit: days
  - pinpoint: "(d) (hours)"
    summary: >-
      Where paid sick leave is counted in hours, an employee must be allowed at least 40 a year.
    force: mandatory
    applies_to: [employment]
    limit:
      statement: "The employee may take {} of paid sick leave a year."
      at_least: 40
      unit: hours

- number: "351"
  title: Tips
  tags: [price, property]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=351
  digest: >-
    Tips belong wholly to the employees they were left for. The employer and its managers may not
    take a share, count tips toward wages, or subtract card processing fees.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employer keeps part of the employee's tips."
    - "Tips count toward the employee's wages."
    - "Card processing fees are deducted from tips."

- number: "402"
  title: Cash bonds from employees
  tags: [guarantees, price]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=402
  digest: >-
    An employer may take a cash bond or security deposit from an employee only to cover property of
    equal value entrusted to them, or goods regularly advanced to them for sale or delivery.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee must pay a cash deposit to get the job."
    exceptions:
    - "The deposit covers property entrusted to the employee."

- number: "450"
  title: Forced purchases
  tags: [price, obligations]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=450
  digest: >-
    Employees and applicants cannot be forced to buy anything from the employer or anyone else, or
    charged for applying.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee must buy the employer's products."
    - "The applicant must pay an application fee."

- number: "510"
  title: Overtime
  tags: [price, obligations]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=510
  digest: >-
    A non-exempt employee earns time and a half beyond 8 hours in a day or 40 in a week, and for the
    first 8 hours of a seventh straight day. Double time is due beyond 12 hours in a day and beyond
    8 on the seventh day. Properly adopted alternative workweeks are excepted.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "Overtime hours are paid at the regular hourly rate."
    - "The hourly employee receives no overtime pay."
    - "Overtime is paid only for hours over 40 in a week."
    - "The hourly rate stays the same however many hours the employee works."
    exceptions:
    - "The employee is an exempt salaried employee."
    - "An alternative workweek schedule was adopted by employee vote."

- number: "512"
  title: Meal periods
  tags: [obligations]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=512
  digest: >-
    A shift of more than five hours needs a 30-minute meal break, and one of more than ten hours a
    second. The first may be waived by mutual consent only on a day of six hours or less, and the
    second only on a day of twelve or less when the first was taken. Some industries have their own
    rules.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee waives all meal breaks."
    - "The employee must work a full shift without a meal break."
    exceptions:
    - "The waiver applies only to shifts of six hours or less."
    - "Only the second meal break is waived."

- number: "515"
  title: Exempt status and fixed salaries
  tags: [price]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=515
  digest: >-
    Exempt executive, administrative and professional employees must spend most of their time on
    exempt duties and earn at least twice the state minimum wage for full-time work. A non-exempt
    employee's salary pays for regular hours only, whatever the contract says.
  rules:
  - pinpoint: "(a)"
    summary: >-
      To be exempt from overtime, an employee must do mainly exempt work and earn a salary of twice
      the minimum wage, $70,304 a year in 2026.
    force: mandatory
    applies_to: [employment]
    exceptions:
    - "The employee is an outside salesperson."
    limit:
      statement: "The employee is exempt from overtime and earns an annual salary of {}."
      at_least: 70304
      unit: USD
  - pinpoint: "(d)"
    summary: >-
      A fixed salary paid to a non-exempt employee cannot be agreed to cover overtime hours.
    force: mandatory
    applies_to: [employment]
    breaches:
    - "The non-exempt employee's salary covers all overtime hours."

- number: "552"
  title: One day's rest in seven
  tags: [obligations]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=552
  digest: >-
    An employer may not make staff work all seven days of a week. Sections 554 and 556 except
    emergencies, short part-time hours, and schedules that give equivalent rest days within the
    month.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee must work seven days a week."

- number: "1182.12"
  title: The state minimum wage
  tags: [price]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=1182.12
  digest: >-
    The statewide minimum wage reached $15 an hour for all employers in 2023 and rises with
    inflation each January, by at most 3.5 percent. The state's published rate for 2026 is $16.90.
  rules:
  - force: mandatory
    applies_to: [employment]
    limit:
      statement: "The employee's hourly wage is {}."
      at_least: 16.9
      unit: USD

- number: "1194"
  title: Minimum wage and overtime cannot be waived
  tags: [price, validity, litigation]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=1194
  digest: >-
    An employee paid less than the minimum wage or legal overtime may sue for the shortfall, with
    interest, attorney's fees and costs, even after agreeing to work for less.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee waives the right to overtime pay."
    - "The employee agrees to work for less than the minimum wage."
    exceptions:
    - "The employee is an exempt salaried employee."

- number: "1197"
  title: Paying below the minimum wage
  tags: [price]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=1197
  digest: >-
    It is unlawful to pay less than the applicable state or local minimum wage for time worked. Many
    cities set a higher rate than the state.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee is not paid for required training time."
    - "The employee works a trial period without pay."
    - "The employee is paid less than the minimum wage."

- number: "2751"
  title: Commission agreements
  tags: [price]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=2751
  digest: >-
    Where an employee is paid commission, the contract must be written and explain how commission is
    calculated and paid, and the employee must get a signed copy. Short-term and most discretionary
    bonuses are not commissions.
  rules:
  - force: mandatory
    applies_to: [employment]
    hallmarks:
    - 'commission|(?:cut|share|percent(?:age)?)\b.{0,30}\b(?:of|on) (?:\w+ ){0,2}(?:sale|deal|booking)s?\b'
    breaches:
    - "The commission terms are agreed orally and not written down."
    - "Commissions are calculated however the company decides, with no set method."

- number: "2802"
  title: Reimbursement of work expenses
  tags: [price, obligations]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=2802
  digest: >-
    An employer must reimburse the necessary expenses and losses that an employee incurs in doing
    the job, such as mileage, tools, and required use of a personal phone or home internet. Awards
    carry interest and attorney's fees.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee will not be reimbursed for business expenses."
    - "The employee must use a personal phone or car for work at their own cost."
    - "The employee pays the costs of doing the job."
    - "The employee must indemnify the employer for losses from ordinary work mistakes."

- number: "2804"
  title: No waiver of reimbursement
  tags: [validity, price]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=2804
  digest: >-
    An employee's agreement to give up expense reimbursement or indemnity from the employer is void.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee waives the right to reimbursement of expenses."
    - "The employee will not be reimbursed for business expenses."

- number: "2928"
  title: Docking pay for lateness
  tags: [price, breach]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=LAB&sectionNum=2928
  digest: >-
    Pay may be docked for lateness only in proportion to the time lost, except that half an hour's
    pay may be taken for a shorter delay.
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - "The employee is fined for arriving late."
    - "The employee loses a full day's pay for arriving late."

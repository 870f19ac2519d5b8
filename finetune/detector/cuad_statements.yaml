# Statements that real clauses entail. A clause has CUAD's `type`, if one is named, and `mentions`
# the pattern. `near_misses` finds sentences on the same subject that do not entail them.
# `reversible` says that reversing the clause's verb takes the statements away.
- type: Anti-Assignment
  mentions: assign.*consent|consent.*assign
  near_misses: successors and assigns|hereby assigns
  reversible: true
  statements:
  - A party needs consent to assign the contract.
  - Assignment of the agreement is restricted.
- type: Anti-Assignment
  mentions: ^(?!.*\b(not|neither) .{0,80}merger).*(except|provided|may assign).*(merger|substantially all)
  near_misses: ^(?!.*(except|affiliate)).*neither party (may|shall) assign.*consent
  statements:
  - A party may assign the agreement in a merger or a sale of its business.
- type: Audit Rights
  mentions: audit|inspect
  near_misses: (keep|maintain) .*records
  reversible: true
  statements:
  - A party may audit or inspect the other's records or premises.
- type: Cap On Liability
  mentions: liab.*exceed
  near_misses: ^(?!.*(limited to|amount)).*liable.*consequential
  statements:
  - A party's liability is limited to a maximum amount.
  - There is a cap on damages.
- type: Cap On Liability
  mentions: ^(?!.*nothing).*\b(no|not|neither)\b.*liab.*consequential
  near_misses: liab.*exceed
  statements:
  - A party is not liable for indirect or consequential loss.
- type: Change Of Control
  mentions: terminat.*(control|merge)|(control|merge).*terminat
  near_misses: may terminate|control" means
  reversible: true
  statements:
  - A party may terminate on a change of control of the other.
- type: Exclusivity
  mentions: (?<!non-)(?<!non )(?<!non- )\bexclusive (right|licen|distrib|suppl)
  near_misses: grants.*non-?exclusive|exclusive (remedy|jurisdiction)
  statements:
  - A party grants the other exclusive rights.
- type: Insurance
  mentions: (maintain|carry|obtain).*insurance
  near_misses: freight.*insurance|unemployment insurance
  reversible: true
  statements:
  - A party must carry insurance.
- type: Ip Ownership Assignment
  mentions: assigns?\b.*title
  near_misses: retains?.*title|grants.*license to use
  reversible: true
  statements:
  - A party assigns intellectual property rights to the other.
- type: Irrevocable Or Perpetual License
  mentions: perpetual
  near_misses: ^(?!.*irrevocabl).*grants.*license.*during the term
  statements:
  - A party receives a perpetual licence.
- type: Liquidated Damages
  mentions: liquidated|termination fee|penalty
  near_misses: without penalty|liable for.*damages
  statements:
  - A party must pay liquidated damages or a fixed sum for a breach or on termination.
- type: Minimum Commitment
  mentions: (purchase|order).*minimum|minimum.*(purchase|order)
  near_misses: purchase orders?
  reversible: true
  statements:
  - A party has a minimum purchase commitment.
- type: No-Solicit Of Employees
  mentions: solicit|hire
  near_misses: its employees
  reversible: true
  statements:
  - A party may not recruit the other's staff.
- type: Non-Compete
  mentions: compet
  near_misses: shall not (use|disclose)
  reversible: true
  statements:
  - A party may not compete with the other.
  - A party's freedom to deal in competing products or businesses is restricted.
- type: Renewal Term
  mentions: automatic
  near_misses: (renew|extend).*mutual|automatically (terminate|expire)
  reversible: true
  statements:
  - The contract renews automatically.
  - The term extends by itself unless someone stops it.
- type: Revenue/Profit Sharing
  mentions: (%|percent).*(revenue|sales|profit)
  near_misses: shall pay.*fee of \$
  reversible: true
  statements:
  - A party receives a share of revenue or profit.
- type: Termination For Convenience
  mentions: ^(?!.*(breach|default)).*terminat.*(convenience|without cause|reason|any time)
  near_misses: ^(?!.*(convenience|without cause|reason)).*may terminate.*(breach|default|bankrupt|insolven)
  reversible: true
  statements:
  - A party may terminate for convenience, without cause.
  - The agreement can be ended early even if nobody is at fault.
- mentions: may terminate.*material.{0,3} breach
  near_misses: ^(?!.*(breach|default|fail)).*may terminate.*(convenience|bankrupt|insolven)
  reversible: true
  statements:
  - A party may terminate if the other breaches the agreement.
- mentions: (shall|will|agrees to) (defend, )?indemnify.*infring
  near_misses: ^(?!.*(patent|intellectual|any claim)).*(indemnify.*negligen|notify.*infring)
  reversible: true
  statements:
  - A party indemnifies the other against intellectual property claims.
- mentions: disclaims.*implied
  near_misses: ^(?!.*(implied|disclaim|other warrant)).*warrants that
  statements:
  - Implied warranties are disclaimed.
- mentions: (neither|not).*(liable|responsible).*(delay|failure).*(beyond|force majeure)
  near_misses: ^(?!.*(force majeure|control)).*\b(not|neither)\b.*liable for
  statements:
  - A party is not liable for delay or failure caused by events beyond its control.
- mentions: (late|overdue|past due|not paid).*(bear|accrue) interest
  near_misses: ^(?!.*(interest|late)).*(payable|due) within
  statements:
  - Late payments bear interest or a late charge.
- mentions: (amended|modified) (only|except).*(both|each|the) parties
  near_misses: reserves the right to (change|modify)
  statements:
  - Both parties must agree to any change to the agreement.

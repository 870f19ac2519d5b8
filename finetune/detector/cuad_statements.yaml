# For some of CUAD's clause types, statements that a clause of that type entails.
# `mentions` keeps out spans that are labelled only because they adjoin such a clause.
# `reversible` says that reversing the clause's verb takes the statement away.
Anti-Assignment:
  mentions: assign.*consent|consent.*assign
  reversible: true
  statements:
  - A party needs consent to assign the contract.
  - Assignment of the agreement is restricted.
Audit Rights:
  mentions: audit|inspect
  reversible: true
  statements:
  - A party has a right to audit or inspect the other.
  - The contract allows audits or inspections.
Cap On Liability:
  mentions: liab.*(exceed|limited to|consequential)
  statements:
  - A party's liability is limited or excluded.
  - Some damages cannot be recovered.
Change Of Control:
  mentions: terminat.*(control|merge)|(control|merge).*terminat
  reversible: true
  statements:
  - The contract can end if a party is taken over.
Exclusivity:
  mentions: (?<!non-)(?<!non )\bexclusive
  statements:
  - A party has exclusive rights.
  - The arrangement is exclusive.
Governing Law:
  mentions: govern|constru
  statements:
  - The contract says which law governs it.
Insurance:
  mentions: (maintain|carry|obtain).*insurance
  reversible: true
  statements:
  - A party must carry insurance.
Ip Ownership Assignment:
  mentions: assigns?\b
  reversible: true
  statements:
  - A party transfers ownership of intellectual property to the other.
Irrevocable Or Perpetual License:
  mentions: perpetual
  statements:
  - A licence lasts for ever.
Liquidated Damages:
  mentions: liquidated|termination fee|penalty
  statements:
  - A party must pay a fixed sum for a breach or on termination.
Minimum Commitment:
  mentions: minimum|at least
  reversible: true
  statements:
  - A party must meet a minimum amount or quantity.
No-Solicit Of Employees:
  mentions: solicit|hire
  reversible: true
  statements:
  - A party may not recruit the other's staff.
Non-Compete:
  mentions: compet
  reversible: true
  statements:
  - A party may not compete with the other.
  - A party's freedom to deal in competing products or businesses is restricted.
Non-Disparagement:
  mentions: disparag
  reversible: true
  statements:
  - A party may not speak ill of the other.
Non-Transferable License:
  mentions: non-?transferable
  statements:
  - The licence cannot be freely transferred.
Renewal Term:
  mentions: automatic
  reversible: true
  statements:
  - The contract renews automatically.
  - The term extends by itself unless someone stops it.
Revenue/Profit Sharing:
  mentions: (%|percent).*(revenue|sales|profit)
  reversible: true
  statements:
  - A party receives a share of revenue or profit.
Rofr/Rofo/Rofn:
  mentions: right of first
  reversible: true
  statements:
  - A party has a right of first refusal, offer or negotiation.
Termination For Convenience:
  mentions: terminat
  reversible: true
  statements:
  - A party may end the contract without cause.
  - The agreement can be terminated early even if nobody is in breach.
Warranty Duration:
  mentions: warrant.*(days|months|years?)
  statements:
  - A warranty lasts for a stated period.

# Real contracts are full of sentences that have the frame of a breach and lack what makes it one.
# A sentence with the `frame` and without the `element` entails none of the breach statements in
# which `breaches` is found. All three are patterns, matched in lower case.
- breaches: not liable even for
  frame: (no event|not|neither).{0,60}liable
  element: fraud|misrep|negligen|will?ful|intention|violat|unlawful
- breaches: not liable even for
  frame: (except|other than|unless|absence of|not apply|nothing).{0,90}(fraud|gross negligence|will?ful)
  element: including.{0,40}(fraud|gross|will?ful)
- breaches: not liable for (death or )?personal injury|also applies to death|personal injury are capped
  frame: (no event|not|neither).{0,60}liable|liability.{0,80}exceed|indemnif.{0,150}injur
  element: ^(?!.*indemnif).*(injur|death)
- breaches: supplier has no liability at all|limited to a token|no remedy (of any kind|if the)|no other remedy
  frame: liable.{0,80}consequential|liability.{0,80}exceed.{0,60}(paid|fees)|(sole|exclusive) remedy
  element: \bdirect|essential purpose|any (loss|damage)
- breaches: terminate at any time for any reason without|terminate for any breach with no
  frame: may.{0,30}terminate.{0,150}(days|months)
  element: without.{0,20}notice|franchis|immediate
- breaches: terminate at any time for any reason without|franchise without cause
  frame: terminat.{0,120}(bankrupt|insolven|material breach)
  element: any reason|convenience|without cause
- breaches: may not (work for a competitor|run a competing|start a competing|solicit the company)
  frame: during the term.{0,150}(compet|solicit)
  element: after|following|period|post|years|months
- breaches: may not (work for a competitor|run a competing|start a competing|solicit the company)
  frame: (after|upon|following) (the )?(termination|expiration).{0,80}(not|cease)
  element: compet|solicit|engage|business|sell|customer
- breaches: disclaims the express warranty|need not match the description|removes the warranty of title|without mentioning merchantability
  frame: (except|other).{0,200}merchantability
  element: title
- breaches: as a penalty|(owed|payable) for any breach|multiple of the whole|unrelated to the actual loss
  frame: liquidated damages|termination fee|interest.{0,60}(late|overdue|past due)|not (as )?a penalty
  element: (?<!not )(?<!not as )(a|as) penalty|any breach
- breaches: same prices|below a minimum price|divide customers
  frame: prices? .{0,80}(products|customers)|exclusive.{0,40}territory
  element: res(ale|ell)|reduce|minimum|less than|below|retail|not sell|competitor
- breaches: waives all statutory rights|statute of limitations is waived|no time limit
  frame: \bwaive
  element: statut|limitations|all rights
- breaches: no duty to act in good faith|rights in bad faith|duty (of|to) .* is disclaimed|price arbitrarily|commercially unreasonable
  frame: (sole|absolute) discretion|good faith
  element: price|arbitrar|unreasonabl|disclaim
- breaches: governing law has no connection|law is chosen in order to avoid|something that the law forbids
  frame: governed by|comply with all applicable|illegal
  element: avoid
- breaches: only one of them may recover|attorney's fees even
  frame: attorneys?'?s?'? fees
  element: ^(?!.*(prevailing|third.party))
- breaches: liable for delay even when|must perform even if a natural
  frame: force majeure|beyond (its|the) (reasonable )?control
  element: not (be )?(excuse|relieve)|notwithstanding
- breaches: may not work for any other client|controls how and when
  frame: independent contractor
  element: exclusive|control|direct|full.time
- breaches: keeps (all of the buyer's|the full price)|forfeits all payments
  frame: upon (any )?termination.{0,120}pa(y|id)|non-?refundable
  element: forfeit|retain|keep
- breaches: (use|sell|combine|pass) personal information|may not report violations|before speaking to regulators
  frame: confidential information.{0,120}(disclos|use)
  element: personal|government|regulat|agency|anyone|any (third|person)

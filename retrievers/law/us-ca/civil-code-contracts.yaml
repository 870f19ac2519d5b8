code: Cal. Civ. Code
as_of: 2016-01-01
provisions:
- number: "1511"
  title: Force majeure and prevented performance
  tags: [delivery and performance, breach]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1511
  digest: >-
    Delay or non-performance is excused when the other party or the law prevents it, whatever the
    contract says, though reasonable written notice may be required. It is also excused by an
    overwhelming natural event or an act of public enemies, unless the parties expressly agree
    otherwise.
  rules:
  - pinpoint: "(1)"
    summary: >-
      A party is excused for delay that the other party or the law caused, even if the contract
      denies the excuse; the contract may require reasonable notice.
    force: mandatory
    hallmarks:
    - 'caus|\bown\b|prevent|fault|attribut|result|due to|hinder|interfer|held up|holds up & even|regardless|whether or not|notwithstanding|includ|no matter|irrespective|whatever'
    breaches:
    - "A party is liable for delay even when the other party caused it."
  - pinpoint: "(2)"
    summary: >-
      An act of God, natural disaster or act of war excuses performance, unless the contract
      expressly says otherwise.
    force: default
    breaches:
    - "A party must perform even if a natural disaster prevents it."
    - "Force majeure is no excuse for non-performance."

- number: "1542"
  title: Release of unknown claims
  tags: [litigation, validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1542
  digest: >-
    A general release leaves out claims that the releasing party neither knew of nor suspected, and
    that would have mattered to the settlement. Releases commonly waive this protection in express
    words.
  rules:
  - force: default
    hallmarks:
    - 'releas|1542|unknown|unsuspected|(?:not|neither|n.t) (?:\w+ ){0,3}(?:knows?|known|suspects?|aware)\b|undiscovered|unforeseen'
    breaches:
    - "The release covers unknown claims."
    - "A party waives Civil Code section 1542."

- number: "1646.5"
  title: Choosing California law
  tags: [litigation]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1646.5
  digest: >-
    Parties to a deal worth $250,000 or more may choose California governing law even if the deal
    has no link to the state. The section does not cover labor, personal services or consumer
    contracts.
  rules:
  - force: default
    applies_to: [commercial]

- number: "1654"
  title: Construction against the drafter
  tags: [litigation]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1654
  digest: >-
    Ambiguity that the other rules of interpretation leave unresolved is read against the party who
    drafted the words.
  rules:
  - force: default
    hallmarks:
    - 'ambigu|draft|uncertain|author\b|1654|constru|proferentem'
    breaches:
    - "Ambiguities are not construed against the drafter."

- number: "1667"
  title: Unlawful contracts
  tags: [validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1667
  digest: >-
    A term is unlawful if it goes against an express law, the policy of an express law, or good
    morals.
  rules:
  - force: mandatory
    hallmarks:
    - 'illegal|unlawful|prohibit|forbid|violat|evade|bribe|kickback|falsif|backdat|under-?(?:declar|report|invoic)|(?:half|below|less than) (?:\w+ ){0,2}true value|off the books|without (?:a |the )?(?:\w+ )?(?:licen[cs]e|permit)|contrary to|\bban & !\b(?:not|no|neither|refrain|comply|sever\w+|invalid|unenforceable)\b'
    breaches:
    - "A party must do something that the law forbids."

- number: "1668"
  title: Excluding liability for fraud, willful injury or breaking the law
  tags: [breach, validity]
  as_of: 2025-11-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1668
  digest: >-
    No release, disclaimer or limitation of liability can excuse a party from its own fraud, its
    willful injury to person or property, or its violation of law, whether deliberate or negligent.
    Courts also refuse to enforce advance waivers of gross negligence; ordinary negligence can
    usually be released in private dealings.
  rules:
  - force: mandatory
    hallmarks:
    - 'fraud|wil+ful|intentional|deliberate|gross|reckless|misconduct|decei[tv]|knowing|misrepresent|\blie[ds]\b|dishonest|purposely|on purpose|conscious disregard|(?:fail\w* to|not) (?:obey|observe|comply with) (?:[\w,]+ ){0,5}(?:laws?|statutes?|regulations?)\b|kn[eo]w\w* to be false|unlawful|illegal|(?:violat|breach|break)\w* (?:\w+ ){0,4}(?:law|statut|regulat)|statutory violation & !(?<!owe you )(?<!owe )(?<!owes )(?<!for )\bnothing\b|\bindemnif'
    - 'any (?:\w+ )?(?:loss|damage|injur|harm|claim)|no liability|all (?:liability|claims) & whatever the cause|any cause|(?:however|howsoever) caused|regardless of (?:the )?(?:cause|fault) & !consequential|indirect|\bexcept\b'
    breaches:
    - "A party is not liable even for its own fraud."
    - "A party is not liable even for its own willful misconduct or gross negligence."
    - "A party is not liable even for its own violations of law."
    exceptions:
    - "Liability for fraud and willful misconduct is not limited."

- number: "1670.5"
  title: Unconscionable terms
  tags: [validity]
  as_of: 2025-11-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1670.5
  digest: >-
    A court may refuse to enforce a contract or clause that was unconscionable when made, or may cut
    it down. Harshly one-sided terms in take-it-or-leave-it contracts, such as arbitration that
    binds only the weaker party, are the usual target.
  rules:
  - force: standard
    applies_to: [consumer, employment, residential-lease]
    breaches:
    - "Only the individual must arbitrate, while the company may go to court."
    - "The company alone chooses the arbitrator."
    - "The individual must pay all arbitration costs, whoever wins."

- number: "1670.11"
  title: Waiving the right to testify
  tags: [confidentiality, litigation, validity]
  as_of: 2019-01-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1670.11
  digest: >-
    A contract or settlement made since 2019 cannot stop a party from testifying about the other
    side's alleged crimes or sexual harassment when a court order, subpoena, agency or the
    legislature calls on them. Such a term is void.
  rules:
  - force: mandatory
    hallmarks:
    - 'testi|subpoena|witness|evidence|summon|deposition|appear (?:before|in|at)|legislat|court order'
    breaches:
    - "A party may not testify about sexual harassment, even under subpoena."
    - "A party may not testify about the other party's criminal conduct."

- number: "1671"
  title: Liquidated damages, late fees and penalties
  tags: [breach, price]
  as_of: 2025-11-01
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1671
  digest: >-
    In most contracts a liquidated damages clause stands unless the challenger shows that it was
    unreasonable when agreed. Against a consumer or a residential tenant the rule is reversed: a
    preset late fee, cancellation charge or other fixed damages is void unless the real loss would
    be impracticable or extremely hard to work out.
  rules:
  - pinpoint: "(b)"
    summary: >-
      Liquidated damages are valid between businesses unless unreasonable when agreed, as a penalty
      unrelated to the expected loss is.
    force: standard
    excludes: [consumer, residential-lease]
    hallmarks:
    - 'penalt|liquidated|punish|forfeit|\$|percent|%|times|dollars|\bsum\b|\bfee\b'
    breaches:
    - "The sum is payable as a penalty for breach."
    - "The sum payable for breach is unrelated to the actual loss."
    - "The same large sum is owed for any breach, however minor."
  - pinpoint: "(d)"
    summary: >-
      A late fee, early termination fee or other preset damages charged to a consumer or residential
      tenant is void unless the actual loss is extremely hard to fix and the sum fairly estimates
      it.
    force: standard
    applies_to: [consumer, residential-lease]
    breaches:
    - "The fee is charged as a penalty."
    - "The fee is owed regardless of the actual loss."
    - "A late fee is added for every day that payment is late."
    exceptions:
    - "The fee is a reasonable estimate of costs that are extremely difficult to fix."

- number: "1675"
  title: A home buyer's deposit as liquidated damages
  tags: [breach, price]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1675
  digest: >-
    When a buyer who means to live in a property of up to four units fails to close, the seller may
    keep a paid deposit as liquidated damages if the formalities are met. Up to 3 percent of the
    price is presumed valid; more is invalid unless the seller proves it reasonable.
  rules:
  - force: standard
    applies_to: [real-estate-sale]
    excludes: [commercial]
    limit:
      statement: "The seller keeps {} as liquidated damages if the buyer defaults."
      at_most: 3
      unit: percent
      of: "The purchase price is {}."

- number: "1698"
  title: Amending a written contract
  tags: [amendments and transfer]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1698
  digest: >-
    A written contract can be amended in writing, or orally so far as the oral change has been
    carried out. An oral amendment with new consideration also works unless the contract requires
    amendments to be written. Waiver and estoppel still apply.
  rules:
  - force: default

- number: "1717"
  title: Attorney's fees are mutual
  tags: [litigation]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1717
  digest: >-
    A clause awarding attorney's fees to one side works for whichever party prevails on the
    contract. It extends to the whole contract unless the contract records that both sides had
    counsel, and the right cannot be waived.
  rules:
  - force: mandatory
    hallmarks:
    - 'attorney|lawyer|counsel|legal (?:fee|cost|expens|bill)|(?:costs?|expenses) of (?:\w+ ){0,2}(?:suit|litigat|enforc|collect)'
    breaches:
    - "In a dispute between the parties, only one of them may recover attorney's fees."
    - "A party must pay the other's attorney's fees even after winning the case against it."
    - "A party cannot recover attorney's fees even if it wins."
    exceptions:
    - "The prevailing party recovers its attorney's fees."
    - "Each party bears its own attorney's fees."

- number: "1719"
  title: Returned check fees
  tags: [price, breach]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=1719
  digest: >-
    The service charge for a bounced check is capped at $25 for the first and $35 for each later
    one. After a certified-mail demand goes unpaid for 30 days, the payee may instead claim treble
    damages of $100 to $1,500.
  rules:
  - force: mandatory
    limit:
      statement: "The fee for a returned check is {}."
      at_most: 35
      unit: USD

- number: "2856"
  title: A guarantor's waivers
  tags: [guarantees]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=2856
  digest: >-
    A guarantor may waive subrogation, reimbursement and the other suretyship defenses, including
    those arising from the lender's choice of remedy or from real property security. No set wording
    is needed, except that this latitude does not reach purchase loans on the borrower's own home.
  rules:
  - force: default
    applies_to: [guarantee, loan]
    breaches:
    - "The guarantor waives its suretyship defenses."
    - "The guarantor waives its right of subrogation."

- number: "3275"
  title: Relief from forfeiture
  tags: [breach]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=3275
  digest: >-
    A party facing a forfeiture for breach may be relieved of it by fully compensating the other
    side, unless the breach was grossly negligent, willful or fraudulent.
  rules:
  - force: standard
    excludes: [employment]
    hallmarks:
    - 'forfeit|retain|keep|lose|refund'
    breaches:
    - "A party forfeits all payments already made if one payment is late."

- number: "3289"
  title: Interest after breach
  tags: [interest]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=3289
  digest: >-
    A lawful contract rate of interest keeps running after breach. If the contract names none,
    overdue sums bear 10 percent a year; notes secured by a deed of trust are excepted.
  rules:
  - force: default
    hallmarks:
    - 'interest|overdue|past.due|late payment|arrears'
    breaches:
    - "No interest is payable on overdue amounts."

- number: "3513"
  title: Rights that cannot be waived
  tags: [validity]
  source_url: https://leginfo.legislature.ca.gov/faces/codes_displaySection.xhtml?lawCode=CIV&sectionNum=3513
  digest: >-
    A person may waive a law that exists only for their own benefit, but a private agreement cannot
    override one made for a public purpose.
  rules:
  - force: mandatory
    hallmarks:
    - 'waiv|gives? up|relinquish|renounc & statut|\blaws?\b|legal|code & !warrant|jury'
    breaches:
    - "A party waives all statutory rights, including those that cannot be waived by law."

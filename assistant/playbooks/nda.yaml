# For confidentiality agreements. In a mutual one we are on both sides, so every rule applies.
# Copy it and make it yours: see docs/playbooks.md.
format: 1
name: nda
rules:
  # When we disclose
  - id: purpose
    title: Use only for the purpose
    side: discloser
    severity: high
    must:
      - <recipient> may use confidential information only for the stated purpose.
      - <recipient> may not use confidential information for its own benefit.
    reason: A promise of secrecy alone leaves the other side free to use what it learns.
    comment: Please confine use of the information to the purpose of this agreement.
    preferred: <recipient> shall use the information only for the purpose for which it was disclosed.
    fallback: <recipient> shall not use the information to compete with <discloser>.

  - id: secrecy
    title: No disclosure to others
    side: discloser
    severity: high
    must:
      - <recipient> may not disclose confidential information to third parties.
      - <recipient> must keep the information confidential.
    clauses: [Confidentiality]
    reason: This is the promise for which the agreement exists.
    comment: Please add a duty to keep the information confidential.
    preferred: >-
      <recipient> shall keep the information confidential, with at least reasonable care, and shall
      not disclose it except as this Agreement allows.

  - id: marking
    title: Only marked information is protected
    side: discloser
    severity: medium
    must_not: Information must be marked or identified as confidential in order to be protected.
    unless:
      - Information is confidential even if it is not marked.
      - Information is confidential if the circumstances show that it is.
    reason: People forget to mark documents and seldom confirm what was said in writing.
    comment: We ask that plainly confidential information be covered, marked or not.
    preferred: >-
      Information is also protected, whether or not marked or confirmed in writing, if a reasonable
      person would understand it to be confidential.
    fallback: Information may be identified as confidential within 30 days after it is disclosed.

  - id: residuals
    title: Use of what is remembered
    side: discloser
    severity: high
    must_not: <recipient> may use information retained in unaided memory.
    reason: It is a free licence to whatever the other side's people can remember.
    comment: We ask that remembered information be treated like any other.
    preferred: This Agreement applies equally to information that is kept only in memory.
    placement: replace
    fallback: General skills may be used, but not trade secrets or anything deliberately memorised.

  - id: representatives
    title: Those with whom it is shared are bound
    side: discloser
    severity: medium
    must:
      - Employees or advisers who receive the information must be bound to keep it confidential.
      - Employees must agree to be bound by similar terms.
      - <recipient> is responsible for breaches by its representatives.
    reason: We have no contract with the other side's staff and advisers.
    comment: Please make each party answer for those with whom it shares the information.
    preferred: >-
      <recipient> shall ensure that everyone with whom the information is shared is bound to keep it
      confidential, and shall answer for their breaches.
    fallback: <recipient> shall tell them that it is confidential and direct them to keep it so.

  - id: notice-of-compulsion
    title: Notice before a disclosure required by law
    side: discloser
    severity: medium
    must: <recipient> must give notice of a legally required disclosure.
    reason: Without warning we cannot ask a court to protect the information.
    comment: Please add notice of any disclosure that the law requires.
    preferred: >-
      Where lawful, <recipient> shall notify <discloser> promptly before making a disclosure that the
      law requires, and shall disclose no more than is required.
    fallback: No notice is needed for a routine regulatory examination.

  - id: notice-of-leak
    title: Notice of a leak
    side: discloser
    severity: low
    must: <recipient> must notify <discloser> of any unauthorized use or disclosure.
    reason: The harm can be contained only if we hear of it.
    comment: Please add a duty to report any unauthorised use or disclosure.
    preferred: >-
      <recipient> shall notify <discloser> promptly on learning of any unauthorised use or disclosure
      of the information.

  - id: return
    title: Return or destruction
    side: discloser
    severity: medium
    must: <recipient> must return or destroy confidential information.
    reason: Copies left behind are the likeliest to leak.
    comment: Please add return or destruction on request.
    preferred: >-
      On request, <recipient> shall promptly return or destroy the information and confirm this in
      writing.
    fallback: Routine backups may be kept, and remain confidential while they are.

  - id: long-enough
    title: Protection ends too soon
    side: discloser
    severity: medium
    limit:
      statement: The confidentiality obligations last for <number>.
      at_least: 2 years
    if_silent: met
    reason: The information may still be valuable when it becomes free to use.
    comment: We ask for a longer period of protection.
    preferred: >-
      Despite anything else in this Agreement, information stays protected for three years after it
      is disclosed, and a trade secret for as long as it remains one.
    fallback: Information stays protected for two years after it is disclosed.

  - id: no-licence
    title: No rights pass with the information
    side: discloser
    severity: low
    must:
      - No licence or right to the confidential information is granted.
      - Confidential information remains the property of <discloser>.
    reason: It heads off an argument that disclosure implied a licence.
    comment: Please confirm that disclosure passes no rights.
    preferred: The information remains <discloser>'s property, and no licence to it is granted.

  - id: injunction
    title: Injunctions
    side: discloser
    severity: low
    must: <discloser> may seek an injunction or equitable relief.
    reason: Damages for a leak are hard to prove, so the useful remedy is to stop it.
    comment: Please acknowledge that an injunction may be sought.
    preferred: >-
      Damages may not be an adequate remedy for a breach, and <discloser> may seek an injunction as
      well as any other remedy.

  - id: no-warranty
    title: No warranty of the information
    side: discloser
    severity: low
    must: <discloser> makes no warranty about the accuracy of the information.
    likely_if: [Warranty Disclaimer]
    reason: We should not answer for early figures that the other side chose to rely on.
    comment: Please confirm that the information is given without warranty.
    preferred: The information is given as it is, with no warranty that it is accurate or complete.

  # When we receive
  - id: public-information
    title: Exception for public information
    side: recipient
    severity: high
    must:
      - Confidential Information does not include publicly available information.
      - The obligations do not apply to information in the public domain.
    reason: We would be barred from using what anyone else may use.
    comment: Please add the usual exception for public information.
    preferred: >-
      This Agreement does not apply to information that is or becomes public other than by a breach
      of it.

  - id: known-information
    title: Exception for what is known from elsewhere
    side: recipient
    severity: medium
    must:
      - Confidential Information does not include information that <recipient> already knew.
      - <recipient> may acquire similar information from a third party.
    reason: The other side could tie up what we already have by telling it to us again.
    comment: Please add the usual exceptions for information that is known from elsewhere.
    preferred: >-
      This Agreement does not apply to information already known to <recipient>, or lawfully received
      from someone else with no duty of confidence.
    fallback: The exception applies where written records show it.

  - id: independent-development
    title: Exception for independent development
    side: recipient
    severity: medium
    must:
      - Confidential Information does not include information that is independently developed.
      - <recipient> may independently develop similar information.
    reason: Our own later work in the field could be called a breach.
    comment: Please add the usual exception for independent development.
    preferred: >-
      This Agreement does not apply to anything developed by <recipient> without use of the
      information.
    fallback: The exception applies where written records show it.

  - id: required-by-law
    title: Disclosure required by law
    side: recipient
    severity: medium
    must:
      - <recipient> may disclose information when required by law.
      - <recipient> must give notice of a legally required disclosure.
    reason: We could be made to choose between a court order and this agreement.
    comment: Please allow disclosure that the law requires.
    preferred: >-
      <recipient> may disclose the information so far as the law, a court or a regulator requires.
    fallback: <recipient> shall first give notice, where that is lawful.

  - id: advisers
    title: Sharing with staff and advisers
    side: recipient
    severity: medium
    must: <recipient> may share information with its employees or advisers.
    reason: We cannot assess anything without showing it to those who do the work.
    comment: Please allow sharing with those who need to know.
    preferred: >-
      <recipient> may share the information with employees, affiliates and professional advisers who
      need to know it and are bound to keep it confidential.
    fallback: Sharing with affiliates needs <discloser>'s consent.

  - id: not-too-long
    title: Obligations last too long
    side: recipient
    severity: low
    limit:
      statement: The confidentiality obligations last for <number>.
      at_most: 5 years
    reason: We must track the information long after it has gone stale.
    comment: We ask for a shorter period.
    preferred: >-
      Despite anything else in this Agreement, its obligations end three years after the information
      is disclosed, except for a trade secret while it remains one.
    fallback: They end after five years, with the same exception.

  - id: non-compete
    title: A non-compete
    side: recipient
    severity: high
    must_not: <recipient> may not engage in a competing business.
    likely_if: [Non-Compete]
    reason: It restricts our business whether or not we use the information.
    comment: We ask that the agreement deal with confidentiality alone.
    preferred: >-
      Nothing in this Agreement stops either party from competing, so long as it does not use the
      other's information.
    fallback: The restriction lasts six months, and binds only those who saw the information.

  - id: non-solicit
    title: A ban on hiring or soliciting
    side: recipient
    severity: medium
    must_not:
      - <recipient> may not solicit or hire <discloser>'s employees.
      - <recipient> may not solicit <discloser>'s customers.
    likely_if: [No-Solicit Of Employees, No-Solicit Of Customers]
    reason: It binds recruiters and sales staff who have never heard of this agreement.
    comment: We ask that ordinary recruiting and trading be allowed.
    preferred: >-
      Nothing in this Agreement restricts general advertising, or any dealing that makes no use of
      the information.
    fallback: The restriction lasts 12 months, and covers only people met in these discussions.

  - id: indemnity
    title: An indemnity or a fixed penalty
    side: recipient
    severity: medium
    must_not:
      - <recipient> must indemnify <discloser>.
      - <recipient> must pay liquidated damages or a penalty.
    clauses: [Indemnification, Liquidated Damages]
    reason: It makes us pay more than the loss that a court would award.
    comment: We ask that the ordinary remedies for breach apply.
    preferred: >-
      Despite anything else in this Agreement, <recipient> shall be liable only for proven, direct
      loss caused by a breach of it.
    fallback: The winner of a dispute may also recover its reasonable legal costs.

  - id: ip-assignment
    title: The recipient's work passes to the discloser
    side: recipient
    severity: high
    must_not: <recipient> assigns its inventions or improvements to <discloser>.
    clauses: [Ip Ownership Assignment]
    reason: We would give up our own work merely for having had a discussion.
    comment: We ask that ownership be left to any later agreement.
    preferred: Despite anything else in this Agreement, it transfers no intellectual property.
    fallback: Only changes made to <discloser>'s own materials belong to <discloser>.

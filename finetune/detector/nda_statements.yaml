# Other wordings of ContractNLI's 17 statements, so that the model learns what they mean and not
# how they look. `about` finds the statement. What supports it contradicts each `opposite`.
- about: reverse engineer
  same:
  - Reverse engineering is forbidden.
  - The recipient may not take apart or decompile what it is given.
  - Disclosed samples and software must not be reverse engineered.
  - 接收方不得进行反向工程。
  opposite:
  - The recipient is free to reverse engineer the materials.
  - Reverse engineering is allowed.
- about: destroy or return
  same:
  - When the agreement ends, confidential material must be given back or destroyed.
  - Termination triggers a duty to return or delete the information.
  - The recipient has to hand back or destroy documents at the end of the relationship.
  opposite:
  - Nothing has to be returned or destroyed when the agreement ends.
- about: not grant
  same:
  - The recipient gets no licence or ownership in the information.
  - No rights in the disclosed material pass to the recipient.
  - Disclosure does not transfer any intellectual property.
  - 披露信息不构成任何权利的授予。
  opposite:
  - The recipient becomes the owner of the information.
  - Disclosure transfers the rights in the information to the recipient.
- about: the fact that
  same:
  - The existence of the agreement or the talks must be kept secret.
  - The recipient cannot tell others that the parties are in discussions or have a contract.
  - The deal itself is confidential.
  opposite:
  - The recipient may announce the agreement and the negotiations.
- about: only include technical
  same:
  - Only technical information is protected.
  - The definition of confidential information is limited to technology.
  - Commercial and other non-technical information falls outside the agreement.
  opposite:
  - More than technical information is protected.
  - Confidential information is not limited to technical matters.
  - 保密信息不限于技术信息。
- about: expressly identified
  same:
  - Information is protected only if it is marked or designated as confidential.
  - The discloser has to label or identify whatever it wants kept secret.
  - 只有标明为保密的信息才受保护。
  opposite:
  - Information can be confidential without being marked or identified as such.
  - Unlabelled information is covered too.
- about: survive termination
  same:
  - Some duties continue after the agreement ends.
  - The obligations outlast termination.
  - The parties are still bound in some respects once the contract has expired.
  - 协议终止后部分义务仍然有效。
  opposite:
  - All obligations stop when the agreement ends.
  - Nothing survives termination.
- about: independently develop
  same:
  - What the recipient develops on its own is not restricted.
  - There is an exception for independent development.
  - The recipient is allowed to create similar information by itself.
  opposite:
  - The restrictions apply even to what the recipient develops independently.
- about: may retain
  same:
  - The recipient can keep some material after returning or destroying the rest.
  - There is an exception to the duty to return or destroy.
  - A copy may be kept when the information is handed back.
  opposite:
  - Everything must be returned or destroyed, and nothing may be kept.
  - The recipient cannot hold on to any copy after giving the information back.
  - 返还资料后，接收方不得保留任何副本。
- about: verbally conveyed
  same:
  - Oral disclosures can be confidential.
  - Things that are only said aloud may be covered.
  - Protection extends to spoken information.
  - 口头披露的信息也可以是保密信息。
  opposite:
  - Information given orally is never protected.
- about: not solicit
  same:
  - There is a non-solicitation clause.
  - The recipient may not poach or approach certain people connected with the discloser.
  - Soliciting the other side's staff or contacts is restricted.
  opposite:
  - The recipient is free to solicit anyone who works with the discloser.
- about: some third-parties
  same:
  - The information may be passed to certain outsiders, such as advisers or contractors.
  - Disclosure to some people outside the recipient's own staff is permitted.
  - The recipient can show the information to its advisers, agents or other representatives.
  opposite:
  - The information may not be shared with anyone outside the recipient, not even its advisers.
  - Disclosure to consultants and other outsiders is prohibited.
- about: create a copy
  same:
  - Copies may be made in some cases.
  - The recipient is allowed to reproduce the information for certain purposes.
  - 接收方在某些情况下可以复制保密信息。
  opposite:
  - The recipient may not make any copies on its own authority.
  - Copying the information is prohibited altogether.
- about: shall notify
  same:
  - The discloser must be told if a court or the law compels disclosure.
  - The recipient has to give notice of a legally required disclosure.
  - A subpoena or order for the information must be reported to its owner.
  opposite:
  - The recipient need not tell the discloser about a compelled disclosure.
- about: from a third party
  same:
  - Information lawfully obtained from someone else is not restricted.
  - There is an exception for what the recipient learns from another source.
  - 从第三方合法取得的信息不受限制。
  opposite:
  - The restrictions apply even to what the recipient lawfully gets from others.
- about: Party's employees
  same:
  - Some of the recipient's staff may be given the information.
  - Disclosure to employees is permitted, at least in some cases.
  - The recipient can tell certain of its own personnel.
  opposite:
  - No employee of the recipient may see the information.
- about: any purpose other than
  same:
  - The information may be used only for the agreed purpose.
  - Use of the information is restricted to what the agreement allows.
  - 保密信息只能用于约定的目的。
  opposite:
  - The recipient may use the information for whatever it likes.
  - There is no limit on how the information is used.

code: GDPR
as_of: 2016-05-04
provisions:
- number: "24"
  title: The controller's responsibility
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_24
  tags: [obligations, parties]
  digest: >-
    The controller must have measures and, where proportionate, policies that match the risk and
    that ensure and prove compliance, and must keep them under review. Approved codes and
    certifications can serve as evidence.
  rules:
  - force: mandatory
    applies_to: [data-processing]
    breaches:
    - "The controller has no responsibility for compliance with data protection law."

- number: "25"
  title: Privacy by design and by default
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_25
  tags: [obligations, confidentiality]
  digest: >-
    The controller must build data protection, such as pseudonymisation and minimisation, into its
    systems. Default settings must limit the data collected, its use, retention and visibility to
    what is needed, and must not make it public without the individual's own action.
  rules:
  - force: mandatory
    applies_to: [data-processing, consumer, employment, residential-lease]
    breaches:
    - "Users' personal data is public by default."
    - "All optional data collection is switched on by default."

- number: "26"
  title: Joint controllers
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_26
  tags: [parties, obligations]
  digest: >-
    Parties that together decide why and how data is processed must agree openly who does what,
    especially on privacy notices and individuals' requests, and make the gist available to the
    individuals. They may name a contact point, but individuals can still enforce their rights
    against any of them.
  rules:
  - force: mandatory
    applies_to: [data-processing]
    breaches:
    - "Individuals may exercise their rights against only one of the joint controllers."
    - "The essence of the joint controllers' arrangement is kept secret from individuals."
    - "The joint controllers do not allocate their responsibilities."

- number: "27"
  title: EU representative
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_27
  tags: [parties]
  digest: >-
    A controller or processor outside the EU that targets or monitors people there must appoint, in
    writing, a representative in one of their Member States. Occasional low-risk processing and
    public bodies are exempt. The appointment does not shield the business itself from claims.
  rules:
  - force: mandatory
    applies_to: [data-processing]
    breaches:
    - "The non-EU company will not appoint a representative in the EU."
    - "Claims may be brought only against the EU representative."
    exceptions:
    - "The processing is only occasional and low in risk."

- number: "28"
  title: Processors and the data processing agreement
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_28
  tags: [obligations, confidentiality, amendments and transfer, parties]
  digest: >-
    A controller may use only processors that offer sufficient guarantees, under a written contract
    describing the processing. The contract must bind the processor to follow documented
    instructions, keep staff under confidentiality, secure the data, help with individuals'
    requests, breaches and impact assessments, delete or return the data at the end, and allow
    audits. Sub-processors need written authorisation and the same obligations, and the processor
    stays fully liable for them. A processor that sets its own purposes becomes a controller.
  rules:
  - pinpoint: "(1)"
    summary: >-
      A controller may use only a processor that gives sufficient guarantees of technical and
      organisational measures meeting the GDPR.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    breaches:
    - "The processor gives no assurance that its processing complies with data protection law."
  - pinpoint: "(2)"
    summary: >-
      A processor needs the controller's prior written authorisation, specific or general, to use a
      sub-processor; under a general one it must announce additions or replacements beforehand so
      that the controller can object.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    breaches:
    - "The processor may appoint sub-processors without the controller's authorisation."
    - "The processor may change sub-processors without telling the controller."
    - "The controller may not object to a new sub-processor."
    - "The controller is told of a new sub-processor only after it is appointed."
    exceptions:
    - "The processor gives advance notice of new sub-processors and the controller may object."
  - pinpoint: "(3) (subject matter and duration)"
    summary: >-
      The data processing agreement must state what the processing is about and how long it lasts.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    requires: "The agreement states the subject matter and duration of the processing."
    required_if: &a-processor '\b(?:the|an?|as|is|your|its) "?(?:data )?processor\b|\bprocessor:|process\w* .{0,40}\bon behalf of|process\w* .{0,30}\b(?:data|information|list)\b.{0,20}\bon your behalf & ^(?!.*\b(?:neither|(?:independent|joint|separate) (?:data )?controllers|any processor))'
    shown_by:
    - 'duration|\bterm\b|\bperiod\b|(?:as|so) long as|\bin (?:force|effect)\b|\blasts\b|\bwill last\b|subsist|co-?termin|running time|throughout the|\b(?:runs?|continues?|applies) for\b|\blength\b|\b(?:process(?:es|ed|ing)?|agreement|contract|terms|addendum|DPA|appl(?:y|ies)|continues?|runs?|data|deliver\w*)\b[^,;]{0,60}\b(?:until|while)\b(?! they| it has)|\b(?:from|start\w*|begin\w*)\b.{0,60}\b(?:to the (?:day|end|expiry)|finish|end(?:s|ing)\b)|\b(?:engagement|processing|agreement|work)\b.{0,80}\bends (?:on|when|with|\w+ (?:days|months))'
    hallmarks:
    - 'unspecified|undefined|\bomit|struck out|left (?:open|blank)|none stated|says nothing|silent (?:on|as to|about)|decided against|\bno rights and no|neither .{0,80}describe|(?:not|n.t) (?:\w+ )?(?:specif|stated?\b|describ|address|set out|spell|commit to)'
    breaches:
    - "The subject matter or duration of the processing is left unspecified."
  - pinpoint: "(3) (nature and purpose)"
    summary: >-
      The data processing agreement must state what kind of processing is done and what it is for.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    requires: "The agreement states the nature and purpose of the processing."
    required_if: *a-processor
    shown_by:
    - >-
      purpose|nature of|\baim\b|with a view to|in order (?:to|that)|\bso (?:that|you|we)|\b(?:solely|exclusively|only) (?:to|for)\b|\b(?:to|for) (?:provid|perform|deliver|operat|run)|\b(?:uses?|keeps?|stores?|handles?|process(?:es)?) (?:\S+ ){0,3}(?:data|details) (?:to|for)\b
      & process(?!or)|data(?! subject| protection)|purposes?\W*$|purposes?:|\b(?:stor(?:e|es|age)|hosts?|collects?|receives?|prints?|analy[sz]es?)\b
      & !\b(?:determines?|decides?) the purposes|\b(?:obtain|give|provid)\w* (?:all |any )?(?:\w+ )?(?:notices|consents)
    hallmarks:
    - 'unspecified|undefined|\bomit|struck out|left (?:open|blank)|none stated|says nothing|decided against|\bno rights and no|neither .{0,80}describe|(?:not|n.t) (?:\w+ )?(?:specif|stated?\b|describ|address|set out|spell|commit to)'
    breaches:
    - "The nature or purpose of the processing is left unspecified."
  - pinpoint: "(3) (data and data subjects)"
    summary: >-
      The data processing agreement must list the types of personal data and the categories of
      people they concern.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    breaches:
    - "The types of personal data processed are left unspecified."
    requires: "The agreement states the types of personal data and the categories of data subjects."
    required_if: *a-processor
    shown_by:
    - '(?:categor\w+|types?|kinds?) of (?:\w+ ){0,2}(?:data|information)\b|data (?:types|categories)|\bdata(?::| (?:are|is|includes?|comprises?|consists? of)\b[^,]{0,40},[^,]{0,30},)|\b(?:first|full|last) names?|\b(?:sur)?names?\b.{0,80}(?:address|e-?mail|contact|number|phone|\bages?\b)|(?:contact|bank|payroll|account|login) (?:details|particulars)|\b(?:identifiers|of birth|birthdays?|salary|salaries|photos?|job titles?|(?:phone|mobile) numbers?|(?:e-?mail|IP|home|postal) address\w*|(?:master|contact|usage|location) data|(?:purchase|order|medical|work) histor\w+)\b'
    - '(?:categor\w+|types?|kinds?|class\w*|groups?) of (?:data (?:subjects|and)|individuals|people|persons)|data subjects?(?::|\W*$| (?:are|include))|(?:data|involv\w+|concerns?|(?:relat|pertain)\w+ to|about|of|for|each|whose|people|persons|someone)\b.{0,80}\b(?:employees|customers|users|staff|clients|members|(?:patient|student|pupil|applicant|candidate|shopper|guest|visitor|donor|policyholder|participant|purchaser|passenger|resident|tenant|driver|caller|buyer|teammate)s?)\b|\b(?:people|individuals|those) (?:who|whose|concerned)'
  - pinpoint: "(3) (controller's rights and duties)"
    summary: >-
      The data processing agreement must set out the controller's own obligations and rights.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    requires: "The controller has rights or obligations concerning the processing."
    required_if: *a-processor
    shown_by:
    - >-
      \b(?:shall|will|must|may|can|responsible|warrants?|instructs?|instructions|right to|rights and|duties|your job)\b
      & controller|customer|client|company|\byou|\b(?:the authority|principal|subscriber|lawful\w*|consents?)\b
    hallmarks:
    - 'unspecified|undefined|\bomit|struck out|left (?:open|blank)|none stated|says nothing|decided against|\bno rights and no|neither .{0,80}describe|(?:not|n.t) (?:\w+ )?(?:specif|stated?\b|describ|address|set out|spell|commit to)'
    breaches:
    - "The controller's rights and duties are left unspecified."
  - pinpoint: "(3)(a)"
    summary: >-
      The processor may process or transfer personal data only as the controller instructs in
      documented form, unless EU or Member State law requires otherwise, in which case it must
      normally tell the controller first.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    breaches:
    - "The processor may use the personal data for its own purposes."
    - "The processor may disregard the controller's instructions."
    - "The processor may transfer personal data abroad without the controller's instructions."
    exceptions:
    - "The processor departs from instructions only where the law requires it."
    requires: "The processor processes personal data only on the controller's instructions."
    required_if: *a-processor
    shown_by:
    - >-
      instruct|\bdirect(?:ed|ions?|ives)\b|\bwritten brief|\byou(?:'ve| have)? (?:tell|told|ask)\w* (?:of )?(?:us|me)\b
      & \b(?:only|solely|exclusively|strictly|except|other(?:wise)? than|save|unless|in accordance with|documented|follow(?:s|ed)?|comply|binds?|bound|stick to|in line with|in keeping with)\b|instructions? (?:and|are)\b.{0,60}\bno other
  - pinpoint: "(3)(b)"
    summary: >-
      The processor must ensure that staff and others with access to the personal data are bound to
      confidentiality by contract or by law.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    breaches:
    - "The processor's staff need not be bound by confidentiality."
    requires: "The processor's personnel are bound by confidentiality."
    required_if: *a-processor
    shown_by:
    - >-
      confiden|secre(?:t\b|cy)|non-?disclosure|\bNDAs?\b|keep .{0,40}(?:private|to themselves)|(?:not to|forbids? \w+ to) (?:disclose|reveal|share|talk)
      & personnel|staff|employee|\bpersons?\b|people|individuals|any(?:one|body)|every(?:one|body)|(?:those|all) who|work(?:ers|force)|\b(?:team|crew|agents|officers|representatives|associates|engineers|technicians|assistants?|colleagues)\b
  - pinpoint: "(3)(c)"
    summary: >-
      The contract must bind the processor to take the technical and organisational security
      measures that Article 32 requires.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    breaches:
    - "The processor has no obligation to keep the personal data secure."
    requires: "The processor takes security measures to protect the personal data."
    required_if: *a-processor
    shown_by:
    - >-
      secur|protect|technical|encrypt|\bsafe\b|\bguard|Art(?:icle|\.)? 32
      & measures|safeguards|controls|precautions|Art(?:icle|\.)? 32\b(?! ?(?:to|-|–) ?3)|encrypt|(?<!help you )keep .{0,40}(?:secure|safe)|security program|firewall|\b(?:appropriate to|fits?|match\w*|suits?) the risk
      & !^(?!.*\b(?:measures|secur|encrypt)).*\b(?:adequacy|standard contractual)
  - pinpoint: "(3)(d)"
    summary: >-
      The contract must bind the processor to the conditions for using sub-processors: prior
      authorisation and equivalent written terms.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    breaches:
    - "No conditions apply to the processor's use of sub-processors."
    requires: "The processor may use sub-processors only with the controller's authorisation."
    required_if: *a-processor
    shown_by:
    - 'sub-? ?(?:process|contract)|outsourc|delegat|(?:another|other|further|additional|outside) (?:processor|contractor|businesses|compan|firm|provider|vendor|supplier)|third.part.{0,60}process|\b(?:consent|permission|authori[sz]|approv|agree[ds]?\b|go-ahead).{0,80}\b(?:companies|partners|providers|vendors|suppliers)\b|\b(?:another|other|any) (?:\w+ ){0,2}(?:provider|vendor)\b.{0,80}\b(?:without|unless|absent|requires)\b.{0,40}(?:consent|permission|authori[sz]|approv|agreed)'
  - pinpoint: "(3)(e)"
    summary: >-
      The processor must help the controller, as far as possible, to answer data subjects' requests
      for access, correction, erasure and their other rights.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    breaches:
    - "The processor need not help the controller with data subjects' requests."
    requires: "The processor assists the controller with data subjects' requests."
    required_if: *a-processor
    shown_by:
    - >-
      assist|help|co-?operat|support|enabl|facilitat|\baid\b|a hand\b|\b(?:supply|provide|give)\b.{0,80}\bneed
      & (?:data subject|individual|\bpeople|\bpersons?\b|consumer).{0,80}(?:request|\brights?\b)|(?:request|\brights?\b).{0,80}(?:data subject|individual|\bpeople)|Chapter (?:III|3)|Art(?:icles?|s?\.) 1[25] ?(?:to|-|–) ?2[23]|\bDSAR|(?:access|erasure|deletion|rights) requests?|\b(?:their|other|protection|privacy) (?:\w+ )?rights?\b|\b(?:asks?|wants?|requests?)\b.{0,60}\b(?:their|his or her) .{0,30}(?:data|information|details|records)|\b(?:asks?|wants?|requests?) (?:\w+ ){0,2}to (?:see|access|correct|delete|erase)
  - pinpoint: "(3)(f)"
    summary: >-
      The processor must help the controller with security, breach notification, data protection
      impact assessments and prior consultation of the regulator.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    breaches:
    - "The processor need not help with data protection impact assessments."
    - "The processor need not help the controller deal with a data breach."
    requires: "The processor assists the controller with security, breach notification or impact assessments."
    required_if: *a-processor
    shown_by:
    - >-
      assist|help|co-?operat|support|\baid\b|a hand\b|contribut|\binput\b|work with
      & (?:impact|risk|protection|privacy) assessment|DPIA|breach|incident|\bleak|Art(?:icles?|s?\.)? 3[2-6]|prior consult
  - pinpoint: "(3)(g)"
    summary: >-
      When the services end, the processor must delete or return all personal data, as the
      controller chooses, and delete its copies unless EU or Member State law requires it to keep
      them.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    breaches:
    - "The processor may keep the personal data indefinitely after the services end."
    - "The processor, not the controller, chooses whether the data is deleted or returned."
    - "The processor has no duty to delete or return the personal data."
    exceptions:
    - "The processor keeps data only where the law requires it."
    requires: "The processor deletes or returns the personal data when the services end."
    required_if: *a-processor
    shown_by:
    - >-
      delet|return|destr[ou]|eras[eiu]|\bwipe|remov|purg|expunge|shred|saniti[sz]e|dispose of|deliver up|\b(?:hand|give|send|sent|transfer)\w* .{0,30}\bback\b
      & terminat|expir|\bend(?:s|ed)?\b|ceas|cessation|finish|complet|no longer|\bexit\b|cancel|conclusion|\bclos(?:e|es|ure)\b|\bleaves?\b|\bstops?\b|\b(?:is|are) (?:done|over)
      & data|information|\b(?:files?|records|cop(?:y|ies)|content|lists?|everything)\b
  - pinpoint: "(3)(h)"
    summary: >-
      The processor must allow and contribute to audits and inspections by the controller or its
      chosen auditor.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    breaches:
    - "The controller has no right to audit the processor."
    - "The processor may refuse any audit."
    requires: "The processor allows audits by the controller."
    required_if: *a-processor
    shown_by:
    - 'audit|inspect|\bon-?site (?:assess|review|check|visit)|\b(?:check|visit|examin|look over)\w*.{0,60}\b(?:premises|facilities|how we (?:handle|process))|\b(?:premises|facilities|offices?)\b.{0,60}\b(?:check|examin)|Article 28\(3\)\(h\)'
  - pinpoint: "(3)(h) (information)"
    summary: >-
      The processor must give the controller all the information needed to show that Article 28 is
      complied with.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    breaches:
    - "The processor need not provide information showing its compliance."
    requires: "The processor gives the controller information to demonstrate compliance."
    required_if: *a-processor
    shown_by:
    - >-
      information|evidenc|\bwhat\b.{0,40}\bneed|records|document(?:s|ation)|reports?|particulars|\bproofs?\b|paperwork|material|(?:any|every)thing|whatever
      & demonstrat|\bshow|verif|\bprove|confirm|establish|substantiat|validat|satisfy|\bproofs?\b|evidenc|\bsee that|account to|\b(?:check|assess|monitor)\b|\b(?:of|on|about) (?:its|our) compliance
      & complian|compl(?:y|ies|ied)|obligations|duties|Art(?:icle|\.)? 28|observance|adherence|\b(?:keep|kept|follow|meet)\w* (?:to )?(?:these|this|our|the law)|\b(?:this agreement|these terms) (?:says?|requires?)
  - pinpoint: "(3) (unlawful instructions)"
    summary: >-
      The processor must tell the controller at once if it thinks that an instruction breaks data
      protection law.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    breaches:
    - "The processor need not tell the controller when it believes an instruction is unlawful."
    requires: "The processor tells the controller if an instruction infringes data protection law."
    required_if: *a-processor
    shown_by:
    - >-
      instruct|\bdirecti(?:on|ve)s?\b|\byou(?:'ve| have)? (?:ask|told|tell)|\byour (?:request|brief)|request of yours
      & infring|unlawful|violat|breach|contraven|\bbreak(?:s|ing)?\b|contrary to|conflicts? with|(?:not |n't |non-?)(?:compl|legal|lawful)|illegal|\bagainst .{0,30}(?:law|GDPR|rules|provisions)|incompatible|inconsistent|afoul|\b(?:opinion|believes?|thinks?|considers?|looks|seems|appears)\b.{0,80}(?:\blaws?\b|GDPR|legislation)
      & inform|noti(?:f|ce)|\btell|advis|alert|\bwarn|apprise|\bflag|escalat|\brais(?:e|ed)\b|attention|\bsay (?:so|why)|speak up|let .{0,20}know|points? .{0,10}out|immediately|at once
  - pinpoint: "(4)"
    summary: >-
      The processor must bind each sub-processor by contract to the same data protection
      obligations, and stays fully liable to the controller for the sub-processor's failures.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    breaches:
    - "The processor is not liable for its sub-processors."
    - "Sub-processors need not be bound by the same data protection obligations."
    requires: "Sub-processors are bound by the same data protection obligations as the processor."
    required_if: *a-processor
    shown_by:
    - >-
      sub-? ?(?:process|contract)|outsourc|delegat|(?:another|other|further|additional|outside) (?:processor|contractor|businesses|compan|firm|provider|vendor|supplier)|third.part.{0,60}process|\b(?:those|these|such|our|each|every|approved|authori[sz]ed|that) (?:\w+ )?(?:compan(?:y|ies)|firms?|partners?|providers?|vendors?|suppliers?|affiliates?)\b.{0,120}\b(?:terms|obligations?|promise|contract|liable)|\b(?:make|require|bind|hold) them\b|\banyone\b.{0,30}\b(?:approve|engage|hire)
      & \bsame\b|identical|equivalent|similar|\bmatching|corresponding|level of protection|\bthese (?:rules|terms|obligations|duties)|no less|at least as|consistent with|written (?:contract|agreement)(?! of)|agree in writing|impos|flow|mirror|replicat|repeat|back-to-back|pass\w* (?:on|down) (?:\w+ ){1,2}(?:duties|obligations)|\bbind|\bbound|\b(?:not|no|never|none)\b(?!.*\b(?:without|unless|except|until|absent))
  - pinpoint: "(9)"
    summary: >-
      Contracts with processors and sub-processors must be in writing, which may be electronic, and
      may use official standard clauses.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    breaches:
    - "The processing terms may be agreed orally."
  - pinpoint: "(10)"
    summary: >-
      A processor that decides for itself why and how personal data is processed is treated as a
      controller of that processing.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    breaches:
    - "The processor decides the purposes of processing but is not a controller."

- number: "29"
  title: Acting only on instructions
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_29
  tags: [obligations, confidentiality]
  digest: >-
    A processor, and any employee or contractor with access to personal data, may use it only as the
    controller instructs, unless EU or national law demands otherwise.
  rules:
  - force: mandatory
    applies_to: [data-processing]
    breaches:
    - "Staff may use the personal data without the controller's instructions."
    exceptions:
    - "The processing is required by law."

- number: "30"
  title: Records of processing
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_30
  tags: [obligations]
  digest: >-
    Controllers and processors must each keep a written record of their processing, covering matters
    such as its categories, transfers abroad and security measures, and show it to the regulator on
    request. Organisations with under 250 staff are exempt only for occasional, low-risk processing
    with no sensitive or criminal data.
  rules:
  - force: mandatory
    applies_to: [data-processing]
    breaches:
    - "No records of processing activities are kept."
    - "Records of processing are withheld from the supervisory authority."

- number: "31"
  title: Cooperating with the regulator
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_31
  tags: [obligations, litigation]
  digest: >-
    Controllers, processors and their representatives must cooperate with the supervisory authority
    when it asks.
  rules:
  - force: mandatory
    applies_to: [data-processing]
    breaches:
    - "A party may refuse to cooperate with the supervisory authority."
    - "A party needs the other's permission to respond to the supervisory authority."

- number: "32"
  title: Security
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_32
  tags: [confidentiality, obligations]
  digest: >-
    Controller and processor must both keep security measures that fit the risk, allowing for
    current technology and cost. These may include encryption, pseudonymisation, resilient systems,
    backup and recovery, and regular testing. They must also see that people with access act only on
    the controller's instructions.
  rules:
  - force: mandatory
    applies_to: [data-processing, consumer, employment, residential-lease]
    breaches:
    - "The provider has no duty to take security measures for personal data."
    - "The customer alone is responsible for the security of data on the provider's systems."
    - "Security measures need not match the risk."

- number: "33"
  title: Reporting a data breach
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_33
  tags: [breach, obligations, confidentiality]
  digest: >-
    A controller must report a personal data breach to the regulator promptly, within 72 hours of
    learning of it where feasible, unless it is unlikely to put people at risk. A processor must
    tell the controller of every breach without undue delay. The report, which may come in stages,
    covers what happened, the likely effects and the response, and the controller must log all
    breaches.
  rules:
  - pinpoint: "(1)"
    summary: >-
      The controller must notify the supervisory authority of a personal data breach promptly and,
      where feasible, within 72 hours of learning of it, unless it is unlikely to put people at
      risk.
    force: mandatory
    applies_to: [data-processing, consumer, employment, residential-lease]
    breaches:
    - "Data breaches will not be reported to the supervisory authority."
    exceptions:
    - "The breach is unlikely to result in a risk to individuals."
    limit: {statement: "The supervisory authority is notified of a data breach within {}.", at_most: 72, unit: hours}
  - pinpoint: "(2)"
    summary: >-
      The processor must notify the controller of any personal data breach or security incident
      affecting the data without undue delay once aware of it.
    force: mandatory
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    breaches:
    - "The processor need not notify the controller of a data breach."
    - "The processor reports only the data breaches that it considers serious."
    - "The processor reports a data breach only after finishing its investigation."
  - pinpoint: "(2) (delay)"
    summary: >-
      The processor's breach notice must come without undue delay; the GDPR sets no figure, but a
      deadline longer than the controller's own 72 hours is open to challenge.
    force: standard
    applies_to: [data-processing]
    excludes: [consumer, employment, residential-lease]
    limit: {statement: "The processor notifies the controller of a data breach within {}.", at_most: 72, unit: hours}
  - pinpoint: "(3)"
    summary: >-
      A breach report must give the nature and scale of the breach, a contact, its likely
      consequences and the steps taken, in stages if need be.
    force: mandatory
    applies_to: [data-processing]
  - pinpoint: "(5)"
    summary: >-
      The controller must keep a record of every personal data breach, its effects and the remedy.
    force: mandatory
    applies_to: [data-processing]
    breaches:
    - "Data breaches need not be documented."

- number: "34"
  title: Telling individuals of a data breach
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_34
  tags: [breach, obligations, confidentiality]
  digest: >-
    The controller must promptly and plainly tell the people affected by a breach that is likely to
    put them at high risk. It need not if the data was unreadable, as by encryption, or the risk has
    since been removed; where individual notice is disproportionate, a public announcement does
    instead.
  rules:
  - force: mandatory
    applies_to: [data-processing, consumer, employment, residential-lease]
    breaches:
    - "Individuals will not be told of a data breach, even a high-risk one."
    - "The controller needs the processor's permission to tell individuals of a breach."
    exceptions:
    - "The affected data was encrypted."

- number: "35"
  title: Data protection impact assessment
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_35
  tags: [obligations]
  digest: >-
    Before starting high-risk processing the controller must assess its necessity, risks and
    safeguards (a DPIA), with its data protection officer's advice. One is always needed for
    extensive profiling behind significant decisions, large-scale sensitive or criminal data, and
    large-scale monitoring of public places. It must be reviewed when the risk changes.
  rules:
  - force: mandatory
    applies_to: [data-processing]
    breaches:
    - "High-risk processing may start without an impact assessment."
    - "The impact assessment is done only after processing has begun."

- number: "36"
  title: Consulting the regulator first
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_36
  tags: [obligations]
  digest: >-
    If an impact assessment shows a high risk that is not mitigated, the controller must consult the
    supervisory authority before starting. The authority has eight weeks, extendable by six, to give
    written advice, and may use its enforcement powers.
  rules:
  - force: mandatory
    applies_to: [data-processing]
    breaches:
    - "Processing with an unmitigated high risk may start without consulting the supervisory authority."

- number: "37"
  title: Appointing a data protection officer
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_37
  tags: [parties, obligations]
  digest: >-
    Public bodies need a data protection officer (DPO), as do controllers and processors whose core
    business is large-scale regular monitoring or large-scale handling of sensitive or criminal
    data. The DPO must have expert knowledge and may be an employee, an outside provider or shared
    within a group. The contact details must be published and given to the regulator.
  rules:
  - force: mandatory
    applies_to: [data-processing]
    breaches:
    - "No data protection officer will be appointed even where the law requires one."
    - "The data protection officer's contact details are kept secret."

- number: "38"
  title: The data protection officer's independence
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_38
  tags: [parties, obligations]
  digest: >-
    The data protection officer must be involved early, properly resourced, reachable by individuals
    and bound to secrecy, and reports to top management. No one may direct how the role is
    performed, or dismiss or penalise the officer for performing it. Other duties must not create a
    conflict of interest.
  rules:
  - force: mandatory
    applies_to: [data-processing, employment]
    breaches:
    - "The data protection officer must follow management's instructions on what to advise."
    - "The data protection officer may be dismissed for the advice given."
    - "The data protection officer also decides how personal data is used."

- number: "39"
  title: The data protection officer's tasks
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_39
  tags: [obligations]
  digest: >-
    At a minimum the data protection officer advises the organisation and its staff, monitors
    compliance, training and audits, advises on impact assessments, and works with the regulator as
    its contact point.
  rules:
  - force: mandatory
    applies_to: [data-processing]
    breaches:
    - "The data protection officer may not contact the supervisory authority."
    - "The data protection officer does not monitor compliance."

- number: "42"
  title: Certification
  source_url: https://eur-lex.europa.eu/eli/reg/2016/679/oj#art_42
  tags: [guarantees, obligations]
  digest: >-
    Approved data protection certifications and seals are voluntary evidence of compliance, granted
    for up to three years at a time. Holding one does not lessen a controller's or processor's
    responsibility.
  rules:
  - force: mandatory
    applies_to: [data-processing]
    breaches:
    - "Holding a certification relieves the provider of its data protection responsibility."

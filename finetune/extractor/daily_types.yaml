# Weak labels for the types that CUAD lacks. Patterns are matched against lower-case text with
# single spaces; a list is a set of alternatives.
#   heading:   a section that is about the type
#   telling:   a sentence that might be the type; nothing else is looked at further
#   operative: under such a heading, a sentence that is the type
#   certain:   a sentence that is the type wherever it stands
#   unless:    overrules operative and certain
# What is telling or under the heading, but is not labelled, is taught neither way.

Indemnification:
  heading: ['indemn', 'hold harmless']
  telling: ['indemnif[yi]', 'indemnity', 'harmless', '(shall|will|to) defend']
  operative:
    - &indemnifies '\b(shall|will|must|agrees? to|undertakes? to|hereby)\b(?! not| have| be )[^.;]{0,70}?\b(indemnify|indemnifies|hold [^.;]{0,120}harmless)\b.{0,600}\b(against|from|for)\b'
    - '\b(shall|will|agrees? to)\b(?! not| have)[^.;]{0,40}\bdefend\b.{0,250}\b(claims?|suits?|actions?)\b.{0,400}\bpay\b'
  certain: [*indemnifies]
  unless: ['(obligat\w+|required|duty|liable) to (defend|indemnify)', 'not (be \w+ to )?indemnify', 'seeking indemn', 'any settlement of']

Confidentiality:
  heading: ['confidential', 'non-? ?disclosure', 'secrecy', 'proprietary information']
  telling:
    - 'confidential(?! (treatment|portion))'
    - 'in (\w+ ){0,2}confidence'
    - 'proprietary information'
    - 'not,? (\w+ ){0,3}(disclose|divulge)'
    - 'secrecy'
  operative:
    - &keeps_secret '\b(shall|will|must|agrees?|undertakes?)\b.{0,120}\b(keep|kept|hold|held|maintain|maintained|treat|treated|retain)\b.{0,140}\b(in (\w+ ){0,2}confidence|(as|strictly|keep|kept) (confidential|secret)(?! information)|the confidentiality of|information (confidential|secret))'
    - '\b((shall|will|must|may) not|not to|neither \w+ (shall|will|may)|no party shall)\b.{0,110}\b(disclose|disclosed|divulge|reveal)\b'
    - '\b((shall|will|must|may) not|not to|neither \w+ (shall|will|may))\b.{0,30}\buse\b.{0,60}confidential information'
    - '\b(shall|will|agrees? to)\b.{0,60}\b(use|protect)\b.{0,60}confidential information.{0,60}\b(only|solely|same degree)'
    - '\b(shall|will|agrees? to)\b.{0,60}same (degree|standard) of care'
  certain:
    - *keeps_secret
    - '\b((shall|will|must) not|not to|neither \w+ (shall|will))\b.{0,60}\b(disclose|divulge)\b.{0,80}confidential information'
  unless:
    - '(not|n''t) (apply|include|extend|be deemed|be considered|prevent|prohibit|restrict)'
    - '" (shall )?means?\b'
    - 'confidential treatment|protective order|injuncti'
    - 'protected health|security measures'

Data Protection:
  heading: ['data (protection|privacy|security|processing)', 'privacy', 'personal (data|information)', 'information security', 'hipaa', '(user|customer) (data|information)']
  telling:
    - 'personal (data|information)'
    - 'personally[- ]identif'
    - 'data (protection|privacy|security|breach|subject)'
    - 'privacy (laws?|polic|regul|rule|and)'
    - 'protected health|hipaa|gdpr|gramm|security breach'
  operative:
    - '\b(shall|will|must|agrees? to)\b.{0,120}\b(comply|process|protect|safeguard|implement|maintain|notify|transfer|disclose|use|collect)'
  certain:
    - '\b(shall|will|must|agrees? to) comply with.{0,50}(data protection|privacy) (laws?|legislation|act)'
    - '\b(shall|will|must)\b.{0,40}\bprocess\b.{0,30}personal (data|information)'
    - '\b(shall|will|must)\b.{0,80}(technical|physical).{0,50}(measures|safeguards).{0,160}personal (data|information)'
  unless: ['" (shall )?(means?|have|has)\b', 'indemnif']

Payment Terms:
  heading: ['payment', 'invoic', 'billing', '\bfees?\b', 'compensation', '\bprices?\b', 'charges']
  telling:
    - '(shall|will|must|to) (\w+ )?(pay|remit|invoice|reimburse)\b'
    - 'be (paid|due|invoiced|billed)\b'
    - 'payable|invoice|late (pay|fee|charge)|past due|overdue|(bear|accrue) interest|net \(?\d'
    - 'payments? (\w+ ){0,6}(due|made|terms)'
  operative:
    - '\b(pay|paid|payable|due|remit|payments? (\w+ ){0,5}made)\b.{0,160}\b(within .{0,30}(days|\*)|(no|not) later than|on or before|in advance|in arrears|day of (each|the)|upon (receipt|execution|signing))'
    - '\bwithin .{0,30}days.{0,120}\b(shall|will) (pay|remit)\b'
    - '\b(shall|will) invoice\b.{0,100}(monthly|quarterly|annually|in advance|in arrears|upon|each)'
    - '\bpayments?\b.{0,80}\b(shall|will) be (made|paid) (in (u\.?s\.?|united states|dollars|euro)|by (\w+ )?(wire|check|electronic))'
    - &late_interest '(late|past due|overdue|not (paid|made|received) (when|by|within|on)|unpaid|delinquent).{0,160}(interest|late (fee|charge)|service charge).{0,120}(%|percent|rate)'
    - &net_days '\b(terms|payable|due|paid)\b.{0,40}\bnet (\(?\d|thirty|forty|sixty)'
  certain:
    - '\b(pay|paid|payable|due)\b.{0,100}\bwithin .{0,30}days.{0,50}\binvoice'
    - '\binvoices?\b.{0,60}\b(paid|payable|due)\b.{0,20}within .{0,30}days'
    - *late_interest
    - *net_days
  unless: ['terminat', 'audit|underpa|overpa|indemni|arbitrat|insur|refund', '" (shall )?means?\b', '\btax(es)?\b.{0,60}authorit']

Termination For Cause:
  heading: ['terminat', 'default', 'cancel']
  telling:
    - 'terminat.{0,400}(breach|default|\bfail|for cause|insolven|bankrupt|violat|following|the event|\bif\b)'
    - '(breach|default|\bfail|for cause|insolven|bankrupt|violat).{0,600}terminat'
  operative:
    - &right_then_fault '\b(may|can|(right|entitled|option) to)\b[^.;]{0,70}\b(terminate|terminated)\b.{0,260}(\b(if|in the event|upon|in case|should|for)\b.{0,160}(breach|default|\bfails? to|insolven|bankrupt|violat)|for "?cause)'
    - &fault_then_right '\b(if|in the event|upon|in case|should)\b.{0,140}(breach|default|\bfails? to|insolven|bankrupt).{0,500}\b(may|(right|entitled|option) to)\b[^.;]{0,70}\bterminate\b'
    - '\b(shall|will) (\w+ )?terminate\b.{0,120}\b(if|in the event|upon)\b.{0,100}(breach|insolven|bankrupt)'
  certain:
    - '\b(may|(right|entitled) to)\b[^.;]{0,50}\bterminate (this|the) (\w+ )?(agreement|contract).{0,200}\b(if|in the event|upon)\b.{0,120}(breach|default|insolven|bankrupt)'
    - '\b(if|in the event)\b.{0,100}(breach|default).{0,400}\b(may|(right|entitled) to)\b[^.;]{0,50}\bterminate (this|the) (agreement|contract)'
  unless: ['force majeure', 'without cause|for any reason|convenience', 'would entitle', '(not|no) (have the |be )?(right|entitled) to terminate|may not (be )?terminat']

Service Levels:
  heading: ['service levels?', '\bslas?\b', 'uptime', 'performance (standards|criteria)', 'response times?', '(service|site|system|network) availability']
  telling:
    - 'service[- ](level|credit)|\bslas?\b|up-? ?time|down-? ?time|(response|resolution) time|99\.\d'
    - 'respon\w+ .{0,80}within .{0,25}(hours|minutes)'
    - '(hours (a|per) day|24 ?[x/] ?7)|% of the time'
  operative:
    - '\b(shall|will|must)\b.{0,100}(meet|exceed|achieve|in accordance with).{0,50}(service levels?|\bslas?\b)'
    - '\b(shall|will|must)\b.{0,120}(\d ?%|percent|within .{0,25}(hours|minutes)|service credit)'
  certain:
    - '(availab|up-? ?time|accessible|operational).{0,100}\b9\d(\.\d+)? ?(%|percent)\)? (of the time|up-? ?time|availab)'
    - '(availability|up-? ?time).{0,60}\b9\d\.\d+ ?%'
    - '\b9\d(\.\d+)? ?%\)? (up-? ?time|availability)'
    - '\b(shall|will|must)\b.{0,80}(meet|exceed|achieve).{0,30}service levels?'
  unless: ['" (shall )?means?\b', 'terminate']

Dispute Resolution:
  heading: ['dispute', 'arbitrat', 'mediation', 'jurisdiction', 'venue', 'forum', 'jury', 'escalation']
  telling:
    - 'arbitra|mediat(ion|or)|\bvenue|\bjury|\bforum'
    - 'jurisdiction (of|and|over|in)|exclusive jurisdiction|courts? (of(?! competent)|located|sitting|in)\b'
    - 'disputes?\b.{0,250}(resol|settle|refer|submit)|(resol|settle).{0,60}disputes?\b'
  operative:
    - '(dispute|controvers|disagreement).{0,300}\b(shall|will|must|may|agree to)\b.{0,60}\b(referred|submitted|escalated|refer|submit|negotiat\w+|resolved|settled)\b.{0,120}(arbitrat|mediat|officer|executive|senior|negotiat|court)'
    - '\b(shall|will|agree to)\b.{0,40}(attempt|endeavou?r|seek|efforts|try)\b.{0,50}(resolve|settle).{0,60}(dispute|controvers)'
    - '\barbitration (shall|will) (be (held|conducted|administered)|take place)|(seat|place) of (the )?arbitration'
  certain:
    - '(dispute|controvers|claim).{0,350}\b(shall|will|must)\b.{0,40}\b(settled|resolved|determined|decided|submitted|referred)\b.{0,60}arbitration'
    - '\b(submits?|consents?|agrees?|attorns?|subject)\b.{0,60}(exclusive|personal) (jurisdiction|venue).{0,120}courts?'
    - '\bsubmits?\b.{0,30}to the jurisdiction of.{0,80}courts?'
    - 'courts?\b.{0,140}\b(shall|will) have (\w+ and )?(non-)?exclusive jurisdiction'
    - '(action|suit|proceeding|dispute).{0,200}\b(shall|will|must) be (brought|litigated|instituted|filed|heard)\b.{0,60}courts?'
    - '\bwaives?\b.{0,140}(trial by jury|jury trial)'
  unless: ['" (shall )?means?\b']

Force Majeure:
  heading: ['force majeure?', 'acts? of god', 'excusable delay', 'excused performance']
  telling: ['force majeure?', 'acts? of god', '(beyond|outside) (\S+ ){0,6}control']
  operative:
    - &excused '\b(neither|no party|not be|no liability|in no event)\b.{0,100}\b(liable|responsible|liability|in default|in breach|a breach|a default)\b.{0,200}(delay|fail|non-?perform|interrupt)'
    - '\b(shall|will) be (excused|suspended|extended|relieved)|\bis excused'
    - 'force majeure( event)?"? (shall )?(means?|includes?)\b'
    - '\b(may|right to|entitled to)\b.{0,40}terminate'
    - 'acts? of god'
  certain:
    - '\b(neither|no party|not be)\b.{0,100}\b(liable|responsible|in default|in breach)\b.{0,120}(delay|fail).{0,300}(force majeure|acts? of god|beyond (\S+ ){0,4}control)'
  unless: ['" (shall )?ha(s|ve) the meaning']

Warranty Disclaimer:
  heading: ['disclaimer', '(no|limitation of|exclusion of) (\w+ ){0,2}(warrant|representation)']
  telling:
    - 'disclaim|merchantab|fitness for|["“'']as[- ]is|as[- ]is,?["”]|as[- ]is basis'
    - '\b(no|not|neither|nor)\b.{0,50}\b(warrant(y|ies)?|guarantee)\b|in lieu of.{0,30}warrant'
  operative:
    - '\b(no|not|neither|nor|nothing|disclaims?)\b.{0,70}\bwarrant(y|ies)?\b'
  certain:
    - '\bdisclaims?\b.{0,70}warrant(y|ies)|warrant(y|ies).{0,250}\b(are|is) (\w+ ){0,2}(disclaimed|excluded)'
    - '\b(makes?|gives?|are|extends?) no (\w+ ){0,4}warrant(y|ies).{0,120}(express|implied|any kind|whatsoever)'
    - '\bneither\b.{0,60}makes?.{0,60}warrant(y|ies).{0,120}(express|implied|any kind)'
    - '\b(no|not|neither|without|in lieu of|exclu\w+)\b.{0,250}warrant.{0,150}(merchantab|fitness for)'
    - '(provided|sold|licensed|delivered|furnished|supplied).{0,50}["“'']as[- ]is'
    - 'does not warrant.{0,160}(uninterrupted|error[- ]free)'
  unless: ['\b(shall|will) not (make|give)|end user (license|agreement)', 'indemnif', 'understandings|rel(y|ied) (up)?on|adequate information']

Suspension:
  heading: ['suspen']
  telling: ['suspen[ds]', '(disable|discontinue|block|withhold|deny) (\S+ ){0,4}(access|services?|shipments?|deliver)']
  operative:
    - '\b(may|(right|entitled) to)\b[^.;]{0,90}\bsuspend\b'
  certain:
    - '\b(may|(right|entitled) to)\b[^.;]{0,90}\bsuspend\b.{0,60}\b(access|services?|deliver\w+|shipments?|performance|supply|account|licen[cs]e)\b'
  unless: ['force majeure|acts? of god|beyond (\S+ ){0,4}control', 'inability to perform|likewise suspend|contributions|clinical|registration statement|prospectus|\bshares\b|not (be entitled|have the right) to|may not']

AI Training:
  heading: ['artificial intelligence', 'machine learning']
  telling: ['artificial intelligence|machine[- ]learning|language model|neural net', 'train\w* (\S+ ){0,4}(models?|algorithms?)\b']
  operative:
    - &trains '\b(use|used)\b.{0,120}\bto (\w+,? ){0,3}train\b.{0,80}(models?|algorithms?)\b'
  certain: [*trains]
  unless: ['" (shall )?means?\b']

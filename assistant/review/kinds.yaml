# How each kind of contract is recognised: by its title, or by using several of its words often.
# Failing that, by having more of its hints than of its denials. kinds.py explains each field.
# All are regular expressions. English ones match whole words, so "release" is not a lease.
employment:
  title: ['employment(?! agency| services| screening)', offer letter, letter of offer, severance, apprenticeship, '(?:job|employment) offer', 劳动合同, '聘用(?:合同|协议)', '(?:录用|聘用|入职)通知', 竞业限制]
  words: [employer, 'employee', executive, '(?:base )?salary', 'wages?', '(?:your|of|during) employment', at-will, paid time off, payroll, overtime, 用人单位, 劳动者, 工资, 试用期, 社会保险]
  # One business may run another's payroll, or supply its staff.
  false_title: ['(?:payroll|staffing|recruitment|human resources?|HR|co-employment|employer of record|professional employer|employee (?:leasing|benefits?))(?: \w+){0,3} (?:agreement|contract|terms)', '\w*(?:劳务派遣协议|人事代理|人力资源服务|代发工资|社保代[理缴])\w*']
  rival_words: ['(?<!any )(?<!a )(?:client|customer|provider|supplier|vendor)']
  # Payroll bureaux, recruiters and contractors speak of pay and leave too, but not in this voice.
  needs_a_hint: true
  hints:
    - '(?<!each )(?<!any )(?<!an )(?<!no )(?:employee|executive) (?:shall|will|must|agrees|acknowledges)|劳动者(?:应|同意|有权)'
    - 'your employment|your (?:job|position|role|post) (?:is|will|begins|starts|with)'
    - 'your (?:\w+ ){0,2}(?:salary|wages?|hourly rate|pay|hours|shifts?)'
    - '(?:his|her|the (?:employee|executive).s) (?:\w+ )?(?:salary|wages|hours|duties)'
    - 'your (?:line manager|manager|supervisor|duties|place of work)|(?:will|shall) report to|reporting to'
    - 'you(?: will be|.ll be| are) (?:paid|employed|based)|you(?: will|.ll) (?:work|start as)|join (?:us|our team) as'
    - '(?:employs|hires|(?:agrees to|shall|will) employ) (?:you|the (?!services)\w+|employee|executive)|is employed (?:as|to|from|by the)'
    - 'at-will|employment is at will'
    - '(?:non-?)?exempt (?:position|role|employee)|(?:position|role) is (?:non-?)?exempt'
    - '(?:employee|staff) handbook|grievance procedures?'
    - 'gross misconduct|garden leave|pay(?:ment)? in lieu of notice'
    - 'probationary|(?:after|during) (?:\S+ ){0,2}probation'
    - '(?:days|weeks)[''’]? (?:of )?(?:paid )?(?:holiday|vacation|annual leave|time off)|paid time off|paid leave|statutory sick pay|accrues? (?:paid )?(?:vacation|sick)'
    - '401\(k|workplace pension|W-2|less (?:\w+ ){0,2}(?:withholdings?|payroll taxes)|time and a half'
    - 'rate of pay|(?:full|half|basic) pay|(?:each|every|rostered|scheduled) shifts?'
    - '(?:maternity|paternity|parental) leave|fit note|(?:meal|rest) (?:breaks?|periods?)'
    - '(?:聘用|录用|招用|雇用)(?:乙方|您)|(?:乙方|您)担任'
    - '(?:乙方|您)的?.{0,4}(?:月薪|工资)'
    - '为(?:乙方|您)缴纳|五险一金'
    - '带薪年?休?假|旷工|辞职|辞退'
    - '劳动(?:人事)?争议'
  denials:
    - &two_companies '(?:Ltd|Limited|Inc|LLC|LLP|plc|GmbH|Trust)\b[^()]{0,80}\([^()]{1,40}\),? (?:and|\(2\)) (?:[\w&.,-]+ ){1,5}(?:Ltd|Limited|Inc|LLC|LLP|plc|GmbH)|公司 \S{2,12}[：:]\S{2,25}公司'
    - '(?:is|are|as) an independent contractor(?!,| or)|independent contractor agreement|self-employed'
    - '(?:is|are) not (?:an employee|a contract of employment)|nothing \w+ creates employment|不(?:存在|构成|建立)劳动关系'
    - 'invoice[sd]?|发票'
    - 'plus VAT|form 1099|服务费|培训费|管理费'
    - 'sub-?processors?|data subjects?|documented instructions|委托处理'
    - '(?:its|their) (?:own )?(?:employees|staff|drivers|personnel)|each employee|your employees|[甲乙]方员工|派遣员工|指派'
    - 'candidates?|secondment|tuition'
  unless: [data-processing]
consumer:
  title: ['consumer (?:terms|agreement|contract|credit|sales?)', '(?<!business )(?<!enterprise )(?<!merchant )(?:terms|conditions) of (?:use|service)', '(?<!end )user (?:agreement|terms)', '(?<!corporate )(?<!business )membership (?:terms|agreement|contract)', 'parent (?:contract|agreement)', 'home improvement', 消费者, 会员, 会籍, '家庭(?:居室)?装[修饰]']
  words: ['consumers?', 'you (?:can|may) cancel', your statutory rights, 'your (?:home|order|card|account|membership|subscription)', '(?:personal|domestic|private|household),? (?:(?:and )?non-?commercial )?(?:use|purposes)', 'parent or (?:legal )?guardian', 'country of residence|where you live', 'years (?:old|of age)', direct debit, '(?:credit|debit) card', refund you, contact us, 消费者, 经营者, 会员, 退卡]
  density: 3
  telltales: ['(?:you are|you.re|as) a consumer', 'your (?:statutory|legal|consumer) rights', 'right (?:of withdrawal|to withdraw from)|cooling.off', 'parents? or (?:a |your )?(?:legal )?guardians?', 'your (?:country|place) of (?:\w+ )?residence|where you live', 'personal,? (?:and )?non-?commercial', 'online dispute resolution|financial ombudsman']
  # What people buy for themselves, and how traders write to them.
  hints:
    - 'your (?:home|house|garden|kitchen|door|flat|apartment)|(?:his|her|(?:owner|client|customer|employer).s) (?:new )?(?:home|house|residence|apartment|garden)|homeowner'
    - 'your (?:child|family|pet|dog|cat|belongings|luggage|doctor)\w*|family and friends|household (?:belongings|goods|effects)'
    - 'the parents?|the pupil|date of birth|emergency contact|next of kin'
    - 'tuition|(?:the|a) student (?:must|may|who|will|shall)|student (?:enrolls|must|may)|lessons'
    - 'the patient (?:must|pays|will|shall|may)|treatment plan|care plan|veterinarian|your wills?'
    - 'wedding|funeral|(?:the|your) holiday(?! pay| year| entitlement)|lead passenger|travel insurance'
    - 'gym|personal training|lockers?|(?:joining|enrol+ment) fee'
    - '(?:monthly|membership|pay) dues|your household|account holder|annual percentage rate'
    - 'part exchange|trade-in|showroom|domestic use|test drive'
    - '(?:including|includes|inclusive of|inc\.?) VAT'
    - 'change your mind|cooling.off|cancel within (?:\w+ ){1,2}days|statutory rights'
    - '(?:over|at least|under) (?:18|eighteen|16|sixteen|13)(?! (?:months|days|hours|weeks|years old))|18 or (?:older|over)'
    - 'ombudsman|ABTA|ATOL|citizens advice|small.claims|class actions?'
    - 'card on file|your (?:credit |debit )?card|gift cards?|direct debit'
    - 'not (?:for|be used (?:for|to run)) (?:a |any )?(?:business|commercial)|personal,? (?:and )?(?:non-?commercial )?use'
    - '健身|私教|美容|会籍|储值|办卡|充值'
    - '学费|课时|家长|驾校|报名'
    - '游客|旅游者|团费|婚[礼纱庆]'
    - '家政|育儿嫂|月嫂|保姆|家中|自住|家装|[两三]室[一两]厅'
    - '退[费卡]|概不退|最终解释权|无理由退|限本人'
  denials:
    - *two_companies
    - '(?:plus|exclusive of|excluding) VAT|增值税专用发票'
    - 'your (?:business|company|organi[sz]ation|school|store|shop)|trading as|doing business as|bind (?:that|the) (?:business|entity|company)'
    - 'your (?:employees|staff|customers|pupils|authori[sz]ed users)|[甲乙]方员工'
    - '(?:its|their) (?:own )?(?:customers|clients|products|terms of sale)'
    - 'resale certificate|wholesale|may resell to|retailer|distributor|franchisee|经销|加盟'
    - 'lost (?:sales|bookings)|purchase orders?|forecasts?|net (?:thirty|sixty|30|60)'
    - '(?:is|are) an independent contractor|self-employed|invoice us|劳动关系|代扣|稿酬'
    - 'shareholders?|share capital|stock options?|option on|shares of|vesting|capital contributions?|membership interests?|股权'
    - 'royalt(?:y|ies)(?!.free)|confidential information'
    - 'data processor|as (?:a )?processor|sub-?processors?'
    - 'you are the (?:data )?controller'
  unless: [data-processing]
residential-lease:
  title: ['residential (?:lease|tenancy|rental)', 'apartment (?:(?:sub)?lease|tenancy|rental)|(?:lease|tenancy|rental)\b.{0,30} apartment', assured shorthold, '(?:(?<!public )house|(?<!nursing )(?<!care )home|room|flat|cottage|condominium) (?:(?:sub)?lease|rental|share|tenancy|letting)', lodger, 'room-?mate', student accommodation, '(?:住房|住宅|公寓)租[赁用]', 合租, 长租公寓]
  words: [apartment, 'residen(?:ce|ts?|tial)', dwelling, 'bedrooms?', 'pets?', 'guests?', 'occupants?', 'habitab\w+', 居住, 住宅, 住房]
  hints:
    - 'bedrooms?|[两三一]室[一两]厅|[主次]卧|单间'
    - 'single-family|maisonette|cottage|bungalow|townhouse|(?:the|this) (?:house|flat|apartment|studio)(?! building| rate| fee)|flat \d'
    - '(?:only|main|principal|private|primary) (?:home|residence|dwelling)|living accommodation|(?:to|will|may|must) live (?:in|at)|[供于].{0,8}(?:居住|起居)'
    - 'council tax|television licence|tenancy deposit|deposit protection|approved scheme|gas safety'
    - 'lead.(?:based )?paint|bed ?bugs?|renter.?s.? insurance|megan.s law|waterbeds?'
    - 'overnight|quiet hours|minor children|moves? in with|else may move in|留宿|室友|家人|常住'
    - '(?:one|a|present) (?:cat|dog)|pet (?:deposit|rent|fee)|keep (?:a pet|pets|an animal)|no animals?|饲养|宠物'
    - '(?:smoke|carbon monoxide) (?:alarms?|detectors?)|lawn|cooker|washer|washing machine|洗衣机|热水器|家具家电'
    - 'shar(?:e|ed use of) the (?:kitchen|bathroom|lounge)|shared (?:kitchen|bathroom)|厨房.{0,12}共用'
    - 'not (?:run|carry on) (?:a|any) (?:trade|business)|不得用于(?:办公|经营|商业)'
    - 'residents? (?:shall|will|may|must|pays?|ha(?:s|ve))|房东|租客|入住|退房'
  # A shop may be under flats, and an office may ban pets and guests.
  denials:
    - '(?:only|solely) (?:as|for) (?:an? )?(?:\w+ ){0,2}(?:offices?|shop|store|restaurant|warehouse|retail)|as an office|open for business|(?<!不得)用于(?:经营|办公|生产|仓储)|经营使用'
    - 'trade fixtures|common area maintenance|rentable|percentage rent|tenant improvements|营业执照|免租'
    - 'business rates|plus VAT|Act 1954|commercial general liability'
    - 'doing business as|trading as|商铺|门面|店铺|厂房|写字楼'
    - 'no one may (?:reside|live|sleep)|anyone to (?:sleep|live)|不得.{0,8}(?:住人|店内居住)'
    - 'grazing|livestock|crops'
    - 'acres|hectares|agricultural|亩'
    - '(?:the|all) (?:equipment|vehicles?) (?:is|are|shall|for|back)|operate the equipment'
    - '(?:for|your) (?:a )?holiday|vacation rental|personal care|care plan'
    - 'agent.s commission|management fee|appoints the (?:agent|manager)'
    - *two_companies
  within: lease
lease:
  title: ['(?:sub)?lease', tenancy, rental, 'licen[sc]e to occupy', lodger, 'room-?mate', student accommodation, 合租, 租用, 长租, 租赁, 租房, 出租, 承租, '(?:定期|光船)租船']
  words: [landlord, 'tenants?', lessor, lessee, rent, '出租[人方]', '承租[人方]', 租金, 租赁]
  hints:
    - '(?:monthly|weekly|the) rent|rent (?:is|of)|pay rent|房租'
    - '(?:lets|rents|leases|sublets) (?:to|the|it)|agrees? to (?:let|rent)|(?:owner|landlord|we) lets?|to occupy|right to live'
    - 'sublet|month.to.month|转租'
    - 'moves? out|moving in|move-(?:in|out)|vacate|退房'
    - 'security deposit|deposit protection|deposit is protected|wear and tear|押一付'
    - 'council tax|(?:all|for) utilities|utilities (?:are|except)'
  denials: ['agent.s commission|management fee|appoints the (?:agent|manager)']
finance-lease:
  title: ['financ(?:e|ial|ing) leas(?:e|ing)', 融资租赁]
sale-of-goods:
  title: ['(?:sales?|purchase|supply) of (?!services)\w+', 'products? sales?', purchase, 'supply(?! of services)', 'sales? (?:agreement|contract)', '(?:terms|conditions) of sale', 'manufactur\w+', sales order, bill of sale, 买卖, 购销, 采购, 供货, '[订定][货购]', 收购, 销售, 经销, 外贸, '[进出]口(?:合同|协议)', 供应, 产销, '[售购]货']
  # Shares, debts and land have a buyer and a seller too, and are not goods.
  false_title:
    - '(?:(?<!rolling )stock|shares?|equity|interests?|unit|securities|notes?|bonds?|warrants?|receivables?|assets?|land|home|real (?:estate|property)) (?:purchase|sale)(?: (?:and|&) (?:purchase|sale))?'
    - '(?:purchase|sale)(?: (?:and|&) (?:purchase|sale))? of (?:shares|stock|land|business|real (?:estate|property))'
  # Funds, films and software are distributed too.
  loose_title: ['distribut(?:or|ion|orship)', reseller, wholesale]
  subject: ['products?', goods, equipment, 'units?', 'ship\w*']
  other_subjects: [shares, 'funds?', securities, content, 'films?', 'programs?', software, 'services?']
  words: [goods, buyer, seller, 'purchase orders?', 'shipments?', risk of loss, incoterms, 'F\.?O\.?B', carrier, 出卖人, 买受人, '[买卖供需]方', 交货, 货款, 货物, 单价, 包装, 提货]
  hints:
    - '(?:will|shall|agrees to) sell|sells and|(?:having|has) sold|sold (?:to|as)|we sell'
    - '(?:will|shall|to) buy|agrees to purchase'
    - '(?:title|ownership)(?: and risk(?: of loss)?)? (?:pass|remains)\w*|retains (?:title|ownership)'
    - 'risk (?:of loss )?(?:pass|transfer)\w*'
    - 'FOB|CIF|CFR|FCA|DAP|DDP|EXW|ex works|incoterms'
    - 'merchantable|non-?conforming|satisfactory quality|(?:may|must|right to) reject'
    - 'bills? of lading|packing list|(?:a|per) (?:ton|tonne|case|thousand)|unit price'
    - 'resell|resale|made.to.order|back-?order\w*'
  denials: [share capital, 'ordinary shares|common stock', '(?:share|stock) certificates?', 'stock transfer forms?', 'statutory books|stamp duty', 'bailee', 'escrow|title insurance|conveyancer']
  unless: [transport, lease, storage, loan, intellectual-property, franchise]
real-estate-sale:
  title: ['(?:real estate|real property|home) (?:purchase|sale)', 商品房, 房屋买卖, 二手房, 存量房, 房地产买卖, 购房]
services:
  title: ['services?', servicing, 'consult\w+', contractor, outsourcing, '(?<!capital )(?<!yield )(?<!worth )maintenance', hosting, subscription, statement of work, 服务, 咨询, 培训, 维护, 维保, 广告, '聘[请用].{0,6}(?:律师|顾问)', 律师聘请]
  words: ['(?:the|such) services', consultant, statement of work, deliverables, 'service (?:levels?|provider|fees?)', 服务费, 服务内容, 提供服务]
technology:
  title: [software, saas, cloud, technology, 技术, 软件, '研[发制]', '(?:委托|合作)开发']
  words: [software, source code, saas, cloud, 技术成果, 技术资料, 研究开发, 技术秘密]
intellectual-property:
  title: ['licen[sc](?:e|ing)', intellectual property, patent, trademark, copyright, publishing, 知识产权, 著作权, 版权, 专利, 商标, 许可, 出版, 约稿]
  false_title: ['licen[sc]e to occupy']
  words: [licensor, licensee, 'royalt(?:y|ies)', 'sublicen[sc]e', 著作权, 作品, '许可[方人]', 稿酬, 专利权]
franchise:
  title: [franchise, 特许经营, 加盟]
  # A town's grant of its streets to a utility is a franchise in another sense.
  false_title: ['(?:gas|electric|water|cable|utility) franchise']
  words: [franchisor, 'franchisees?', 'franchise fees?', 'franchised \w+', 特许人, 被特许人, 加盟费]
  density: 3
data-processing:
  title: ['data (?:processing|protection|transfer|sharing)', '(?:privacy|processor|processing|service provider) addendum', 'processor (?:agreement|terms)', DPA, 数据处理, 个人信息]
  words: [personal data, controller, '(?:sub-?)?processors?', 'data subjects?', GDPR, supervisory authority]
  density: 2
  hints:
    - '(?:process|handle|host)\w* .{0,60}(?:data|information|records)\b.{0,50} on (?:\S+ ){0,2}behalf|(?:your|the|as) (?:data )?processor'
    - '(?:only|solely) (?:on|in accordance with) (?:\S+ ){0,3}instructions|documented (?:instructions|directions)'
    - 'purposes and means|why and how|(?<!we )(?:is|are) the (?:data )?controller'
    - 'sub-?processors?|further processors?'
    - '(?:personal )?data breach|security incidents?|loss or unauthori[sz]ed disclosure'
    - 'data subjects?|impact assessments?|exercise their rights|access or erasure'
    - '(?:return|delete|erase) or (?:return|delete|erase)|technical and organi[sz]ational'
    - 'GDPR|General Data Protection Regulation|CCPA|Consumer Privacy Act|HIPAA'
    - 'sell or share|direct business relationship'
    - '(?:outside|leave) the (?:EEA|European Economic Area)|standard contractual clauses'
  # Telling customers how their data is used is not processing it for someone else.
  denials: ['we are the (?:data )?controller|independent controllers?', 'our (?:\w+ )?privacy (?:notice|policy)', 'your personal (?:data|information)']
loan:
  title: [loan, 'credit (?:agreement|facility)', promissory note, 借款, 贷款, 借贷, 借条]
  words: [borrower, lender, principal amount, 'loans?', 借款人, 贷款人, 出借人, 本金, 还款]
guarantee:
  title: ['guarant(?:y|ee)', surety, pledge, mortgage, security agreement, 保证合同, 担保, 抵押, 质押]
  words: [guarantor, collateral, secured party, pledgor, 保证人, 抵押, 质押, 担保]
  density: 3
gift:
  title: [gift, donation, 赠与, 捐赠, 赠予, 遗赠]
transport:
  title: ['transport\w*', carriage, freight, shipping, logistics, 运输, 货运, 客运, 物流, 托运, 配送, 联运, 水运, 航次租船]
  words: [carrier, shipper, consignee, bill of lading, '承运[人方]', '托运[人方]', 收货人, 运费]
work:
  title: [承揽, 建造, 加工, 定作, 制作, 修理, 维修, 装修]
construction:
  title: [construction, 建设工程, 施工, 工程承包, 勘察, 监理]
agency:
  title: [agency, 'broker(?:age)?', sales representative, '委托(?!(?:技术)?开发|研制)', 代理, 行纪, 中介, 居间, 经纪]
storage:
  title: ['warehous\w+', storage, 仓储, 保管]
partnership:
  title: [partnership, 合伙]
property-management:
  title: [property management, 物业]
utilities:
  title: ['供用?[电水气热]']
factoring:
  title: [factoring, 保理]

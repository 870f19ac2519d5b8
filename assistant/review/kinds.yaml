# How each kind of contract is recognised: by its title, or by using several of its words often.
# Both are regular expressions. English ones match whole words, so "release" is not a lease.
employment:
  title: ['employment(?! agency| services| screening)', offer letter, letter of offer, severance, 劳动合同, 聘用合同, 竞业限制]
  words: [employer, 'employee', executive, '(?:base )?salary', 'wages?', '(?:your|of|during) employment', at-will, paid time off, payroll, overtime, 用人单位, 劳动者, 工资, 试用期, 社会保险]
  # One business may run another's payroll, or supply its staff.
  false_title: ['(?:payroll|staffing|recruitment|human resources?|HR|co-employment|employer of record|professional employer|employee (?:leasing|benefits?))(?: \w+){0,3} (?:agreement|contract|terms)', '\w*(?:劳务派遣协议|人事代理|人力资源服务|代发工资|社保代[理缴])\w*']
  rival_words: ['(?<!any )(?<!a )(?:client|customer|provider|supplier|vendor)']
consumer:
  title: ['consumer (?:terms|agreement|contract|credit|sales?)', '(?<!business )(?<!enterprise )(?<!merchant )(?:terms|conditions) of (?:use|service)', '(?<!end )user (?:agreement|terms)', 'membership (?:terms|agreement|contract)', 消费者, 会员]
  words: ['consumers?', 'you (?:can|may) cancel', your statutory rights, 'your (?:home|order|card|account|membership|subscription)', '(?:personal|domestic|private|household),? (?:(?:and )?non-?commercial )?(?:use|purposes)', 'parent or (?:legal )?guardian', 'country of residence|where you live', 'years (?:old|of age)', direct debit, '(?:credit|debit) card', refund you, contact us, 消费者, 经营者, 会员, 退卡]
  density: 3
  telltales: ['(?:you are|you.re|as) a consumer', 'your (?:statutory|legal|consumer) rights', 'right (?:of withdrawal|to withdraw from)|cooling.off', 'parents? or (?:a |your )?(?:legal )?guardians?', 'your (?:country|place) of (?:\w+ )?residence|where you live', 'personal,? (?:and )?non-?commercial', 'online dispute resolution|financial ombudsman']
residential-lease:
  title: ['residential (?:lease|tenancy|rental)', 'apartment (?:(?:sub)?lease|tenancy|rental)|(?:lease|tenancy|rental)\b.{0,30} apartment', assured shorthold, 住房租赁, 住宅租赁, 公寓租赁]
  words: [apartment, 'residen(?:ce|ts?|tial)', dwelling, 'bedrooms?', 'pets?', 'guests?', 'occupants?', 'habitab\w+', 居住, 住宅, 住房]
  within: lease
lease:
  title: ['(?:sub)?lease', tenancy, rental, 租赁, 租房, 出租, 承租, '(?:定期|光船)租船']
  words: [landlord, 'tenants?', lessor, lessee, rent, '出租[人方]', '承租[人方]', 租金, 租赁]
finance-lease:
  title: ['financ(?:e|ial|ing) leas(?:e|ing)', 融资租赁]
sale-of-goods:
  title: ['(?:sales?|purchase|supply) of (?!services)\w+', 'products? sales?', purchase, 'supply(?! of services)', 'sales? (?:agreement|contract)', '(?:terms|conditions) of sale', 'manufactur\w+', 买卖, 购销, 采购, 供货, '[订定][货购]', 收购, 销售, 经销, 外贸, '[进出]口(?:合同|协议)', 供应, 产销, '[售购]货']
  # Shares, debts and land have a buyer and a seller too, and are not goods.
  false_title:
    - '(?:(?<!rolling )stock|shares?|equity|interests?|unit|securities|notes?|bonds?|warrants?|receivables?|assets?|land|home|real (?:estate|property)) (?:purchase|sale)(?: (?:and|&) (?:purchase|sale))?'
    - '(?:purchase|sale)(?: (?:and|&) (?:purchase|sale))? of (?:shares|stock|land|business|real (?:estate|property))'
  # Funds, films and software are distributed too.
  loose_title: ['distribut(?:or|ion|orship)', reseller]
  subject: ['products?', goods, equipment, 'units?', 'ship\w*']
  other_subjects: [shares, 'funds?', securities, content, 'films?', 'programs?', software, 'services?']
  words: [goods, buyer, seller, 'purchase orders?', 'shipments?', risk of loss, incoterms, 'F\.?O\.?B', carrier, 出卖人, 买受人, '[买卖供需]方', 交货, 货款, 货物, 单价, 包装, 提货]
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
  words: [licensor, licensee, 'royalt(?:y|ies)', 'sublicen[sc]e', 著作权, 作品, '许可[方人]', 稿酬, 专利权]
franchise:
  title: [franchise, 特许经营, 加盟]
  # A town's grant of its streets to a utility is a franchise in another sense.
  false_title: ['(?:gas|electric|water|cable|utility) franchise']
  words: [franchisor, 'franchisees?', 'franchise fees?', 'franchised \w+', 特许人, 被特许人, 加盟费]
  density: 3
data-processing:
  title: ['data (?:processing|protection|transfer|sharing)', DPA, 数据处理, 个人信息]
  words: [personal data, controller, '(?:sub-?)?processors?', 'data subjects?', GDPR, supervisory authority]
  density: 2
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

code: 民法典
as_of: 2020-05-28
source_url: https://flk.npc.gov.cn/detail?id=ff808081729d1efe01729d50b5c500bf
provisions:
- number: "595"
  title: 买卖合同的含义
  tags: [subject]
  digest: 一方把货物或房产的所有权让给对方、对方为此付款的，就是买卖；购销、采购、供货、订货合同都在其列。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
- number: "596"
  title: 买卖合同的常见条款
  tags: [subject, quality, price, delivery and performance]
  digest: 买卖合同通常写明品名、规格数量、质量、单价总价、交货的时间地点与方式、包装、验收、结算，以及采用何种文字、以哪个文本为准。这只是提示，缺项并不当然影响效力。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
- number: "597"
  title: 无权处分与禁止转让的物
  tags: [property, breach, termination, validity]
  digest: 卖方对所卖之物没有处分权，以致无法过户或移转所有权的，买方可解约并追究违约责任。禁止或限制流通的物品按专门法规处理。
  rules:
  - pinpoint: 第1款
    summary: 卖方无权处分、未获产权人同意而不能移转所有权时，买方可以解约并索赔。
    force: default
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 出卖人无权处分导致不能过户的，出卖人不承担责任。
    - 出卖人没有处分权时，买受人也不得解除合同。
  - pinpoint: 第2款
    summary: 国家禁止或限制买卖的物品，须遵守相应法规，不能凭约定自由交易。
    force: mandatory
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 出卖人出售国家禁止买卖的物品。
- number: "598"
  title: 交货并移转所有权
  tags: [delivery and performance, property, obligations]
  digest: 卖方的基本义务是交货（或交出提单、仓单等提货凭证），并让买方取得所有权。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 买受人付清全款后，货物所有权仍归出卖人。
- number: "599"
  title: 随货单证和资料
  tags: [delivery and performance, obligations]
  digest: 除提货凭证外，卖方还要按约定或行业惯例提供发票、合格证、说明书、检测报告等随货文件。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 出卖人没有义务提供合格证和说明书。
- number: "600"
  title: 所售货物的知识产权
  tags: [property]
  digest: 买下含有软件、专利、图纸或作品的货物，不等于买下其中的知识产权；法律或合同另作安排的除外。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 货物所含的知识产权随货物转让给买受人。
- number: "601"
  title: 交货时间
  tags: [delivery and performance]
  digest: 卖方须按期交货。合同定的是一段交货期的，卖方在期内哪一天交都可以。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
    hallmarks:
    - '推迟|迟延|延[期迟误后]|逾期|顺延|参考|不保证|另行|迟交|晚'
    breaches:
    - 出卖人可以任意推迟交货且不承担责任。
- number: "602"
  title: 交货期未约定
  tags: [delivery and performance]
  digest: 没写清何时交货的，先补充协商或看交易习惯；仍定不下来的，卖方可随时交、买方可随时要，但须留出必要的准备时间。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 买受人要求交货时无需给出卖人准备时间。
- number: "603"
  title: 交货地点
  tags: [delivery and performance]
  digest: 卖方在约定地点交货。地点不明时，需要托运的交给第一承运人；不需托运的，在签约时双方已知的货物所在地交，不知所在地的则在卖方当时的营业地交。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 出卖人可以单方变更交货地点。
- number: "604"
  title: 风险随交付转移
  tags: [delivery and performance, property]
  digest: 货物损坏、丢失的风险以交付为界：交货前归卖方，交货后归买方。合同可以另定转移时点，法律另有规定的也从其规定。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 货物交付之前的毁损灭失风险由买受人承担。
    - 货物交付之后的毁损灭失风险仍由出卖人承担。
- number: "605"
  title: 买方致迟延交付时的风险
  tags: [delivery and performance, breach]
  digest: 由于买方的缘故没能按期交货的，从买方违约那一刻起，货损货失的风险转归买方。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 因买受人原因延迟交货期间，风险仍由出卖人承担。
- number: "606"
  title: 在途货物的风险
  tags: [delivery and performance]
  digest: 转卖已在运输途中的货物（路货），合同一成立风险即归买方；可以另行约定。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 已在运输途中的货物，到达之前的风险由出卖人承担。
- number: "607"
  title: 货交承运人后的风险
  tags: [delivery and performance]
  digest: 卖方依约把货送到买方指定处交给承运人，此后的运输风险归买方。交货地不明而需要托运的，风险从货交第一承运人起归买方。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 货物交给承运人之后，运输风险仍由出卖人承担。
- number: "608"
  title: 买方逾期提货的风险
  tags: [delivery and performance, breach]
  digest: 卖方已把货备在交货地点而买方违约不提货、不收货的，从违约时起货损风险归买方。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 买受人逾期不提货期间，风险仍由出卖人承担。
- number: "609"
  title: 单证未交不影响风险转移
  tags: [delivery and performance]
  digest: 卖方依约暂未移交单据、资料，货物风险照常转移。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 单证资料交齐之前，已交付货物的风险不转移。
- number: "610"
  title: 严重质量问题时拒收或解约
  tags: [quality, termination, delivery and performance]
  digest: 质量不合格到了使合同目的落空的程度，买方可以拒收、退货解约，这时货损风险由卖方负担。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 货物有严重质量问题时，买受人也不得拒收。
    - 货物有严重质量问题时，买受人也不得解除合同。
    - 因质量不合格被拒收的货物，风险由买受人承担。
- number: "611"
  title: 风险转移不免除违约责任
  tags: [breach, delivery and performance]
  digest: 风险虽已转给买方，卖方履约不合格的，买方照样可以追究其违约责任。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 风险转移后，买受人不得再追究出卖人的违约责任。
- number: "612"
  title: 权利瑕疵担保
  tags: [property, guarantees, obligations]
  digest: 卖方须担保所交之物权属清楚，没有他人的所有权、抵押、质押、租赁或知识产权等权利负担，法律另定的除外。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 第三人对货物主张权利的，出卖人不承担责任。
    exceptions:
    - 买受人签约时已知道货物上有第三人的权利。
- number: "613"
  title: 买方明知权利负担
  tags: [property]
  digest: 签约时买方已知或理应知道货物上有抵押、租约等他人权利的，卖方对此不负权利担保责任。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 买受人已知的权利负担，出卖人仍须承担责任。
- number: "614"
  title: 有权利争议时暂停付款
  tags: [price, property]
  digest: 买方握有确凿证据表明他人对货物有权利的，可暂停支付相应货款；卖方提供了适当担保的则不可暂停。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 第三人对货物主张权利时，买受人也不得暂停付款。
    exceptions:
    - 出卖人已经提供担保。
- number: "615"
  title: 按约定质量交货
  tags: [quality]
  digest: 所交货物须达到约定的质量标准、技术规格；卖方出具过产品说明、参数表的，还须与之相符。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 出卖人不保证货物符合其提供的质量说明。
- number: "616"
  title: 质量标准未约定
  tags: [quality]
  digest: 质量没写清又无法补充确定的，依次按强制性国标、推荐性国标、行业标准执行，都没有的按通常标准或适合合同目的的标准。可另行约定的只是这一补缺顺序，强制性国标本身仍须遵守。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 货物不必符合国家强制性标准。
- number: "617"
  title: 质量不合格的责任
  tags: [quality, breach]
  digest: 货物质量不合约定，买方可要求修理、换货、重做、退货、降价，并就其余损失索赔。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 货物质量不合格的，出卖人不承担任何责任。
    - 货物有质量问题也一律不退不换不修。
- number: "618"
  title: 隐瞒瑕疵不得免责
  tags: [quality, breach, validity]
  digest: 合同可以约定按现状出售、减免卖方的瑕疵责任；但卖方故意或因重大过失没把瑕疵告诉买方的，不能援用该免责条款。
  rules:
  - force: mandatory
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 出卖人明知瑕疵而未告知的，也不承担责任。
    exceptions:
    - 出卖人故意隐瞒瑕疵的仍应承担责任。
- number: "619"
  title: 包装
  tags: [delivery and performance, quality]
  digest: 卖方按约定包装。约定不清的用通用包装；没有通用做法的，包装要足以保护货物，并兼顾节约与环保。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 包装不当造成的货损，出卖人不负责。
- number: "620"
  title: 买方的验收义务
  tags: [quality, obligations]
  digest: 买方收货后要在约定的验收期内查验；没定验收期的也要尽快查验。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 买受人收货后没有检验的义务。
- number: "621"
  title: 数量和质量异议期
  tags: [quality, obligations]
  digest: 买方须在验收期内提出数量、质量异议，逾期视同合格。没定验收期的，应在合理时间内提出，最迟为收货后两年，有质保期的以质保期为准。卖方明知或应知货不合格的，不受这些期限限制。
  rules:
  - pinpoint: 第1款
    summary: 买方没在约定的验收期、异议期内通知卖方的，货物的数量和质量视同合格。
    force: default
    applies_to: [sale-of-goods]
    breaches:
    - 买受人逾期未提出异议的，不视为货物合格。
  - pinpoint: 第2款
    summary: 未定验收期时，质量异议须在发现后的合理时间内提出，最迟为收货后两年；有质保期、保修期的按该期间。
    force: default
    applies_to: [sale-of-goods]
    breaches:
    - 买受人提出质量异议不受任何期限限制。
  - pinpoint: 第3款
    summary: 卖方明知或应知所交货物不合格的，不能以异议期已过对抗买方。
    force: mandatory
    applies_to: [sale-of-goods]
    breaches:
    - 即使出卖人明知货物不合格，买受人逾期也不得提出异议。
- number: "622"
  title: 验收期或质保期过短
  tags: [quality, validity]
  digest: 验收期短到按货物性质和惯例来不及全面检验的，只算外观问题的异议期，隐蔽瑕疵仍可再提。验收期、质保期比法定期间短的，按法定期间。
  rules:
  - pinpoint: 第1款
    summary: 当场验收、签收即视为全部合格等过短的验收期，只约束外观瑕疵，不排除日后对内在质量的异议。
    force: standard
    applies_to: [sale-of-goods]
    breaches:
    - 货物一经签收，买受人不得再对内在质量提出异议。
    - 买受人必须在收货当天提出隐蔽瑕疵的异议。
    exceptions:
    - 该期限只适用于数量和外观问题。
  - pinpoint: 第2款
    summary: 约定的验收期、质保期、保修期不能比法律或行政法规定的更短。
    force: mandatory
    applies_to: [sale-of-goods]
    breaches:
    - 质保期短于法定期限的，仍以本合同为准。
- number: "623"
  title: 签收送货单的效力
  tags: [quality, delivery and performance]
  digest: 未定验收期而买方签收了写有数量、型号、规格的送货单的，推定数量和外观已验过，但可以用证据推翻。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 签收送货单不表示买受人已核对数量和外观。
    - 签收送货单后，即使有相反证据也不得提出数量异议。
- number: "624"
  title: 向第三人交货的验收标准
  tags: [quality, parties]
  digest: 卖方按买方指示直接发货给其客户，而两份合同的验收标准不同的，对卖方适用买卖双方之间的标准。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 验收标准不一致时，以买受人与第三人约定的标准为准。
- number: "625"
  title: 报废回收
  tags: [obligations]
  digest: 依法或依约到使用年限后须回收的产品（如电池），由卖方自己或委托他人回收。
  rules:
  - force: mandatory
    applies_to: [sale-of-goods]
    breaches:
    - 依法应当回收的报废产品，出卖人不负责回收。
- number: "626"
  title: 价款数额和付款方式
  tags: [price]
  digest: 买方按约定的金额和方式（转账、承兑汇票等）付款。约定不清又无法补充的，按签约时履行地的市价或政府定价，以利于实现合同目的的方式支付。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 买受人可以单方降低已约定的价款。
- number: "627"
  title: 付款地点
  tags: [price, delivery and performance]
  digest: 货款在约定地点支付。地点不明的在卖方营业地付；以交货或交单为付款条件的，在交货、交单处付。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
- number: "628"
  title: 付款时间
  tags: [price, delivery and performance]
  digest: 买方按约定的期限、账期付款；期限不明又无法补充的，应在收货或收到提货凭证时即付。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 买受人可以无限期推迟付款。
- number: "629"
  title: 多交货物
  tags: [delivery and performance, price]
  digest: 卖方多发、溢装的部分，买方可收可不收：收下的按合同价付款，不收的要及时告知卖方。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 出卖人多交的货物，买受人必须接收。
    - 买受人收下多交的货物无需付款。
- number: "630"
  title: 孳息归属
  tags: [property]
  digest: 所卖之物产生的果实、幼畜、租金等收益，交付前的归卖方，交付后的归买方；可以另行约定。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 标的物交付后产生的收益归出卖人。
    - 标的物交付前产生的收益归买受人。
- number: "631"
  title: 主物与从物的解除
  tags: [termination]
  digest: 因主机等主物不合格而解约的，配件等从物一并退回；仅因从物不合格而解约的，不牵连主物。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 主机退货时，配件不能一并退货。
    - 仅配件不合格时，买受人可以连主机一起退货。
- number: "632"
  title: 数件货物中一件不合格
  tags: [termination, quality]
  digest: 一次买多件而其中一件不合格的，买方可只退该件；拆开会明显损及整体价值的，可以整套解约。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 成套货物中一件不合格致整套贬值的，也不能整套退货。
    - 买受人不得单独退回不合格的那一件货物。
- number: "633"
  title: 分批交货的解除
  tags: [termination, delivery and performance]
  digest: 分批供货时，某批未交或不合格致该批目的落空的，买方可解除该批；连累以后各批的，可连同后续批次解除；各批互相依存的，已交和未交的都可解除。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 某一批货物严重不合格时，买受人也不得解除该批。
    - 一批不合格致后续各批无法使用的，也不得取消后续批次。
- number: "634"
  title: 分期付款的加速到期与解约
  tags: [price, termination, breach]
  digest: 分期付款（按司法解释指至少分三次付）的买卖中，买方拖欠的到期款达到总价的20%，且催告后合理时间内仍不付，卖方才可要求一次付清或解约；解约时可收取使用费。对买方更苛刻的约定，买方可主张无效。
  rules:
  - pinpoint: 第1款
    summary: 分期付款的欠款达到总价五分之一并经催告无果，卖方才可要求余款全部提前到期或解除合同。
    force: mandatory
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 买受人任何一期分期款逾期，剩余价款即全部到期。
    - 买受人任何一期分期款逾期，出卖人即可解除合同。
    - 分期款逾期时，出卖人无需催告即可解除合同。
    limit:
      statement: "分期付款的买受人欠款达到总价的{}时，出卖人可以解除合同或要求付清全款。"
      at_least: 20
      unit: percent
  - pinpoint: 第2款
    summary: 分期付款买卖解约后，卖方可以就买方使用货物的期间收取使用费。
    force: default
    applies_to: [sale-of-goods, real-estate-sale]
    breaches:
    - 分期付款合同解除后，出卖人不得收取使用费。
- number: "635"
  title: 凭样品买卖
  tags: [quality]
  digest: 看样订货的，双方应封样，并可附质量说明；大货须与封样及说明一致。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 交付的货物可以与封存的样品不一致。
- number: "636"
  title: 样品的隐蔽瑕疵
  tags: [quality]
  digest: 样品有买方不知道的暗病时，货物即使与样品一致，也仍须达到同类货物的通常水准。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 只要货物与样品相同，出卖人对隐蔽瑕疵不负责。
- number: "637"
  title: 试用期限
  tags: [delivery and performance]
  digest: 试用买卖的试用期由双方商定；没定清又无法补充的，由卖方决定。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 试用期的长短由买受人单方决定。
- number: "638"
  title: 试用后买或不买
  tags: [subject, obligations]
  digest: 试用期内买不买由买方自己决定，期满不表态算作购买。试用中付了部分货款，或把货物转卖、出租、抵押的，也算同意购买。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 买受人试用后不得拒绝购买。
    - 试用期满买受人未表态的，视为不购买。
- number: "639"
  title: 试用期的使用费
  tags: [price]
  digest: 试用买卖没有明确约定使用费的，卖方不能收费。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 买受人须支付试用期间的使用费。
- number: "640"
  title: 试用期的风险
  tags: [delivery and performance]
  digest: 试用期间货物意外损坏、丢失，损失归卖方。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 试用期内货物意外毁损的风险由买受人承担。
- number: "641"
  title: 所有权保留
  tags: [property, guarantees]
  digest: 可以约定货款付清或其他义务履行完之前，货物仍属卖方。保留的所有权没有登记的，不能对抗不知情的第三人。
  rules:
  - pinpoint: 第1款
    summary: 双方可以约定买方付清货款之前，货物所有权由卖方保留。
    force: default
    applies_to: [sale-of-goods]
  - pinpoint: 第2款
    summary: 所有权保留须办理登记，才能对抗善意的第三人。
    force: mandatory
    applies_to: [sale-of-goods]
    breaches:
    - 保留的所有权未经登记也可以对抗任何第三人。
- number: "642"
  title: 保留所有权的卖方取回货物
  tags: [property, guarantees, breach]
  digest: 保留所有权期间，买方欠款经催告仍不付、未完成约定条件，或擅自转卖、质押货物而损害卖方的，卖方可以取回，另有约定的从约定。取回可以协商，谈不成可参照实现担保物权的程序办理。
  rules:
  - force: default
    applies_to: [sale-of-goods]
    breaches:
    - 买受人逾期付款时，出卖人无需催告即可取回货物。
    - 出卖人可以随时无理由取回货物。
- number: "643"
  title: 回赎与再出卖
  tags: [property, guarantees]
  digest: 货物被取回后，买方在回赎期内补救的可以赎回。逾期不赎，卖方可按合理价格转卖，所得扣掉欠款和必要费用后多退少补。
  rules:
  - pinpoint: 第1款
    summary: 卖方取回货物后，买方在合理的回赎期内补足欠款、消除取回原因的，可以赎回。
    force: default
    applies_to: [sale-of-goods]
    breaches:
    - 货物被取回后，买受人不得赎回。
  - pinpoint: 第2款
    summary: 卖方转卖取回的货物须价格合理，所得超出欠款和必要费用的部分要退给买方。
    force: mandatory
    applies_to: [sale-of-goods]
    breaches:
    - 取回货物转卖所得超出欠款的部分归出卖人。
- number: "644"
  title: 招标投标买卖
  tags: [validity, obligations]
  digest: 通过招投标成交的买卖，程序及各方权利义务按招投标方面的法律法规办理。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
- number: "645"
  title: 拍卖
  tags: [validity, obligations]
  digest: 以拍卖、竞买方式成交的，程序及各方权利义务按拍卖方面的法律法规办理。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]
- number: "646"
  title: 其他有偿合同参照买卖
  tags: [subject]
  digest: 别的有偿合同有专门规定的按专门规定，没有的比照买卖规则处理。
  rules:
  - force: default
- number: "647"
  title: 以物易物
  tags: [subject, property]
  digest: 互换货物、以货换货并移转所有权的交易，比照买卖规则处理。
  rules:
  - force: default
    applies_to: [sale-of-goods, real-estate-sale]

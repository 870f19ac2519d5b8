code: 民法典
as_of: 2020-05-28
source_url: https://flk.npc.gov.cn/detail?id=ff808081729d1efe01729d50b5c500bf
provisions:
- number: "6"
  title: 公平原则
  tags: [validity, obligations]
  digest: 各方的权利与负担应当大体均衡、分配合理。这是一项基本原则，条款失衡时通常先看显失公平、格式条款等具体规则。
  rules:
  - force: standard
- number: "7"
  title: 诚信原则
  tags: [obligations]
  digest: 订约、履约和行使权利都要诚实、守信用，不作虚假陈述，不背弃已作的承诺。
  rules:
  - force: mandatory
    hallmarks:
    - '诚实|诚信|恶意|善意'
    breaches:
    - 当事人无须诚实守信。
- number: "12"
  title: 境内活动适用中国法
  tags: [litigation]
  digest: 发生在中国境内的民事活动原则上以中国法为准据法。其他法律可以另作安排，例如允许涉外合同选择适用法律；没有涉外因素的合同不能自行改用外国法。
  rules:
  - force: mandatory
    hallmarks:
    - '适用|管辖|依照|按照|准据|依据 & 外国|境外|[英美德法韩泰]国|[本港门湾州坡士典兰亚岛]的?(?:特别行政区|地区)?的?法|所在国|外方'
    breaches:
    - 纯属境内交易的合同适用外国法律。
    exceptions:
    - 合同具有涉外因素。
- number: "18"
  title: 完全行为能力
  tags: [parties, validity]
  digest: 成年人（年满十八周岁）可以自己签约。已满十六周岁、主要靠自己工作收入生活的人，与成年人同样对待。
  rules:
  - force: default
- number: "19"
  title: 八周岁以上未成年人签约
  tags: [parties, validity]
  digest: 八至十七周岁的未成年人签约，须由父母等监护人代办、事先同意或事后认可。单纯受益的行为（如接受无负担的赠与）和符合其年龄、心智的小额交易可以自己做。
  rules:
  - force: mandatory
    hallmarks:
    - '未成年|监护|[周]?岁|儿童|幼儿|学生|行为能力|家长|父母'
    breaches:
    - 未成年人的大额交易无须监护人同意。
- number: "61"
  title: 法定代表人
  tags: [parties]
  digest: 法定代表人用公司名义签字，后果归公司。章程或股东会对其权限的内部限制，不能用来对付不知情的交易对方。
  rules:
  - force: default
- number: "74"
  title: 分公司签约的责任
  tags: [parties]
  digest: 分公司、营业部等分支机构以自己名义订约，责任最终落在总公司。可以先用分支机构掌管的财产清偿，不够的由总公司补足。
  rules:
  - force: mandatory
    hallmarks:
    - '分公司|分支|分店|分行|总公司'
    breaches:
    - 总公司对分公司的债务不承担责任。
- number: "75"
  title: 筹备中的公司签约
  tags: [parties]
  digest: 发起人为筹建公司订立的合同，公司成立后由公司承接；没有成立的由发起人承受，多名发起人负连带责任。发起人用自己名义签的，对方可在公司与发起人之间择一追究。
  rules:
  - force: default
- number: "135"
  title: 法律行为的形式
  tags: [validity]
  digest: 书面、口头或别的方式都可以；但法律法规要求或双方说定了书面、公证等特定形式的，就要照该形式办。
  rules:
  - force: default
- number: "136"
  title: 生效与禁止擅自变更
  tags: [validity, amendments and transfer, termination]
  digest: 法律行为原则上一成立就生效，可以另定生效时间。没有法律依据又未得对方同意，任何一方不能单方面修改或解除。
  rules:
  - force: default
- number: "137"
  title: 通知何时生效（送达）
  tags: [delivery and performance, obligations]
  digest: 当面或电话通知在对方了解时生效，信函等在送达对方时生效。电子邮件、短信等进入对方指定的邮箱或系统即生效，未指定的以对方知道或应知收到为准；电子通知的生效时点可以另行约定。
  rules:
  - force: default
    breaches:
    - 通知一经发出即生效，不论对方是否收到。
- number: "140"
  title: 默示与沉默
  tags: [validity, amendments and transfer]
  digest: 意思可以明说，也可以用行为表明。不回复、逾期未提异议只在有法律依据、事先约定或双方有此惯例时，才能视为同意或认可。
  rules:
  - force: default
- number: "141"
  title: 撤回意思表示
  tags: [validity]
  digest: 已发出的通知、报价可以收回，但收回的消息须比原通知先到，或至少同时送到对方。
  rules:
  - force: default
- number: "142"
  title: 意思表示的解释
  tags: [litigation]
  digest: 理解合同用语从字面出发，再看上下文、交易性质与目的、惯例和诚信。遗嘱等没有相对人的表示，重在探求本人真意。
  rules:
  - force: default
- number: "143"
  title: 有效的条件
  tags: [validity, parties]
  digest: 合同有效需要三点：签约人有相应的行为能力，表达的是真实意愿，内容不触犯法律法规的强制规定和公序良俗。
  rules:
  - force: mandatory
- number: "144"
  title: 无行为能力人签约无效
  tags: [validity, parties]
  digest: 不满八周岁的儿童和完全不能辨认自己行为的人亲自订立的合同没有效力，须由监护人代为办理。
  rules:
  - force: mandatory
    hallmarks:
    - '未成年|监护|[周]?岁|儿童|幼儿|学生|行为能力|家长|父母'
    breaches:
    - 幼儿本人签字即可使合同生效。
    exceptions:
    - 合同由监护人代为签订。
- number: "145"
  title: 限制行为能力人签约的追认
  tags: [validity, parties]
  digest: 未成年人等限制行为能力人订立超出其能力的合同，经监护人同意或追认才有效；纯受益或力所能及的除外。对方可催监护人在收到通知后三十日内表态，不答复算拒绝；追认前善意的对方可以通知撤销。
  rules:
  - force: mandatory
    hallmarks:
    - '未成年|监护|[周]?岁|儿童|幼儿|学生|行为能力|家长|父母'
    breaches:
    - 未成年人签约后，监护人不得否认合同效力。
    - 监护人不答复即视为追认。
- number: "146"
  title: 虚假意思表示（阴阳合同）
  tags: [validity]
  digest: 双方串好作假的合同无效，如仅供报税、备案或骗取贷款的阴阳合同、虚假价格。被掩盖的真实交易是否有效，按它自身适用的规则另行判断。
  rules:
  - force: mandatory
    hallmarks:
    - '虚[假高构]|税|另签|真[实意]|实为|规避|做样|仅[用供为]|不实际|实际(?:成交|履行|价)|备案|阴阳|名义|形式'
    breaches:
    - 双方另签一份虚假价格的合同用于报税。
    - 本合同只是做样子，双方并不实际履行。
- number: "147"
  title: 重大误解
  tags: [validity, litigation]
  digest: 因为对标的、价格、数量等有重大误解而签约的一方，可以诉请或申请仲裁撤销合同。
  rules:
  - force: mandatory
    hallmarks:
    - '误解|错误|认识|看错|误[把将写填报标认以]|[写填报标算弄搞]错|笔误'
    breaches:
    - 一方预先放弃因重大误解撤销合同的权利。
- number: "148"
  title: 欺诈
  tags: [validity, litigation]
  digest: 被对方用虚假陈述或隐瞒真相骗得签约的一方，可以诉请或申请仲裁撤销合同。
  rules:
  - force: mandatory
    hallmarks:
    - '欺|骗|谎|诱|虚假|隐瞒|不实'
    breaches:
    - 即使受到欺骗，一方也不得撤销合同。
- number: "149"
  title: 第三人欺诈
  tags: [validity, litigation]
  digest: 中介等合同以外的人行骗导致一方签约的，只有在合同对方知情或理应知情时，受骗方才能诉请或申请仲裁撤销。
  rules:
  - force: mandatory
    hallmarks:
    - '欺|骗|谎|诱|虚假|隐瞒|不实|编造|伪造'
    breaches:
    - 对方明知第三人行骗，受骗方也不得撤销合同。
- number: "150"
  title: 胁迫
  tags: [validity, litigation]
  digest: 受到威胁、逼迫而签约的一方可以诉请或申请仲裁撤销，不论施压的是对方还是第三人。
  rules:
  - force: mandatory
    hallmarks:
    - '胁|迫|逼|恐吓|强[制行]|威胁|自愿'
    breaches:
    - 即使被迫签约，一方也不得撤销合同。
- number: "151"
  title: 显失公平
  tags: [validity, price]
  digest: 趁对方处境危急或欠缺判断力，订下签约时就严重失衡的条件的，吃亏的一方可以诉请或申请仲裁撤销。仅仅价格不划算还不够。
  rules:
  - force: standard
    hallmarks:
    - '公平|急|危|困|[趁乘]|不识字|不懂|(?:缺乏|没有).{0,2}(?:判断|经验)'
    breaches:
    - 一方趁对方急需用钱而大幅压价。
    - 一方预先放弃以显失公平为由撤销合同的权利。
- number: "152"
  title: 撤销权的期限
  tags: [validity, litigation]
  digest: 撤销合同须在知道或应知事由后一年内提出，重大误解为九十日，受胁迫的从胁迫结束起算一年，最迟不超过签约后五年。得知事由后表示放弃的，不能再撤销。
  rules:
  - force: mandatory
    hallmarks:
    - '撤销'
    breaches:
    - 因受欺诈而撤销合同须在签约后数日内提出。
- number: "153"
  title: 违反强制性规定或公序良俗
  tags: [validity]
  digest: 内容触犯法律或行政法规强制规定的合同无效，除非该规定本意不在否定合同效力。有违公共秩序、善良风俗的合同一律无效。
  rules:
  - pinpoint: 第1款
    summary: 内容触犯法律、行政法规效力性强制规定的约定无效，如买卖违禁品、出借资质、虚开发票。
    force: mandatory
    breaches:
    - 合同标的是国家禁止交易的物品。
    - 一方把资质证书借给无资质的对方使用。
    - 一方为对方开具没有真实交易的发票。
  - pinpoint: 第2款
    summary: 有违公序良俗的约定无效，如花钱请托、赌债、代孕、以婚外关系为条件的赠与。
    force: mandatory
    breaches:
    - 一方收钱替对方托关系走后门。
    - 给付财物以维持婚外情人关系为条件。
    - 款项用于赌博。
- number: "154"
  title: 恶意串通
  tags: [validity]
  digest: 双方合谋损害他人权益的合同无效，如串通投标、假转让以躲避债权人。
  rules:
  - force: mandatory
    breaches:
    - 双方合谋转移财产以躲避债权人。
    - 双方串通损害第三人的利益。
- number: "155"
  title: 无效或被撤销的效果
  tags: [validity]
  digest: 合同无效或被撤销的，从一开始就不约束任何一方，也就不能要求继续履行。
  rules:
  - force: mandatory
    hallmarks:
    - '无效|撤销|不生效 & !专利.{0,6}无效'
    breaches:
    - 整份合同被认定无效后，双方仍须继续履行。
    exceptions:
    - 继续有效的只是争议解决条款。
    - 个别条款无效不影响其他条款的效力。
- number: "156"
  title: 部分无效（可分割性）
  tags: [validity]
  digest: 个别条款无效而又能与其余内容分开的，其余条款照常有效。
  rules:
  - force: default
    breaches:
    - 任何一个条款无效，整份合同即全部无效。
- number: "157"
  title: 无效后的返还与赔偿
  tags: [validity, breach, property]
  digest: 合同无效、被撤销或确定不生效后，收到的钱物要退还，退不了或不必退的折成价款补偿。损失由有过错的一方赔，都有过错的按各自过错分担。
  rules:
  - force: mandatory
    hallmarks:
    - '无效|撤销|不生效 & !专利.{0,6}无效'
    breaches:
    - 合同无效时，已收款项一概不退。
    - 合同无效时，有过错的一方不赔偿损失。
- number: "158"
  title: 附条件生效或失效
  tags: [validity, termination]
  digest: 可以约定以将来不确定的事情（如获得贷款、股东会批准）作为生效的先决条件或失效条件，条件实现时合同随之生效或失效。性质上不能附条件的行为除外。
  rules:
  - force: default
- number: "159"
  title: 不正当操纵条件
  tags: [validity]
  digest: 一方为己私利故意阻挠条件实现的，按条件已满足处理；用不正当手段促成的，按未满足处理。
  rules:
  - force: mandatory
    breaches:
    - 一方故意阻挠条件实现的，条件仍算未满足。
- number: "160"
  title: 附期限（合同有效期）
  tags: [validity, termination]
  digest: 可以约定合同从某日起生效、到某日终止；起始日一到即生效，有效期届满即失效。性质上不能附期限的行为除外。
  rules:
  - force: default
- number: "161"
  title: 可以代理的事项
  tags: [parties]
  digest: 签约等事务可以委托代理人办理；依法、依约或按性质必须本人亲自做的除外。
  rules:
  - force: default
- number: "162"
  title: 代理的效果
  tags: [parties]
  digest: 授权代表在授权范围内用委托人名义签署的文件，直接约束委托人。
  rules:
  - force: default
- number: "164"
  title: 代理人的责任
  tags: [parties, breach]
  digest: 代理人失职使委托人受损的要负责。代理人与交易对方合谋坑害委托人的，两者负连带责任。
  rules:
  - pinpoint: 第1款
    summary: 代理人不尽职给委托人造成损失的，应当赔偿。
    force: default
    hallmarks:
    - '代理|受托|代办|代表|经办|代[甲乙为]'
    breaches:
    - 代理人失职造成损失也不承担责任。
  - pinpoint: 第2款
    summary: 代理人与交易对方合谋损害委托人的，两者连带赔偿。
    force: mandatory
    hallmarks:
    - '代理|受托|代办|代表|经办|代[甲乙为]'
    breaches:
    - 代理人与他人串通损害委托人也不担责。
- number: "165"
  title: 授权委托书
  tags: [parties]
  digest: 书面授权要写明代理人是谁、办什么事、权限多大、到何时为止，并有委托人的签字或印章。
  rules:
  - force: default
- number: "168"
  title: 自己代理与双方代理
  tags: [parties, validity]
  digest: 代理人不能代表委托人同自己做交易，也不能同时代表交易双方，除非委托人（双方代理时为两边）同意或事后认可。
  rules:
  - force: default
    breaches:
    - 代理人可以代表委托人与自己签约。
    - 代理人可以同时代理交易双方。
- number: "169"
  title: 转委托
  tags: [parties, amendments and transfer]
  digest: 代理人把事务转交他人须经委托人同意或追认；获同意的只对选人和自己的指示负责，未获同意的对该第三人的行为负责。情况紧急、为保护委托人而转托的除外。
  rules:
  - force: default
    breaches:
    - 代理人无须委托人同意即可转委托。
- number: "170"
  title: 员工的职务代理
  tags: [parties]
  digest: 项目经理、业务员等员工在职权内以单位名义签字确认的，单位受其约束。单位内部的权限限制不能用来对付不知情的对方。
  rules:
  - force: default
- number: "171"
  title: 无权代理
  tags: [parties, validity]
  digest: 无授权、越权或授权到期后代签的合同，本人不追认就不约束本人；对方可催其三十日内表态，沉默算拒绝，追认前善意对方可撤销。未获追认时，善意对方可要求代签人履行或赔偿（以合同本可带来的利益为限）；对方知情或应知的，按过错分担。
  rules:
  - force: default
- number: "172"
  title: 表见代理
  tags: [parties, validity]
  digest: 签字人其实没有授权，但持有公章、介绍信等使对方有理由信其有权的，合同仍然约束被代理的一方。
  rules:
  - force: default
- number: "173"
  title: 委托代理的终止
  tags: [parties, termination]
  digest: 授权期满、事情办完、任一方撤销或辞去委托、代理人失去行为能力、任一方死亡或作为组织终止时，代理权结束。
  rules:
  - force: default
- number: "178"
  title: 连带责任
  tags: [parties, breach]
  digest: 负连带责任的数人，权利人可以找其中任何人承担全部；内部按责任大小分担，分不清的均摊，多担的可以追偿。连带责任须有法律依据或合同约定。
  rules:
  - force: default
- number: "179"
  title: 民事责任的方式
  tags: [breach]
  digest: 责任形式有停止侵害、排除妨碍与危险、返还和复原、修换重作、继续履行、赔偿、违约金以及消除影响、道歉等，可以并用。法律设有惩罚性赔偿的从其规定。
  rules:
  - force: default
- number: "180"
  title: 不可抗力的含义
  tags: [breach]
  digest: 不可抗力指无法预见、无法避免又无法克服的客观事件，如地震、战争；因此不能履行的原则上免责。设备故障、资金短缺、一般的市场波动通常不属于不可抗力。
  rules:
  - pinpoint: 第1款
    summary: 因不可抗力而无法履行的一方原则上不担责；排除这一免责的约定，效力在实践中有争议。
    force: standard
    hallmarks:
    - '不可抗|地震|台风|洪水|疫情|灾|战争|任何原因|何种原因|政府 & !不可抗[^，。；]{0,8}除外'
    breaches:
    - 即使发生不可抗力，一方仍须承担违约责任。
    exceptions:
    - 不可抗力发生在迟延履行之后。
  - pinpoint: 第2款
    summary: 只有无法预见、避免和克服的客观事件才是不可抗力；把经营风险列入其中，实际是另行约定免责事由。
    force: default
    breaches:
    - 资金短缺属于不可抗力。
    - 设备故障属于不可抗力。
    - 原材料涨价属于不可抗力。
- number: "186"
  title: 违约与侵权竞合
  tags: [breach, litigation]
  digest: 违约同时侵害了对方人身或财产的，受害方可以在违约之诉和侵权之诉中任选其一。
  rules:
  - force: default
    breaches:
    - 受害方不得提起侵权之诉。
- number: "188"
  title: 三年诉讼时效
  tags: [litigation]
  digest: 起诉的时效一般是三年，从知道或应知权利受损及由谁负责之日起算；特别法另有期间的除外。受损后满二十年的原则上不再保护。
  rules:
  - force: mandatory
    hallmarks:
    - '时效|起诉|诉讼|仲裁|主张|追[讨索偿]|索赔'
    breaches:
    - 双方自行约定更短的诉讼时效。
    - 双方自行延长诉讼时效。
- number: "189"
  title: 分期债务的时效起算
  tags: [litigation, price]
  digest: 同一笔债务分期偿还的，时效统一从末期到期之日开始计算。
  rules:
  - force: mandatory
    hallmarks:
    - '时效|起诉|诉讼|仲裁|主张|追[讨索偿]|索赔'
    breaches:
    - 分期付款的诉讼时效按每一期分别起算。
- number: "192"
  title: 时效届满的效果
  tags: [litigation]
  digest: 过了诉讼时效，债务人可以据此拒绝履行。但期满后又答应还的不能反悔，已自愿偿还的不能要回。
  rules:
  - force: default
- number: "195"
  title: 时效中断
  tags: [litigation]
  digest: 催款、对方答应履行、起诉或申请仲裁等都会打断诉讼时效，时效自此（或程序结束时）从头再算。
  rules:
  - force: mandatory
    hallmarks:
    - '时效|起诉|诉讼|仲裁|主张|追[讨索偿]|索赔|催[收款告讨要]|讨要|中断|重新[起计]算'
    breaches:
    - 催款不引起诉讼时效中断。
- number: "197"
  title: 时效不得约定变更或预先放弃
  tags: [litigation, validity]
  digest: 诉讼时效多长、怎么算、何时中止或中断都由法律决定，合同另作约定的无效。事先声明放弃时效抗辩同样无效。
  rules:
  - pinpoint: 第1款
    summary: 缩短、延长诉讼时效，或改变其起算、中止、中断事由的约定无效。
    force: mandatory
    hallmarks:
    - '时效|起诉|诉讼|仲裁|主张|追[讨索偿]|索赔|诉至|官司|法定期间'
    breaches:
    - 超过约定的期限就不得再起诉。
    - 双方自行延长诉讼时效。
    - 双方自行约定更短的诉讼时效。
  - pinpoint: 第2款
    summary: 在时效届满前预先放弃诉讼时效抗辩的约定无效。
    force: mandatory
    hallmarks:
    - '时效|起诉|诉讼|仲裁|主张|追[讨索偿]|索赔|诉至|官司|法定期间|法院|(?:多少年|多久|多长时间)'
    breaches:
    - 一方预先放弃诉讼时效抗辩。
    - 追讨欠款不受诉讼时效限制。
    exceptions:
    - 诉讼时效已经届满。
- number: "199"
  title: 除斥期间
  tags: [litigation, termination]
  digest: 撤销权、解除权的行使期限一般从知道或应知有此权利时起算，不中止、不中断、不延长，过期权利即消灭。
  rules:
  - force: default
- number: "201"
  title: 期间的起算
  tags: [delivery and performance]
  digest: 以日、月、年计的期限从次日算起，当天不算；以小时计的从法定或约定的时刻算起。
  rules:
  - force: default
    hallmarks:
    - '当[日天]|第[一1][日天]|首日|起算'
    breaches:
    - 期限的开始当日计算在内。
- number: "202"
  title: 按月、年计算的届满日
  tags: [delivery and performance]
  digest: 以月或年计的期限，到最后一个月的同一日期届满；该月没有这一天的，到月底届满。
  rules:
  - force: default
- number: "203"
  title: 节假日顺延与截止时刻
  tags: [delivery and performance]
  digest: 期限末日遇法定节假日或休息日的，顺延到假期后第一天。末日算到二十四时，有营业时间的算到下班。
  rules:
  - force: default
    breaches:
    - 到期日遇节假日不顺延。
- number: "204"
  title: 期间算法可以约定
  tags: [delivery and performance]
  digest: 期限默认按民法典的办法计算，合同可以自定算法，如只计工作日；其他法律另有算法的从之。
  rules:
  - force: default

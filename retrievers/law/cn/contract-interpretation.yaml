code: 合同编通则解释
as_of: 2023-12-04
source_url: https://www.court.gov.cn/fabu/xiangqing/419382.html
provisions:
- number: "1"
  title: 合同条款的解释方法
  tags: [litigation]
  digest: 解释条款从通常词义出发，兼看上下文、目的、惯例、谈判经过和履行情况；能证明双方另有共同理解的，从其理解。有多种解释时取能使条款有效的一种，无偿合同取债务人负担轻的一种。
  rules:
  - force: default
- number: "2"
  title: 交易习惯
  tags: [litigation, obligations]
  digest: 双方以往一贯的做法，或对方签约时知道或应知的当地、行业通行做法，不违法背俗的可算交易习惯。谁主张谁举证。
  rules:
  - force: default
    breaches:
    - 双方以往的交易惯例不适用于本合同。
- number: "3"
  title: 合同成立的最低内容
  tags: [validity, subject]
  digest: 能确定当事人、标的和数量，合同一般就算成立，缺的内容依民法典第510、511条补足；法律或双方另有要求的除外。
  rules:
  - force: default
- number: "4"
  title: 招标、拍卖中合同的成立
  tags: [validity]
  digest: 招标的，中标通知书送达即成立合同；拍卖的，落槌或系统确认成交即成立；产权交易所挂牌的依其公布的条件。事后拒签书面合同或成交确认书的，按招投标文件、公告和报价确定内容。
  rules:
  - force: default
    breaches:
    - 中标后未签书面合同的，合同不成立。
    - 拍卖成交后未签确认书的，合同不成立。
- number: "5"
  title: 第三人欺诈、胁迫的赔偿
  tags: [breach, parties]
  digest: 因第三人行骗或威逼而签约受损的，可以向该第三人索赔；当事人自己也不诚信的，按过错分担。
  rules:
  - force: default
- number: "6"
  title: 预约、意向书与本约
  tags: [validity]
  digest: 约定限期签正式合同或为此交了定金，且主体、标的可确定的，是预约；只表达意向的意向书、备忘录不是。认购书等已谈妥主要内容，又没约定另签合同或已实际履行并被接受的，就是正式合同。
  rules:
  - force: default
- number: "7"
  title: 违反预约的认定
  tags: [breach]
  digest: 拒签正式合同，或在磋商中不讲诚信致使签不成的，属于违反预约。要看其所提条件是否明显偏离预约、是否尽力协商。
  rules:
  - force: default
    breaches:
    - 一方可以任意推翻预约已定的条件而不算违约。
- number: "8"
  title: 违反预约的赔偿
  tags: [breach]
  digest: 不按预约签正式合同要赔偿损失。有约定的按约定，没有的由法院依预约的完备程度和签约条件的成熟程度酌定。
  rules:
  - force: default
- number: "9"
  title: 格式条款的认定
  tags: [validity]
  digest: 条款是不是格式条款看实际情况：套用了示范文本，或写明“本合同不属于格式条款”，都不改变其性质。经营者也不能只凭没有实际反复使用来否认，但能证明并非为反复使用而拟的除外。确经协商的条款不是格式条款。
  rules:
  - force: standard
    hallmarks:
    - '格式'
    breaches:
    - 双方约定本合同条款不属于格式条款。
- number: "10"
  title: 提示、说明义务的履行
  tags: [validity, obligations]
  digest: 对免责、限权等异常条款，用加粗等醒目标识才算提示，应要求作出常人能懂的解释才算说明，由提供方举证。网上合同仅设勾选框或弹窗还不够。
  rules:
  - force: mandatory
    breaches:
    - 用户勾选同意即视为已尽到提示说明义务。
    - 未获提示的举证责任由客户承担。
    exceptions:
    - 免责条款已用加粗字体标出。
- number: "11"
  title: 缺乏判断能力
  tags: [validity, parties]
  digest: 自然人因年龄、智力、知识、经验不足，对复杂交易的性质、后果或特定风险认识不了的，可认定为显失公平规则所说的欠缺判断力。
  rules:
  - force: standard
- number: "12"
  title: 不履行报批义务
  tags: [validity, breach]
  digest: 该报批而不报的，对方可要求其报批，或解约并索赔；判决后仍不报的，可比照违约责任赔偿。获批前不能强求履行主要义务。已报而未获批的不赔，因拖延等自身原因未获批的除外。
  rules:
  - force: default
    breaches:
    - 负责报批的一方拒不报批也无须赔偿。
- number: "13"
  title: 备案、批准不能补正效力
  tags: [validity]
  digest: 合同本身无效或可撤销的，不会因为已经备案、获批或办了过户登记就变得有效。
  rules:
  - force: mandatory
    breaches:
    - 合同一经备案，任何一方不得再主张无效。
- number: "14"
  title: 阴阳合同与多份合同
  tags: [validity, amendments and transfer]
  digest: 同一交易签了几份合同的，虚假的那份无效，被掩盖的那份按强制性规定和审批规则另判效力。几份都真实的，依先后和履行情况判断是否构成变更；法律禁止变更的，变更无效。
  rules:
  - force: mandatory
    breaches:
    - 备案合同的价格是虚假的，实际按另一份合同执行。
- number: "15"
  title: 名实不符的合同
  tags: [subject, validity]
  digest: 合同性质看实际内容而不看名称，如名为买卖、合作而实为借贷。法院会结合背景、目的、交易结构、履行情况和标的是否虚构来认定。
  rules:
  - force: mandatory
    breaches:
    - 合同性质只按名称认定，不论实际内容。
    - 双方不实际交货，只借买卖名义提供资金。
- number: "16"
  title: 违反强制性规定而不无效的情形
  tags: [validity]
  digest: 行政或刑事处罚已足以实现立法目的时，违规合同可以有效：如影响极轻微、规定只为保护税收等利益、只约束一方内部风控，或一方能补正却故意不补。只管履行行为的规定一般也不使合同无效，除非履行必然违法。
  rules:
  - force: mandatory
- number: "17"
  title: 违背公序良俗的认定
  tags: [validity]
  digest: 危及国家安全，扰乱社会稳定、公平竞争或公共利益，或有悖公德、家庭伦理、人格尊严的合同无效。法院会考虑动机、监管强度、交易频次和后果；确为生活所需且影响不大的交易不因此无效。
  rules:
  - force: mandatory
    breaches:
    - 一方为对方刷单、编造虚假好评。
    - 一方违约须接受当众羞辱。
    - 一方须与家人断绝关系。
- number: "18"
  title: 赋权、限权性规定
  tags: [validity]
  digest: 法条虽写着“应当”“不得”，但用意只是授予或限制民事权利的，违反后按无权处分、无权代理、可撤销、可解除等各自的后果处理，而不是当然无效。
  rules:
  - force: default
- number: "19"
  title: 无权处分
  tags: [validity, property, breach]
  digest: 转让方签约时没有所有权或处分权，合同并不因此无效；因此无法履行的，受让方可解约索赔。真正权利人可以追回财产，受让方善意取得的除外。
  rules:
  - force: default
    breaches:
    - 转让方没有处分权的，合同无效且不赔偿。
- number: "20"
  title: 越权代表
  tags: [parties, validity]
  digest: 依法须经股东会、董事会决议的事项（如对外担保），对方未合理审查决议的，合同不约束公司，公司有过错的仍要赔偿。只是超出章程等内部限制的，除非对方知情或应知，合同约束公司。公司可向有过错的代表人追偿。
  rules:
  - force: mandatory
    breaches:
    - 依法须经股东会决议的事项，没有决议也约束公司。
- number: "21"
  title: 员工越权签约
  tags: [parties, validity]
  digest: 员工就须经决议、须由法定代表人办理或通常不归其管的事项签约，除构成表见代理外不约束单位，单位有过错的要赔偿。只违反内部权限的，对方不知情就仍约束单位。单位可向故意或有重大过失的员工追偿。
  rules:
  - force: default
- number: "22"
  title: 印章与签字
  tags: [parties, validity]
  digest: 关键看签约人有没有权限：有权的人签约，公章未备案或系伪造也不影响效力；只签字未盖章或只盖章未签字同样可以约束单位，但约定盖章才成立的从约定。越权而构成表见代表或代理的也有效。
  rules:
  - force: default
    breaches:
    - 所盖印章不是备案公章的，合同对公司无效。
- number: "23"
  title: 代表人、代理人与对方串通
  tags: [parties, validity, breach]
  digest: 法定代表人或代理人与对方合谋损害本单位的，单位不必负责，还可要求他们连带赔偿。串通的可能性很高而他们拒不说明或说不通的，法院可以认定串通。
  rules:
  - force: mandatory
    breaches:
    - 一方私下向对方经办人支付回扣以抬高价格。
- number: "24"
  title: 无效后的返还与折价
  tags: [validity, property, breach]
  digest: 合同不成立、无效或被撤销后，能返还的返还原物、更正登记；不能返还的按认定之日的市价等折价。另有损失的，结合增值贬值、交易成本和双方过错确定赔偿。
  rules:
  - force: default
- number: "25"
  title: 资金占用费
  tags: [validity, interest]
  digest: 合同不成立、无效或被撤销而退款的，资金占用费按一年期贷款市场报价利率（LPR）算，占用方无过错的按同期存款基准利率算。互相返还可要求同时进行，占用费可与标的物使用费相抵。
  rules:
  - force: default
    breaches:
    - 合同无效退款时不支付资金占用费。
- number: "26"
  title: 未开发票等次要义务
  tags: [obligations, breach, termination]
  digest: 不开发票、不交证明文件等，对方可以要求补办并赔偿，但一般不能因此解约；导致合同目的落空或另有约定的除外。
  rules:
  - force: default
    breaches:
    - 未开具发票的，对方可以解除合同。
- number: "27"
  title: 到期后的以物抵债
  tags: [termination, property, price]
  digest: 债务到期后达成的以房、以货抵债协议自谈妥时生效，履行后原债才消灭；催告后仍不履行的，债权人可在原债和抵债协议中择一主张，另有规定或约定的除外。法院的确认书、调解书本身不转移所有权。
  rules:
  - force: default
    breaches:
    - 抵债协议一经签订，原债务即消灭。
- number: "28"
  title: 到期前的以物抵债
  tags: [guarantees, property, validity]
  digest: 债务到期前约定届时不还就拍卖、变卖或折价抵债财产的，有效；约定届时财产直接归债权人的，该约定无效，但仍可要求变价受偿。财产权利没有转到债权人名下的，没有优先受偿权。
  rules:
  - force: mandatory
    breaches:
    - 到期不还款的，抵债财产直接归债权人所有。
    exceptions:
    - 抵债财产须经拍卖或评估折价，多退少补。
- number: "29"
  title: 利益第三人的权利
  tags: [parties, delivery and performance]
  digest: 有直接请求权的第三人可以要求履行，但一般不能撤销或解除合同；合同撤销、解除后，债务人向债权人要求返还。第三人拒收的，债权人可要求改向自己履行，并须赔偿债务人因此所受的损失。
  rules:
  - force: default
- number: "30"
  title: 有权代为清偿的第三人
  tags: [parties, guarantees]
  digest: 担保人、担保财产的受让人或占有人、后顺位担保权人、会因强制执行丧失权益的人、公司的出资人、个人的近亲属等可以代为还债，并在代还范围内取得债权，但不能损及债权人。
  rules:
  - force: default
- number: "31"
  title: 不得以次要义务抗辩（先票后款）
  tags: [delivery and performance, price, obligations]
  digest: 不能因对方没开发票、没交资料等次要义务而拒绝付款等主要义务，除非合同另有约定或目的因此落空。本条还规定了同时履行、先履行抗辩成立时法院如何判决。
  rules:
  - force: default
    breaches:
    - 未收到发票的，付款方有权拒绝付款。
- number: "32"
  title: 价格异常涨跌与情势变更
  tags: [price, amendments and transfer, termination]
  digest: 政策调整或供求异常导致无法预见的价格剧变，可构成情势变更，价格一向波动大的大宗商品和股票、期货等除外。当事人只请求变更的，法院不得解除。事先排除情势变更的约定无效。
  rules:
  - pinpoint: 第1款
    summary: 政策或供求异常造成无法预见、超出商业风险的价格涨跌，可以请求调价或解除；波动大的大宗商品和风险投资产品除外。
    force: standard
  - pinpoint: 第4款
    summary: 预先约定不适用情势变更、放弃据此请求变更或解除合同的，约定无效。
    force: mandatory
    hallmarks:
    - '情势|情事|变化|涨|跌|波动|政策|调整|行情|533|五百三十三'
    breaches:
    - 双方排除情势变更规则的适用。
    - 无论发生何种重大变化，都不得请求法院变更合同。
- number: "33"
  title: 怠于行使权利的认定
  tags: [litigation]
  digest: 债务人欠着到期债务不还，又不通过起诉或仲裁去追自己的债权，使债权人无法受偿的，就算怠于行使；仅发函催收不够。
  rules:
  - force: default
- number: "34"
  title: 不得代位的专属权利
  tags: [litigation, parties]
  digest: 抚养、赡养、扶养费，人身伤害赔偿，维持生活所需的工资，以及养老金、失业金、低保金等，债权人不能代位追讨。
  rules:
  - force: mandatory
    hallmarks:
    - '代位'
    breaches:
    - 债权人可以代位领取债务人的养老金。
    - 债权人可以代位索取债务人的人身伤害赔偿。
- number: "35"
  title: 代位权诉讼的管辖
  tags: [litigation]
  digest: 代位权诉讼在次债务人住所地法院提起，专属管辖除外；债务人与次债务人之间的管辖约定挡不住。
  rules:
  - force: mandatory
    hallmarks:
    - '代位'
    breaches:
    - 本合同的管辖约定也约束提起代位权诉讼的债权人。
- number: "36"
  title: 代位权诉讼与仲裁协议
  tags: [litigation]
  digest: 债务人与次债务人之间的仲裁条款不能排除法院受理代位权诉讼；但其在首次开庭前申请仲裁的，法院可以中止审理。
  rules:
  - force: mandatory
    hallmarks:
    - '代位'
    breaches:
    - 本合同的仲裁条款排除他人提起代位权诉讼。
- number: "37"
  title: 代位权诉讼的当事人
  tags: [litigation, parties]
  digest: 债务人应被追加为第三人。多个债权人起诉同一次债务人的可以并案，不够分的一般按债权比例分配。
  rules:
  - force: default
- number: "38"
  title: 先诉债务人再提代位权诉讼
  tags: [litigation]
  digest: 两案同归一个法院管的可以并案；否则另行起诉，代位权诉讼等前一案审结再继续。
  rules:
  - force: default
- number: "39"
  title: 债务人就超出部分起诉
  tags: [litigation]
  digest: 代位权诉讼期间，债务人就超出代位数额的部分起诉次债务人的，同一法院可以并案；否则另诉，并等代位权诉讼审结。
  rules:
  - force: default
- number: "40"
  title: 代位权不成立的处理
  tags: [litigation]
  digest: 不符合代位条件的驳回请求，有新事实可以再诉。提起代位权诉讼不要求债权先经判决或裁决确认。
  rules:
  - force: default
- number: "41"
  title: 代位起诉后的减免、展期
  tags: [litigation, amendments and transfer]
  digest: 债权人提起代位权诉讼以后，债务人无正当理由给次债务人减免或展期的，不能用来对抗债权人。
  rules:
  - force: mandatory
    hallmarks:
    - '代位|次债务人|债务人的(?:债务人|相对人)'
    breaches:
    - 代位权诉讼开始后的债务减免可以对抗债权人。
- number: "42"
  title: 明显不合理的低价、高价
  tags: [price, validity]
  digest: 在债权人撤销权中，售价不到当地市价或指导价的七成、买价高出三成以上，一般算明显不合理。亲属或关联方之间的交易不受这两个比例限制。比例本身不使合同无效，还须妨碍债权人受偿。
  rules:
  - force: standard
    breaches:
    - 负债的一方以远低于市价的价格把财产转给关联方。
- number: "43"
  title: 其他可撤销的不合理交易
  tags: [validity, price]
  digest: 债务人以明显不合理的价格换物、抵债、出租、承租或许可知识产权，妨碍债权人受偿而对方知情或应知的，也可被撤销。
  rules:
  - force: standard
    breaches:
    - 无力还债的一方以象征性价格长期出租财产。
    - 无力还债的一方以象征性价格许可知识产权。
- number: "44"
  title: 撤销权诉讼的被告与管辖
  tags: [litigation]
  digest: 债权人行使撤销权，要把债务人和交易对方一并起诉，由其中一方住所地法院审理，专属管辖除外。针对同一行为的多起诉讼可以并案。
  rules:
  - force: default
- number: "45"
  title: 撤销的范围与律师费
  tags: [litigation]
  digest: 标的可分的在受影响的债权额内撤销，不可分的可以整体撤销。合理的律师费、差旅费属于应由债务人承担的必要费用。
  rules:
  - force: default
- number: "46"
  title: 撤销后的返还与执行
  tags: [litigation, property]
  digest: 债权人可在撤销之诉中一并要求交易对方向债务人返还或折价，并可申请保全，凭生效文书执行债务人对该对方的权利。主债权纠纷归同一法院管的可以并案。
  rules:
  - force: default
- number: "47"
  title: 转让后纠纷中的第三人
  tags: [litigation, amendments and transfer]
  digest: 债权、债务或整个合同转让后，就原有抗辩发生诉讼的，法院可以把转让方或原债务人追加为第三人。
  rules:
  - force: default
- number: "48"
  title: 转让通知前后的付款
  tags: [amendments and transfer, price]
  digest: 收到债权转让通知前已付给原债权人的，不必再付；收到后仍付给原债权人的，还得向受让人付。未通知而由受让人直接起诉的，诉状送达即算通知，债务人因此多花的费用可以扣除。
  rules:
  - force: default
    breaches:
    - 收到转让通知前已付款的，仍须向受让人再付一次。
- number: "49"
  title: 转让通知与债权确认的效力
  tags: [amendments and transfer]
  digest: 通知送达后，原债权人不能以转让合同无效等为由要求向自己付款，除非通知被依法撤销。债务人确认过债权真实的，不能再对信赖该确认的受让人说债权不存在，受让人知情或应知的除外。
  rules:
  - force: default
- number: "50"
  title: 债权多重转让
  tags: [amendments and transfer]
  digest: 同一债权转给多人的，债务人向通知最先送达的受让人付款即免责；明知不是最先的还付，仍须再付。通知先后按邮戳、系统记录等客观证据判断。
  rules:
  - force: default
- number: "51"
  title: 债务加入人的追偿
  tags: [amendments and transfer, guarantees]
  digest: 加入债务的人还款后，可按约定向原债务人追偿；没约定的也可依不当得利等规则要求偿还，明知或应知加入会损害债务人的除外。债务人对债权人的抗辩可对其主张。
  rules:
  - force: default
    breaches:
    - 加入债务的第三人还款后不得向债务人追偿。
- number: "52"
  title: 协商解除的认定
  tags: [termination]
  digest: 双方同意解除，即使没谈妥违约责任和结算，合同也已解除，另有约定的除外。一方无权解除而对方同意，或双方都要求解除的，也可认定解除。
  rules:
  - force: default
    breaches:
    - 结算完成之前，协商解除不生效。
- number: "53"
  title: 通知解除须有解除权
  tags: [termination, litigation]
  digest: 发解除通知的一方必须确有法定或约定的解除权；没有的，即使对方没在异议期内反对，合同也不解除。
  rules:
  - force: mandatory
    breaches:
    - 即使没有解除权，对方逾期未提异议合同也解除。
- number: "54"
  title: 撤诉后再诉的解除时间
  tags: [termination, litigation]
  digest: 以起诉方式解约，撤诉后再诉并获支持的，合同在第二次诉状送达时解除；其间另发解除通知并已送达的除外。
  rules:
  - force: default
- number: "55"
  title: 抵销的生效时点
  tags: [termination, interest]
  digest: 抵销成立的，双方的本金、利息、违约金和赔偿金在通知送达时等额消灭，不追溯到更早。
  rules:
  - force: default
    breaches:
    - 抵销的效力追溯到通知送达之前。
- number: "56"
  title: 抵销的顺序
  tags: [termination, interest]
  digest: 用来抵销的债权不够抵全部债务的，比照清偿的顺序处理：多笔债务依民法典第560条，费用、利息、本金依第561条。
  rules:
  - force: default
- number: "57"
  title: 不得抵销的侵权赔偿
  tags: [termination, breach]
  digest: 伤害他人人身，或故意、重大过失损害他人财产而应付的赔偿，加害方不能主张抵销。
  rules:
  - force: mandatory
    breaches:
    - 加害方可以用欠款抵销人身伤害赔偿。
    - 故意毁损财物的赔偿可由加害方直接抵销。
- number: "58"
  title: 已过时效债权的抵销
  tags: [termination, litigation]
  digest: 拿已过诉讼时效的债权来抵销，对方可以用时效抗辩挡回；对方自己愿意抵销的则可以。
  rules:
  - force: mandatory
    breaches:
    - 已过诉讼时效的债权也可抵销，对方不得抗辩。
- number: "59"
  title: 合同僵局的终止时间
  tags: [termination, litigation]
  digest: 法院依民法典第580条终止合同的，一般以诉状送达对方之日为终止日；更公平时可以另定日期并说明理由。
  rules:
  - force: default
- number: "60"
  title: 可得利益的计算
  tags: [breach, price]
  digest: 可得利益可按扣除成本后的生产、经营或转售利润计算。解约后另行采购或转售的，可索赔替代交易的差价，价格明显偏离行情的按市价；没有替代交易的按市价与合同价之差。
  rules:
  - force: default
    breaches:
    - 守约方不得索赔另行采购的差价。
- number: "61"
  title: 长期合同解除后的可得利益
  tags: [breach, termination, price]
  digest: 租赁等定期的持续性合同因欠款解除的，可得利益按寻找新客户所需合理期间的租金或价款减去成本计算，一般不能索要整个剩余期限的金额，剩余期限更短的除外。
  rules:
  - force: standard
    breaches:
    - 合同解除后，违约方仍须支付剩余期限的全部租金。
    - 合同解除后，违约方仍须支付剩余期限的全部服务费。
- number: "62"
  title: 可得利益难以确定时
  tags: [breach]
  digest: 利润损失算不清的，法院可参考违约方因违约得到的好处、过错大小和其他情节公平酌定。
  rules:
  - force: default
- number: "63"
  title: 可预见性与应扣除的项目
  tags: [breach]
  digest: 能否预见，以处境相同的人签约时的认识为准；可预见的对第三方的赔偿等额外支出也可索赔。守约方放任扩大的损失、自身过错造成的损失以及因违约多得或省下的，应予扣除。
  rules:
  - force: default
- number: "64"
  title: 调整违约金的请求与举证
  tags: [breach, litigation]
  digest: 可以用反诉或抗辩要求调整违约金；说过高的一方举证，说合理的一方也要提供证据。合同写了“违约金不得调整”，法院照样可以调整。
  rules:
  - force: mandatory
    hallmarks:
    - '调整|调[减低]|降低|减少|过高|酌减|过低|[嫌喊偏太畸]高|少[付赔]|增减|(?:五百八十五|585)条'
    breaches:
    - 违约方放弃请求调整违约金的权利。
    - 违约金不得调整。
- number: "65"
  title: 违约金过高的标准
  tags: [breach]
  digest: 是否过高以损失（含可得利益）为基准，兼顾主体、交易类型、履行程度和过错。高出损失三成以上的一般可认定过高，基数不是合同总价。恶意违约的一般不予减少。
  rules:
  - force: standard
    breaches:
    - 违约金是实际损失的数倍。
    limit: {statement: "违约金为实际损失的{}。", unit: times, at_most: 1.3}
- number: "66"
  title: 法院对调整违约金的释明
  tags: [breach, litigation]
  digest: 被告只辩称合同无效、没有违约或没有损失的，法院应询问其是否要求调低违约金。一审没问，或被告因客观原因一审未到庭的，二审可在充分辩论后酌减。
  rules:
  - force: default
- number: "67"
  title: 定金的认定与类型
  tags: [guarantees, validity, termination]
  digest: 押金、保证金、订金、意向金等没写明是定金的，不适用没收或双倍返还的定金罚则；写明是定金而类型不清的按违约定金。也可约定立约定金、成约定金或解约定金。
  rules:
  - pinpoint: 第1款
    summary: 押金、保证金、订金等没有约定为定金的，不适用定金罚则；定金类型不明的按违约定金处理。
    force: default
  - pinpoint: 第2款
    summary: 为保证签订正式合同而交的定金，一方拒签或不诚信磋商的，适用定金罚则。
    force: default
  - pinpoint: 第3款
    summary: 约定付定金后合同才成立或生效的，虽未付定金，主要义务已履行并被接受，合同仍成立生效。
    force: default
  - pinpoint: 第4款
    summary: 约定解约定金的，付定金方可放弃定金解约，收定金方可双倍返还解约。
    force: default
- number: "68"
  title: 定金罚则的适用
  tags: [guarantees, breach]
  digest: 双方都根本违约的不适用定金罚则，一方仅轻微违约的仍可主张。部分履行并被接受的按未履行的比例适用，除非合同目的因此落空。因不可抗力不能履行的不适用。
  rules:
  - pinpoint: 第1款
    summary: 双方都有根本违约的不适用定金罚则；只有轻微违约的一方仍可向根本违约方主张。
    force: default
    breaches:
    - 双方都严重违约时，定金仍被没收。
  - pinpoint: 第2款
    summary: 部分履行且被接受的，定金罚则按未履行部分的比例适用。
    force: default
    breaches:
    - 仅部分未履行也没收全部定金。
  - pinpoint: 第3款
    summary: 因不可抗力不能履行的，不没收定金，也不双倍返还。
    force: default
    breaches:
    - 因不可抗力不能履行的，定金也不退还。
- number: "69"
  title: 施行日期
  tags: [litigation]
  digest: 本解释2023年12月5日生效，适用于民法典施行后的事实引起、届时还没有终审的案件，不适用于此前已终审案件的再审。
  rules:
  - force: default

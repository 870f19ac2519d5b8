code: 民法典
as_of: 2020-05-28
source_url: https://flk.npc.gov.cn/detail?id=ff808081729d1efe01729d50b5c500bf
provisions:
- number: "809"
  title: 运输合同的含义
  tags: [subject]
  digest: 承运人把人或货从出发地送到约定目的地，由旅客、托运人或收货人付票款、运费的，是运输合同。
  rules:
  - force: default
    applies_to: [transport]
- number: "810"
  title: 公共运输不得拒载
  tags: [obligations]
  digest: 公交、班车、铁路等公共运输的经营者，对正常合理的乘运、托运要求不能拒绝。
  rules:
  - force: mandatory
    applies_to: [transport]
    breaches:
    - 公共运输承运人可以无理由拒载。
    exceptions:
    - 旅客携带危险物品。
- number: "811"
  title: 按时安全运达
  tags: [delivery and performance, obligations]
  digest: 承运人要在约定的时限内把旅客、货物安全送到目的地；没有约定时限的，应在合理时间内送到。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 承运人对延误送达不承担任何责任。
    - 承运人可以无限期推迟运输。
- number: "812"
  title: 运输路线
  tags: [delivery and performance]
  digest: 承运人应走约定的路线，没有约定的走通常路线，不能随意绕行。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 承运人可以不经同意任意改变运输路线。
    exceptions:
    - 改道是因为道路封闭等紧急情况。
- number: "813"
  title: 支付票款和运费
  tags: [price]
  digest: 票款、运费由旅客、托运人或收货人支付。承运人不走约定或通常的路线而多出来的费用，付款方可以拒付。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 承运人自行绕路增加的运费由托运人承担。
    - 承运人自行绕路增加的票款由旅客承担。
- number: "814"
  title: 客运合同何时成立
  tags: [validity]
  digest: 一般在出票时客运合同即告成立；另有约定或交易习惯（如先上车后买票）的从之。
  rules:
  - force: default
    applies_to: [transport]
- number: "815"
  title: 凭票乘坐与挂失补票
  tags: [price, obligations]
  digest: 旅客按票面的时间、班次、座位乘坐。无票、坐过站、越级或冒用优惠票的要补票，承运人可依规加收，拒不补票的可以拒运。实名制车票丢了可以挂失补办，不能重复收票款或乱收费。
  rules:
  - pinpoint: "第1款"
    summary: 旅客须凭有效客票按班次座位乘坐；无票、超程、越级或冒用优惠票的应补票，并可被依规加收票款。
    force: default
    applies_to: [transport]
  - pinpoint: "第2款"
    summary: 实名制客票遗失可挂失补办，承运人不能再收一次票款或收取不合理费用。
    force: mandatory
    applies_to: [transport]
    hallmarks: &passengers
    - '旅客|乘客|游客|乘车|乘坐|乘[船机]|票|班次|航班|学生|人员|晚点|舱位|座位|席位|下船'
    breaches:
    - 实名制客票丢失后旅客必须重新付款购票。
    - 实名制客票丢失不予挂失补办。
- number: "816"
  title: 退票和改签
  tags: [termination, amendments and transfer]
  digest: 旅客因个人原因不能按时出行的，要在约定时限内退票或改签；过了时限，承运人可以不退款，也不必再运送。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 旅客在任何时间都不得退票改签。
- number: "817"
  title: 随身行李
  tags: [obligations]
  digest: 随身行李要符合约定的重量、件数和种类，超出限额或不属于可携带种类的须办托运。
  rules:
  - force: default
    applies_to: [transport]
- number: "818"
  title: 禁带危险品、违禁品
  tags: [obligations]
  digest: 旅客不能随身带或在行李里夹带易燃易爆、有毒、腐蚀、放射等危险品和违禁品。承运人可以卸下、销毁或上交；旅客执意要带的，承运人必须拒运。
  rules:
  - force: mandatory
    applies_to: [transport]
    hallmarks: *passengers
    breaches:
    - 旅客可以携带易燃易爆物品乘坐。
- number: "819"
  title: 安全告知与配合
  tags: [obligations]
  digest: 承运人须严格保障运输安全，及时提示安全注意事项；旅客应配合安检、系安全带等合理安排。
  rules:
  - force: mandatory
    applies_to: [transport]
    hallmarks: *passengers
    breaches:
    - 承运人没有告知安全注意事项的义务。
    - 承运人不负责保障旅客的运输安全。
- number: "820"
  title: 班次延误或取消
  tags: [delivery and performance, breach]
  digest: 承运人应按票面时间、班次、座位运送旅客。晚点、停运时要及时通知并妥善安置，依旅客的选择改签或退票，并赔偿损失；原因不在承运人的不必赔偿。
  rules:
  - force: mandatory
    applies_to: [transport]
    hallmarks: *passengers
    breaches:
    - 班次延误取消时旅客不得退票。
    - 承运人自身原因造成延误也不赔偿。
    - 班次延误取消时承运人无须通知旅客。
- number: "821"
  title: 变更服务标准
  tags: [price, quality]
  digest: 承运人自行降低舱位、车型等服务标准的，旅客可要求退票或退差价；自行升级的，不能加价。
  rules:
  - force: mandatory
    applies_to: [transport]
    hallmarks: *passengers
    breaches:
    - 承运人降低服务标准时不退差价。
    - 承运人自行提高服务标准时旅客须补差价。
- number: "822"
  title: 途中救助
  tags: [obligations]
  digest: 旅客在途中突发疾病、临产或遇险的，承运人要尽力施救。
  rules:
  - force: mandatory
    applies_to: [transport]
    hallmarks: *passengers
    breaches:
    - 承运人对途中发病的旅客没有救助义务。
- number: "823"
  title: 旅客伤亡责任
  tags: [breach]
  digest: 旅客在运输途中受伤或死亡，承运人不论有无过错都要赔偿，除非是旅客自身健康所致，或能证明旅客故意或有重大过失。免票、优待票和经允许搭乘的无票旅客同样受保护。
  rules:
  - pinpoint: "第1款"
    summary: 运输途中旅客伤亡由承运人赔偿，只有旅客自身健康原因、故意或重大过失才可免责。
    force: mandatory
    applies_to: [transport]
    hallmarks: *passengers
    breaches:
    - 承运人对旅客在途中的伤亡不承担赔偿责任。
    - 第三方造成的旅客伤亡承运人不赔偿。
    exceptions:
    - 免责仅限于旅客自身健康原因造成的伤亡。
    - 免责仅限于旅客故意或重大过失造成的伤亡。
  - pinpoint: "第2款"
    summary: 免票儿童、持优待票者和获准免费搭乘者在途中伤亡的，承运人同样要赔偿。
    force: mandatory
    applies_to: [transport]
    hallmarks: *passengers
    breaches:
    - 承运人对免票旅客的伤亡不赔偿。
- number: "824"
  title: 行李损失
  tags: [breach]
  digest: 随身物品在途中损坏、丢失，承运人有过错才赔；托运行李损坏、丢失，按货运的规则赔偿。
  rules:
  - pinpoint: "第1款"
    summary: 旅客随身物品因承运人的过错损坏、丢失的，承运人应赔偿。
    force: default
    applies_to: [transport]
    breaches:
    - 承运人有过错也不赔偿旅客随身物品的损失。
  - pinpoint: "第2款"
    summary: 托运行李损坏、丢失适用货运规则，承运人原则上不论过错都要赔。
    force: default
    applies_to: [transport]
    breaches:
    - 承运人对托运行李的损坏丢失不赔偿。
- number: "825"
  title: 如实申报货物
  tags: [obligations, breach]
  digest: 托运人要准确告知收货人、收货地点以及货物的品名、性质、重量、件数等。瞒报、错报、漏报使承运人受损的，托运人赔偿。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 托运人对申报不实造成的损失不负责。
- number: "826"
  title: 审批、检验文件
  tags: [obligations]
  digest: 货物运输须经审批、检疫、检验的，托运人要办好手续并把证件交给承运人。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 托运人无须提供货物的审批检验文件。
- number: "827"
  title: 货物包装
  tags: [obligations, quality]
  digest: 托运人按约定包装货物；没有约定的，用通用的或足以保护货物的方式包装。包装不合要求，承运人可以拒运。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 货物包装不合格时承运人也不得拒运。
- number: "828"
  title: 托运危险品
  tags: [obligations]
  digest: 托运易燃易爆、有毒、腐蚀、放射等危险货物，须按国家规定包装、加贴标志，并书面告知承运人品名、特性和防范办法。否则承运人可以拒运或采取避险措施，费用归托运人。
  rules:
  - force: mandatory
    applies_to: [transport]
    breaches:
    - 危险品可以按普通货物托运。
    - 托运危险品无须张贴危险标志。
    - 托运人无须书面告知危险品的性质。
- number: "829"
  title: 托运人中途变更
  tags: [amendments and transfer, termination]
  digest: 货物交给收货人以前，托运人可以要求停运、退回、改送别处或改交他人，但要赔偿承运人因此遭受的损失。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 货物起运后托运人不得变更收货人和目的地。
    - 托运人中途变更运输不赔偿承运人的损失。
- number: "830"
  title: 到货通知与提货
  tags: [delivery and performance, price]
  digest: 货到后，承运人应尽快通知已知的收货人，收货人应尽快提货；逾期提货要付保管费等费用。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 货物到达后承运人无须通知收货人。
    - 收货人逾期提货无须支付保管费。
- number: "831"
  title: 收货检验
  tags: [quality, delivery and performance]
  digest: 收货人应在约定期限内验货，没有约定的在合理期限内验货。期内未就短少、破损提出异议的，只是承运人已按运单交付的初步证据，仍可用相反证据推翻。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 收货人签收后即使有证据也不得索赔。
- number: "832"
  title: 货损责任
  tags: [breach]
  digest: 货物在运输途中损坏、丢失，承运人不论有无过错都要赔，除非证明原因是不可抗力、货物自身特性、合理损耗或者托运人、收货人的过错。免除故意、重大过失责任的约定另依第506条无效。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 承运人对运输途中的货物损坏丢失不赔偿。
    - 承运人只在有过错时才赔偿货损。
    - 被盗或交通事故造成的货损由托运人承担。
    exceptions:
    - 免责仅限于不可抗力、货物自身原因和货主过错。
- number: "833"
  title: 货损赔偿额
  tags: [breach, price]
  digest: 货损赔多少，先看约定（如保价、限额赔偿条款）；无法确定的，按应交货时目的地的市价计算。法律、行政法规另定算法或限额的从其规定。
  rules:
  - force: default
    applies_to: [transport]
- number: "834"
  title: 同一方式的相继运输
  tags: [breach, parties]
  digest: 几家承运人用同一种运输方式接力联运的，签约承运人对全程负责；损失出在某一段的，该段承运人与签约承运人负连带责任。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 签约承运人只对自己承运的区段负责。
- number: "835"
  title: 不可抗力灭失时的运费
  tags: [price]
  digest: 货物途中因不可抗力灭失的，运费未收的不能再收，已收的托运人可要求退回；法律有特别规定的除外。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 货物因不可抗力灭失时托运人仍须支付运费。
    - 货物因不可抗力灭失时已收运费不退。
- number: "836"
  title: 承运人的留置权
  tags: [guarantees, price]
  digest: 运费、保管费等没有付清的，承运人可以扣留相应的货物；合同可以排除这项权利。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 托运人拖欠运费时承运人也不得留置货物。
- number: "837"
  title: 无人收货时提存
  tags: [delivery and performance]
  digest: 找不到收货人，或收货人无故拒收的，承运人可以依法将货物提存。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 无人收货时货物归承运人所有。
    - 收货人拒收时承运人不得提存货物。
- number: "838"
  title: 多式联运经营人的地位
  tags: [parties, obligations]
  digest: 多式联运经营人自己履行或组织他人履行公铁海空联运，在全程中都处于承运人的地位，享有其权利并负担其义务。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 多式联运经营人不对全程运输负责。
- number: "839"
  title: 区段间的内部约定
  tags: [breach, parties]
  digest: 多式联运经营人可以和各段实际承运人约定彼此如何分担责任，但不能据此减轻自己对货主的全程义务。
  rules:
  - force: mandatory
    applies_to: [transport]
    breaches:
    - 多式联运经营人可凭与区段承运人的约定对托运人免责。
- number: "840"
  title: 多式联运单据
  tags: [delivery and performance]
  digest: 经营人收货时要签发多式联运单据，单据是否可以转让由托运人选择。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 多式联运经营人收货后不签发联运单据。
- number: "841"
  title: 单据转让后托运人的责任
  tags: [breach]
  digest: 托运人交运时有过错并使多式联运经营人受损的，即便联运单据已转给别人，仍要赔偿。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 托运人转让联运单据后不再承担赔偿责任。
- number: "842"
  title: 多式联运的货损
  tags: [breach]
  digest: 能查明货损发生在哪一段的，经营人的责任和限额按该段运输方式的法律确定；查不明的，按民法典运输合同一章赔偿。
  rules:
  - force: default
    applies_to: [transport]
    breaches:
    - 无法确定货损区段时联运经营人不赔偿。

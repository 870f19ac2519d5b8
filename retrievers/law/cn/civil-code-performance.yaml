code: 民法典
as_of: 2020-05-28
source_url: https://flk.npc.gov.cn/detail?id=ff808081729d1efe01729d50b5c500bf
provisions:
- number: "509"
  title: 全面、诚信履行
  tags: [obligations, delivery and performance, confidentiality]
  digest: 各方要按约定完整地履行，并依诚信和交易惯例尽到通知、配合协助、保密等附随义务。履约时应避免浪费和破坏环境。
  rules:
  - pinpoint: 第1款
    summary: 各方应按合同约定的内容、时间和标准完整履行自己的义务。
    force: default
  - pinpoint: 第2款
    summary: 即使合同没写，履约中也要依诚信及时通知、提供配合与协助、为对方保密。
    force: default
    breaches:
    - 一方对履约中得知的对方信息不负保密义务。
    - 一方没有义务提供任何必要的配合。
  - pinpoint: 第3款
    summary: 履行合同应当避免浪费资源、造成污染或损害生态。
    force: mandatory
    breaches:
    - 一方可以随意倾倒废弃物。
- number: "510"
  title: 未尽事宜的补充
  tags: [quality, price, delivery and performance, amendments and transfer]
  digest: 质量、价格、履行地点等没写或写得不清的，可以签补充协议；谈不成就根据合同其他条款或交易惯例来定。
  rules:
  - force: default
    breaches:
    - 未约定的事项由一方单独决定。
- number: "511"
  title: 约定不明时的补缺规则
  tags: [quality, price, delivery and performance]
  digest: 质量、价格、地点、期限、方式和费用经补充仍定不下来的，由本条给出默认答案，如质量依次看强制性国标、推荐性国标、行业标准，价格看签约时履行地的市价。
  rules:
  - pinpoint: 第1项
    summary: 质量标准不明的，依次适用强制性国标、推荐性国标、行业标准，最后是通常标准或合于合同目的的标准。
    force: default
    breaches:
    - 未约定质量标准的，以供方自己的标准为准。
  - pinpoint: 第2项
    summary: 价格或报酬不明的，按签约时履行地的市价；属于政府定价或指导价的照其执行。
    force: default
    breaches:
    - 未约定价格的，由一方单方定价。
  - pinpoint: 第3项
    summary: 履行地点不明的，付款在收款方所在地，不动产在其坐落地，其余在义务方所在地。
    force: default
  - pinpoint: 第4项
    summary: 履行期限不明的，可以随时履行或要求履行，但要留给对方必要的准备时间。
    force: default
    breaches:
    - 一方可随时要求立即履行，不给准备时间。
  - pinpoint: 第5项
    summary: 履行方式不明的，采用有助于达成合同目的的方式。
    force: default
  - pinpoint: 第6项
    summary: 运费、手续费等履行费用不明的归义务方承担，因权利方的原因多出的部分归权利方。
    force: default
    breaches:
    - 因对方原因增加的费用也由履行方承担。
- number: "512"
  title: 电子合同的交付时间
  tags: [delivery and performance]
  digest: 网购快递的商品以签收为交付；服务以凭证所载时间为准，没有记载或与实际不符的看实际时间；在线传输的以进入对方指定系统并可检索为交付。均可另行约定。
  rules:
  - force: default
    breaches:
    - 网购商品交给快递公司即视为交付。
    - 文件一经发送即视为交付，不论能否读取。
- number: "513"
  title: 政府定价的调整
  tags: [price]
  digest: 实行政府定价或指导价的，交货期内调价按交货时的价格结算。迟交货的按新旧价中较低者，迟提货或迟付款的按较高者。
  rules:
  - force: default
    breaches:
    - 卖方逾期交货遇政府调高价格的，按新价结算。
- number: "514"
  title: 支付币种
  tags: [price]
  digest: 金钱债务默认可要求以实际履行地的法定货币（境内为人民币）支付；法律或合同可以另定币种。
  rules:
  - force: default
- number: "515"
  title: 选择之债的选择权
  tags: [delivery and performance, subject]
  digest: 几种给付中只须履行一种的，默认由债务人挑选，法律、约定或惯例可以另定。到期不选、催告后仍不选的，改由对方选。
  rules:
  - force: default
    breaches:
    - 由债权人在几种履行方式中选定一种。
- number: "516"
  title: 选择权的行使
  tags: [delivery and performance, subject]
  digest: 选定后要及时告知对方，通知送达即确定，未经同意不能再改。已无法履行的选项不能选，除非是对方造成的。
  rules:
  - force: default
    breaches:
    - 选定之后仍可单方改选。
- number: "517"
  title: 按份之债
  tags: [parties]
  digest: 多个债权人或债务人就可分的给付各按份额享有或负担的，各管各的份额；份额不清的视为均等。
  rules:
  - force: default
- number: "518"
  title: 连带之债
  tags: [parties, guarantees]
  digest: 连带债务中，债权人可以要求任何一个债务人付清全部；连带债权中，任一债权人都可以要求履行。连带关系须有法律依据或明确约定。
  rules:
  - force: default
- number: "519"
  title: 连带债务人之间的追偿
  tags: [parties, guarantees]
  digest: 连带债务人内部份额不清的均摊。多付的一方可向其他人追偿各自未付的份额，并承继债权人的权利，但不能损及债权人；有人无力分担的，由其余人按比例摊。
  rules:
  - force: default
    breaches:
    - 多承担债务的一方不得向其他连带债务人追偿。
- number: "520"
  title: 一名连带债务人事项的效力
  tags: [parties, termination]
  digest: 一名连带债务人清偿、抵销或提存的，其他人相应免责；其债务被免除或与债权混同的，其他人在他的份额内免责。债权人对一人迟延受领，对其他人同样算数。
  rules:
  - force: default
    breaches:
    - 免除一名连带债务人后，其他人仍须偿还全部债务。
- number: "521"
  title: 连带债权人的内部关系
  tags: [parties]
  digest: 连带债权人份额不清的视为均等，收到款项的一人要按比例分给其他人。其余比照连带债务处理。
  rules:
  - force: default
- number: "522"
  title: 向第三人履行
  tags: [parties, delivery and performance]
  digest: 约定向第三人交货或付款而没有做到的，债务人对债权人负违约责任。法律或合同赋予第三人直接请求权、第三人又未及时拒绝的，第三人也可追究违约责任，债务人原有的抗辩照样可用。
  rules:
  - pinpoint: 第1款
    summary: 约定向指定收货人等第三人履行而未履行或不合格的，债务人向合同对方负违约责任。
    force: default
    breaches:
    - 未向指定第三人履行的，债务人对债权人不担责。
  - pinpoint: 第2款
    summary: 合同赋予第三人直接请求权的，该受益人可以要求履行并追究违约责任，债务人可对其主张原有抗辩。
    force: default
- number: "523"
  title: 由第三人履行
  tags: [parties, delivery and performance, breach]
  digest: 约定由厂家、关联公司等第三人代为交货或付款的，第三人没做或没做好，仍由合同债务人负违约责任。
  rules:
  - force: default
    breaches:
    - 代为履行的第三人不履行时，债务人不承担责任。
- number: "524"
  title: 第三人代为清偿
  tags: [parties, delivery and performance]
  digest: 债务人不履行时，有正当利害关系的第三人可以代付，并由此取得债权（与债务人另有约定的除外）。按性质、约定或法律必须本人履行的债务不能代为履行。
  rules:
  - force: default
    breaches:
    - 任何第三人都不得代为清偿。
- number: "525"
  title: 同时履行抗辩权
  tags: [delivery and performance, obligations]
  digest: 没有约定谁先谁后的，双方应同时履行（一手交钱一手交货）。对方没履行可以拒绝履行，对方履行不合格可以拒绝相应部分。
  rules:
  - force: default
    breaches:
    - 即使对方未履行，一方也不得拒绝履行。
- number: "526"
  title: 先履行抗辩权
  tags: [delivery and performance, obligations, price]
  digest: 约定了先后顺序（先款后货、先货后款）的，在先一方没履行，在后一方可以不履行；履行不合格的，可以暂扣相应的款项或给付。
  rules:
  - force: default
    breaches:
    - 即使对方未先交付，一方仍须照常付款。
    - 即使交付不合格，一方也不得暂停付款。
- number: "527"
  title: 不安抗辩权
  tags: [delivery and performance, obligations]
  digest: 本应先履行的一方有确凿证据表明对方经营严重恶化、转移资产逃债、信誉丧失或可能无力履约的，可以暂停履行。没有确凿证据就暂停的构成违约。
  rules:
  - force: default
    breaches:
    - 即使对方丧失履约能力，一方也不得中止履行。
    - 一方无须任何证据即可中止履行。
- number: "528"
  title: 中止履行之后
  tags: [delivery and performance, termination, guarantees]
  digest: 因不安而暂停履行的要及时通知，对方提供适当担保就应恢复。对方在合理时间内既没恢复履约能力也不提供担保的，可以解除合同并追究违约责任。
  rules:
  - force: default
    breaches:
    - 中止履行无须通知对方。
    - 对方提供担保后，一方仍可不恢复履行。
- number: "529"
  title: 债权人变动未通知
  tags: [parties, delivery and performance]
  digest: 债权人合并、分立或搬迁却不告知，使债务难以履行的，债务人可以暂停履行或办理提存。
  rules:
  - force: default
    breaches:
    - 债权人迁址未通知的，债务人仍须承担逾期责任。
- number: "530"
  title: 提前履行
  tags: [delivery and performance]
  digest: 提前交货或提前履行会损及债权人的，债权人可以拒收；由此多出的仓储等费用由债务人出。
  rules:
  - force: default
    breaches:
    - 提前交货增加的费用由收货方承担。
    - 收货方不得拒绝提前交货。
- number: "531"
  title: 部分履行
  tags: [delivery and performance]
  digest: 分批、部分交付或付款会损及债权人的，债权人可以拒绝；由此多出的费用由债务人出。
  rules:
  - force: default
    breaches:
    - 部分交付增加的费用由接收方承担。
    - 接收方不得拒绝部分交付。
- number: "532"
  title: 更名、换人不影响履行
  tags: [parties, obligations]
  digest: 改名称或更换法定代表人、负责人、经办人，都不是不履行合同的理由。
  rules:
  - force: default
    breaches:
    - 更换法定代表人后，一方可以不再履行合同。
    - 公司更名后，合同义务即告免除。
- number: "533"
  title: 情势变更
  tags: [amendments and transfer, termination, price]
  digest: 签约后出现当时料想不到、又不属于商业风险的重大变化，照旧履行对一方明显不公的，该方可要求重新协商，谈不成可请法院或仲裁机构公平地变更或解除合同。按司法解释，事先排除本条的约定无效。
  rules:
  - force: mandatory
    hallmarks:
    - '情势|情事|变[化故动]|预[见料]|涨|跌|波动|政策|调整|行情|533|五百三十三'
    breaches:
    - 一方放弃以情势变更为由变更或解除合同的权利。
    - 本合同不适用情势变更的规定。
- number: "534"
  title: 对合同违法行为的监管
  tags: [validity]
  digest: 借合同危害国家或公共利益的，由市场监管等主管部门依法查处。
  rules:
  - force: default
- number: "535"
  title: 债权人代位权
  tags: [litigation, guarantees]
  digest: 债务人不积极追讨自己的应收款等权利，妨碍到期债权实现的，债权人可以自己出面起诉次债务人，以到期债权额为限，必要费用由债务人承担。专属于债务人本人的权利除外；次债务人原有的抗辩仍可用。
  rules:
  - force: default
    breaches:
    - 债权人不得行使代位权。
- number: "536"
  title: 到期前的代位保存
  tags: [litigation, guarantees]
  digest: 债权虽未到期，但债务人的权利快过时效或没有申报破产债权的，债权人可以代其催收、申报或采取别的必要措施。
  rules:
  - force: default
- number: "537"
  title: 代位权的效果
  tags: [litigation]
  digest: 代位权获法院支持的，次债务人直接向债权人清偿，两层债务在相应范围内消灭。该债权被保全、执行或债务人破产的，按有关法律办理。
  rules:
  - force: default
- number: "538"
  title: 撤销无偿处分
  tags: [validity, property, guarantees]
  digest: 债务人赠送财产、放弃债权或担保、恶意给自己的到期债权展期，妨碍债权人受偿的，债权人可以诉请撤销。
  rules:
  - force: mandatory
    breaches:
    - 欠债未还的一方把财产无偿转给他人以避免被追债。
    - 一方的债权人不得请求撤销本次赠与。
- number: "539"
  title: 撤销不合理的有偿交易
  tags: [validity, price, property]
  digest: 债务人明显贱卖、高买或替别人担保，妨碍债权人受偿，而交易对方知情或应知的，债权人可以诉请撤销。
  rules:
  - force: standard
    breaches:
    - 买方明知卖方无力还债，仍以远低于市价的价格受让财产。
- number: "540"
  title: 撤销权的范围与费用
  tags: [litigation]
  digest: 债权人撤销债务人的行为，以自己的债权额为限；为此花的必要费用由债务人承担。
  rules:
  - force: default
    breaches:
    - 行使撤销权的费用由债权人自己承担。
- number: "541"
  title: 债权人撤销权的期限
  tags: [litigation]
  digest: 债权人须在知道或应知事由后一年内提出撤销，且最迟不超过该行为发生后五年。
  rules:
  - force: mandatory
- number: "542"
  title: 被撤销行为的效果
  tags: [validity]
  digest: 债务人损害债权的转让、赠与等行为一经撤销，视为从未有过约束力。
  rules:
  - force: mandatory

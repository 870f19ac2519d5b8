code: 民法典
as_of: 2020-05-28
source_url: https://flk.npc.gov.cn/detail?id=ff808081729d1efe01729d50b5c500bf
provisions:
- number: "577"
  title: 违约责任
  tags: [breach]
  digest: 不履行或履行不合约定的一方，要继续履行、采取补救或赔偿损失，一般不问有无过错。
  rules:
  - force: default
    hallmarks:
    - '违约|违反|不履行|未履行|未按|逾期|迟延|延误|未能|没有|未达|做不到|办不到|完不成|不能(?:履行|完成|交付)'
    breaches:
    - 一方违约不承担任何责任。
    exceptions:
    - 违约是不可抗力造成的。
- number: "578"
  title: 预期违约
  tags: [breach]
  digest: 一方明说或以行动表明将不履行的，对方不必等到期就可以追究违约责任。
  rules:
  - force: default
    breaches:
    - 对方明确拒绝履行的，仍须等到期后才能索赔。
- number: "579"
  title: 金钱债务的继续履行
  tags: [breach, price]
  digest: 拖欠货款、服务费、租金、利息等款项的，对方有权要求付清。
  rules:
  - force: default
    breaches:
    - 对方欠款的，一方不得要求支付。
- number: "580"
  title: 非金钱债务的继续履行与合同僵局
  tags: [breach, termination, delivery and performance]
  digest: 交货、交房等义务可以要求实际履行，但已不可能、不宜强制、代价过高或未及时要求的除外。因此使合同目的落空的，任一方可请法院或仲裁机构终止合同，违约责任照负。
  rules:
  - pinpoint: 第1款
    summary: 对方不交付或交付不合格的，可以要求继续履行，履行不能、不宜强制或费用过高等除外。
    force: default
    breaches:
    - 守约方不得要求继续履行。
    - 即使已无法履行，一方仍必须继续履行。
  - pinpoint: 第2款
    summary: 无法强制履行而使合同目的落空时，违约方也可以请求法院或仲裁机构终止合同，但仍负违约责任。
    force: standard
    breaches:
    - 即使合同已无法履行，一方也不得请求法院终止合同。
- number: "581"
  title: 替代履行的费用
  tags: [breach, delivery and performance]
  digest: 义务按性质不能强制履行的，守约方可以另请第三方完成，费用由违约方承担。
  rules:
  - force: default
    breaches:
    - 另请第三方完成的费用由守约方自己承担。
- number: "582"
  title: 履行不合格的补救
  tags: [breach, quality]
  digest: 质量等不合约定的，先按合同的约定处理；没有约定的，受损方可视情况合理选择修理、重做、换货、退货或减价。
  rules:
  - force: default
    breaches:
    - 质量不合格的只能维修，不得退换。
    - 补救方式由违约方决定。
- number: "583"
  title: 补救之后的赔偿
  tags: [breach]
  digest: 违约方补交、修理或更换以后，对方仍有别的损失的，还要赔偿。
  rules:
  - force: default
    breaches:
    - 修理或更换之后，不再赔偿其他损失。
- number: "584"
  title: 赔偿范围与可预见性
  tags: [breach]
  digest: 违约赔偿以全部损失为准，包括履约本可得到的利润，但以违约方签约时预见或应能预见的为限。合同常以赔偿上限或排除间接损失来改变这一范围。
  rules:
  - force: default
    breaches:
    - 一方不赔偿利润损失。
    - 赔偿总额设有上限。
    - 一方须赔偿无法预见的损失。
- number: "585"
  title: 违约金及其调整
  tags: [breach, price]
  digest: 可以约定违约金、滞纳金或损失的计算办法。违约金低于损失的可请求调高，过分高于损失的可请求法院或仲裁机构酌减；比较的基准是损失，不是合同金额。付了逾期违约金，仍要继续履行。
  rules:
  - pinpoint: 第1款
    summary: 双方可以约定逾期或其他违约时支付一定数额或比例的违约金，或约定损失赔偿的算法。
    force: default
  - pinpoint: 第2款
    summary: 违约金过分高于实际损失的，法院或仲裁机构可应请求酌减；低于损失的可应请求增加。
    force: standard
    hallmarks:
    - '倍|(?<![\d.])(?:[3-9]\d|\d{3})\s?[%％]|百分之(?:[三四五六七八九]十|一?百)|[三四五六七八九]成|一半|全部|全额|等[同于额]|降低|调[整减低]|减少|过高|损失|(?:[十百千拾佰仟].?|\d{2})万'
    - '[每按].{0,4}[日天] & (?<![\d.])[1-9]\d?\s?[%％]|百分之[一二三四五六七八九十]|(?<![千万百])[十二三四五]分之[一二三]'
    breaches:
    - 违约金是合同总价的数倍。
    - 即使没有损失，也须支付巨额违约金。
    - 违约方不得请求降低违约金。
  - pinpoint: 第3款
    summary: 支付逾期违约金不免除继续交货、付款等履行义务。
    force: default
    breaches:
    - 支付逾期违约金后即无须继续履行。
- number: "586"
  title: 定金及百分之二十上限
  tags: [guarantees, price]
  digest: 可以约定定金作担保，定金约定在实际付款时才成立，实付与约定不符的以实付为准。定金最多为合同金额的百分之二十，多出的部分不按定金对待。
  rules:
  - pinpoint: 第1款
    summary: 双方可以约定支付定金作为担保，定金合同在定金实际交付时才成立。
    force: mandatory
    breaches:
    - 定金尚未支付也适用定金罚则。
  - pinpoint: 第2款
    summary: 定金以合同总价的百分之二十为上限，超出部分没有定金效力；实付数额与约定不同的以实付为准。
    force: mandatory
    limit: {statement: "定金为{}。", unit: percent, at_most: 20, of: "合同总价为{}。"}
- number: "587"
  title: 定金罚则
  tags: [guarantees, breach]
  digest: 正常履行后，定金抵作价款或退回。付定金的一方违约致合同目的落空的，定金不退；收定金的一方如此违约的，双倍返还。
  rules:
  - force: default
    breaches:
    - 收取定金的一方违约时只退还定金原数。
    - 合同履行后，定金既不退还也不抵价款。
    - 轻微违约也要没收定金。
- number: "588"
  title: 定金与违约金择一
  tags: [guarantees, breach]
  digest: 同时约定了定金和违约金的，守约方对同一违约只能选用一种。定金不够弥补损失的，可就差额另行索赔。
  rules:
  - pinpoint: 第1款
    summary: 对同一违约，定金罚则与违约金只能由守约方择一适用，不能并用。
    force: mandatory
    breaches:
    - 没收定金的同时还要支付违约金。
    - 双倍返还定金之外还要支付违约金。
    exceptions:
    - 守约方只能在定金和违约金中选择一种。
  - pinpoint: 第2款
    summary: 损失超过定金的，守约方可以要求赔偿超出的部分。
    force: default
    breaches:
    - 损失超过定金的部分不予赔偿。
- number: "589"
  title: 债权人受领迟延
  tags: [breach, delivery and performance, interest]
  digest: 债权人无故拒收合格的履行，要赔偿对方多花的保管、运输等费用；拒收期间债务人不付利息。
  rules:
  - force: default
    breaches:
    - 无故拒收增加的费用由交付方承担。
    - 债权人拒收还款期间照常计息。
- number: "590"
  title: 不可抗力免责
  tags: [breach, delivery and performance]
  digest: 因地震、洪水、战争等不可抗力不能履约的，按影响大小部分或全部免责，但要及时通知并在合理时间内出具证明。已经迟延之后才遇到不可抗力的不免责。
  rules:
  - pinpoint: 第1款
    summary: 因不可抗力不能履约的按影响程度免责，须及时通知并提供证明；排除这一免责的约定，效力在实践中有争议。
    force: standard
    hallmarks:
    - '不可抗|地震|台风|洪水|疫情|灾|战争|任何原因|何种原因|政府 & !不可抗[^，。；]{0,8}除外'
    breaches:
    - 即使发生不可抗力，一方仍须承担违约责任。
    exceptions:
    - 不可抗力发生在迟延履行之后。
  - pinpoint: 第2款
    summary: 迟延履行之后才发生不可抗力的，违约责任不能免除。
    force: default
    hallmarks:
    - '(?:迟延|延迟|逾期|延期|迟交|违约|期限届满|期满|误期)[^。；]{0,12}(?:[后间]|之前)|已经?(?:[逾误]|超过)|是否已?经?(?:迟延|逾期)|已经?(?:迟延|逾期)|即使|无论|不论'
    breaches:
    - 迟延履行后发生不可抗力的，同样免责。
- number: "591"
  title: 减损义务
  tags: [breach]
  digest: 对方违约后，守约方要采取合理措施止损，放任扩大的损失不能索赔。止损的合理开支由违约方承担。
  rules:
  - force: default
    breaches:
    - 守约方放任扩大的损失也由违约方赔偿。
    - 止损费用由守约方自己承担。
- number: "592"
  title: 双方违约与过错相抵
  tags: [breach]
  digest: 双方都违约的各负其责。受损方自己对损失也有过错的，赔偿可相应减少。
  rules:
  - force: default
    breaches:
    - 双方都违约时，全部责任由一方承担。
    - 受损方自身有过错的，赔偿也不减少。
- number: "593"
  title: 第三人原因造成的违约
  tags: [breach, parties]
  digest: 因供应商、分包商、物流等第三方的原因违约的，仍要向合同对方负责，再与第三方另行解决。
  rules:
  - force: default
    breaches:
    - 因第三方原因造成违约的，一方不承担责任。
- number: "594"
  title: 涉外买卖与技术进出口的四年时效
  tags: [litigation]
  digest: 国际货物买卖、技术进口或出口合同的纠纷，起诉或申请仲裁的时效是四年，不能以约定缩短或延长。
  rules:
  - force: mandatory
    applies_to: [sale-of-goods, technology, intellectual-property]
    hallmarks:
    - '时效|起诉|诉讼|仲裁|主张|追[讨索偿]|索赔'
    breaches:
    - 双方另行缩短国际货物买卖争议的诉讼时效。
    - 双方另行缩短技术进出口争议的仲裁时效。

code: 民法典
as_of: 2020-05-28
source_url: https://flk.npc.gov.cn/detail?id=ff808081729d1efe01729d50b5c500bf
provisions:
- number: "543"
  title: 协商变更
  tags: [amendments and transfer]
  digest: 修改合同、调整价格或期限，需要双方协商一致，通常签订补充协议。
  rules:
  - force: default
    breaches:
    - 一方可以单方修改合同，无须对方同意。
    - 一方可以自行调整价格，对方必须接受。
- number: "544"
  title: 变更不明视为未变更
  tags: [amendments and transfer]
  digest: 改了什么说不清楚的，推定没有改，仍按原合同执行。
  rules:
  - force: default
    breaches:
    - 变更内容不明确的，按已经变更处理。
- number: "545"
  title: 债权转让与禁止转让
  tags: [amendments and transfer]
  digest: 债权（如应收账款）可以全部或部分转让，性质上、约定或法律不许转让的除外。禁止转让的约定在双方之间有效，但对金钱债权挡不住任何受让人，对非金钱债权挡不住善意受让人。
  rules:
  - pinpoint: 第1款
    summary: 债权原则上可以不经债务人同意转让给第三人，双方可以约定不得转让。
    force: default
    hallmarks:
    - '转让|转给|让与|转移|保理'
    breaches:
    - 未经对方同意，一方不得转让债权。
  - pinpoint: 第2款
    summary: 禁止转让应收账款等金钱债权的约定不能对抗受让人；非金钱债权的此类约定不能对抗善意受让人。
    force: mandatory
    breaches:
    - 禁止转让应收账款的约定可以对抗任何第三人。
    - 擅自转让应收账款的，受让人不能取得债权。
- number: "546"
  title: 债权转让的通知
  tags: [amendments and transfer]
  digest: 转让债权要通知债务人，否则对债务人不起作用，债务人仍可向原债权人付款。通知发出后，未经受让人同意不能撤销。
  rules:
  - force: default
    breaches:
    - 债权转让无须通知债务人即对其生效。
    - 转让方可以自行撤销债权转让通知。
- number: "547"
  title: 从权利随同转让
  tags: [amendments and transfer, guarantees]
  digest: 抵押、质押、保证、利息等从权利跟着债权一起转给受让人，不因没办变更登记或没移交占有而受影响；专属于原债权人的除外。
  rules:
  - force: default
    breaches:
    - 担保权利不随债权一并转让。
- number: "548"
  title: 债务人对受让人的抗辩
  tags: [amendments and transfer]
  digest: 债权转让后，债务人原本能对原债权人提出的质量、未交货等抗辩，同样能对受让人提出。
  rules:
  - force: default
    breaches:
    - 债务人不得向受让人主张对原债权人的抗辩。
- number: "549"
  title: 债务人对受让人的抵销
  tags: [amendments and transfer, termination]
  digest: 债务人接到转让通知时已对原债权人有不晚于该债权到期的债权，或两项债权出自同一合同的，可以拿来向受让人抵销。
  rules:
  - force: default
    breaches:
    - 债务人不得向受让人主张抵销。
- number: "550"
  title: 债权转让增加的费用
  tags: [amendments and transfer, price]
  digest: 转让债权使履行多花的费用，由转让方出。
  rules:
  - force: default
    breaches:
    - 债权转让增加的费用由债务人承担。
- number: "551"
  title: 债务转移
  tags: [amendments and transfer]
  digest: 把合同义务全部或部分转给别人，须债权人同意；催问后债权人不表态的算不同意。
  rules:
  - force: default
    breaches:
    - 一方无须对方同意即可把债务转给第三人。
    - 债权人不答复即视为同意债务转移。
- number: "552"
  title: 债务加入
  tags: [amendments and transfer, guarantees, parties]
  digest: 第三人表示愿意共同还债，或与债务人约定加入并告知债权人，债权人未及时拒绝的，第三人在承诺范围内与原债务人连带负责，原债务人不因此免责。
  rules:
  - force: default
- number: "553"
  title: 新债务人的抗辩
  tags: [amendments and transfer]
  digest: 接手债务的人可以沿用原债务人的抗辩，但不能拿原债务人对债权人的债权来抵销。
  rules:
  - force: default
    breaches:
    - 新债务人不得主张原债务人的抗辩。
    - 新债务人可以用原债务人的债权抵销。
- number: "554"
  title: 从债务随同转移
  tags: [amendments and transfer, interest]
  digest: 接手主债务的人同时承担利息、违约金等从债务，专属于原债务人的除外。
  rules:
  - force: default
    breaches:
    - 新债务人只承担本金，不承担利息。
- number: "555"
  title: 合同整体转让
  tags: [amendments and transfer, parties]
  digest: 把合同权利连同义务整体转给第三方（更换合同主体），须经对方同意。
  rules:
  - force: default
    breaches:
    - 一方无须对方同意即可把整个合同转让给第三方。
- number: "556"
  title: 整体转让适用的规则
  tags: [amendments and transfer]
  digest: 合同整体转让时，权利部分按债权转让的规则、义务部分按债务转移的规则处理。
  rules:
  - force: default
- number: "557"
  title: 债的终止事由
  tags: [termination]
  digest: 履行完毕、抵销、提存、免除、混同，以及法定或约定的其他事由（如期满）都使债消灭。合同解除的，合同关系也告终止。
  rules:
  - force: default
- number: "558"
  title: 合同终止后的义务
  tags: [termination, confidentiality, obligations]
  digest: 合同结束后，各方仍要依诚信和惯例做好告知、交接协助、保密和旧物回收。
  rules:
  - force: default
    breaches:
    - 合同终止后，一方不再负保密义务。
    - 合同终止后，一方不提供任何交接协助。
- number: "559"
  title: 从权利随债消灭
  tags: [termination, guarantees]
  digest: 主债消灭，担保等从权利一并消灭；法律或合同另有安排的除外。
  rules:
  - force: default
    breaches:
    - 主债务还清后，担保仍然继续有效。
- number: "560"
  title: 多笔债务的清偿顺序
  tags: [price, delivery and performance]
  digest: 欠同一人几笔同类债务而付款不够的，没有约定时由付款人指定还哪笔。未指定的依次按已到期、担保较少、负担较重、到期较早的顺序冲抵，都相同则按比例。
  rules:
  - force: default
    breaches:
    - 还款冲抵哪一笔债务由债权人决定。
- number: "561"
  title: 费用、利息、本金的冲抵顺序
  tags: [price, interest]
  digest: 还款不够全部欠款的，默认先冲追偿费用，再冲利息，最后冲本金；可以另定顺序。
  rules:
  - force: default
    breaches:
    - 还款先冲抵本金，再冲抵利息。
- number: "562"
  title: 协商解除与约定解除
  tags: [termination]
  digest: 双方商量一致可以解除合同；也可以事先写明哪些情形下一方有权单方解除，情形出现时该方即可提前终止。
  rules:
  - pinpoint: 第1款
    summary: 双方协商一致，可以提前解除或终止合同。
    force: default
  - pinpoint: 第2款
    summary: 合同可以约定逾期、违约等单方解除的事由，事由出现时有解除权的一方可以解除。
    force: default
- number: "563"
  title: 法定解除
  tags: [termination, breach]
  digest: 不可抗力使合同目的落空、对方预先表明不履行、拖延主要义务经催告仍不履行，或违约严重到目的落空的，可以解除合同。持续性的不定期合同可提前合理时间通知解除。能否以约定排除法定解除权，实践中有争议。
  rules:
  - pinpoint: 第1款
    summary: 不可抗力或根本违约使合同目的落空、对方拒绝履行或催告后仍不履行的，可以解除；完全剥夺这一权利的约定可能不被支持。
    force: standard
    hallmarks:
    - '解除|终止|退[租出]|解约 & 任何(?:情|理由|原因)|无论|不论|即使|即便|哪怕|放弃|一律|违约|不可(?:撤销|解除)|无权|不享有|没有.{0,6}权|丧失|永|仍 & !擅自|随意|无故|无正当理由'
    breaches:
    - 即使对方严重违约，一方也不得解除合同。
    - 一方在任何情况下都不得解除合同。
  - pinpoint: 第2款
    summary: 没有固定期限的持续性合同，任何一方可随时解除，但须提前合理时间通知。
    force: default
    breaches:
    - 不定期合同可以不经提前通知立即解除。
    - 不定期合同的一方不得通知解除。
- number: "564"
  title: 解除权的行使期限
  tags: [termination]
  digest: 解除权过了法定或约定的期限不行使就消灭。没有期限的，从知道或应知解除事由起满一年，或经对方催告后过了合理时间，即消灭。
  rules:
  - force: default
    breaches:
    - 解除权可以随时行使，不受任何期限限制。
- number: "565"
  title: 解除的通知
  tags: [termination, litigation]
  digest: 解除合同要通知对方，送达时解除；通知写明限期不履行即自动解除的，期满时解除。有异议的，任何一方可请法院或仲裁机构确认。直接起诉或申请仲裁解除并获支持的，以副本送达之日为解除日。
  rules:
  - force: default
    breaches:
    - 一方解除合同无须通知对方。
    - 解除通知一经发出合同即解除。
    - 对方不得就解除提出异议。
- number: "566"
  title: 解除的后果
  tags: [termination, breach, guarantees]
  digest: 解除后没履行的不再履行，已履行的视情况退款退货、恢复原状或作其他补救，并可索赔。因违约而解除的仍可追究违约责任，担保人也继续担责，均可另行约定。
  rules:
  - pinpoint: 第1款
    summary: 合同解除后停止履行，已履行部分可视情况要求退款、返还、恢复原状并赔偿损失。
    force: default
    breaches:
    - 合同解除后，已付款项一律不退。
    - 合同解除后，一方不得要求赔偿损失。
  - pinpoint: 第2款
    summary: 因违约解除合同的，守约方仍可要求违约金等违约责任。
    force: default
    breaches:
    - 解除合同后不得再追究违约责任。
  - pinpoint: 第3款
    summary: 主合同解除后，担保人对债务人应负的责任继续担保。
    force: default
    breaches:
    - 主合同解除后，担保人不再承担责任。
- number: "567"
  title: 结算和清理条款继续有效
  tags: [termination, price]
  digest: 合同终止或解除后，关于结算、清理、违约金的条款继续有效。
  rules:
  - force: default
    breaches:
    - 合同终止后，结算条款一并失效。
- number: "568"
  title: 法定抵销
  tags: [termination, price]
  digest: 双方互欠同类债务（如都是钱款）的，一方可通知对方以对方的到期债务相抵、从应付款中扣除，通知送达即生效。性质上、约定或法律不许抵销的除外；抵销不能附条件或期限。
  rules:
  - pinpoint: 第1款
    summary: 互欠同类债务且对方债务已到期的，可以抵销或从应付款中直接扣除，双方可以约定不得抵销。
    force: default
    breaches:
    - 一方不得以任何款项抵销应付款。
    - 一方可以用未到期的债权抵销。
  - pinpoint: 第2款
    summary: 抵销须通知对方，送达时生效，且不能附条件或期限。
    force: default
    breaches:
    - 一方抵扣款项无须通知对方。
- number: "569"
  title: 协议抵销
  tags: [termination, price]
  digest: 互欠的东西种类、品质不同（如货物与租金），双方同意也可以相抵。
  rules:
  - force: default
    breaches:
    - 一方可以不经同意用货物抵销金钱债务。
- number: "570"
  title: 提存的条件
  tags: [delivery and performance, termination]
  digest: 债权人无故拒收、下落不明，或死亡、失去行为能力而无人接手，使债务难以履行的，债务人可把标的物交公证处等提存。不宜提存或费用太高的，可依法拍卖、变卖后提存价款。
  rules:
  - force: default
    breaches:
    - 即使对方无故拒收，一方也不得提存。
- number: "571"
  title: 提存的成立
  tags: [delivery and performance, termination]
  digest: 标的物或变卖所得交到提存机构时提存成立，在该范围内算作已经交付。
  rules:
  - force: default
    breaches:
    - 提存不视为已经交付。
- number: "572"
  title: 提存后的通知
  tags: [delivery and performance, obligations]
  digest: 提存之后要及时告知债权人，或其继承人、监护人、遗产或财产的管理人。
  rules:
  - force: default
    breaches:
    - 提存后无须通知债权人。
- number: "573"
  title: 提存的风险、孳息与费用
  tags: [property, delivery and performance]
  digest: 提存之后，灭失毁损的风险和提存费用归债权人，期间产生的利息等收益也归债权人。
  rules:
  - force: default
    breaches:
    - 提存费用由债务人承担。
    - 提存后的毁损风险仍由债务人承担。
- number: "574"
  title: 领取提存物
  tags: [property, delivery and performance]
  digest: 债权人随时可领，但自己的到期债务未履行也未担保的，债务人可要求暂不发还。五年不领的，扣除费用后归国家；债权人未履行到期债务或书面放弃的，债务人付费后可取回。
  rules:
  - force: default
- number: "575"
  title: 债务免除
  tags: [termination]
  digest: 债权人豁免全部或部分欠款的，债在该范围内消灭；债务人在合理时间内表示不接受的除外。
  rules:
  - force: default
- number: "576"
  title: 混同
  tags: [termination, parties]
  digest: 因合并、继承等使债权人与债务人成为同一人的，债消灭，但不能因此损害第三人。
  rules:
  - force: default

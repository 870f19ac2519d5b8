code: 民间借贷规定
as_of: 2020-12-29
source_url: https://www.court.gov.cn/
provisions:
- number: "1"
  title: 民间借贷的范围
  tags: [subject, parties]
  digest: 个人、企业和其他组织相互之间的借贷是民间借贷。银行等持牌金融机构发放贷款的纠纷不适用本规定。
  rules:
  - force: default
    applies_to: [loan]
- number: "2"
  title: 起诉所需的凭证
  tags: [litigation]
  digest: 出借人起诉要提交借条、收条、欠条等证据。凭证没写债权人的，持有人可以起诉，查明其不是债权人的则驳回。
  rules:
  - force: default
    applies_to: [loan]
- number: "3"
  title: 借贷合同的履行地
  tags: [litigation, delivery and performance]
  digest: 履行地没定清又无法补充确定的，以收款一方的所在地为履行地。
  rules:
  - force: default
    applies_to: [loan]
- number: "4"
  title: 保证人的诉讼地位
  tags: [litigation, guarantees]
  digest: 只告借款人的，法院可不追加保证人。只告连带保证人的，可以追加借款人；只告一般保证人的，必须追加借款人。
  rules:
  - force: default
    applies_to: [loan]
- number: "5"
  title: 借贷本身涉嫌犯罪
  tags: [litigation]
  digest: 借贷本身涉嫌非法集资等犯罪的，法院驳回起诉并移送公安或检察机关；最终不作犯罪处理的，可以再起诉。
  rules:
  - force: default
    applies_to: [loan]
- number: "6"
  title: 关联的犯罪线索
  tags: [litigation]
  digest: 发现与本案有关但不属同一事实的犯罪线索的，借贷案照常审理，线索另行移送。
  rules:
  - force: default
    applies_to: [loan]
- number: "7"
  title: 等待刑事案件而中止
  tags: [litigation]
  digest: 借贷的基本事实要以未审结的刑事案件结果为依据的，诉讼中止。
  rules:
  - force: default
    applies_to: [loan]
- number: "8"
  title: 借款人涉罪时起诉担保人
  tags: [litigation, guarantees]
  digest: 借款人涉嫌犯罪或已被定罪，出借人仍可起诉担保人。
  rules:
  - force: default
    applies_to: [loan]
- number: "9"
  title: 个人借款何时成立
  tags: [validity, delivery and performance]
  digest: 个人之间的借款在款项实际交付时成立：现金以收到为准，转账以到账为准，票据以取得票据权利为准，授权账户以实际控制为准，其他约定方式以完成为准。
  rules:
  - force: default
    applies_to: [loan]
    breaches:
    - 借款一经汇出即视为交付，不论是否到账。
- number: "10"
  title: 企业之间的借贷
  tags: [validity, parties]
  digest: 企业等组织之间为生产经营而拆借资金，合同有效；虚假表示、违法悖俗、恶意串通或属于第13条所列情形的除外。
  rules:
  - force: default
    applies_to: [loan]
- number: "11"
  title: 单位向职工借款
  tags: [validity, parties]
  digest: 单位在内部向职工借钱用于自身生产经营的，没有法定无效事由即为有效。
  rules:
  - force: default
    applies_to: [loan]
- number: "12"
  title: 涉罪借贷的效力
  tags: [validity, guarantees]
  digest: 借贷涉嫌或构成犯罪，合同不当然无效，仍按民法规则判断；担保人的责任依合同效力和各方过错确定。
  rules:
  - force: default
    applies_to: [loan]
- number: "13"
  title: 民间借贷无效的情形
  tags: [validity]
  digest: 套取银行贷款转贷，用向其他企业借来、向职工集资或非法吸存的钱转贷，无资质而以放贷为业，明知或应知用于违法犯罪仍出借，以及违反强制性规定或公序良俗的，借贷合同无效。
  rules:
  - pinpoint: 第1项
    summary: 把从银行等金融机构贷来的钱（含信用卡套现）转借他人的，合同无效。
    force: mandatory
    applies_to: [loan]
    breaches:
    - 出借的资金来自出借人的银行贷款。
    - 出借的资金来自信用卡套现。
  - pinpoint: 第2项
    summary: 用向其他企业借的钱、职工集资款或非法吸收的公众存款转贷的，合同无效。
    force: mandatory
    applies_to: [loan]
    breaches:
    - 出借的资金是出借人向其他企业借来的。
    - 出借的资金是出借人向职工集资得来的。
  - pinpoint: 第3项
    summary: 没有放贷资质却为营利向不特定的人放款（职业放贷）的，合同无效。
    force: mandatory
    applies_to: [loan]
    breaches:
    - 出借人没有放贷资质而长期向公众放贷。
  - pinpoint: 第4项
    summary: 明知或应知借款用于赌博、走私等违法犯罪仍出借的，合同无效。
    force: mandatory
    applies_to: [loan]
    breaches:
    - 借款用于赌博。
    - 借款用于走私。
  - pinpoint: 第5项
    summary: 违反法律、行政法规强制性规定的借贷合同无效。
    force: mandatory
    applies_to: [loan]
  - pinpoint: 第6项
    summary: 有悖公序良俗的借贷合同无效。
    force: mandatory
    applies_to: [loan]
    breaches:
    - 借款以维持婚外情为条件。
- number: "14"
  title: 借条源于其他法律关系
  tags: [litigation]
  digest: 被告证明借条上的债务并非借贷所生的，法院按真实的基础关系审理；经调解、和解或结算形成的债务协议不在此列。
  rules:
  - force: default
    applies_to: [loan]
- number: "15"
  title: 只有借条时的举证
  tags: [litigation]
  digest: 原告只有借条，被告说已还的须先举证，之后原告仍要证明债务尚在。被告合理说明款项未实际出借的，法院综合金额、交付、经济能力和习惯等查证。
  rules:
  - force: default
    applies_to: [loan]
- number: "16"
  title: 只有转账记录时的举证
  tags: [litigation]
  digest: 原告只有转账凭证，被告说那是还旧债的须举证，之后原告仍要证明借贷成立。
  rules:
  - force: default
    applies_to: [loan]
- number: "17"
  title: 原告拒不到庭
  tags: [litigation]
  digest: 负举证责任的原告无故不出庭，现有证据又查不清主要事实的，法院不认定其主张。
  rules:
  - force: default
    applies_to: [loan]
- number: "18"
  title: 虚假借贷诉讼的审查
  tags: [litigation]
  digest: 出借人明显没有财力、说法违背常理、凭证可疑、双方毫无争议、低价转移财产等情形下，法院须严查款项来源和去向，判断是否虚假诉讼。
  rules:
  - force: default
    applies_to: [loan]
- number: "19"
  title: 虚假借贷诉讼的后果
  tags: [litigation]
  digest: 查实是虚假诉讼的，不准撤诉并驳回请求；恶意参与的个人和单位可被罚款，有关人员可被拘留，构成犯罪的移送追究。
  rules:
  - force: default
    applies_to: [loan]
- number: "20"
  title: 在借条上签字不等于担保
  tags: [guarantees, parties]
  digest: 见证人、介绍人等在借条或合同上签字盖章，没表明作保、也推断不出作保意思的，不负保证责任。
  rules:
  - force: default
    applies_to: [loan, guarantee]
    breaches:
    - 仅作为见证人签字的人也须承担保证责任。
- number: "21"
  title: 网贷平台的责任
  tags: [guarantees, parties]
  digest: 网贷平台只做撮合的不负担保责任；在网页、广告等处表明或有证据证明其提供担保的，须担责。
  rules:
  - force: default
    applies_to: [loan, guarantee]
    breaches:
    - 平台宣传了提供担保，但不承担担保责任。
- number: "22"
  title: 法定代表人借款
  tags: [parties, litigation]
  digest: 负责人以单位名义借款却自己使用的，可被列为共同被告或第三人；以个人名义借款用于单位经营的，出借人可要求单位与个人共同偿还。
  rules:
  - force: default
    applies_to: [loan]
    breaches:
    - 法定代表人个人借款用于公司经营的，公司不承担责任。
- number: "23"
  title: 以买卖合同担保借款
  tags: [guarantees, property, litigation]
  digest: 为担保借款另签房屋等买卖合同的，到期不还仍按借贷审理，出借人不能直接要求过户；胜诉后可申请拍卖该财产还债，差额多退少补。
  rules:
  - force: mandatory
    applies_to: [loan, real-estate-sale, guarantee]
    breaches:
    - 借款到期未还的，出借人可依买卖合同直接取得房屋。
    - 用于担保的买卖标的物抵债后，差额不退。
- number: "24"
  title: 利息未约定或不明
  tags: [interest]
  digest: 没约定利息的不能要借期利息。个人之间约定不清的也不能要；其他借贷约定不清的，法院参考合同、习惯和市场报价利率确定。
  rules:
  - force: default
    applies_to: [loan]
    breaches:
    - 即使没有约定利息，借款人也须支付借期利息。
- number: "25"
  title: 利率上限：四倍LPR
  tags: [interest, validity]
  digest: 民间借贷的利息以签约时一年期LPR（贷款市场报价利率）的四倍封顶，超出部分法院不支持；银行、消费金融公司等持牌机构的贷款不适用。上限随LPR浮动：本版本公布时为年15.4%（LPR 3.85%），2025年5月降至12%（LPR 3.0%）。数值比对用12%；更早签订的合同上限较高，须按签约当月的LPR核对。
  rules:
  - force: mandatory
    applies_to: [loan]
    breaches:
    - 借款利率超过四倍LPR的部分，借款人仍须支付。
    exceptions:
    - 贷款人是银行。
    - 贷款人是金融机构。
    limit:
      statement: "借款的利率为{}。"
      at_most: 12
      unit: percent a year
      is_interest: true
  - pinpoint: "第1款（倍数）"
    summary: 利率按LPR的倍数约定的，不能超过签约时一年期LPR的四倍。
    force: mandatory
    applies_to: [loan]
    exceptions:
    - 贷款人是银行。
    - 贷款人是金融机构。
    limit:
      statement: "借款利率为LPR的{}。"
      at_most: 4
      unit: times
- number: "26"
  title: 本金的认定
  tags: [price, interest]
  digest: 借条写的金额一般就是本金；放款时先扣了利息（砍头息）的，以实际出借的金额为本金。
  rules:
  - force: mandatory
    applies_to: [loan]
    breaches:
    - 利息在放款时预先从本金中扣除。
    - 借款本金以借条为准，不论实际到账多少。
- number: "27"
  title: 复利
  tags: [interest]
  digest: 把前期利息滚入本金重打借条的，只有不超过四倍LPR的那部分利息可计入本金。最终本息合计不能超过最初本金加上按四倍LPR算出的全期利息。
  rules:
  - force: mandatory
    applies_to: [loan]
    breaches:
    - 利息滚入本金后的本息总额不受上限限制。
    - 超过法定上限的利息也计入本金。
    exceptions:
    - 贷款人是银行。
    - 贷款人是金融机构。
- number: "28"
  title: 逾期利率
  tags: [interest, breach]
  digest: 逾期利率可以约定，但以合同成立时一年期LPR的四倍为限。没约定的，有借期利率的按借期利率，连借期利率也没有的参照一年期LPR。
  rules:
  - pinpoint: 第1款
    summary: 逾期利率、罚息以签约时一年期LPR的四倍为限。数值比对用2025年5月的上限年12%；更早签订的合同上限较高（本版本公布时为15.4%），须按签约当月的LPR核对。
    force: mandatory
    applies_to: [loan]
    breaches:
    - 逾期利率不受四倍LPR的限制。
    exceptions:
    - 贷款人是银行。
    - 贷款人是金融机构。
    limit:
      statement: "逾期还款的利率为{}。"
      at_most: 12
      unit: percent a year
  - pinpoint: 第2款
    summary: 没约定逾期利率的，逾期期间按借期利率计息；两者都没约定的参照一年期LPR。
    force: default
    applies_to: [loan]
    breaches:
    - 借款人逾期还款无需支付任何利息。
- number: "29"
  title: 逾期利息、违约金和费用合计
  tags: [interest, breach]
  digest: 逾期利息、违约金、滞纳金、服务费等可以择一或一并主张，但合计不能超过合同成立时一年期LPR的四倍。数值比对用2025年5月的上限年12%；更早签订的合同上限较高（本版本公布时为15.4%），须按签约当月的LPR核对。
  rules:
  - force: mandatory
    applies_to: [loan]
    breaches:
    - 逾期利息与违约金合计不受上限限制。
    exceptions:
    - 贷款人是银行等金融机构。
    - 各项合计不超过四倍LPR。
    limit:
      statement: "逾期还款的违约金按{}计算。"
      at_most: 12
      unit: percent a year
- number: "30"
  title: 提前还款
  tags: [interest, delivery and performance]
  digest: 没有相反约定时，借款人可以提前还款，利息按实际用款的时间计算。
  rules:
  - pinpoint: 第1款
    summary: 借款人可以提前还款，合同另有约定的除外。
    force: default
    applies_to: [loan]
    breaches:
    - 借款人不得提前还款。
  - pinpoint: 第2款
    summary: 提前还款的，借款人可要求只按实际借用的期间付息。
    force: default
    applies_to: [loan]
    breaches:
    - 借款人提前还款的，仍须支付整个借期的利息。
- number: "31"
  title: 本规定的时间效力
  tags: [litigation, interest]
  digest: 本规定适用于施行后新受理的一审案件。2020年8月20日前成立的借贷，到8月19日为止的利息可请求按当时的解释计算，其后的按起诉时的保护标准计算。
  rules:
  - force: default
    applies_to: [loan]

code: 民法典
as_of: 2020-05-28
source_url: https://flk.npc.gov.cn/detail?id=ff808081729d1efe01729d50b5c500bf
provisions:
- number: "667"
  title: 借款合同的含义
  tags: [subject, interest]
  digest: 借款人从贷款人处借钱，到期还本付息的，是借款合同。
  rules:
  - force: default
    applies_to: [loan]
- number: "668"
  title: 借款合同的形式和内容
  tags: [subject, validity]
  digest: 借款要订书面合同，个人之间可另行约定形式。合同通常写明借款类别、币种、用途、金额、利率、期限及还款办法。
  rules:
  - force: mandatory
    applies_to: [loan]
    breaches:
    - 企业借款只需口头约定，不订书面合同。
- number: "669"
  title: 借款人如实提供情况
  tags: [obligations]
  digest: 签约时，借款人要应贷款人要求，如实提供与借款相关的经营和财务信息。
  rules:
  - force: default
    applies_to: [loan]
    breaches:
    - 借款人无需保证所提供的财务资料真实。
- number: "670"
  title: 禁止预扣利息
  tags: [interest, price]
  digest: 放款时不能先从本金里扣利息（砍头息）。预扣了的，按实际到手的金额还本计息。
  rules:
  - force: mandatory
    applies_to: [loan]
    breaches:
    - 利息在放款时预先从本金中扣除。
    - 放款时扣下的利息也计入借款本金。
- number: "671"
  title: 按约放款和提款
  tags: [delivery and performance, breach, interest]
  digest: 贷款人不按时足额放款造成损失的要赔偿；借款人不按时足额提款的，仍按约定的日期和金额付息。
  rules:
  - pinpoint: 第1款
    summary: 贷款人迟延放款或放款不足，给借款人造成损失的须赔偿。
    force: default
    applies_to: [loan]
    breaches:
    - 贷款人未按约定放款的，不承担赔偿责任。
  - pinpoint: 第2款
    summary: 借款人没按约定的日期、金额提款的，利息仍按约定的日期和金额计算。
    force: default
    applies_to: [loan]
    breaches:
    - 借款人未按期提款的，未提取部分不计利息。
- number: "672"
  title: 贷后检查
  tags: [obligations]
  digest: 贷款人可依约检查、监督资金使用；借款人要依约定期报送财务报表等资料。
  rules:
  - force: default
    applies_to: [loan]
    breaches:
    - 贷款人不得检查借款的使用情况。
- number: "673"
  title: 挪用借款
  tags: [breach, termination, obligations]
  digest: 借款人改变用途、挪用借款的，贷款人可停止放款、提前收贷或解约。
  rules:
  - force: default
    applies_to: [loan]
    breaches:
    - 借款人挪用借款的，贷款人也不得提前收回借款。
- number: "674"
  title: 付息时间
  tags: [interest]
  digest: 利息按约定的结息日支付。没定清的，借期不足一年的随本金一起付；一年以上的每满一年付一次，余下不足一年的随本金付。
  rules:
  - force: default
    applies_to: [loan]
- number: "675"
  title: 还款期限
  tags: [delivery and performance, obligations]
  digest: 借款人须按期还款。没定清借期的，借款人随时可还，贷款人也可催其在合理时间内归还。
  rules:
  - force: default
    applies_to: [loan]
    breaches:
    - 未定借期的借款，贷款人不得催还。
    - 贷款人要求还款时无需给借款人任何准备时间。
- number: "676"
  title: 逾期利息
  tags: [interest, breach]
  digest: 到期不还款的，借款人要按合同或国家规定支付逾期利息（罚息）。
  rules:
  - force: default
    applies_to: [loan]
    breaches:
    - 借款人逾期还款无需支付逾期利息。
- number: "677"
  title: 提前还款的利息
  tags: [interest]
  digest: 提前还款的，利息只算到实际还款日；合同可以另作约定。
  rules:
  - force: default
    applies_to: [loan]
    hallmarks:
    - '提前|提早|到期日?之?前|未到期|(?:哪怕|即使|即便)[^，。；]{0,12}(?:结清|还清)'
    breaches:
    - 借款人提前还款的，仍须支付整个借期的利息。
- number: "678"
  title: 借款展期
  tags: [amendments and transfer]
  digest: 借款人可在到期前申请延期还款，贷款人同意才能展期。
  rules:
  - force: default
    applies_to: [loan]
    breaches:
    - 借款人无需贷款人同意即可延长借期。
- number: "679"
  title: 个人之间借款的成立
  tags: [validity]
  digest: 个人之间的借款，要到出借人实际给付款项时合同才成立，仅签字还不够。
  rules:
  - force: mandatory
    applies_to: [loan]
    breaches:
    - 个人之间的借款合同不论是否交付借款，签字即成立。
- number: "680"
  title: 禁止高利贷；利息约定不明
  tags: [interest, validity]
  digest: 不得放高利贷，利率须符合国家规定。没约定利息就是无息；约定不清又谈不拢的，参考习惯和市场利率确定，个人之间的借款则按无息处理。
  rules:
  - pinpoint: 第1款
    summary: 禁止高利放贷。本条未定数值：民间借贷以一年期LPR的四倍为限，金融借款的息费合计超过年利率24%的，法院按最高人民法院2017年的金融审判意见予以调减。
    force: mandatory
    applies_to: [loan]
    breaches:
    - 借款利率不受国家规定的上限限制。
    limit:
      statement: "借款的利率为{}。"
      at_most: 24
      unit: percent a year
      is_interest: true
  - pinpoint: 第2款
    summary: 合同没约定利息的，借款视同无息。
    force: default
    applies_to: [loan]
    breaches:
    - 即使没有约定利息，借款人也须支付借期利息。
  - pinpoint: 第3款
    summary: 利息约定不清的，参考交易习惯和市场利率确定；个人之间的借款按无息处理。
    force: default
    applies_to: [loan]
    breaches:
    - 利息约定不明时，由出借人单方确定利率。

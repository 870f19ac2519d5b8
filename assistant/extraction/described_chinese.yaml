# The types that are looked for in a Chinese contract, in the format of a user's own types.
# Model-written.
format: 1
types:
  - name: Effective Date
    description: 合同何时生效
    mentions: [生效, 效力]
    examples:
      - 本合同经双方签署后生效。
      - 本协议自2025年4月1日起生效。
  - name: Expiration Date
    description: 合同期限有多长，何时到期
    examples:
      - 本合同有效期三年，至2027年5月31日止。
      - 租赁期限为两年，自交付之日起算。
  - name: Renewal Term
    description: 合同期满后续期或续签
    mentions: [续, 延长, 顺延, 展期]
    examples:
      - 期满前双方均未提出终止的，本合同自动续期一年。
      - 合同到期后，经双方协商可以延长期限。
  - name: Governing Law
    description: 合同适用哪个国家或地区的法律
    mentions: [适用, 管辖, 受, 准据, 解释]
    examples:
      - 本合同受中华人民共和国法律管辖并依其解释。
  - name: Dispute Resolution
    description: 争议通过协商、仲裁或诉讼解决
    examples:
      - 双方发生争议应先行协商，协商不成的，可向被告所在地人民法院起诉。
      - 与本合同有关的争议提交仲裁委员会仲裁。
  - name: Payment Terms
    description: 付款的时间和方式
    examples:
      - 甲方应在验收合格后三十日内支付全部价款。
      - 租金按月支付，乙方应于每月五日前付清。
  - name: Liquidated Damages
    description: 违约时应支付的违约金
    mentions: [违约金, 罚, 赔偿金, 滞纳金]
    examples:
      - 任何一方违约的，应向对方支付合同总额百分之十的违约金。
      - 每逾期一日，按未履行部分金额的千分之一支付罚金。
  - name: Termination For Cause
    description: 一方违约时，对方有权解除合同
    examples:
      - 乙方逾期超过三十日仍未履行的，甲方有权解除合同。
      - 一方严重违反本合同的，另一方可以终止合同。
  - name: Termination For Convenience
    description: 一方无需理由，提前通知即可解除合同
    mentions: [随时, 任意, 提前, 理由, 中途]
    examples:
      - 任何一方均可提前六十日通知对方，随时终止本合同。
  - name: Force Majeure
    description: 因不可抗力不能履行合同
    examples:
      - 因地震、战争等不可抗力不能履行合同的，受影响的一方不承担违约责任。
  - name: Confidentiality
    description: 保密义务
    examples:
      - 双方对履约中知悉的对方商业秘密负有保密义务，不得向第三方泄露。
  - name: Data Protection
    description: 个人信息和数据的保护
    mentions: [个人信息, 隐私, 数据]
    examples:
      - 乙方应依法处理个人信息，并采取措施保障数据安全。
  - name: Indemnification
    description: 第三方索赔时，一方赔偿对方的损失
    examples:
      - 如第三方主张侵权，由乙方承担全部责任，并赔偿甲方因此受到的损失。
  - name: Cap On Liability
    description: 责任上限，最多赔多少
    mentions: [为限, 上限, 不超过, 最高, 限额, 间接]
    examples:
      - 乙方承担的赔偿总额以甲方已支付的费用为限。
      - 责任限额：累计最高不超过合同金额。
  - name: Anti-Assignment
    description: 未经同意不得转让合同权利义务
    examples:
      - 未经甲方书面同意，乙方不得将本合同的权利义务转让给他人。
  - name: Non-Compete
    description: 竞业限制，不得从事竞争业务
    mentions: [竞业, 竞争, 同类]
    examples:
      - 乙方两年内不得经营与甲方相竞争的业务，也不得到竞争对手处任职。
  - name: Exclusivity
    description: 独家或排他的权利
    mentions: [独家, 独占, 排他, 专有, 唯一]
    examples:
      - 乙方为该区域的独家经销商，甲方不得再授权他人销售。
  - name: Ip Ownership Assignment
    description: 知识产权和成果的归属
    mentions: [归, 属于, 所有, 享有]
    examples:
      - 履行本合同产生的技术成果及其知识产权归甲方所有。
  - name: License Grant
    description: 许可对方使用专利、商标、软件或作品
    examples:
      - 甲方许可乙方在约定的地域和期限内使用该商标。
  - name: Warranty Duration
    description: 质保期或保修期
    examples:
      - 产品的质量保证期为验收合格后十二个月。
  - name: Audit Rights
    description: 审计或查账的权利
    mentions: [审计, 查, 账]
    examples:
      - 甲方有权核查乙方的账簿和销售记录。
  - name: Insurance
    description: 投保义务
    mentions: [保险, 投保]
    examples:
      - 乙方应为货物办理保险，保险费由乙方承担。

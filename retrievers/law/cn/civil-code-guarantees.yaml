code: 民法典
as_of: 2020-05-28
source_url: https://flk.npc.gov.cn/detail?id=ff808081729d1efe01729d50b5c500bf
provisions:
- number: "681"
  title: 保证合同的含义
  tags: [guarantees]
  digest: 保证人（担保人）向债权人承诺：债务人到期不还或出现约定情形时，由自己代为清偿或担责。
  rules:
  - force: default
    applies_to: [guarantee, loan, finance-lease, factoring]
- number: "682"
  title: 保证的从属性
  tags: [guarantees, validity]
  digest: 保证从属于主合同，主合同无效则保证也无效，法律另定的除外；“独立担保”的约定无效，金融机构开立的独立保函不在此限。保证无效后，各方按自己的过错担责。
  rules:
  - force: mandatory
    applies_to: [guarantee, loan, finance-lease, factoring]
    breaches:
    - 主合同无效时，保证合同仍然有效。
    - 保证合同的效力独立于主合同。
    exceptions:
    - 该担保是银行开立的独立保函。
- number: "683"
  title: 不能作保证人的主体
  tags: [guarantees, parties, validity]
  digest: 国家机关不能作保证人，经国务院批准转贷外国政府或国际经济组织贷款的除外。公立学校、公立医院等公益性的非营利法人和非法人组织也不能作保证人。
  rules:
  - force: mandatory
    applies_to: [guarantee, loan, finance-lease, factoring]
    breaches:
    - 政府机关为债务提供保证。
    - 公立学校为债务提供保证。
    - 公立医院为债务提供保证。
    exceptions:
    - 该保证经国务院批准用于转贷。
- number: "684"
  title: 保证合同的常见条款
  tags: [guarantees, subject]
  digest: 保证合同通常写明所担保主债权的类别和金额、还款期限，以及保证方式、担保范围和保证期间。
  rules:
  - force: default
    applies_to: [guarantee, loan, finance-lease, factoring]
- number: "685"
  title: 保证合同的形式
  tags: [guarantees, validity]
  digest: 保证可以单独签书面合同，也可以写在主合同里。第三人单方出具担保函，债权人收下且没有异议的，保证也成立。
  rules:
  - force: mandatory
    applies_to: [guarantee, loan, finance-lease, factoring]
    breaches:
    - 保证人口头承诺即可成立保证。
- number: "686"
  title: 保证方式
  tags: [guarantees]
  digest: 保证分一般保证和连带责任保证两种；没写或没写清是哪种的，按一般保证处理。
  rules:
  - force: default
    applies_to: [guarantee, loan, finance-lease, factoring]
    breaches:
    - 保证方式约定不明的，按连带责任保证处理。
- number: "687"
  title: 一般保证与先诉抗辩权
  tags: [guarantees, litigation]
  digest: 约定债务人无力清偿时才由保证人负责的，是一般保证；债权人须先经诉讼或仲裁并执行债务人财产无果，才能找保证人。债务人失踪且无财产、破产案已受理、确无清偿能力，或保证人书面弃权的除外。
  rules:
  - force: default
    applies_to: [guarantee, loan, finance-lease, factoring]
    breaches:
    - 债权人可以不起诉债务人而直接要求一般保证人还款。
    - 保证人放弃先诉抗辩权。
    exceptions:
    - 保证人承担连带责任保证。
- number: "688"
  title: 连带责任保证
  tags: [guarantees]
  digest: 约定保证人与债务人负连带责任的，债务到期未还或约定情形出现时，债权人可找债务人，也可直接要求保证人在担保范围内清偿。
  rules:
  - force: default
    applies_to: [guarantee, loan, finance-lease, factoring]
    breaches:
    - 债权人必须先执行债务人财产，才能找连带保证人。
- number: "689"
  title: 反担保
  tags: [guarantees]
  digest: 保证人可以让债务人为其日后追偿提供反担保。
  rules:
  - force: default
    applies_to: [guarantee, loan, finance-lease, factoring]
    breaches:
    - 保证人不得要求债务人提供反担保。
- number: "690"
  title: 最高额保证
  tags: [guarantees]
  digest: 可以约定保证人在一个最高限额内，为一段期间里连续发生的债务担保；本章未定的比照最高额抵押。
  rules:
  - force: default
    applies_to: [guarantee, loan, finance-lease, factoring]
    breaches:
    - 最高额保证人的责任不受最高限额的限制。
- number: "691"
  title: 保证范围
  tags: [guarantees, interest]
  digest: 没有另行约定时，保证覆盖本金、利息、违约金、赔偿金以及追债费用。
  rules:
  - force: default
    applies_to: [guarantee, loan, finance-lease, factoring]
    breaches:
    - 保证人只担保本金，不担保利息。
- number: "692"
  title: 保证期间
  tags: [guarantees]
  digest: 保证期间不会中止、中断或延长，长短可以约定。没约定、约定不明（按担保制度的司法解释，“直至还清为止”即属此类），或定得早于、等于主债务到期日的，一律为主债务到期后六个月。主债务没有期限的，从催告的宽限期满起算。
  rules:
  - pinpoint: 第1款
    summary: 保证期间是固定期间，不因催收等事由中止、中断或延长。
    force: mandatory
    applies_to: [guarantee, loan, finance-lease, factoring]
    hallmarks:
    - '保证[期责人方]|担保|本保证'
    breaches:
    - 保证期间因债权人催收而中断并重新计算。
  - pinpoint: 第2款
    summary: 保证期间早于或与主债务同时到期的视同没约定；没约定或写成“直至本息还清”的，按主债务到期后六个月计。
    force: mandatory
    applies_to: [guarantee, loan, finance-lease, factoring]
    hallmarks:
    - '保证[期责人方]|担保|本保证'
    breaches:
    - 保证期间直至债务全部还清为止。
    - 保证期间与主债务同时届满。
    - 保证期间在主债务到期之前届满。
  - pinpoint: 第3款
    summary: 主债务没有明确期限的，保证期间从债权人给的还款宽限期结束时起算。
    force: default
    applies_to: [guarantee, loan, finance-lease, factoring]
- number: "693"
  title: 保证期间届满免责
  tags: [guarantees, litigation]
  digest: 保证期间内，一般保证的债权人没有起诉债务人或申请仲裁、连带保证的债权人没有向保证人主张的，保证人免责。
  rules:
  - force: mandatory
    applies_to: [guarantee, loan, finance-lease, factoring]
    hallmarks:
    - '保证[期责人方]|担保|本保证'
    breaches:
    - 债权人未在保证期间内主张权利的，保证人仍须承担责任。
- number: "694"
  title: 保证债务的诉讼时效
  tags: [guarantees, litigation]
  digest: 债权人在保证期间内依法主张权利后，保证债务的诉讼时效才起算：一般保证从先诉抗辩权消灭时起，连带保证从向保证人提出请求时起。
  rules:
  - force: mandatory
    applies_to: [guarantee, loan, finance-lease, factoring]
    breaches:
    - 保证债务不受诉讼时效限制。
    - 保证债务的诉讼时效从签约之日起算。
- number: "695"
  title: 主合同变更对保证的影响
  tags: [guarantees, amendments and transfer]
  digest: 没有保证人的书面同意而修改主合同，债务减轻的按减轻后的担保，加重的部分保证人不负责；展期等期限变动也不改变原保证期间。
  rules:
  - force: default
    applies_to: [guarantee, loan, finance-lease, factoring]
    breaches:
    - 未经保证人同意而加重的债务，保证人也须承担。
    - 主债务展期无需保证人同意，保证期间相应顺延。
- number: "696"
  title: 债权转让对保证的影响
  tags: [guarantees, amendments and transfer]
  digest: 债权转让须通知保证人，否则对其无效。约定了不得转让而债权人未获书面同意仍转让的，保证人对受让人免责。
  rules:
  - force: default
    applies_to: [guarantee, loan, finance-lease, factoring]
    breaches:
    - 债权转让无需通知保证人即对其生效。
- number: "697"
  title: 债务转移对保证的影响
  tags: [guarantees, amendments and transfer]
  digest: 债权人未获保证人书面同意就允许把债务转给别人的，保证人对转出部分免责，另有约定的除外。第三人加入债务不影响保证。
  rules:
  - force: default
    applies_to: [guarantee, loan, finance-lease, factoring]
    breaches:
    - 债务未经保证人同意而转移的，保证人仍须承担责任。
- number: "698"
  title: 债权人怠于执行
  tags: [guarantees]
  digest: 主债务到期后，一般保证人如实提供了债务人的财产线索，债权人放弃或拖延致使无法执行的，保证人在该财产价值内免责。
  rules:
  - force: default
    applies_to: [guarantee, loan, finance-lease, factoring]
    breaches:
    - 债权人怠于执行保证人提供的财产线索的，保证人也不免责。
- number: "699"
  title: 共同保证
  tags: [guarantees, parties]
  digest: 多人为同一笔债作保，定了份额的各按份额负责；没定份额的，债权人可找任一保证人在其担保范围内清偿。
  rules:
  - force: default
    applies_to: [guarantee, loan, finance-lease, factoring]
    breaches:
    - 保证人须对超出其约定份额的债务承担责任。
- number: "700"
  title: 保证人的追偿权
  tags: [guarantees]
  digest: 保证人代偿后可在代偿范围内向债务人追偿，并取得债权人的相应权利，但不能损害债权人；可以另行约定。
  rules:
  - force: default
    applies_to: [guarantee, loan, finance-lease, factoring]
    breaches:
    - 保证人代偿后不得向债务人追偿。
- number: "701"
  title: 保证人援用债务人的抗辩
  tags: [guarantees, litigation]
  digest: 债务人对债权人的抗辩理由，保证人都可以用，债务人自己放弃了也不影响。
  rules:
  - force: default
    applies_to: [guarantee, loan, finance-lease, factoring]
    breaches:
    - 保证人不得主张债务人享有的抗辩。
    - 债务人放弃抗辩的，保证人也不得再主张。
- number: "702"
  title: 债务人有抵销权或撤销权
  tags: [guarantees]
  digest: 债务人对债权人本可抵销或撤销的，保证人在相应金额内可以拒绝代偿。
  rules:
  - force: default
    applies_to: [guarantee, loan, finance-lease, factoring]
    breaches:
    - 债务人享有抵销权时，保证人也不得拒绝承担责任。

code: 劳动合同法
as_of: 2012-12-28
source_url: https://flk.npc.gov.cn/
provisions:
- number: "4"
  title: 规章制度
  tags: [obligations, validity]
  digest: 涉及工资、工时、休假、纪律等员工切身利益的制度（如员工手册），制定或修改须经职工代表大会或全体职工讨论、平等协商，并向员工公示或告知。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 未经公示告知的规章制度也对劳动者有约束力。
    - 用人单位可以不经民主程序修改规章制度。
- number: "7"
  title: 劳动关系自用工之日建立
  tags: [validity, parties]
  digest: 员工从实际上班的第一天起就与单位建立劳动关系，单位应备有职工名册。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 试用期内双方不存在劳动关系。
    - 劳动关系自转正之日起才建立。
- number: "8"
  title: 招聘时的告知
  tags: [obligations]
  digest: 单位招人时要如实说明工作内容、条件、地点、职业危害、安全状况和薪酬；单位可了解与合同直接相关的员工基本情况，员工应如实回答。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 用人单位无须告知岗位的职业危害。
- number: "9"
  title: 不得扣证件、收押金
  tags: [guarantees, obligations]
  digest: 单位不能扣留员工的身份证、学历证等证件，不能要求提供担保，也不能以押金、保证金、服装费等任何名目收取财物。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 劳动者须向用人单位交纳押金。
    - 劳动者的证件原件由用人单位保管。
    - 劳动者入职须提供担保人。
    - 劳动者入职须向用人单位交纳服装费等费用。
- number: "10"
  title: 书面劳动合同
  tags: [validity]
  digest: 用工须签书面劳动合同，最迟在上班之日起一个月内签订；先签约后上班的，劳动关系从上班之日算起。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 双方不签订书面劳动合同。
    - 试用期满后才签订书面劳动合同。
    exceptions:
    - 劳动者是非全日制用工。
    limit:
      statement: 双方在入职后{}内签订书面劳动合同。
      at_most: 1
      unit: months
- number: "14"
  title: 无固定期限劳动合同
  tags: [termination, validity]
  digest: 双方可商定不设终止时间的合同。员工连续工作满十年，或已连签两次固定期限合同且无法定过错或不胜任等情形而续签的，除非员工自己要求定期，单位须签无固定期限合同。用工满一年仍未签书面合同的，视为已订立。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 劳动者不得要求订立无固定期限劳动合同。
    - 无论续签几次都只订立固定期限合同。
- number: "17"
  title: 必备条款
  tags: [subject, obligations]
  digest: 劳动合同须写明双方身份信息、合同期限、工作内容与地点、工时与休假、薪酬、社会保险、劳动保护与职业危害防护。试用期、培训、保密、补充保险和福利可以另行约定。
  rules:
  - pinpoint: "第1款第3项"
    summary: 劳动合同须写明合同期限。
    force: mandatory
    applies_to: [employment]
    requires: 本合同约定了劳动合同的期限。
    required_if: &a-labour-contract '^.{0,20}劳动合同书?(?:\W.{0,12})?$|[订签]立本劳动合同|建立劳动关系 & ^(?!.*(?:解除|终止|变更|续[订签]|补充))'
    shown_by:
    - '期限|合同期|固定期|起至|有效期|为期|聘期|日(?:至|到).{0,16}日'
  - pinpoint: "第1款第4项"
    summary: 劳动合同须写明工作岗位、内容和工作地点。
    force: mandatory
    applies_to: [employment]
    requires: 本合同约定了劳动者的工作岗位和地点。
    required_if: *a-labour-contract
    shown_by:
    - '岗位|职[位务]|工作内容|担任|从事'
    - '地点|工作地|办公地|所在地|工作场所|在[^，。]{2,15}(?:上班|办公)'
  - pinpoint: "第1款第5项"
    summary: 劳动合同须写明工作时间和休息休假。
    force: mandatory
    applies_to: [employment]
    requires: 本合同约定了劳动者的工作时间。
    required_if: *a-labour-contract
    shown_by:
    - '工时|工作时间|小时|上班|工作制|作息|每[周天日]工作'
  - pinpoint: "第1款第6项"
    summary: 劳动合同须写明工资报酬。
    force: mandatory
    applies_to: [employment]
    requires: 用人单位向劳动者支付工资。
    required_if: *a-labour-contract
    shown_by:
    - '工资|薪|报酬'
  - pinpoint: "第1款第7项"
    summary: 社会保险是劳动合同的必备内容，不能约定不缴或折成现金。
    force: mandatory
    applies_to: [employment]
    breaches:
    - 用人单位不为劳动者缴纳社会保险。
    - 用人单位以现金补贴代替缴纳社会保险。
    - 劳动者转正后用人单位才缴纳社会保险。
    - 单位应缴的社会保险费由劳动者承担。
    requires: 用人单位为劳动者缴纳社会保险。
    required_if: *a-labour-contract
    shown_by:
    - '社会保险|社保|五险|养老[^。]{0,20}保险'
  - pinpoint: "第1款第8项"
    summary: 劳动合同须写明劳动保护、劳动条件和职业危害的防护。
    force: mandatory
    applies_to: [employment]
    requires: 用人单位提供劳动保护和劳动条件。
    required_if: *a-labour-contract
    shown_by:
    - '劳动保护|劳动条件|劳动安全|安全卫生|职业[危病]|防护|劳保|安全生产|工作条件'
- number: "19"
  title: 试用期的长短
  tags: [validity, termination]
  digest: 试用期上限：合同满三个月不满一年的为一个月，满一年不满三年的为两个月，三年以上或无固定期限的为六个月。同一单位对同一人只能试用一次；不满三个月或以完成任务为期的合同不能设试用期。试用期算在合同期内，只约定试用期的，该期间就是合同期。
  rules:
  - pinpoint: "第1款（不满一年）"
    summary: 合同期满三个月不满一年的，试用期最长一个月。
    force: mandatory
    applies_to: [employment]
    limit:
      statement: 劳动合同期限不满一年，试用期为{}。
      at_most: 1
      unit: months
  - pinpoint: "第1款（不满三年）"
    summary: 合同期满一年不满三年的，试用期最长两个月。
    force: mandatory
    applies_to: [employment]
    limit:
      statement: 劳动合同期限不满三年，试用期为{}。
      at_most: 2
      unit: months
  - pinpoint: "第1款"
    summary: 任何劳动合同的试用期都不能超过六个月。
    force: mandatory
    applies_to: [employment]
    limit:
      statement: 试用期为{}。
      at_most: 6
      unit: months
  - pinpoint: "第2款"
    summary: 同一单位对同一员工只能约定一次试用期。
    force: mandatory
    applies_to: [employment]
    breaches:
    - 续签或调岗时重新约定试用期。
    - 用人单位可以单方延长试用期。
  - pinpoint: "第3款"
    summary: 以完成一定任务为期限或期限不满三个月的合同，不能设试用期。
    force: mandatory
    applies_to: [employment]
    breaches:
    - 以完成工作任务为期限的合同设有试用期。
  - pinpoint: "第4款"
    summary: 试用期计入合同期限；只约定试用期的，该期间即为合同期限。
    force: mandatory
    applies_to: [employment]
    breaches:
    - 试用期不计入劳动合同期限。
- number: "20"
  title: 试用期工资
  tags: [price]
  digest: 试用期工资不能低于同岗位最低档工资或约定工资的80%，也不能低于当地最低工资。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 试用期内不发工资。
    - 试用期工资可以低于最低工资标准。
    limit:
      statement: 试用期工资为{}。
      at_least: 80
      unit: percent
      of: 转正后的工资为{}。
- number: "21"
  title: 试用期内辞退
  tags: [termination]
  digest: 试用期内，单位只有在员工不符合录用条件、有法定过错、医疗期满不能工作或不胜任等法定情形下才能辞退，并须说明理由。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 用人单位在试用期内可以无理由解除合同。
    - 试用期辞退无须说明理由。
- number: "22"
  title: 培训服务期
  tags: [breach, price]
  digest: 单位出专项费用提供专业技术培训的，可以约定服务期。员工提前离职的违约金不能超过培训费，且以未履行部分应分摊的数额为限。服务期内工资照常调整。
  rules:
  - pinpoint: "第1款"
    summary: 只有单位出专项费用提供专业技术培训，才可以约定带违约金的服务期。
    force: mandatory
    applies_to: [employment]
    breaches:
    - 劳动者因普通入职培训须承担服务期违约金。
  - pinpoint: "第2款"
    summary: 违反服务期的违约金不能超过培训费，并须按未履行的服务期分摊递减。
    force: mandatory
    applies_to: [employment]
    breaches:
    - 服务期违约金不随已服务的时间递减。
    - 劳动者除退还培训费外还须另付违约金。
    limit:
      statement: 违反服务期的违约金为{}。
      at_most: 1
      unit: times
      of: 培训费用为{}。
  - pinpoint: "第3款"
    summary: 约定服务期不影响员工按正常机制涨薪。
    force: mandatory
    applies_to: [employment]
    breaches:
    - 服务期内劳动者的工资不得上调。
- number: "23"
  title: 保密与竞业限制补偿
  tags: [confidentiality, breach]
  digest: 双方可以约定保守商业秘密和知识产权方面的秘密。对负保密义务的员工可约定竞业限制，离职后的限制期内单位按月给予补偿；员工违反的，按约付违约金。
  rules:
  - pinpoint: "第1款"
    summary: 劳动合同可以约定员工保守单位的商业秘密和知识产权相关秘密。
    force: default
    applies_to: [employment]
  - pinpoint: "第2款"
    summary: 约定竞业限制（竞业禁止）的，单位应在离职后的限制期内按月支付经济补偿；员工违约应付违约金。
    force: mandatory
    applies_to: [employment]
    breaches:
    - 用人单位不支付竞业限制补偿。
    - 竞业限制补偿已包含在在职工资中。
    exceptions:
    - 劳动者违反竞业限制的，单位停发补偿。
    - 单位免除竞业限制义务后不再支付补偿。
- number: "24"
  title: 竞业限制的人员和期限
  tags: [confidentiality, validity]
  digest: 竞业限制只能用于高管、高级技术人员和其他负保密义务的人，范围、地域、期限由双方依法约定。离职后不得到竞争单位任职或自营同类业务的期限，最长两年。
  rules:
  - pinpoint: "第1款"
    summary: 竞业限制只适用于高管、高级技术人员以及其他须保密的员工。
    force: mandatory
    applies_to: [employment]
    breaches:
    - 不接触商业秘密的员工也须遵守竞业限制。
    - 全体员工不分岗位均须遵守竞业限制。
  - pinpoint: "第2款"
    summary: 离职后不得到竞争对手处工作或自营同类业务的期限，最长为两年。
    force: mandatory
    applies_to: [employment]
    breaches:
    - 劳动者离职后终身不得从事同类业务。
    limit:
      statement: 离职后的竞业限制期限为{}。
      at_most: 2
      unit: years
- number: "25"
  title: 不得约定其他违约金
  tags: [breach]
  digest: 除了违反培训服务期和第23条的竞业限制约定，不能以任何理由约定由员工支付违约金，包括提前辞职。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 劳动者提前辞职须支付违约金。
    - 劳动者违反规章制度须支付违约金。
    exceptions:
    - 违约金针对违反竞业限制。
    - 违约金针对违反专项培训的服务期。
- number: "26"
  title: 劳动合同无效
  tags: [validity]
  digest: 以欺诈、胁迫或乘人之危订立、变更的，单位免除自身法定责任或排除员工权利的，以及违反强制性规定的，劳动合同全部或部分无效；有争议的由劳动仲裁机构或法院确认。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 用人单位对劳动者的工伤不承担责任。
    - 劳动者放弃申请劳动仲裁的权利。
    - 劳动者在合同期内不得结婚生育。
    - 劳动者放弃法定休假的权利。
- number: "27"
  title: 部分无效
  tags: [validity]
  digest: 劳动合同个别条款无效而不影响其余条款的，其余条款照常有效。
  rules:
  - force: default
    applies_to: [employment]
- number: "30"
  title: 及时足额发工资
  tags: [price]
  digest: 单位须按合同和国家规定按时、足额发放工资；拖欠或少发的，员工可向法院申请支付令。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 用人单位可以任意推迟发放工资。
    - 用人单位可以任意扣发工资。
    - 工资以实物代替货币发放。
- number: "31"
  title: 加班和加班费
  tags: [price, obligations]
  digest: 单位须遵守劳动定额，不能强迫或变相强迫加班；安排加班的要依国家规定付加班费。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 用人单位不支付加班费。
    - 劳动者必须无条件服从加班安排。
    exceptions:
    - 休息日加班已安排补休。
    - 劳动者经批准实行不定时工作制。
- number: "32"
  title: 拒绝冒险作业
  tags: [obligations]
  digest: 员工拒绝违章指挥或被强令的冒险作业，不算违约；对危害生命健康的劳动条件可以批评、检举、控告。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 劳动者拒绝冒险作业按违约处理。
    - 劳动者不得举报危险的劳动条件。
- number: "33"
  title: 单位更名、换股东
  tags: [amendments and transfer, parties]
  digest: 单位改名或更换法定代表人、负责人、股东，劳动合同照常履行。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 用人单位更换股东或名称时劳动合同终止。
- number: "34"
  title: 单位合并、分立
  tags: [amendments and transfer, parties]
  digest: 单位合并或分立后，原劳动合同仍有效，由承接权利义务的单位接着履行。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 用人单位合并分立时劳动合同自动终止。
- number: "35"
  title: 变更劳动合同
  tags: [amendments and transfer]
  digest: 调岗、调薪、改变工作地点等变更须双方协商一致并采用书面形式，变更文本各执一份。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 用人单位可以不经劳动者同意降低工资。
    - 用人单位可以任意变更岗位和工作地点。
- number: "36"
  title: 协商解除
  tags: [termination]
  digest: 单位和员工谈妥后，可以解除劳动合同。
  rules:
  - force: default
    applies_to: [employment]
- number: "37"
  title: 员工辞职
  tags: [termination]
  digest: 员工提前30日书面通知即可辞职，无须单位批准；试用期内提前3日通知即可。
  rules:
  - pinpoint: "第1句"
    summary: 员工提前30日书面通知即可辞职，无须单位批准。
    force: mandatory
    applies_to: [employment]
    breaches:
    - 劳动者辞职须经用人单位批准。
    - 劳动者在合同期内不得辞职。
    limit:
      statement: 劳动者辞职须提前{}通知。
      at_most: 30
      unit: days
  - pinpoint: "第2句"
    summary: 试用期内员工提前3日通知即可辞职。
    force: mandatory
    applies_to: [employment]
    limit:
      statement: 劳动者在试用期内辞职须提前{}通知。
      at_most: 3
      unit: days
- number: "38"
  title: 员工因单位过错解除
  tags: [termination, breach]
  digest: 单位不提供约定的劳动保护或条件、欠薪、不缴社保、制度违法损害员工，或因单位原因合同无效的，员工可以解约。被强迫劳动或被强令冒险作业而危及安全的，可不经告知立即离开。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 用人单位欠薪时劳动者不得解除合同。
    - 劳动者不得以未缴社保为由解除合同。
- number: "39"
  title: 单位因员工过错解除
  tags: [termination, breach]
  digest: 员工试用期被证明不合录用条件、严重违纪、严重失职或舞弊造成重大损害、兼职严重影响工作或拒不改正、以欺诈等手段订约，或被追究刑事责任的，单位可以解除合同。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 用人单位可以随时无理由解除劳动合同。
    - 劳动者有任何轻微违纪即可被辞退。
    exceptions:
    - 劳动者是非全日制用工。
- number: "40"
  title: 无过错辞退
  tags: [termination]
  digest: 员工医疗期满后原岗位和新岗位都做不了，经培训或调岗仍不胜任，或客观情况重大变化且协商变更不成的，单位提前30日书面通知或多付一个月工资后可以解约。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 劳动者考核排名末位即被辞退。
    - 劳动者不胜任时无须培训调岗即可辞退。
    - 用人单位只要提前通知就可以无理由辞退。
    exceptions:
    - 劳动者是非全日制用工。
    limit:
      statement: 用人单位辞退劳动者应提前{}通知。
      at_least: 30
      unit: days
- number: "41"
  title: 经济性裁员
  tags: [termination]
  digest: 因破产重整、经营严重困难、转产等需裁员20人以上或占职工10%以上的，须提前30日向工会或全体职工说明、听取意见并报告劳动部门。长期合同、无固定期限合同员工和家庭负担重者优先留用；六个月内再招人的，优先录用被裁人员。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 用人单位大规模裁员无须听取工会或职工意见。
    - 用人单位裁员无须向劳动行政部门报告。
- number: "42"
  title: 不得辞退的情形
  tags: [termination]
  digest: 对未做离岗职业健康检查或疑似职业病的、因职业病或工伤被确认全部或部分丧失劳动能力的、在医疗期内的、处于孕期产期哺乳期的，以及连续工作满15年且距退休不足5年的员工，单位不能作无过错辞退或裁员。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 女职工怀孕时用人单位可以解除合同。
    - 劳动者在医疗期内用人单位可以解除合同。
    - 劳动者因工伤丧失劳动能力时用人单位可以解除合同。
    exceptions:
    - 解除是因为劳动者严重违纪。
- number: "44"
  title: 劳动合同终止
  tags: [termination]
  digest: 合同到期，员工开始领取基本养老金、死亡或被宣告死亡、失踪，单位破产、被吊销执照、关闭、撤销或提前解散，以及其他法定情形出现时，劳动合同终止。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 劳动者业绩不达标时劳动合同自动终止。
    - 劳动者结婚生育时劳动合同自动终止。
- number: "45"
  title: 到期顺延
  tags: [termination]
  digest: 合同到期时员工正处于医疗期、孕产哺乳期等第42条所列情形的，合同顺延到该情形结束；因工丧失劳动能力的按工伤保险规定办理。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 合同在孕期产期内到期也不顺延。
    - 合同在医疗期内到期也不顺延。
- number: "46"
  title: 应付经济补偿的情形
  tags: [termination, price]
  digest: 员工因单位过错辞职，单位提出并协商解约，无过错辞退，裁员，固定期限合同到期（单位维持或提高条件而员工不续的除外），以及单位破产、关闭、解散的，单位要付经济补偿。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 无论因何解除合同用人单位都不支付经济补偿。
    - 合同到期单位不续签时不支付经济补偿。
    - 裁员时用人单位不支付经济补偿。
    exceptions:
    - 劳动者是非全日制用工。
- number: "47"
  title: 经济补偿的计算
  tags: [price, termination]
  digest: 工龄每满一年补一个月工资，满半年不满一年算一年，不满半年补半个月；月工资取离职前12个月的平均数。工资高于当地职工月均工资三倍的，按三倍计且最多算12年。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 经济补偿不论工作年限均为固定金额。
    - 经济补偿只按基本工资计算。
    - 经济补偿按最低工资标准计算。
- number: "48"
  title: 违法解除的后果
  tags: [termination, breach]
  digest: 单位违法解除或终止合同的，员工可要求恢复履行；不要求或已无法履行的，单位按第87条付赔偿金。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 违法解除时劳动者不得要求继续履行合同。
- number: "50"
  title: 离职手续
  tags: [termination, obligations]
  digest: 离职时单位要开离职证明，并在15日内转移档案和社保关系；员工按约交接工作，经济补偿在交接办完时支付。合同文本须留存至少两年。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 用人单位可以拒绝出具离职证明。
    - 用人单位可以扣留劳动者的档案。
    limit:
      statement: 用人单位在离职后{}内办理档案和社保转移。
      at_most: 15
      unit: days
- number: "58"
  title: 劳务派遣的劳动合同
  tags: [parties, price]
  digest: 派遣公司是被派遣员工的用人单位，须签两年以上的固定期限合同，写明用工单位、派遣期限和岗位，按月发薪；没有工作的期间也要按当地最低工资逐月支付。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 被派遣劳动者无工作期间没有报酬。
    limit:
      statement: 劳务派遣单位与劳动者的劳动合同期限为{}。
      at_least: 2
      unit: years
- number: "60"
  title: 不得克扣、收费
  tags: [price, obligations]
  digest: 派遣公司要把派遣协议的内容告诉员工，不能克扣用工单位付给员工的报酬；派遣公司和用工单位都不能向员工收费。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 被派遣劳动者须向派遣单位交纳管理费。
    - 派遣单位可以从劳动者工资中提取费用。
- number: "63"
  title: 派遣员工同工同酬
  tags: [price]
  digest: 被派遣员工与用工单位同类岗位的员工适用同样的薪酬分配办法；没有同类岗位的，参照当地相近岗位。劳动合同和派遣协议都须符合这一要求。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 被派遣劳动者的工资低于同岗位正式员工。
- number: "70"
  title: 非全日制不得试用
  tags: [validity]
  digest: 小时工等非全日制用工不能设试用期。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 非全日制劳动者有试用期。
- number: "71"
  title: 非全日制用工的终止
  tags: [termination]
  digest: 非全日制用工的任何一方都可随时通知对方结束用工，单位不必付经济补偿。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 非全日制劳动者不得随时终止用工。
- number: "72"
  title: 非全日制的报酬
  tags: [price]
  digest: 非全日制的时薪不能低于当地最低小时工资，结算周期最长15日。
  rules:
  - force: mandatory
    applies_to: [employment]
    hallmarks:
    - '非全日|小时|时薪|兼职|钟点'
    breaches:
    - 非全日制劳动者的工资按月结算。
    - 小时工资可以低于最低小时工资标准。
    limit:
      statement: 非全日制劳动者的工资每{}结算一次。
      at_most: 15
      unit: days
- number: "87"
  title: 违法解除的赔偿金
  tags: [breach, termination]
  digest: 单位违法解除或终止劳动合同的，按经济补偿标准的两倍（2N）付赔偿金。
  rules:
  - force: mandatory
    applies_to: [employment]
    breaches:
    - 用人单位违法解除合同不支付赔偿金。
    - 违法解除的赔偿以一个月工资为限。
- number: "90"
  title: 员工的赔偿责任
  tags: [breach, confidentiality]
  digest: 员工违法解除合同，或违反保密、竞业限制约定，使单位受损的，要赔偿损失。
  rules:
  - force: default
    applies_to: [employment]

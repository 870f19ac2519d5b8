code: 民法典
as_of: 2020-05-28
source_url: https://flk.npc.gov.cn/detail?id=ff808081729d1efe01729d50b5c500bf
provisions:
- number: "843"
  title: 技术合同的含义
  tags: [subject]
  digest: 围绕技术的开发、转让、许可、咨询或服务而约定双方权利义务的合同，统称技术合同。
  rules:
  - force: default
    applies_to: [technology]
- number: "844"
  title: 订立技术合同的原则
  tags: [validity]
  digest: 签订技术合同应有助于保护知识产权、推动科技进步以及成果的研发、转化和推广应用。
  rules:
  - force: default
    applies_to: [technology]
- number: "845"
  title: 技术合同的常见条款
  tags: [subject, confidentiality, property]
  digest: 技术合同通常写明项目名称、技术内容与要求、实施计划、保密、成果归属与收益分配、验收办法和术语定义；任务书、技术规范等文档可约定为合同附件。涉及专利的，要写明专利名称、申请人和权利人、申请日、申请号、专利号和有效期。
  rules:
  - force: default
    applies_to: [technology]
- number: "846"
  title: 价款与提成
  tags: [price]
  digest: 技术价款、使用费怎么付由双方商定：一次付清、分期支付、提成，或者入门费加提成均可。提成可按售价、新增产值、利润或销售额计，比例可固定也可逐年增减，还可约定查账办法。
  rules:
  - force: default
    applies_to: [technology]
- number: "847"
  title: 职务技术成果
  tags: [property, amendments and transfer]
  digest: 为完成单位任务或主要靠单位的物质技术条件做出的成果是职务技术成果。权利归单位的，单位可以对外签订技术合同；单位转让时，完成人在同等条件下可优先受让。
  rules:
  - force: default
    applies_to: [technology, employment]
    breaches:
    - 单位转让职务技术成果时完成人没有优先受让权。
- number: "848"
  title: 非职务技术成果
  tags: [property]
  digest: 既非执行单位任务、也非主要利用单位条件做出的技术成果，由完成者个人使用、转让，并可自行对外签约。
  rules:
  - force: default
    applies_to: [technology, employment]
    breaches:
    - 员工与工作无关的个人技术成果也归单位所有。
- number: "849"
  title: 完成人的署名和荣誉
  tags: [property, parties]
  digest: 做出技术成果的个人，有权在成果文件上署名为完成人，并获得荣誉证书和奖励。
  rules:
  - force: mandatory
    applies_to: [technology, employment]
    breaches:
    - 技术成果的完成人不得在成果文件上署名。
    - 完成人无权获得荣誉证书和奖励。
- number: "850"
  title: 非法垄断技术的合同无效
  tags: [validity, property]
  digest: 技术合同非法垄断技术或侵害别人的技术成果的，无效。司法解释所列的垄断情形有：禁止后续研发或使用改进技术、改进成果无偿或不对等回授、禁止另寻竞争技术、明显不合理地限制产销、搭售、不合理地限定采购来源、禁止质疑权利效力。
  rules:
  - force: mandatory
    applies_to: [technology]
    breaches:
    - 技术接受方不得在该技术基础上研发改进。
    - 技术接受方自行改进的成果无偿归提供方。
    - 技术接受方不得从其他来源获得竞争技术。
    - 被许可人不得对专利的有效性提出异议。
    - 技术接受方必须购买与实施技术无关的产品。
    - 合同转让的是擅自取得的他人技术。
    exceptions:
    - 双方以对等条件互相提供改进成果。
- number: "851"
  title: 技术开发合同
  tags: [subject, validity]
  digest: 为研发新技术、新产品、新工艺、新品种、新材料及其系统而订立的是技术开发合同，分委托开发与合作开发，须书面签订。科技成果转化合同比照处理。
  rules:
  - force: mandatory
    applies_to: [technology]
    breaches:
    - 双方仅以口头方式订立技术开发合同。
- number: "852"
  title: 委托开发中委托人的义务
  tags: [obligations, price]
  digest: 委托方要按约付研发经费和报酬，交付技术资料，提出开发需求，做好配合，并接收开发成果。
  rules:
  - force: default
    applies_to: [technology]
    breaches:
    - 委托方没有提供资料和配合开发的义务。
- number: "853"
  title: 研究开发人的义务
  tags: [obligations, delivery and performance]
  digest: 开发方要按约拟定并执行研发计划，把经费用在项目上，按期完成并交付成果及技术文档，还要给予必要的指导培训，让委托方掌握成果。
  rules:
  - force: default
    applies_to: [technology]
    breaches:
    - 开发方可以把研发经费用于其他用途。
    - 开发方不提供技术资料和技术指导。
- number: "854"
  title: 委托开发的违约责任
  tags: [breach]
  digest: 委托开发中，哪一方违约导致项目停顿、延期或失败，就由哪一方负违约责任。
  rules:
  - force: default
    applies_to: [technology]
    breaches:
    - 开发方违约导致项目延误失败也不承担责任。
    - 委托方违约导致项目停滞也不承担责任。
- number: "855"
  title: 合作开发各方的义务
  tags: [obligations]
  digest: 合作开发的各方要按约投入资金、设备或技术，按分工参加研发并相互配合。
  rules:
  - force: default
    applies_to: [technology]
- number: "856"
  title: 合作开发的违约责任
  tags: [breach]
  digest: 合作开发的一方违约，使研发停顿、延期或失败的，要负违约责任。
  rules:
  - force: default
    applies_to: [technology]
    breaches:
    - 合作一方违约导致研发失败也不承担责任。
- number: "857"
  title: 技术被公开后的解除
  tags: [termination]
  digest: 要开发的技术已被别人公开，继续开发失去意义的，任何一方都可以解约。
  rules:
  - force: default
    applies_to: [technology]
    breaches:
    - 标的技术被他人公开后仍不得解除合同。
- number: "858"
  title: 研发失败的风险
  tags: [breach, obligations]
  digest: 遇到克服不了的技术难题而研发全部或部分失败的，风险按约定承担，无法确定的由双方合理分担。一方发现失败苗头要及时告知并减损，否则对扩大的损失负责。
  rules:
  - pinpoint: "第1款"
    summary: 技术难题无法克服导致研发失败的风险，由双方约定承担，没有约定则合理分担。
    force: default
    applies_to: [technology]
  - pinpoint: "第2款"
    summary: 发现研发可能失败的一方应及时通知对方并采取减损措施，否则承担扩大的损失。
    force: default
    applies_to: [technology]
    breaches:
    - 发现研发可能失败时无须通知对方。
    - 未及时通知的一方对扩大的损失不负责。
- number: "859"
  title: 委托开发的专利归属
  tags: [property]
  digest: 委托开发做出的发明创造，没有另行约定或法律规定时，由开发方申请专利，委托方可依法实施。开发方转让专利申请权的，委托方在同等条件下可优先受让。
  rules:
  - pinpoint: "第1款"
    summary: 没有另行约定时，委托开发成果的专利申请权归开发方，委托方可以实施该专利。
    force: default
    applies_to: [technology]
    breaches:
    - 委托开发成果申请专利的权利归委托方。
    - 委托方不得实施开发方取得的专利。
  - pinpoint: "第2款"
    summary: 开发方转让专利申请权时，委托方在同等条件下可优先受让。
    force: default
    applies_to: [technology]
    breaches:
    - 开发方转让专利申请权时委托方没有优先受让权。
- number: "860"
  title: 合作开发的专利归属
  tags: [property, amendments and transfer]
  digest: 没有另行约定时，合作开发成果的专利申请权由各方共有，一方转让份额的，其余各方可优先受让。一方声明放弃的，其余方可以申请，放弃方日后可免费实施。有一方不同意申请的，其他方不能申请。
  rules:
  - pinpoint: "第1款"
    summary: 没有另行约定时，合作开发成果的专利申请权由各方共有，一方转让时其他方可优先受让。
    force: default
    applies_to: [technology]
    breaches:
    - 合作开发成果申请专利的权利只归一方。
    - 一方转让专利申请权时其他方没有优先受让权。
  - pinpoint: "第2款"
    summary: 一方放弃专利申请权的，其他方可以申请，放弃方可免费实施所获专利。
    force: default
    applies_to: [technology]
    breaches:
    - 放弃专利申请权的一方实施专利须付费。
  - pinpoint: "第3款"
    summary: 合作开发的任何一方不同意申请专利，其他方就不能申请。
    force: default
    applies_to: [technology]
    breaches:
    - 一方不同意时其他方仍可申请专利。
- number: "861"
  title: 技术秘密成果的归属
  tags: [property, confidentiality]
  digest: 开发出的技术秘密由谁使用、转让、如何分配收益，依约定；无法确定的，在相同方案获得专利之前各方都能使用和转让。但受托的开发方向委托方交付之前，不能先把成果转给别人。
  rules:
  - force: default
    applies_to: [technology]
    breaches:
    - 开发方可以在交付前把成果转让给第三方。
- number: "862"
  title: 技术转让与技术许可的含义
  tags: [subject]
  digest: 权利人把现有的特定专利、专利申请或技术秘密让给他人，是技术转让；只准许他人实施、使用专利或技术秘密，是技术许可。配套的专用设备、原料供应和咨询服务约定也属于该合同。
  rules:
  - force: default
    applies_to: [technology]
- number: "863"
  title: 转让、许可合同的种类和形式
  tags: [subject, validity]
  digest: 专利权、专利申请权、技术秘密的转让，以及准许他人使用专利或技术秘密的许可，都须书面签订。
  rules:
  - force: mandatory
    applies_to: [technology]
    breaches:
    - 双方仅以口头方式订立技术转让或许可合同。
- number: "864"
  title: 许可范围与限制竞争
  tags: [validity, obligations]
  digest: 技术转让、许可可以限定使用的期限、地域、方式等范围，但不能借此限制技术的竞争和发展。
  rules:
  - force: mandatory
    applies_to: [technology]
    breaches:
    - 被许可人不得对该技术进行改进研发。
    - 被许可人不得使用与之竞争的其他技术。
- number: "865"
  title: 专利许可以专利有效为限
  tags: [validity, termination]
  digest: 专利许可只在专利权存续期间有效。专利到期或被宣告无效后，不能再就它订立许可合同。
  rules:
  - force: mandatory
    applies_to: [technology]
    breaches:
    - 专利到期后被许可人仍须支付专利使用费。
    - 专利被宣告无效后许可合同继续有效。
- number: "866"
  title: 专利许可人的义务
  tags: [obligations, delivery and performance]
  digest: 专利许可方要按约让对方实施专利，交付相关技术资料，并给予必要的技术指导。
  rules:
  - force: default
    applies_to: [technology]
    breaches:
    - 许可人不提供实施专利所需的资料和指导。
- number: "867"
  title: 专利被许可人的义务
  tags: [obligations, price, amendments and transfer]
  digest: 被许可方要在约定范围内实施专利并支付许可费，不能向约定之外的第三方分许可。
  rules:
  - force: default
    applies_to: [technology]
    hallmarks:
    - '第三|他人|分许可|再许可|转许可|关联|子公司'
    breaches:
    - 被许可人可以不经同意许可第三方实施专利。
- number: "868"
  title: 技术秘密提供方的义务
  tags: [obligations, confidentiality, quality]
  digest: 转让或许可技术秘密（专有技术）的一方要按约交资料、作指导，保证技术实用可靠，并且保密。除非另有约定，保密义务不妨碍许可人申请专利。
  rules:
  - pinpoint: "第1款"
    summary: 技术秘密的让与人、许可人应提供资料和指导，保证技术实用、可靠，并负保密义务。
    force: default
    applies_to: [technology]
    breaches:
    - 提供方不保证技术的实用性和可靠性。
    - 让与人可以公开已转让的技术秘密。
  - pinpoint: "第2款"
    summary: 没有另行约定时，许可人仍可就该技术秘密申请专利。
    force: default
    applies_to: [technology]
    breaches:
    - 许可人不得就该技术申请专利。
- number: "869"
  title: 技术秘密接受方的义务
  tags: [obligations, confidentiality, price]
  digest: 受让或获准使用技术秘密的一方，要按约定的方式使用，付清转让费或使用费，并且保密。
  rules:
  - force: default
    applies_to: [technology]
    breaches:
    - 受让人对技术秘密不负保密义务。
- number: "870"
  title: 技术提供方的保证
  tags: [quality, guarantees, property]
  digest: 让与人、许可人须保证自己合法拥有该技术，且技术完整、没有差错、确实有效，能实现约定的目标。
  rules:
  - force: default
    applies_to: [technology]
    breaches:
    - 提供方不保证自己是技术的合法拥有者。
    - 提供方不保证技术完整有效。
    - 提供方不保证技术能达到约定目标。
- number: "871"
  title: 技术接受方的保密义务
  tags: [confidentiality]
  digest: 对所获技术里还没有公开的部分，受让人、被许可人要在约定的范围和期限内保密。
  rules:
  - force: default
    applies_to: [technology]
    breaches:
    - 被许可人可以向他人披露未公开的技术。
- number: "872"
  title: 许可人、让与人违约
  tags: [breach, confidentiality]
  digest: 许可人没有按约提供许可的，要退还部分或全部使用费并负违约责任；自己越界使用、违约再许可给别人或者泄密的，要停止并负违约责任。让与人比照处理。
  rules:
  - force: default
    applies_to: [technology]
    breaches:
    - 许可人未按约提供技术也不退还使用费。
    - 许可人违约许可第三方不承担责任。
- number: "873"
  title: 被许可人、受让人违约
  tags: [breach, price]
  digest: 被许可人欠付使用费的，要补交并按约付违约金，否则须停用技术、退还资料并负违约责任；超范围使用、擅自分许可或泄密的，要停止并负违约责任。受让人比照处理。
  rules:
  - force: default
    applies_to: [technology]
    breaches:
    - 被许可人拒付使用费仍可继续使用技术。
    - 被许可人超范围使用技术不承担责任。
- number: "874"
  title: 实施技术侵犯他人权利
  tags: [breach, property]
  digest: 按约使用受让或被许可的技术却侵犯了第三方权利的，责任由让与人、许可人承担；合同可以另作安排。
  rules:
  - force: default
    applies_to: [technology]
    breaches:
    - 按约使用技术侵犯第三方权利的责任由被许可人承担。
    - 让与人对技术侵犯第三方权利不负责。
- number: "875"
  title: 后续改进的成果
  tags: [property]
  digest: 后续改进的成果如何分享，双方可本着互利原则约定；无法确定的，谁改进归谁，对方无权分享。
  rules:
  - force: default
    applies_to: [technology]
    breaches:
    - 一方自行改进的技术成果归另一方所有。
    - 一方自行改进的技术成果须无偿提供给对方。
- number: "876"
  title: 软件等其他知识产权的转让、许可
  tags: [property, amendments and transfer]
  digest: 软件著作权、集成电路布图设计、植物新品种等权利的转让或授权，比照技术转让、技术许可的规则处理。
  rules:
  - force: default
    applies_to: [technology, intellectual-property]
- number: "877"
  title: 技术进出口和专利的特别规定
  tags: [validity]
  digest: 技术进出口、专利和专利申请方面的合同，法律或行政法规有专门规定（如审批、登记）的，以专门规定为准。
  rules:
  - force: default
    applies_to: [technology]
- number: "878"
  title: 技术咨询与技术服务的含义
  tags: [subject]
  digest: 凭技术知识就特定项目出具可行性论证、预测、调查或评估报告的，是技术咨询；凭技术知识替对方解决特定技术问题的，是技术服务，承揽和建设工程不在其内。
  rules:
  - force: default
    applies_to: [technology]
- number: "879"
  title: 技术咨询委托人的义务
  tags: [obligations, price]
  digest: 委托方要按约讲清咨询的问题，提供背景材料和技术资料，接收咨询成果并付咨询费。
  rules:
  - force: default
    applies_to: [technology]
- number: "880"
  title: 技术咨询受托人的义务
  tags: [obligations, quality]
  digest: 顾问方要按期交出咨询报告或答复问题，报告须达到约定的要求。
  rules:
  - force: default
    applies_to: [technology]
    breaches:
    - 受托人不保证咨询报告达到约定要求。
- number: "881"
  title: 技术咨询的违约和决策风险
  tags: [breach, price]
  digest: 委托方不给资料而影响工作，或者拒收、迟收成果的，已付报酬不退，未付的照付。顾问方迟交报告或报告不合约定的，要减免报酬等。委托方依合格的报告决策而受损的，除另有约定外自行承担。
  rules:
  - pinpoint: "第1款"
    summary: 委托方不提供资料影响咨询工作，或拒收、迟收成果的，已付咨询费不退，未付的照付。
    force: default
    applies_to: [technology]
    breaches:
    - 委托方不提供资料影响工作时仍可要求退款。
  - pinpoint: "第2款"
    summary: 咨询报告迟交或不合约定的，受托方应减收、免收报酬或负其他违约责任。
    force: default
    applies_to: [technology]
    breaches:
    - 咨询报告不合格时受托人仍收取全部报酬。
  - pinpoint: "第3款"
    summary: 没有另行约定时，委托方依据合格的咨询报告作决策的损失由其自行承担。
    force: default
    applies_to: [technology]
    breaches:
    - 委托方依咨询报告决策的损失由受托人承担。
- number: "882"
  title: 技术服务委托人的义务
  tags: [obligations, price]
  digest: 委托方要按约提供场地、环境等工作条件，做好配合，接收服务成果并付技术服务费。
  rules:
  - force: default
    applies_to: [technology]
- number: "883"
  title: 技术服务受托人的义务
  tags: [obligations, quality]
  digest: 服务方要按约做完服务项目，把技术问题解决，保证质量，并把解决问题的知识教给委托方。
  rules:
  - force: default
    applies_to: [technology]
    breaches:
    - 服务方不保证技术服务的质量。
    - 服务方不传授解决技术问题的知识。
- number: "884"
  title: 技术服务的违约责任
  tags: [breach, price]
  digest: 委托方违约而影响进度和质量，或者拒收、迟收成果的，已付服务费不退，未付的照付。服务方没按约完成工作的，要负不收报酬等违约责任。
  rules:
  - pinpoint: "第1款"
    summary: 委托方违约影响技术服务，或拒收、迟收成果的，已付服务费不退，未付的照付。
    force: default
    applies_to: [technology]
    breaches:
    - 委托方违约影响工作时仍可要求退还服务费。
  - pinpoint: "第2款"
    summary: 服务方没有按约完成技术服务的，应负免收报酬等违约责任。
    force: default
    applies_to: [technology]
    breaches:
    - 服务方未完成服务也收取全部服务费。
- number: "885"
  title: 咨询、服务中产生的新成果
  tags: [property]
  digest: 没有另行约定时，受托方借助委托方的资料和条件做出的新技术成果归受托方，委托方在受托方工作成果上做出的新成果归委托方。
  rules:
  - force: default
    applies_to: [technology]
    breaches:
    - 受托方在服务中完成的新技术成果归委托方。
    - 委托方利用服务成果完成的新技术归受托方。
- number: "886"
  title: 咨询、服务的工作费用
  tags: [price]
  digest: 差旅、调研等开展技术咨询、技术服务的正常开支，没有约定清楚的由受托方自己承担。
  rules:
  - force: default
    applies_to: [technology]
    breaches:
    - 受托方开展工作的费用由委托方另行承担。
- number: "887"
  title: 技术中介和技术培训
  tags: [subject]
  digest: 技术中介、技术培训合同，法律或行政法规有专门规定的，以专门规定为准。
  rules:
  - force: default
    applies_to: [technology]

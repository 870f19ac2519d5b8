code: 民法典
as_of: 2020-05-28
source_url: https://flk.npc.gov.cn/detail?id=ff808081729d1efe01729d50b5c500bf
provisions:
- number: "735"
  title: 融资租赁的含义
  tags: [subject]
  digest: 承租人选定供应商和设备，出租人出资买下交其使用并收取租金的，是融资租赁。
  rules:
  - force: default
    applies_to: [finance-lease]
- number: "736"
  title: 融资租赁合同的内容和形式
  tags: [subject, validity]
  digest: 融资租赁须订书面合同，通常写明设备的名称、数量、规格、性能和检验办法，租期，租金的构成、币种和支付安排，以及期满后设备归谁。
  rules:
  - force: mandatory
    applies_to: [finance-lease]
    breaches:
    - 融资租赁只作口头约定，不订书面合同。
- number: "737"
  title: 虚构租赁物
  tags: [validity]
  digest: 拿并不存在的租赁物做融资租赁，合同无效。
  rules:
  - force: mandatory
    applies_to: [finance-lease]
    breaches:
    - 租赁物实际上并不存在。
- number: "738"
  title: 出租人无经营许可
  tags: [validity]
  digest: 经营使用租赁物需要行政许可的，出租人没有该许可，融资租赁合同仍有效。
  rules:
  - force: default
    applies_to: [finance-lease]
    breaches:
    - 出租人未取得租赁物经营许可的，合同无效。
- number: "739"
  title: 直接向承租人交货
  tags: [delivery and performance]
  digest: 供应商依约把设备直接交给承租人，承租人在收货验收方面享有买方的权利。
  rules:
  - force: default
    applies_to: [finance-lease]
    breaches:
    - 承租人无权验收出卖人交付的租赁物。
- number: "740"
  title: 承租人拒收
  tags: [delivery and performance, quality]
  digest: 设备严重不合约定，或供应商经催告仍不在合理时间内交货的，承租人可以拒收，并须及时告知出租人。
  rules:
  - force: default
    applies_to: [finance-lease]
    breaches:
    - 租赁物严重不合格时，承租人也不得拒收。
- number: "741"
  title: 索赔权转给承租人
  tags: [breach, amendments and transfer]
  digest: 三方可以约定由承租人直接向违约的供应商索赔，出租人须予协助。
  rules:
  - force: default
    applies_to: [finance-lease]
    breaches:
    - 出租人没有义务协助承租人向出卖人索赔。
- number: "742"
  title: 索赔期间照付租金
  tags: [price, breach]
  digest: 承租人向供应商索赔期间租金照付；但设备是靠出租人的技能选定或受其干预选定的，可要求相应减免。
  rules:
  - force: default
    applies_to: [finance-lease]
    breaches:
    - 承租人索赔期间可以停付租金。
    - 出租人干预选择租赁物的，承租人也不得要求减免租金。
- number: "743"
  title: 出租人致索赔失败
  tags: [breach]
  digest: 出租人明知设备有瑕疵不说，或不及时协助，致使承租人索赔不成的，要相应担责；只有它能行使的索赔权拖着不行使而造成损失的，也要赔偿。
  rules:
  - force: default
    applies_to: [finance-lease]
    breaches:
    - 因出租人不协助导致索赔失败的，出租人不负责。
    - 出租人明知瑕疵而不告知的，也不承担责任。
- number: "744"
  title: 不得擅改买卖合同
  tags: [amendments and transfer]
  digest: 购货合同中关系到承租人的内容，出租人未经其同意不能更改。
  rules:
  - force: default
    applies_to: [finance-lease]
    breaches:
    - 出租人无需承租人同意即可变更买卖合同。
- number: "745"
  title: 租赁物所有权的登记
  tags: [property]
  digest: 出租人对设备的所有权要登记，才能对抗不知情的第三人。
  rules:
  - force: mandatory
    applies_to: [finance-lease]
    breaches:
    - 出租人的所有权未经登记也可以对抗任何第三人。
- number: "746"
  title: 融资租赁的租金构成
  tags: [price]
  digest: 没有另行约定时，租金按购置设备的大部分或全部成本加上出租人的合理利润计算。
  rules:
  - force: default
    applies_to: [finance-lease]
- number: "747"
  title: 出租人不负瑕疵责任
  tags: [quality]
  digest: 设备不合约定或不合用，出租人不负责；但承租人靠其技能选定或其干预了选择的除外。
  rules:
  - force: default
    applies_to: [finance-lease]
    breaches:
    - 租赁物由出租人指定的，出租人对质量也不负责。
    - 承租人自选的租赁物有瑕疵的，由出租人负责。
- number: "748"
  title: 保证平静占有
  tags: [obligations, breach]
  digest: 出租人须保障承租人安稳地占有和使用设备；无故收回、干扰使用，或因自身原因招致他人主张权利的，要赔偿。
  rules:
  - force: default
    applies_to: [finance-lease]
    breaches:
    - 出租人可以随时无理由收回租赁物。
- number: "749"
  title: 租赁物致人损害
  tags: [breach]
  digest: 设备在承租人手中造成他人伤亡或财产损失的，出租人不担责。
  rules:
  - force: default
    applies_to: [finance-lease]
    hallmarks:
    - '(?:出租[人方]|甲方|租赁公司)[^，。；乙]{0,8}(?:承担|赔|负责) & 第三|他人|[撞伤]了?人'
    breaches:
    - 租赁物造成第三人损害的，由出租人赔偿。
- number: "750"
  title: 承租人保管和维修
  tags: [obligations]
  digest: 承租人须妥善保管和使用设备，并负责占有期间的维修保养。
  rules:
  - force: default
    applies_to: [finance-lease]
    breaches:
    - 租赁物的维修由出租人负责。
- number: "751"
  title: 租赁物毁损仍付租
  tags: [price]
  digest: 设备在承租人占有期间损毁、丢失，出租人仍可收租，法律或合同另定的除外。
  rules:
  - force: default
    applies_to: [finance-lease]
    breaches:
    - 租赁物毁损灭失后，承租人无需继续支付租金。
- number: "752"
  title: 欠租的救济
  tags: [price, breach, termination]
  digest: 承租人欠租，催告后合理时间内仍不付的，出租人可要求付清全部租金，或者解约并收回设备，两者择一。
  rules:
  - force: default
    applies_to: [finance-lease]
    breaches:
    - 承租人欠租时，出租人无需催告即可收回租赁物。
    - 出租人可以在收回租赁物的同时收取全部剩余租金。
- number: "753"
  title: 擅自处分租赁物
  tags: [termination, property]
  digest: 承租人擅自把设备转卖、抵押、质押、入股或作其他处分的，出租人可以解约。
  rules:
  - force: default
    applies_to: [finance-lease]
    breaches:
    - 承租人无需出租人同意即可转让或抵押租赁物。
- number: "754"
  title: 双方均可解约的情形
  tags: [termination]
  digest: 购货合同解除、无效或被撤销且未能重签，设备意外损毁且无法修复或替换，或因供应商的原因使合同目的落空的，任一方都可解除融资租赁。
  rules:
  - force: default
    applies_to: [finance-lease]
    breaches:
    - 租赁物意外灭失且无法替代的，承租人也不得解除合同。
    - 买卖合同解除后，承租人也不得解除融资租赁合同。
- number: "755"
  title: 购货合同落空后的赔偿
  tags: [termination, breach]
  digest: 融资租赁因购货合同解除、无效或被撤销而解除，供应商和设备又是承租人选的，承租人要赔出租人的损失；起因在出租人，或损失已获赔的除外。
  rules:
  - force: default
    applies_to: [finance-lease]
    breaches:
    - 因出租人原因导致买卖合同解除的，承租人也须赔偿。
    - 出租人已获赔的损失，承租人仍须再赔。
- number: "756"
  title: 意外毁损解约的补偿
  tags: [termination, price]
  digest: 设备交付后意外损毁而解约的，出租人可要求承租人按折旧后的情况补偿。
  rules:
  - force: default
    applies_to: [finance-lease]
    breaches:
    - 租赁物意外灭失而解约的，承租人须按原价补偿，不计折旧。
- number: "757"
  title: 期满后租赁物归属
  tags: [property]
  digest: 期满后设备归谁可以约定（留购、续租或退还）；没定清的归出租人。
  rules:
  - force: default
    applies_to: [finance-lease]
- number: "758"
  title: 收回租赁物后的清算
  tags: [property, termination]
  digest: 约定期满归承租人，而其付了大部分租金后无力再付、设备被收回的，设备价值高出欠租和费用的部分可要求返还。约定期满归出租人而设备因损毁、附合等无法归还的，承租人应合理补偿。
  rules:
  - pinpoint: 第1款
    summary: 期满归承租人的设备，在其已付大部分租金后被收回的，价值超出欠款的部分应退还承租人。
    force: mandatory
    applies_to: [finance-lease]
    breaches:
    - 收回的租赁物价值超过欠款的部分不退还承租人。
  - pinpoint: 第2款
    summary: 期满应归出租人的设备因损毁或附合、混合而无法归还的，承租人须合理补偿。
    force: default
    applies_to: [finance-lease]
    breaches:
    - 租赁物无法返还的，承租人无需补偿。
- number: "759"
  title: 象征性留购价
  tags: [property, price]
  digest: 约定期满只需付名义价款留购的，视同租金付清后设备即归承租人。
  rules:
  - force: default
    applies_to: [finance-lease]
    breaches:
    - 承租人付清租金和名义价款后，租赁物仍归出租人。
- number: "760"
  title: 合同无效时租赁物归属
  tags: [validity, property]
  digest: 融资租赁无效时，设备归属有约定的从约定，否则退还出租人。无效起因于承租人，而出租人不要求退还或退还会大幅降低效用的，设备归承租人，由其合理补偿。
  rules:
  - force: default
    applies_to: [finance-lease]

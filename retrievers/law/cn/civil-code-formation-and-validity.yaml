code: 民法典
as_of: 2020-05-28
source_url: https://flk.npc.gov.cn/detail?id=ff808081729d1efe01729d50b5c500bf
provisions:
- number: "463"
  title: 合同编的范围
  tags: [subject]
  digest: 合同编处理的是由合同引起的民事权利义务。
  rules:
  - force: default
- number: "464"
  title: 合同的定义
  tags: [subject, parties]
  digest: 合同就是平等主体为建立、改变或结束民事关系达成的合意。婚姻、收养、监护类协议先用各自的专门规则，没有的才酌情参照合同编。
  rules:
  - force: default
- number: "465"
  title: 合同的约束力与相对性
  tags: [validity, parties]
  digest: 合法订立的合同受保护，但除法律另有安排外只约束签约各方，不能给未签约的关联公司、家属等第三人设定义务。
  rules:
  - force: mandatory
    excludes: [property-management]
    hallmarks:
    - '第三[人方]|家属|亲属|配偶|子女|父母|关联|股东|子公司|员工|继承|签约人|签[字署]'
    breaches:
    - 未签约的第三人也必须承担本合同的义务。
    exceptions:
    - 第三人已签字同意。
    - 本合同对双方的继承人和受让人有约束力。
- number: "466"
  title: 条款与多语文本的解释
  tags: [litigation]
  digest: 条款含义有分歧时，按文字、上下文、目的、惯例和诚信来确定。中英文等多个文本同等有效的，推定意思一致，确有出入时依合同整体和目的解释；也可以约定以某一文本为准。
  rules:
  - force: default
- number: "467"
  title: 无名合同与必须适用中国法的合同
  tags: [subject, litigation]
  digest: 法律没有专门规定的合同类型适用通则，并可比照最接近的有名合同。在境内履行的中外合资、合作经营企业合同以及中外合作勘探开发资源的合同只能用中国法。
  rules:
  - pinpoint: 第1款
    summary: 服务、合作等法律未专门规定的合同适用合同编通则，并可比照最接近的合同类型。
    force: default
  - pinpoint: 第2款
    summary: 在境内履行的中外合资、合作经营企业合同及合作勘探开发资源合同，不能选择外国法为准据法。
    force: mandatory
    hallmarks:
    - '适用|管辖|依照|按照|准据|依据 & 外国|境外|[英美德法韩泰]国|[本港门湾州坡士典兰亚岛]的?(?:特别行政区|地区)?的?法|所在国|外方'
    breaches:
    - 中外合资经营企业合同适用外国法律。
    - 中外合作开采资源的合同适用外国法律。
- number: "468"
  title: 非合同之债
  tags: [obligations]
  digest: 侵权等不是由合同引起的债，先用各自的规则；缺少规则时借用合同通则，性质不合的除外。
  rules:
  - force: default
- number: "469"
  title: 合同形式与电子文本
  tags: [validity]
  digest: 合同可以书面、口头或以别的方式订立。合同书、信函、传真是书面；电子邮件、电子签约、聊天记录等能显示内容并可随时调阅的，也算书面。
  rules:
  - force: default
- number: "470"
  title: 合同的一般条款
  tags: [subject, parties, obligations]
  digest: 内容由双方自定，通常写明各方名称与地址、标的、数量、质量、价格、履行的时间地点方式、违约责任及争议解决（诉讼或仲裁）办法。可以参考示范文本。
  rules:
  - force: default
- number: "471"
  title: 订约方式
  tags: [validity]
  digest: 合同可经一方发出要约（报价、订单）、另一方承诺（确认）而订立，也可用别的方式。
  rules:
  - force: default
- number: "472"
  title: 要约
  tags: [validity]
  digest: 报价或订单内容明确具体，并表示对方一接受自己就受约束的，才是要约。
  rules:
  - force: default
- number: "473"
  title: 要约邀请与广告
  tags: [validity]
  digest: 招标或拍卖公告、招股书、价目表、广告和宣传册一般只是请别人来出价。广告宣传具体明确到符合要约条件的，就是要约，可成为合同内容。
  rules:
  - force: default
    breaches:
    - 广告中的具体承诺不构成合同内容。
- number: "474"
  title: 要约的生效
  tags: [validity]
  digest: 口头要约在对方了解时生效，书面或电子的报价、订单在送达对方时生效，依第137条判断。
  rules:
  - force: default
- number: "475"
  title: 要约的撤回
  tags: [validity]
  digest: 报价或订单可以撤回，只要撤回通知不晚于它送到对方。
  rules:
  - force: default
- number: "476"
  title: 要约的撤销
  tags: [validity]
  digest: 要约生效后一般仍可撤销。但写明了报价有效期或声明不可撤销的，以及对方有理由相信不会撤销且已着手准备履约的，不能撤销。
  rules:
  - force: default
    breaches:
    - 报价有效期内，报价方仍可随时撤销报价。
- number: "477"
  title: 撤销要约的时限
  tags: [validity]
  digest: 撤销报价或订单须赶在对方接受之前：口头的要让对方知道，书面的要送达对方。
  rules:
  - force: default
    breaches:
    - 对方确认接受后，一方仍可撤销订单。
- number: "478"
  title: 要约失效
  tags: [validity]
  digest: 报价或订单被拒绝、被有效撤销、过了答复期限无人接受，或被对方改动了实质内容的，即告失效。
  rules:
  - force: default
- number: "479"
  title: 承诺
  tags: [validity]
  digest: 承诺是收到报价或订单的一方表示接受。
  rules:
  - force: default
- number: "480"
  title: 承诺的方式
  tags: [validity]
  digest: 接受订单一般要通知对方；按惯例或订单本身允许的，也可以用发货、付款等行为表示接受。
  rules:
  - force: default
- number: "481"
  title: 承诺的期限
  tags: [validity]
  digest: 接受的答复要在报价或订单所定期限内送达。没定期限的，当面或电话要约须当场答复，其他的须在合理时间内送达。
  rules:
  - force: default
- number: "482"
  title: 承诺期限的起算
  tags: [validity]
  digest: 信件要约的答复期从落款日（没有则看邮戳）起算，电报从交发日起算；电话、传真、邮件要约从对方收到时起算。
  rules:
  - force: default
- number: "483"
  title: 合同成立的时间
  tags: [validity]
  digest: 对订单或报价的接受一生效，合同就成立；法律或双方可以另定成立时点。
  rules:
  - force: default
- number: "484"
  title: 承诺的生效
  tags: [validity]
  digest: 确认通知在送达要约方时生效；无须通知的，在按惯例或订单要求作出发货等行为时生效。
  rules:
  - force: default
- number: "485"
  title: 承诺的撤回
  tags: [validity]
  digest: 已发出的订单确认可以撤回，但撤回通知不得晚于该确认送到对方。
  rules:
  - force: default
- number: "486"
  title: 迟发的承诺
  tags: [validity]
  digest: 过期才发出、或发出时就注定无法按期送到的接受，只算新的要约；原要约方及时表示认可的仍然有效。
  rules:
  - force: default
- number: "487"
  title: 途中迟到的承诺
  tags: [validity]
  digest: 按时发出、本应按时送到却因意外迟到的接受仍有效，除非要约方马上告知因迟到而不接受。
  rules:
  - force: default
- number: "488"
  title: 实质性变更构成新要约
  tags: [validity, amendments and transfer]
  digest: 答复改动了标的、数量、质量、价格、履行时间地点方式、违约责任或争议解决办法的，不是接受而是还价，须原要约方再确认。
  rules:
  - force: default
- number: "489"
  title: 非实质性变更
  tags: [validity, amendments and transfer]
  digest: 答复只作了次要改动的，合同按改动后的内容成立；要约方及时反对或事先声明不许任何改动的除外。
  rules:
  - force: default
    breaches:
    - 对订单作任何改动的确认一律无效。
- number: "490"
  title: 签字盖章与实际履行
  tags: [validity]
  digest: 书面合同在各方都签字、盖章或按手印后成立。虽未签署或未按要求采用书面形式，但一方已完成主要义务且对方接受的，合同也成立。
  rules:
  - force: default
    breaches:
    - 未盖章的，即使已履行并被接受，合同也不成立。
- number: "491"
  title: 确认书与网络下单
  tags: [validity]
  digest: 通过信件或电子方式订约而要求另签确认书的，签了才成立。网上展示的商品或服务构成要约的，用户成功提交订单合同即成立，可以另作约定；但依电子商务法，用格式条款规定消费者付款后合同仍不成立的，无效。
  rules:
  - pinpoint: 第1款
    summary: 以邮件、信函洽谈并要求签确认书的，合同在签署确认书时成立。
    force: default
  - pinpoint: 第2款
    summary: 网上商品或服务信息构成要约的，用户下单成功时合同成立，双方另有约定的除外。
    force: default
    breaches:
    - 用户下单后，要等商家发货合同才成立。
- number: "492"
  title: 合同成立的地点
  tags: [validity, litigation]
  digest: 合同在承诺生效的地方成立。以电子方式订立的，以收件方的主要营业地（没有则为住所地）为成立地，可以另行约定。
  rules:
  - force: default
- number: "493"
  title: 合同书的签订地
  tags: [validity, litigation]
  digest: 签订地是最后一方签字、盖章或按手印的地方；合同写明了签订地点的，以写明的为准。
  rules:
  - force: default
- number: "494"
  title: 指令性任务与强制缔约
  tags: [validity, obligations]
  digest: 国家因救灾、防疫等下达订货或指令任务时，相关单位须依法订约。依法负有缔约义务的一方（如供水供电、公共运输）应及时发出合理要约，不能回绝合理的订约请求。
  rules:
  - force: mandatory
    hallmarks:
    - '拒绝 & 签|订|缔约|承运|乘|供[电水气热]|投保'
    breaches:
    - 负有法定缔约义务的一方可以任意拒绝签约。
- number: "495"
  title: 预约合同
  tags: [validity, breach]
  digest: 约好在将来某个期限内签正式合同的认购书、订购书、预订单是预约合同。到时不签的一方要负预约的违约责任。
  rules:
  - force: default
    breaches:
    - 一方拒签正式合同无须承担任何责任。
- number: "496"
  title: 格式条款的提示与说明
  tags: [validity, obligations]
  digest: 为反复使用而事先写好、未经协商的条款是格式条款。提供方要公平分配权利义务，对免责、限责等重要条款作醒目提示并应要求解释；没做到而使对方未留意或不理解的，对方可主张该条款不进入合同。
  rules:
  - force: mandatory
    hallmarks:
    - '提示|说明|解释|告知|提醒|讲解|标注'
    breaches:
    - 提供合同的一方没有义务提示免责条款。
    - 提供合同的一方可以拒绝解释条款。
- number: "497"
  title: 无效的格式条款（霸王条款）
  tags: [validity, breach]
  digest: 格式条款除因一般无效事由和第506条无效外，不合理地为提供方免责减责、加重对方负担、限制对方主要权利的，或者剥夺对方主要权利的，也无效。经双方实际协商的条款不受本条约束。
  rules:
  - pinpoint: 第1项
    summary: 格式条款有违法、背俗等一般无效事由，或免除人身伤害、故意或重大过失责任的，无效。
    force: mandatory
  - pinpoint: 第2项
    summary: 格式条款不合理地为提供方免责减责、加重对方责任或限制其主要权利的无效，如概不退款、概不负责、随意单方改价。
    force: standard
    hallmarks:
    - '不退|不予退|概不|一律|任何|无论|不论|一切|随时|单方|无[须需]|全部|清零|作废|视为放弃|(?:最多|至多|最高|仅|只)赔|不(?:给|说明|告知)(?:理由|原因)|没收'
    - '均不 & !由于|引起'
    breaches:
    - 无论何种原因，已付费用一律不退。
    - 经营者对任何损失概不负责。
    - 经营者可以随时修改条款且无须通知。
    - 商品有质量问题也不退不换。
  - pinpoint: 第3项
    summary: 格式条款剥夺对方索赔、解除、起诉等主要权利的，无效。
    force: mandatory
    hallmarks:
    - '不得|无权|放弃|不能|不可 & 索赔|起诉|诉讼|仲裁|解除|投诉|赔偿|退|主张|追究|权利'
    breaches:
    - 客户在任何情况下都不得索赔。
    - 客户不得向法院起诉，也不得申请仲裁。
    - 即使经营者违约，客户也不得解除合同。
- number: "498"
  title: 格式条款的解释（最终解释权）
  tags: [litigation, validity]
  digest: 格式条款按一般人的理解解释，有多种解释时取对提供方不利的一种；与另行商定的条款冲突时以商定的为准。提供方不能靠保留“最终解释权”改变这些规则。
  rules:
  - force: mandatory
    hallmarks:
    - '解释|歧义|为准|理解|释义|阐释|说明权|手写'
    breaches:
    - 最终解释权归一方所有。
    - 条款有歧义时按有利于提供方的含义解释。
    - 手写条款与印制条款不一致时以印制条款为准。
    - 当事人一方享有对合同的最终解释权。
- number: "499"
  title: 悬赏
  tags: [price, obligations]
  digest: 公开许诺对做成某事的人给予酬金或奖励的，做成的人有权要求兑现。
  rules:
  - force: default
    breaches:
    - 悬赏人可以拒绝向完成者支付酬金。
- number: "500"
  title: 缔约过失责任
  tags: [breach, validity]
  digest: 在谈判中假意磋商、故意瞒报重要情况、提供虚假资料或有其他不诚信行为，使对方受损的，即使合同没签成也要赔偿。
  rules:
  - force: mandatory
    hallmarks:
    - '磋商|谈判|缔约|洽谈|签约|订立|签订|招商|招标|洽商|商谈|意向'
    breaches:
    - 一方在谈判中故意提供虚假信息也不赔偿。
    - 一方恶意磋商不承担责任。
- number: "501"
  title: 缔约中的保密义务
  tags: [confidentiality, breach]
  digest: 洽谈中得知的商业秘密和其他保密信息，不管最后是否签约，都不能外泄或不当利用，否则要赔偿损失。
  rules:
  - force: default
    breaches:
    - 未能签约的，一方可以自由使用对方的商业秘密。
- number: "502"
  title: 合同生效与报批
  tags: [validity]
  digest: 合同一般成立即生效，可以另定生效条件或日期。依法须经批准才生效的，获批前报批条款已有约束力，不去报批的一方要担责；须批准的变更、转让、解除同理。
  rules:
  - pinpoint: 第1款
    summary: 合同成立即生效；双方可以约定自签字盖章之日、某一日期或条件满足时生效。
    force: default
  - pinpoint: 第2款
    summary: 依法须经审批才生效的合同不能约定绕过审批；获批前报批义务已经生效，违反的要担责。
    force: mandatory
    hallmarks:
    - '批准|审批|报批|核准|许可|主管'
    breaches:
    - 依法须审批的合同不经审批即生效。
    - 负责报批的一方不去报批也不担责。
- number: "503"
  title: 以履行追认无权代理
  tags: [parties, validity]
  digest: 别人未经授权代签合同后，本人开始履行或接受了对方履行的，就算认可了该合同。
  rules:
  - force: default
    breaches:
    - 即使已实际履行，也不视为追认无授权者签的合同。
- number: "504"
  title: 法定代表人越权签约
  tags: [parties, validity]
  digest: 法定代表人或负责人超出权限签的合同照样约束单位，除非对方知道或理应知道其越权。
  rules:
  - force: mandatory
    hallmarks:
    - '越权|权限|授权'
    breaches:
    - 法定代表人越权的，即使对方不知情合同也无效。
- number: "505"
  title: 超越经营范围
  tags: [parties, validity]
  digest: 合同超出营业执照所载经营范围，单凭这一点不会无效；是否有效仍按一般效力规则判断。
  rules:
  - force: default
    breaches:
    - 超出经营范围的，合同一律无效。
- number: "506"
  title: 无效的免责条款
  tags: [validity, breach]
  digest: 两类免责约定无效：免除对对方人身伤亡的责任，以及免除故意或重大过失给对方造成财产损失的责任。就一般过失造成的财产损失约定免责或赔偿上限，本条不禁止。
  rules:
  - pinpoint: 第1项
    summary: 约定对造成对方人身伤亡不负责（伤亡自负、概不负责）的免责条款无效。
    force: mandatory
    hallmarks:
    - '人身|伤|亡|死|身体|健康|生命|安全|意外|(?:交通|一切|任何|工|类)事故|疾病|中毒|身故|致残|跌倒|摔[倒断]|溺水'
    breaches:
    - 一方对造成对方的人身伤害不承担责任。
    - 发生伤亡事故一律由受害方自行负责。
    exceptions:
    - 伤害是受害人故意造成的。
  - pinpoint: 第2项
    summary: 免除或以赔偿上限限制故意、重大过失所致财产损失责任的条款无效。
    force: mandatory
    hallmarks:
    - '故意|恶意|蓄意|重大|严重|明知|擅自|即[使便]|酒|违[章规法]|过错'
    - '(?:任何|何种|一切|什么)(?:原因|情|损)|[无不]论.{0,6}(?:原因|情|责|是否)|一律'
    - '概不 & !由于|引起'
    breaches:
    - 一方因重大过失造成财产损失也不赔偿。
    - 无论何种原因造成财产损失，一方均不赔偿。
    - 赔偿上限也适用于故意造成的损失。
    exceptions:
    - 故意或重大过失造成的损失仍须赔偿。
- number: "507"
  title: 争议解决条款的独立性
  tags: [litigation, validity]
  digest: 合同没生效、无效、被撤销或已终止，其中的仲裁条款、管辖法院条款等争议解决约定仍然有效。
  rules:
  - force: default
    breaches:
    - 合同无效时，仲裁条款随之失效。
    - 合同终止后，争议解决条款不再适用。
- number: "508"
  title: 效力问题适用总则
  tags: [validity]
  digest: 合同编没有讲到的效力问题，按总则编关于民事法律行为的一章处理。
  rules:
  - force: default

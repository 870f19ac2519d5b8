# Model-written. The format is described in docs/fine-tuning.md.
Parties:
  ask: Who are we dealing with? | Which company is the supplier? | Who is the landlord? | 对方是哪家公司？ | 合同是谁和谁签的？
  cues: by and between; 甲方：|乙方：|托运方：|出租人：|买方：
  clauses: This agreement is between Alder Works Ltd (the "Supplier") and Brook Foods Inc. (the "Customer"). | 甲方（采购方）：青禾食品有限公司 | 乙方（供货方）：远川包装材料有限公司 | 出租人：周某；承租人：林某
Effective Date:
  ask: From what day does it apply? | When does it kick in? | 合同从哪天开始执行？ | 签字后马上生效吗？
  cues: 本合同|本协议 & 起生效|后生效|时生效
  clauses: This agreement starts on the day you place your first order. | 本合同自双方签字盖章之日起生效。 | 本协议于2025年3月1日生效。
Agreement Date:
  ask: What date is on the contract? | 签约日期是什么时候？
  cues: 签订日期|签订时间
  clauses: Dated 4 May 2023. | 签订日期：2024年6月18日 | 本合同由双方于2023年9月5日在杭州签订。
Expiration Date:
  ask: How long are we tied in? | When is it up? | How many years does it run for? | How long is the lease? | What is the minimum term? | The agreement lasts three years. | 合同有效期到什么时候？ | 租期多长？ | 签了几年？ | How long does this thing last? | When are we done? | end date | What's the term? | Till when am I bound? | When does it finish? | How many years does it cover? | 有效期到哪天？ | 管多久？
  cues: 合同期限|租赁期|租期为|有效期|合作期|服务期限|借款期限 & 年|个月
  clauses: The tenancy runs for twelve months from 1 March. | Your plan has a minimum period of 18 months. | 本合同有效期两年，自2024年1月1日起至2025年12月31日止。
Renewal Term:
  ask: Does it roll over? | Will it carry on by itself after the first year? | Can we extend it? | Is it evergreen? | The contract renews automatically. | 到期后会自动续期吗？ | 可以续租吗？ | 怎么续签？ | Will it carry on if nobody does anything? | auto renewal? | Do I get signed up again automatically? | What comes after the first year? | Does it just keep going? | Can we go another round? | 到期之后怎么办？ | 还能续签吗？
  cues: automatically renew|renews automatically|renew automatically; 续期|续签|续租|自动延长|自动顺延|续订
  clauses: Your membership continues for a further year on each anniversary. | 期满双方均无异议的，本合同自动延续一年。
Notice Period To Terminate Renewal:
  ask: How do we stop it rolling over? | By when must we say we are not renewing? | 不想续约要提前多久说？
  cues: 续 & 期满前|届满前|到期前
  clauses: To avoid a further term, tell us at least 30 days before the current one ends. | 任何一方不再续约的，应在期满前六十日书面通知对方。
Termination For Convenience:
  ask: Can we leave whenever we like? | Is there a break clause? | How do I cancel? | Can they drop us without a reason? | Either side may end it on notice. | 中途不想做了能退出吗？ | 提前退租要怎么办？ | 能随时解约吗？ | Can we leave whenever? | Is there a way out? | What if we simply don't want it any more? | How do I get out of this? | Can they drop us for no reason? | Can we pull the plug? | how to terminate | How much notice to end it? | 想不干就能不干吗？ | 怎么退出？
  cues: terminate|cancel & at any time|for any reason|without cause; 随时|提前|任意 & 解除|终止|退租 & 通知|可以|有权
  clauses: You can end your plan from your account page, with effect from the next billing date. | Either party may end the lease after month six on two months' notice. | 任何一方提前三十日书面通知对方，即可解除本合同，无需说明理由。
Termination For Cause:
  ask: Can we end it if they break the contract? | What happens if we breach? | On what grounds can they terminate? | A party may end the contract when the other is in serious breach. | 对方违约我们能解除合同吗？ | 什么情况下可以解除合同？ | 因违约解除合同 | Can we fire them for doing a bad job? | What if they don't hold up their end? | On what grounds can it be ended? | Can they cancel on us if we slip up? | They've broken their promises. Are we free to go? | 对方不守约我能解除吗？
  cues: terminat & material breach|materially breach|breaches any|default in the|for cause; 解除合同|解除本合同|解除本协议 & 违反|违约|逾期|拖欠|未按|擅自
  clauses: We may end this contract at once if you seriously break these terms.
Cure period:
  ask: How long do we get to fix a breach? | Is there a grace period before they can terminate? | Do we get a chance to put things right? | 违约后有多长时间可以改正？
  cues: cure|remedied|remedy such|remedy the & days & breach|default; 催告|改正|整改|纠正 & 日内|日后
Insolvency:
  ask: What if they go bust? | What happens if one side goes bankrupt? | Can we leave if they can't pay their debts? | 对方破产了怎么办？ | What if they run out of money? | They're going into administration. Where does that leave us? | What if the firm folds? | 对方倒闭了怎么办？
  cues: bankrupt|insolven & terminat|receiver|creditors; 破产|清算 & 解除|终止|到期
Survival:
  ask: Which terms still apply after it ends? | What carries on after expiry? | 合同结束后哪些条款继续有效？
  cues: survive & terminat|expir; 终止|解除 & 继续有效|仍然有效|不影响
Post-Termination Services:
  ask: Will they help us move to a new supplier? | Can we sell leftover stock afterwards? | 合同结束后要办理哪些交接？
  cues: 终止后|解除后|期满后 & 交接|移交|协助|返还
Governing Law:
  ask: Whose law applies? | Which country's rules govern it? | Is it under English law? | Which state's law is it under? | 适用哪里的法律？ | 合同受哪国法律管辖？ | Whose legal system? | Is it English or American law? | goverining law | What jurisdiction's rules apply to this? | 按什么法律来？
  cues: governed by & law; 适用|管辖 & 共和国法律|中国法律|地区法律|国法
  clauses: The law of England and Wales applies to these terms. | 本合同的订立、效力、解释和履行均适用中华人民共和国法律。 | 本协议受香港特别行政区法律管辖。
Dispute Resolution:
  ask: What happens if we fall out? | How are disagreements settled? | Do we have to try to talk it through first? | How disputes are resolved, by negotiation, mediation, arbitration or the courts. | 发生纠纷怎么解决？ | 争议解决方式是什么？ | What if we have a falling-out? | How do arguments get settled? | What's the process when we disagree? | Who breaks a deadlock? | 有矛盾怎么处理？ | 吵起来了怎么解决？
  cues: dispute|controversy & arbitrat|mediat|good faith|courts|escalat; 争议|纠纷 & 协商|仲裁|法院|调解
  clauses: 因本合同发生的争议，双方应协商解决；协商不成的，向合同签订地人民法院起诉。
Courts:
  ask: Where would we have to sue? | Which court hears a claim? | Can I take them to court near where I live? | 去哪个法院起诉？ | 在哪里打官司？ | Where would we end up in court? | If it comes to a lawsuit, where? | Would I have to travel to sue them? | Which city's judges? | Can they drag me to another state? | 去哪儿起诉？
  cues: courts|court of|venue & exclusive jurisdiction|submit|venue|proceedings; 法院 & 起诉|管辖|诉讼
Arbitration:
  ask: Do we have to arbitrate? | Can I go to court, or is it private? | Where is the arbitration held? | 必须仲裁吗？ | 由哪个仲裁机构处理？ | Am I forced into private proceedings? | Can I go to a normal court? | Is there a mandatory arbitration thing? | Would a real judge decide? | Can I sue if it goes sour?
  cues: arbitration & settled|resolved|submitted|held in|referred|binding; 仲裁委员会|提交仲裁|申请仲裁
Jury and class waiver:
  ask: Am I giving up a jury trial? | Can I join a class action? | Can we band together with others to sue? | 是否放弃集体诉讼？
  cues: jury & waive; class action|class or collective|representative action|class-wide
  clauses: Claims may be brought only individually, and not as a member of any class.
Legal costs:
  ask: Who pays the lawyers if there is a dispute? | Does the loser pay costs? | Can we recover legal fees? | 律师费由谁承担？ | 打官司的费用谁出？ | If I lose do I pay their side too? | Can we get our attorney's bill covered? | Who bears the expense of a lawsuit? | 输了要替对方出律师费吗？
  cues: prevailing party|losing party|successful party & fees|costs; 律师费|诉讼费
Time to claim:
  ask: How long do I have to sue? | Is there a deadline for bringing a claim? | 多久之内必须起诉？ | Is there a cut-off for bringing a case? | Have I left it too late to sue? | How long can I wait before claiming? | 过多久就不能告了？
  cues: action|claim & brought|commenced & more than|within one|within two|within six; 诉讼时效|时效为
Injunction:
  ask: Can they get a court order to stop us? | Is an injunction available? | 可以申请禁令吗？
  cues: injunctive relief|irreparable|specific performance
Price:
  ask: How much does it cost? | What do we pay? | What are the fees? | What is the price? | 合同总价是多少？ | 一共要付多少钱？ | 服务费是多少？ | What's the total? | how mutch does it cost | Is it expensive? | What are they asking for it? | What will we be out of pocket? | What is the consideration? | What's the going rate under this? | Give me the number we pay | 要花多少钱 | 收费标准是啥？
  cues: shall pay|agrees to pay|will pay|price & $|£ & fee|price|sum of|per month; 总价|总金额|服务费|价款为|报酬|单价|运费 & 元
  clauses: The subscription is £14.99 a month. | The charge for the Services is $48,000 a year.
Payment Terms:
  ask: When do we have to pay? | How long do we have to settle an invoice? | When are bills due? | Are we billed in advance? | Invoices are payable within 30 days. | When and how the fees must be paid. | 什么时候付款？ | 账期多长？ | 付款方式和期限 | When does the money have to be there? | How many days do we get on invoices? | payment deadline | Do we pay before or after? | How long can we sit on a bill? | When will they pay us? | Is it net 30 or net 60? | 什么时候得给钱？ | 先付还是后付？
  cues: invoice & within|net 30|in advance|in arrears & pay|due; 支付|付清|结清|结算 & 日内|日前|每月|分期 & 款|费|报酬
Payment method:
  ask: How do we pay? | Can I pay by card? | What currency do we pay in? | 用什么方式付款？ | 钱打到哪个账户？
  cues: pay & wire transfer|direct debit|credit card|by check|united states dollars|u.s. dollars; 转账|汇入|电汇|指定账户|承兑
Late payment:
  ask: What if we pay late? | Is there interest on overdue bills? | Is there a late fee? | What happens if I miss a payment? | 晚付款有什么后果？ | 逾期利息怎么算？ | What if the money's a week late? | Do they add anything if we're overdue? | late payment intrest | What's the consequence of missing a due date? | I can't pay this month. What will they do? | Is there a charge for being in arrears? | They still haven't paid us. Can we add interest? | 拖欠了会怎么样？ | 钱没按时给要多付吗？
  cues: interest|late charge|late fee & overdue|past due|when due|late pay|unpaid|delinquent; 逾期|迟延|拖欠 & 付款|支付|还款|租金 & 利息|滞纳金|违约金|罚息
Disputed invoice:
  ask: What if we think a bill is wrong? | Can we hold back money that we dispute? | 对账单有异议怎么办？
  cues: disput & invoice|charges; 账单|发票 & 异议
  clauses: If you believe that we have overcharged you, tell us within 60 days of the statement.
Set-off:
  ask: Can we deduct what they owe us? | Can they net amounts off? | 可以从货款里直接扣除吗？
  cues: set-off|set off|setoff|offset & amount|pay; 抵销|冲抵|抵扣
Price Restrictions:
  ask: Can the fees go up? | Will it cost more next year? | Is the price fixed? | Can the rent be increased? | 价格会调整吗？ | 租金会涨吗？
  cues: price|fee|rent|charges & increase; 调价|涨价|上调|递增|调整价格|价格调整|上涨
  clauses: We may change the monthly charge by giving you 30 days' notice. | 自第二年起，租金每年递增百分之五。
Price review:
  ask: How much warning do we get of a price rise? | Are prices linked to inflation? | 涨价要提前通知吗？ | Can it cost more down the line? | Are they allowed to raise what they charge? | Is the price frozen? | price increse | Will inflation be passed on to me? | How much can it go up by? | Could I be in for a nasty surprise on fees next year? | 价钱以后会变吗？ | 能随便加价吗？
  cues: price|fees|rates & increase|adjust|change & notice|index|cpi
Taxes:
  ask: Who pays the tax? | Is VAT included? | Do prices include sales tax? | 税费由谁承担？ | 价格含税吗？ | Is that before or after VAT? | Do we have to add GST? | Who deals with withholding? | Does the figure include tax? | 税谁来交？ | 是税前还是税后？
  cues: taxes| vat |value added tax & responsible|exclusive of|shall pay|borne|include; 税费|含税|税款
Invoices:
  ask: Do they give us a tax invoice? | 开什么发票？ | 什么时候开票？
  cues: 发票 & 开具|提供
  clauses: 乙方应在收款后五日内开具等额增值税专用发票。 | The Supplier will issue a valid VAT invoice with each delivery.
Expenses:
  ask: Who pays for travel? | Can I claim my costs back? | Are out-of-pocket costs reimbursed? | 差旅费能报销吗？ | Can I put in receipts? | Who covers mileage? | Do I have to fund my own travel? | I bought supplies with my own card. Will I get it back? | Are out-of-pocket costs billed to us? | Do they pay for my phone? | 垫的钱能报吗？
  cues: reimburs & travel|out-of-pocket|business expenses|necessary expenses; 报销|差旅
Refund:
  ask: Can we get our money back? | Do we get prepaid fees back if we leave? | Are payments refundable? | 能退款吗？ | 预付的钱退不退？ | Will they reimburse me? | Is what I paid gone for good? | Can I be repaid for what I didn't use? | Do they give refunds or only credit? | I want my cash returned | 付了的钱能拿回来吗？ | 给退款吗
  cues: refund & fee|paid|price|payment; 退款|退还|不退|退费 & 费|款
Revenue/Profit Sharing:
  ask: What cut do they take? | What is the royalty rate? | 提成比例是多少？ | 版税怎么算？
  cues: 分成|提成|版税|销售额的
Reports:
  ask: What reports do we have to send? | How often do we report sales? | 需要定期提交报告吗？
  cues: report & quarter|monthly|each month & provide|submit|deliver|furnish; 报告|汇报 & 每月|定期|每季
Audit Rights:
  ask: Can they come and check our records? | How often can we be inspected? | Can we check that they comply? | 对方可以查账吗？ | 可以上门检查吗？ | Can we inspect them? | Are they allowed to snoop in our accounts? | Do we get to check their homework? | Can we pay them a visit to verify? | 能查账吗？
  cues: audit & allow|may|right; 审计|查账|查阅账|核查
  clauses: 甲方有权提前十日通知后查阅乙方与本合同有关的账簿和凭证。
Record keeping:
  ask: How long must we keep the books? | What records must be kept? | 资料要保存多久？
  cues: keep|maintain|retain & records & accurate|years|complete
Cap On Liability:
  ask: What is the most they would pay if things go wrong? | How much could we be on the hook for? | Is there a ceiling on damages? | Liability is limited to the fees paid. | 最多赔多少？ | 赔偿限额是多少？ | How much can they be made to pay? | What's our worst-case exposure? | If it all goes pear-shaped, what can we get? | liabilty limit | Is there a maximum payout? | How much are they good for if they mess up? | Could we be sued for millions? | 出了事最多能赔多少？
  cues: liability & exceed|limited to; 赔偿 & 为限|不超过|上限|最高|限额
Indirect loss:
  ask: Can we claim lost profits? | Are they liable for knock-on losses? | 间接损失赔不赔？ | Would they make up our lost revenue? | Can I claim for the wages I missed? | Are ripple effects covered? | What kinds of loss can't we claim? | 间接损失赔吗？ | 少赚的钱能要吗？
  cues: consequential|indirect|lost profits|loss of profit & liab; 间接损失|可得利益|利润损失
Uncapped Liability:
  ask: Are they responsible if someone gets hurt? | What does the cap not cover? | 造成人身伤害谁负责？
  cues: death|personal injury & liab; 人身 & 赔偿|责任
Indemnification:
  ask: Do we have to cover them if they get sued? | Who pays if a third party makes a claim? | Is there an indemnity? | Will they protect us against claims? | A party must defend the other against claims and make good its losses. | 第三方索赔由谁承担？ | 有赔偿保障条款吗？ | Who pays if an outsider sues? | Will they have our back in a lawsuit? | Do we have to cover their losses? | Are we holding them harmless? | If a customer comes after us because of them, what then? | 别人来索赔谁顶着？
  cues: indemnif & harmless|defend|against; 第三方|第三人 & 索赔|主张权利|侵权 & 赔偿|承担|负责
  clauses: 因乙方原因导致甲方遭受第三方索赔的，乙方应负责处理并赔偿甲方全部损失。
Infringement claims:
  ask: What if the product infringes someone's patent? | What do they do if we are told to stop using it? | 产品侵犯他人知识产权怎么办？ | What if it violates somebody's patent? | Someone says we're using their IP. Will the vendor step in? | Who handles a copyright complaint? | 侵犯别人专利谁负责？
  cues: infring & procure|replace|non-infringing|defend; 侵犯|侵害 & 知识产权|专利|著作权
Conduct of claims:
  ask: Who runs the defence of a claim? | Can they settle without asking us? | 谁来主导应诉？
  cues: indemnif & control of|assume the defense|settle any|settlement & consent|control|defense
Liquidated Damages:
  ask: What does it cost to leave early? | Is there a cancellation charge? | What is the penalty if we default? | 违约要赔多少钱？ | 提前解约要付违约金吗？ | Is there a fixed penalty? | What's the fine for breaking it? | How much do I forfeit? | 违约金多少？ | 毁约罚多少钱？
  cues: liquidated damages|termination fee|cancellation fee|cancellation charge; 违约金
Warranty:
  ask: What do they promise about quality? | Do they guarantee that it will work? | What standard must the work meet? | 质量标准是什么？ | 对质量有什么保证？ | What do they guarantee? | Do they promise it'll work? | What assurances do we get? | Does it have to do what the brochure says? | 他们保证什么？
  cues: warrant & free from defects|conform|workmanlike|in accordance with the doc|specifications; reasonable care and skill|reasonable skill; 质量 & 符合|标准|保证
Warranty Duration:
  ask: How long is it guaranteed for? | For how long will they fix defects? | 保修多久？ | For how long will they fix it free? | Is it still under guarantee after two years? | warrenty length | When does cover run out? | 保修几年？
  cues: warrant & months from|days from|year from; 质保期|保修期|质量保证期
Faulty goods:
  ask: What if it arrives broken? | Will they repair or replace it? | What can we do if it doesn't work? | 货有质量问题怎么办？ | 坏了能换吗？ | What if it doesn't work? | It arrived damaged | The thing's a lemon. What can I do? | Will they swap a dud? | It stopped working after a few days | Can I get it mended or replaced? | They sent the wrong spec | 东西是坏的怎么办？ | 有毛病能换吗？
  cues: defect|faulty|non-conforming|nonconforming & replace|repair|refund; 不合格|质量问题|缺陷|瑕疵 & 更换|退货|修理|返修|退换
Warranty Disclaimer:
  ask: Is it sold as is? | Do they disclaim warranties? | Do they promise that it will be error free? | A party gives no promise of quality or fitness beyond those stated. | 是否按现状提供、不作保证？ | 免除质量保证 | Is it sold as seen? | Are we taking it at our own risk? | Do they wash their hands of bugs? | 是不是概不保证？
  cues: merchantability|"as is"|uninterrupted|disclaims; 按现状|不作任何保证|不保证|不作保证
  clauses: 软件按现状提供，乙方不对其适销性或特定用途的适用性作任何明示或默示的保证。
Authority:
  ask: Do they confirm that they are allowed to sign? | Is the company properly set up? | 对方有签约资格吗？
  cues: power and authority|duly organized|duly authorized & warrant|execut|existing; 资质 & 具备|具有
Delivery:
  ask: When will we get the goods? | How long does shipping take? | Where do they deliver? | 什么时候交货？ | 送到哪里？ | When do I get it? | How long before it turns up? | delivary time | What's the ETA? | When should I expect my order? | 几天能收到？
  cues: deliver|ship & goods|products|order & within|delivery date|f.o.b|fob |exw; 交货|发货|送达|运抵|送至 & 日内|日前|地点|仓库
Late delivery:
  ask: What if they deliver late? | What happens if the work is delayed? | 延迟交货怎么办？ | What if it's delayed? | It's weeks overdue. Can I cancel? | Do they pay for being behind schedule? | Still no sign of my order | 迟迟不到怎么办？
  cues: late deliver|delay in deliver|fails to deliver|delivery is delayed; 逾期交|迟延交|延期交|迟到|每迟
Shipping cost:
  ask: Who pays for shipping? | Is freight included? | 运费谁承担？ | Is delivery free? | Who covers freight? | Do I pay extra to have it sent? | 运费谁掏？
  cues: freight|shipping cost|shipping charges|transportation costs & pay|borne|expense|responsible; 运费|运输费 & 承担|负担
Risk and title:
  ask: Who bears the loss if goods are damaged on the way? | When do the goods become ours? | 货物在途损坏算谁的？ | 所有权什么时候转移？ | Who carries the can if it's damaged on the way? | At what point is it our problem? | It went missing in transit | When do I own it? | 运输途中坏了谁赔？
  cues: risk of loss|title to the products|title and risk|risk in the goods|risk passes; 风险 & 毁损|灭失|转移; 所有权 & 转移|保留|付清
Acceptance:
  ask: How long do we have to check the goods? | Can we reject the work? | How is it signed off? | 怎么验收？ | 多久之内要提出异议？ | How long have we got to spot problems? | Can we reject it? | When is it considered signed off? | 怎么才算验收通过？
  cues: reject|deemed accepted|acceptance test|inspect & days & deliver|receipt; 验收|检验 & 日内|合格|异议
Orders:
  ask: How do we place an order? | Can an order be changed or called off? | 怎么下单？
  cues: purchase order & submit|cancel|accept|place; 订单 & 确认|下达|取消
Forecasts:
  ask: Must we tell them how much we expect to buy? | Are forecasts binding? | 需要提供采购预测吗？
  cues: forecast & rolling|binding|provide
Packaging:
  ask: How must goods be packed and labelled? | 包装有什么要求？
  cues: packag & label|shall be pack; 包装
Recall:
  ask: Who pays if the product has to be pulled from the market? | 产品召回谁负责？
  cues: recall & product & cost|expense|notify
Scope:
  ask: What are they supposed to do for us? | What services do we get? | 服务内容是什么？ | 乙方要做哪些工作？
  cues: shall provide|shall perform|will provide|engages & services described|following services|services set forth|statement of work; 委托乙方|服务内容|服务范围
Change requests:
  ask: What if we want extra work? | How is the scope changed? | 中途改需求怎么办？
  cues: change order|change request|additional services; 变更 & 需求|设计|图纸|要求
Service Levels:
  ask: What uptime do they promise? | Do we get credits if the service is down? | Is there an SLA? | Targets for availability or response, and credits when they are missed. | 服务可用性有保证吗？ | 宕机有补偿吗？ | How much downtime is acceptable? | What if the site keeps crashing? | Do they commit to being online? | availabilty guarantee | 系统挂了怎么办？
  cues: uptime|service level|service credit|downtime|availability of 9; 可用性|可用率|服务水平|服务等级
  clauses: The platform will be available 99.9% of each month. | 乙方保证系统月度可用率不低于99.9%，未达标的按比例减免服务费。
Support:
  ask: What help do we get if there is a problem? | How fast do they respond? | What are the support hours? | 有技术支持吗？ | 故障多久响应？ | Is there a helpdesk? | Can I get someone on the phone at 3am? | How fast do they fix problems? | 有客服吗？
  cues: support & telephone|hours|technical support|respond; 技术支持|响应|售后
Updates:
  ask: Do we get new versions? | Are upgrades included? | 升级收费吗？
  cues: upgrades|new releases|new versions|updates & provide|available|free; 升级
Training:
  ask: Will they train our staff? | 提供培训吗？
  cues: training & provide|attend|complete; 培训 & 提供|负责
Suspension:
  ask: Can they cut off our access? | Can they pause the service? | Can my account be frozen? | A party may stop supplying for a time, as for non-payment or misuse. | 对方可以暂停服务吗？ | 会被停用账号吗？ | Can they freeze my account? | Might they turn off the tap? | Could we lose access suddenly? | Can they block me without warning? | 会被停服吗？
  cues: suspend & service|access|deliver|account|shipment; 暂停|中止|停止供|冻结 & 有权|可以
Force Majeure:
  ask: What if a flood or a pandemic stops us performing? | Are we excused for things outside our control? | What about strikes or war? | A party is excused by events beyond its control. | 遇到天灾怎么办？ | 疫情导致不能履行要担责吗？ | What if there's a war or a plague? | Does a natural disaster let them off? | What if it becomes impossible through no fault of ours? | Are we liable in a lockdown? | 遇到洪水地震还要履行吗？
  cues: force majeure|acts of god|act of god|beyond its reasonable control|outside our control; 不可抗力
Anti-Assignment:
  ask: Can we hand the contract to someone else? | Can they sell the contract on? | Can I transfer my membership? | 权利义务能转给别人吗？ | Can they pass me on to a different company? | Could someone else step into our shoes? | Is it transferable? | Can I sign it over?
  cues: assign|transfer & this agreement|this contract|your rights & consent|may; 转让 & 本合同|权利义务|债权|本协议
Change Of Control:
  ask: Does a takeover affect it? | What if our owners change? | 股东变了要通知对方吗？ | What if a competitor buys them? | Does a merger affect this? | We may be taken over. Does that matter? | 公司被收购了有影响吗？
  cues: 分立|控制权|股权变更
  clauses: 乙方控股股东或实际控制人发生变更的，应事先通知甲方，甲方有权解除本合同。
Subcontracting:
  ask: Can they farm the work out? | Can they use other companies to do the job? | 可以分包吗？ | 能转委托给别人吗？ | Do they have to do it themselves? | Can they get someone else in to do it? | Could it be contracted out? | 能找别人代做吗？
  cues: subcontract|sub-contract & consent|may|responsible; 分包|转包|转委托|交由第三
Exclusivity:
  ask: Can we buy from anyone else? | Are we their only distributor? | Can they work with others too? | 是独家的吗？ | 还能和别家合作吗？ | Can we use anybody else? | Are they free to supply others? | Is this a sole-supplier arrangement? | Are we married to them? | 只能跟他们一家合作吗？
  cues: 独家|排他|独占
Non-Compete:
  ask: Can I work for a rival afterwards? | Can I start my own business in the same field? | Can we sell competing products? | 离职后能去竞争对手那里吗？ | 有竞业限制吗？ | Can I work for the competition? | Am I free to go anywhere afterwards? | non compete | Could I open a similar business? | Will this stop me getting another job in the industry? | A rival has made me an offer. Can I accept? | Is there a restriction on where I go next? | 离职后能干同行吗？
  cues: compet & shall not|will not|may not|not to & employ|business; 竞业|同类业务|竞争关系
No-Solicit Of Employees:
  ask: Can I recruit my old colleagues? | Can we poach their staff? | 能聘用对方的人吗？ | Can I recruit people from here later? | Could they lure away our team? | May I ask a colleague to join my startup? | 能带同事一起走吗？
  cues: solicit|recruit|entice & employee; 招揽|聘用|挖 & 员工|人员
  clauses: 合作期间及结束后一年内，任何一方不得招聘或引诱对方员工离职。
No-Solicit Of Customers:
  ask: Can I contact old clients after I leave? | 能带走客户吗？ | Can customers follow me? | May we pitch to their accounts? | Am I barred from contacting clients once I've gone? | 能把客户带走吗？
  cues: solicit & customer|client
  clauses: 乙方不得绕开甲方与甲方的客户直接交易，也不得诱使其转向他人。
Territory:
  ask: Where are we allowed to sell? | Which countries does it cover? | 销售区域是哪里？
  cues: territory" |outside the territory|outside of the territory; 区域|地域 & 销售|范围|经销
Marketing:
  ask: Who has to promote the product? | Who pays for advertising? | 谁负责宣传推广？
  cues: promote|advertis & efforts|expense|cost; 推广|宣传 & 负责|费用
Publicity:
  ask: Can they use our name or logo? | Can we announce the deal? | Can they list us as a customer? | 对方可以用我们的名称做宣传吗？ | Can they name-drop us? | Could we be quoted in their ads? | May we mention them on LinkedIn? | 能对外宣传合作吗？
  cues: press release|public announcement|publicity|name and logo|name or logo
  clauses: 未经对方书面同意，任何一方不得在广告或新闻稿中使用对方的名称和标识。
License Grant:
  ask: What are we allowed to do with it? | Can we use their brand? | 我们可以怎么使用？ | 授权范围是什么？
  cues: grant & licen; 许可|授权|授予 & 专利|软件|作品|商标|技术 & 使用|实施
Non-Transferable License:
  ask: Can we let another firm use our licence? | 能再授权给第三方吗？
  cues: 转许可|分许可|再许可|转授权|许可第三
Use restrictions:
  ask: Can we take the software apart? | What are we forbidden to do with the service? | Can we copy or resell it? | 可以反向工程吗？ | 使用上有哪些禁止事项？ | Is there anything I mustn't do with it? | Can we tinker with it? | May I copy it for others? | Can I use it commercially? | 有哪些禁止行为？
  cues: reverse engineer|decompile|disassemble|acceptable use; 反向工程|反编译
Ip Ownership Assignment:
  ask: Who gets the rights in what is made? | Does the company own my side projects? | Is the code ours? | 开发成果归谁？ | 著作权属于哪一方？ | Who gets the rights to what's made? | Is my work mine? | Do they own my ideas? | who owns the IP | If I invent something, who gets the patent? | We paid for it, so is it ours? | 成果算谁的？
  cues: invention|work product & assign|belong|property of; 知识产权|著作权|专利|成果 & 归|享有|属于
Retained rights:
  ask: Do we keep our existing IP? | Who owns the platform? | Does any ownership pass to us? | 原有的知识产权还归我们吗？
  cues: retain|remain|reserve & right, title|ownership|sole property|all rights
Feedback:
  ask: Can they use our suggestions? | Who owns ideas we give them? | 我们提的建议对方能用吗？
  cues: feedback & use|own
  clauses: The Provider may freely use any comments or suggestions about the product.
Patent upkeep:
  ask: Who files and pays for the patents? | Who goes after copycats? | 专利年费谁交？
  cues: patent & prosecut & maint; 年费|维持专利
Independent contractor:
  ask: Does this make us partners? | Am I an employee or self-employed? | Can they make commitments in our name? | 双方是雇佣关系吗？ | Am I a contractor or on staff? | Is this a real job or freelance? | Are we in business together? | 算不算雇佣关系？
  cues: independent contractor|joint venture & partner|employ|agent; 不构成|不存在 & 劳动关系|合伙|代理
Compliance with law:
  ask: Who has to get the permits? | Must they follow the law? | 谁负责办理审批手续？
  cues: comply with all applicable|permits & laws|obtain; 审批|许可证|备案 & 办理|负责
Export control:
  ask: Are there sanctions rules? | Can we send it abroad? | 有出口管制要求吗？
  cues: export & regulations|control|sanction
Bribery:
  ask: Are gifts to officials banned? | Is there an anti-corruption clause? | 有反商业贿赂条款吗？
  cues: brib|corrupt practices|kickback; 贿赂|回扣
Notices:
  ask: How do we give formal notice? | Does an email count? | Where do we send letters? | When is a letter treated as received? | 通知怎么送达？ | 发邮件算通知吗？ | Where do I write to? | Can I just email them? | How do I serve them? | 怎么通知对方才有效？
  cues: notices|any notice & in writing|deemed & mail|courier|address; 送达 & 通知|地址
Amendment:
  ask: How can the contract be changed? | Can we agree a change by phone? | 合同怎么修改？ | Can the contract be tweaked later? | Do both of us have to agree to changes? | 以后能改条款吗？
  cues: amended|modified|amendment|variation & writing|written & signed|executed; 补充协议|变更本合同|修改本合同|未尽事宜
Entire agreement:
  ask: Do earlier promises count? | Can we rely on what the salesperson said? | Is this the whole deal? | 之前的口头承诺还算数吗？ | Does what the salesman said count? | Are earlier promises still good? | 之前口头答应的还算吗？
  cues: entire agreement|supersedes all|entire understanding; 取代|全部协议|完整协议
Precedence:
  ask: Which document wins if they conflict? | Does the order form override the terms? | 附件和正文不一致以哪个为准？
  cues: conflict|inconsisten & prevail|shall control|shall govern|precedence; 不一致|冲突 & 为准
Severability:
  ask: What if one clause is invalid? | Does the rest stand if part is struck out? | 部分条款无效怎么办？
  cues: invalid|unenforceable & remaining|remainder|other provision; 无效 & 其他条款|其余条款
Waiver:
  ask: Do we lose a right if we don't use it straight away? | If we let a breach slide, can we still enforce later? | 没有及时主张算放弃权利吗？
  cues: waiver & failure|delay|subsequent
Counterparts:
  ask: Can we sign electronically? | Can we sign separate copies? | 合同一式几份？
  cues: counterparts; 一式
Language:
  ask: Which language version counts? | 以哪种语言文本为准？
  cues: english language|english version; 中文 & 为准
Contacts:
  ask: Who manages the relationship? | How often do we meet? | 项目联系人是谁？
  cues: project manager|steering committee|point of contact & appoint|designate|meet; 联系人
Earnest money:
  ask: How much do we pay up front? | Is there a down payment? | 定金是多少？ | 预付款要交多少？
  cues: upfront|up-front|down payment|advance payment|initial fee; 定金|预付款|首付

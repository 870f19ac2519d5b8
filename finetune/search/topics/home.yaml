# Model-written. The format is described in docs/fine-tuning.md.
Rent:
  ask: How much is the rent? | What do I pay each month for the flat? | 房租多少钱？ | 每月租金是多少？ | What's the monthly? | how much is rent | What does living there cost? | 每个月给房东多少？
  is_commercial: false
  cues: rent of|rent is|monthly rent|base rent & $|£; 租金|月租 & 元
  clauses: Tenant will pay $2,150 a month for the Premises.
Rent day:
  ask: When is the rent due? | What day do I pay the landlord? | 房租什么时候交？ | 租金几个月一付？
  is_commercial: false
  cues: rent & first day|in advance|due on; 租金 & 按月|按季|每月|每季|日前
  clauses: Rent is payable in advance on the first of each month. | 租金按季支付，每期开始前五日付清。
Deposit:
  ask: How big is the deposit? | What do I put down as security? | 押金多少？ | 要交保证金吗？ | How much do they hold as security? | Is there money down? | What do I hand over before moving in? | 要压多少钱？
  is_commercial: false
  cues: security deposit|a deposit; 押金|保证金 & 元|个月
Deposit return:
  ask: When do I get my deposit back? | What can they keep out of the deposit? | 押金什么时候退？ | 押金会被扣吗？ | Can the landlord hang on to my money? | When's the bond released? | What could be taken out of what I put down? | Do I get the security back when I go? | deposite refund | 退房时钱退吗？
  is_commercial: false
  cues: deposit & return|refund|deduct|retain; 押金|保证金 & 退|扣|返还
Premises:
  ask: What is the address of the property? | How big is the place? | 房子在哪里？ | 面积多大？
  is_commercial: false
  cues: square feet|premises located; 坐落|位于|平方米
  clauses: Landlord lets to Tenant apartment 4 at 18 Linden Street.
Use of premises:
  ask: Can I run a business from there? | What can the space be used for? | 房子可以用来办公吗？
  is_commercial: false
  cues: premises & used only|used solely|use the premises; 用途 & 房屋|租赁|改变
  clauses: The home is to be occupied as a private residence only. | 该房屋仅供居住，不得改作经营。
Repairs:
  ask: Who fixes things when they break? | Who looks after the boiler? | Who pays for maintenance? | 东西坏了谁修？ | 维修费谁出？ | The heating's broken. Who pays? | Who's responsible when stuff stops working? | The roof leaks | My oven is dead, do I have to buy a new one? | Is maintenance my job? | 空调不制冷谁来修？
  is_commercial: false
  cues: repair & landlord|tenant|lessor|lessee; 维修|修缮 & 负责|承担
Alterations:
  ask: Can I paint the walls? | Can we refit the space? | 可以装修吗？ | Can I hang pictures? | May I redo the bathroom? | Can I make the place my own? | Could I change the carpet? | 可以改造吗？
  is_commercial: false
  cues: alterations & consent|tenant; 装修|改建|增设
  clauses: Tenant will not decorate or install fixtures without written permission.
Subletting:
  ask: Can I rent out a room? | Can I put it on Airbnb? | 可以转租吗？ | Can I take in a lodger? | May I let the spare room? | Could someone else stay and pay while I'm abroad? | 能分租吗？
  is_commercial: false
  cues: sublet|sublease; 转租
Pets:
  ask: Can I have a dog? | Are cats allowed? | 能养宠物吗？ | Can I bring my kitten? | Are animals a problem? | I have a parrot | dogs allowed? | 能养小动物吗？
  is_commercial: false
  cues: pets| pet |animals & tenant|premises; 宠物
  clauses: No animal may be kept at the property, other than an assistance animal. | 乙方不得在房屋内饲养猫狗。
Smoking:
  ask: Can I smoke inside? | Are there rules about noise? | 屋里能抽烟吗？
  is_commercial: false
  cues: smoking|quiet hours
  clauses: Smoking and vaping are banned indoors, and there must be no loud music after 10 p.m.
Guests:
  ask: Can my partner move in? | How long can visitors stay? | 可以住几个人？ | Can my boyfriend stay the night? | How long can visitors stop? | Can I get a roommate? | 朋友能来住几天吗？
  is_commercial: false
  cues: guests|occupants & tenant|premises
  clauses: Only the named tenants may live there, and no guest may stay over 14 nights. | 居住人数不得超过三人。
Utilities:
  ask: Who pays for water and electricity? | Are bills included? | 水电费谁交？ | 物业费由谁承担？ | Is electric included? | Do I pay for water? | Who gets the gas bill? | 燃气费谁交？
  is_commercial: false
  cues: utilities|electricity & pay|tenant; 水电|物业费|燃气|电费
  clauses: Tenant pays for gas, power and internet, and Landlord for trash collection.
Parking:
  ask: Where can I leave my car? | Is there a parking space? | 有车位吗？
  is_commercial: false
  cues: parking; 车位|停车
  clauses: One assigned space in the garage comes with the unit. | 租金包含地下车位一个。
Entry:
  ask: Can the landlord come in when I am out? | How much warning before a visit? | 房东可以随时进屋吗？ | Can they come in when I'm not home? | Does the landlord have to knock? | Can she drop by unannounced? | 房东进屋要提前说吗？
  is_commercial: false
  cues: enter & landlord & notice|time; 进入 & 房屋|检查
  clauses: Landlord may enter to inspect or show the unit on 24 hours' notice. | 甲方入户查看应提前一日告知乙方。
Moving out:
  ask: What state must I leave it in? | What if I stay past the end? | 退房时要恢复原状吗？
  is_commercial: false
  cues: vacate|surrender the premises|holds over|wear and tear; 腾退|交还|返还房屋|恢复原状|搬离
Eviction:
  ask: Can I be thrown out? | Can they change the locks? | 房东可以收回房子吗？ | Can they kick me out? | When could I lose the flat? | Could I be forced to leave? | 会被清退吗？
  is_commercial: false
  cues: evict|re-enter|change the locks|retake possession; 收回 & 房屋|租赁物|厂房
Sale of the property:
  ask: What if the owner sells the building? | 房东卖房了我还能住吗？ | 遇到拆迁怎么办？
  is_commercial: false
  cues: 所有权变动|拆迁|征收|买卖不破
  clauses: A buyer of the property takes it subject to this lease.
Handover:
  ask: When do I get the keys? | When can I move in? | 什么时候交房？
  is_commercial: false
  cues: 交房|交付房屋|房屋交付
  clauses: Possession will be given at noon on June 1.
Cooling off:
  ask: Can I change my mind? | Can I send it back if I don't like it? | Is there a cooling-off period? | 可以无理由退货吗？ | What if I have a change of heart? | Can I return it just because? | Is there a window to back out? | I ordered on impulse. Can I undo it? | Don't want it any more | 能反悔吗？
  is_commercial: false
  cues: cooling-off|cooling off|change your mind|14 days & cancel|return; 无理由|冷静期
  clauses: You may withdraw within fourteen days of signing up and we will repay what you paid.
Return postage:
  ask: Who pays to send it back? | 退货运费谁出？ | Who pays to ship it back? | Do I get a prepaid label? | Does returning cost me anything?
  is_commercial: false
  cues: cost of returning|return shipping|return postage
  clauses: You bear the cost of returning an item unless it is faulty.
Free trial:
  ask: Can I try it for free? | What happens when the trial ends? | 有免费试用吗？
  is_commercial: false
  cues: free trial|trial period|evaluation period; 免费试用|试用买卖
  clauses: The first 30 days cost nothing, after which your card is charged.
Changes to terms:
  ask: Can they change the rules on me? | Will I be told if the terms change? | Can they remove features? | 对方可以单方面改条款吗？ | Can they move the goalposts on me? | Could the conditions be different next month? | Will they tell me before changing anything? | 条款会单方面变吗？
  is_commercial: false
  cues: we may|reserves the right|reserve the right & change|modify|amend|vary & terms|service; 单方 & 修改|变更|调整
Complaints:
  ask: How do I complain? | Who do I contact if I am unhappy? | Is there an ombudsman? | 怎么投诉？ | Who do I speak to if I'm unhappy? | How do I raise a problem? | They're ignoring me. Where next? | 不满意找谁反映？
  is_commercial: false
  cues: ombudsman|complaint & you|contact|customer; 投诉|客服
  clauses: If something has gone wrong, write to our customer care team, who will reply in five working days.
Age:
  ask: How old do I have to be? | Can my kids use it? | 未成年人可以用吗？
  is_commercial: false
  cues: years old|years of age|aged 1|under 18; 未成年|周岁
  clauses: You must be 18 or over to open an account.
Pausing:
  ask: Can I put my membership on hold? | Can I skip a month? | 会员可以暂停吗？
  is_commercial: false
  clauses: You may freeze your plan for up to three months a year. | Deliveries can be paused from your account before the weekly cut-off.
Devices:
  ask: How many devices can I use? | How many people can use it? | 可以几个人同时使用？
  is_commercial: false
  cues: number of users|concurrent users|devices & up to|maximum|exceed
  clauses: A plan covers streaming on two screens at once within one household.
Lost belongings:
  ask: Are they responsible if my things are damaged? | What if the engineer breaks something in my home? | 东西丢了或损坏谁赔？ | Are they liable if my bag goes missing? | Who pays if I'm burgled?
  is_commercial: false
  cues: damage to your|belongings|your property & liab|responsib|make good; 丢失|毁损 & 赔偿
Marketing messages:
  ask: Will I get spam? | Can I opt out of emails? | 会给我发广告吗？
  is_commercial: false
  cues: unsubscribe|marketing emails|opt out|opt-out
  clauses: We send offers only if you tick the box, and you can stop them whenever you wish.
Loan amount:
  ask: How much is being lent? | What is the principal? | 借了多少钱？
  is_commercial: false
  cues: principal amount|principal sum|agrees to lend; 借款|借给|贷款 & 万元
  clauses: Lender will advance $25,000 to Borrower on signing.
Loan interest:
  ask: What is the interest rate? | What does the borrowing cost? | 利息怎么算？ | 利率是多少？ | What's the cost of the credit? | How steep is the interest? | 利率高不高？
  is_commercial: false
  cues: interest & per annum & loan|principal|note; 年利率|月利率|年化
Repayment:
  ask: When do I have to pay it back? | What are the instalments? | 什么时候还钱？ | How much are the instalments? | How long will I be paying? | What's due each month on the loan? | 分几期还？
  is_commercial: false
  cues: repay & loan|principal; 还款|归还|偿还 & 本金|借款|本息
Early repayment:
  ask: Can I pay it off early? | 可以提前还款吗？ | Can I settle up ahead of schedule? | Do I get charged for finishing the loan early? | 能提前还吗？
  is_commercial: false
  cues: prepay & loan|principal|penalty; 提前还款|提前偿还|提前归还
  clauses: Borrower may clear the balance at any time without charge.
Guarantee:
  ask: Is anyone standing behind the debt? | Am I personally liable? | What is put up as collateral? | 有担保吗？ | 保证人承担什么责任？ | Who pays if I don't? | Is a co-signer on the hook? | Do I have to back it personally? | 谁来担保？
  is_commercial: false
  cues: guarantor|security interest|collateral; 保证人|抵押|质押|连带

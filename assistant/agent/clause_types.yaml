# Model-written. A question goes to the type whose `about` or `asked` is nearest in meaning.
Document Name:
  name: {en: "Title", zh: 合同名称}
  about: The title of the document.
  asked:
    - What is this document called?
    - What is the title of the agreement?
    - 这份合同叫什么名字？
Parties:
  name: {en: "Parties", zh: 当事人}
  about: The people or companies that make the contract.
  asked:
    - Who are the parties?
    - Who is this contract between?
    - Who is the other side?
    - Who signs it?
    - 合同双方是谁？
    - 甲方和乙方是谁？
Agreement Date:
  name: {en: "Date of the contract", zh: 签订日期}
  about: The day on which the contract was made.
  asked:
    - When was it signed?
    - What is the date of the agreement?
    - 合同是哪天签的？
  value:
    en: It is dated {value}
    zh: 签订日期为 {value}
Effective Date:
  name: {en: "Start date", zh: 生效日期}
  about: The day on which the contract comes into force.
  asked:
    - When does it start?
    - When does the agreement take effect?
    - What is the effective date?
    - 合同什么时候生效？
  value:
    en: It takes effect on {value}
    zh: 生效日期为 {value}
Expiration Date:
  name: {en: "Term", zh: 合同期限}
  about: How long the contract runs before it expires.
  asked:
    - When does it end?
    - How long does the contract last?
    - What is the term?
    - When does the agreement expire?
    - 合同什么时候到期？
    - 合同期限是多久？
  value:
    en: It runs for {value}
    zh: 合同期限为 {value}
  date:
    en: It runs until {value}
    zh: 合同于 {value} 到期
  beside: [Renewal Term]
Renewal Term:
  name: {en: "Renewal", zh: 续期}
  about: The contract is extended for further periods once its first one is over.
  asked:
    - Does it renew?
    - Does the contract renew automatically?
    - Can we extend the term?
    - Does it roll over?
    - 合同会自动续期吗？
    - 到期后可以续约吗？
  value:
    en: A renewal runs for {value}
    zh: 每次续期 {value}
  beside: [Notice Period To Terminate Renewal]
Notice Period To Terminate Renewal:
  name: {en: "Notice to stop renewal", zh: 不续期通知}
  about: How early a party must speak up to keep the contract from renewing.
  asked:
    - How do we stop it renewing?
    - How much notice is needed to prevent renewal?
    - 不续约要提前多久通知？
  value:
    en: The notice period on renewal is {value}
    zh: 续期的通知期为 {value}
  beside: [Renewal Term]
Governing Law:
  name: {en: "Governing law", zh: 适用法律}
  about: The state or country whose law the contract is read under.
  asked:
    - Which law governs?
    - What law applies?
    - Whose laws is it subject to?
    - 合同受什么法律管辖？
    - What is the governing law?
    - Which country's law applies to the contract?
    - 合同适用哪里的法律？
  value:
    en: It is governed by the law of {value}
    zh: 适用 {value} 的法律
Most Favored Nation:
  name: {en: "Most-favoured-customer promise", zh: 最惠待遇}
  about: One party must get terms at least as good as anyone else is given.
  asked:
    - Is there a most favored nation clause?
    - Is there an MFN?
    - Are we guaranteed their best price?
    - 有最惠待遇条款吗？
Competitive Restriction Exception:
  name: {en: "Exception to a restriction on competing", zh: 竞争限制的例外}
  about: Something that stays allowed despite a non-compete, exclusivity or non-solicitation promise.
  asked:
    - Are there carve-outs from the non-compete?
    - What are the exceptions to exclusivity?
    - 竞业限制有例外吗？
  beside: [Non-Compete, Exclusivity]
Non-Compete:
  name: {en: "Non-compete", zh: 竞业限制}
  about: A party may not compete with the other, or work in some field or territory.
  asked:
    - Is there a non-compete?
    - Any noncompete or restraint of trade?
    - Can I work for a competitor?
    - Are we barred from competing?
    - Can we start a rival business?
    - 有竞业限制吗？
    - 离职后能去竞争对手那里工作吗？
  beside: [Competitive Restriction Exception]
Exclusivity:
  name: {en: "Exclusivity", zh: 排他条款}
  about: A party must deal only with the other, or is its only supplier, distributor or licensee.
  asked:
    - Is it exclusive?
    - Is there an exclusivity clause?
    - Can we use other suppliers?
    - Can they appoint other distributors?
    - 有独家或排他条款吗？
  beside: [Competitive Restriction Exception]
No-Solicit Of Customers:
  name: {en: "Ban on soliciting customers", zh: 禁止招揽客户}
  about: A party may not approach the other's customers or partners for business.
  asked:
    - Can we approach their customers?
    - Is there a customer non-solicit?
    - Can I take clients with me?
    - 可以招揽对方的客户吗？
No-Solicit Of Employees:
  name: {en: "Ban on soliciting staff", zh: 禁止招揽员工}
  about: A party may not recruit or hire the other's people.
  asked:
    - Can we hire their employees?
    - Is there a no-poach clause?
    - Is there a non-solicitation clause?
    - 可以挖对方的员工吗？
  beside: [No-Solicit Of Customers]
Non-Disparagement:
  name: {en: "Non-disparagement", zh: 禁止诋毁}
  about: A party may not speak ill of the other.
  asked:
    - Is there a non-disparagement clause?
    - Can we criticise them in public?
    - Can I leave a bad review?
    - 有禁止诋毁的条款吗？
Termination For Convenience:
  name: {en: "Right to end it without cause", zh: 任意解除权}
  about: A party may end the contract by notice, without needing a reason.
  asked:
    - Can we get out early?
    - Can we terminate for convenience?
    - Can they cancel at any time?
    - How do we walk away from the contract?
    - Can I quit before the term is over?
    - How much notice is needed to terminate?
    - 可以提前解除合同吗？
    - 我们能提前退出吗？
    - 期满前可以终止吗？
  value:
    en: At least one side can end it without cause, on notice of {value}
    zh: 至少一方可以无理由解除，通知期为 {value}
Rofr/Rofo/Rofn:
  name: {en: "Right of first refusal, offer or negotiation", zh: 优先权}
  about: A party gets the first chance to buy, license or bid before anyone else.
  asked:
    - Is there a right of first refusal?
    - Do we have a right of first offer?
    - Is there a ROFR?
    - 有优先购买权吗？
Change Of Control:
  name: {en: "Change of control", zh: 控制权变更}
  about: A merger or a sale of one party needs consent or notice, or lets the other leave.
  asked:
    - Is there a change of control clause?
    - What happens if we are acquired?
    - What if the company merges or is sold?
    - 公司被收购会怎么样？
Anti-Assignment:
  name: {en: "Limit on assignment", zh: 转让限制}
  about: The contract may not be passed to someone else without consent or notice.
  asked:
    - Can we assign the contract?
    - Can it be transferred to another company?
    - Is consent needed for assignment?
    - 合同可以转让给第三方吗？
Revenue/Profit Sharing:
  name: {en: "Share of revenue or profit", zh: 收益分成}
  about: One party pays the other a part of what it earns.
  asked:
    - Is there a revenue share?
    - Do we owe royalties on sales?
    - How are profits split?
    - 收益怎么分成？
Price Restrictions:
  name: {en: "Limit on price changes", zh: 调价限制}
  about: A party is not free to raise or lower its prices.
  asked:
    - Can they raise prices?
    - Are price increases capped?
    - 对方可以涨价吗？
Minimum Commitment:
  name: {en: "Minimum commitment", zh: 最低采购承诺}
  about: A party must buy, sell or pay at least a set amount.
  asked:
    - Is there a minimum purchase?
    - Do we have to order a minimum quantity?
    - Is there a minimum spend?
    - 有最低采购量吗？
Volume Restriction:
  name: {en: "Limit on volume", zh: 用量限制}
  about: Use above a threshold costs more or needs consent.
  asked:
    - Is there a usage limit?
    - What if we go over our allowance?
    - 用量有上限吗？
Ip Ownership Assignment:
  name: {en: "Transfer of intellectual property", zh: 知识产权归属}
  about: What one party creates becomes the property of the other.
  asked:
    - Who owns the intellectual property?
    - Who owns the IP?
    - Who owns what I invent?
    - Do we own the work product?
    - 知识产权归谁所有？
Joint Ip Ownership:
  name: {en: "Jointly owned intellectual property", zh: 知识产权共有}
  about: The parties own some intellectual property together.
  asked:
    - Is any IP jointly owned?
    - Who owns what we develop together?
    - 有共有的知识产权吗？
License Grant:
  name: {en: "Licence", zh: 许可授权}
  about: One party lets the other use its software, marks, patents or content.
  asked:
    - What licence do we get?
    - Is a license granted?
    - What rights do we have to use the software?
    - 授予了什么许可？
Non-Transferable License:
  name: {en: "Non-transferable licence", zh: 不可转让的许可}
  about: The licensee may not pass its licence on.
  asked:
    - Can we transfer the license?
    - Can we sublicense?
    - 许可可以转让或分许可吗？
Affiliate License-Licensor:
  name: {en: "Licence from the licensor's affiliates", zh: 许可方关联方的许可}
  about: The licence also covers rights that the licensor's group companies hold.
  asked:
    - Does the license include IP owned by their affiliates?
    - 许可是否包括许可方关联公司的知识产权？
Affiliate License-Licensee:
  name: {en: "Licence to the licensee's affiliates", zh: 被许可方关联方的许可}
  about: The licensee's group companies may use the licence too.
  asked:
    - Can our affiliates use the license?
    - Can our subsidiaries use the software?
    - 我们的关联公司可以使用该许可吗？
Unlimited/All-You-Can-Eat-License:
  name: {en: "Unlimited licence", zh: 无限量许可}
  about: The licence has no ceiling on users, copies or use.
  asked:
    - Is the license unlimited?
    - Is it an enterprise-wide licence for any number of users?
    - 许可是不限用户数量的吗？
Irrevocable Or Perpetual License:
  name: {en: "Perpetual or irrevocable licence", zh: 永久或不可撤销的许可}
  about: The licence lasts for ever or cannot be taken back.
  asked:
    - Is the license perpetual?
    - Can the licence be revoked?
    - 许可是永久的吗？
Source Code Escrow:
  name: {en: "Source code escrow", zh: 源代码托管}
  about: Source code is lodged with a third party, to be released if the supplier fails.
  asked:
    - Is there a source code escrow?
    - Do we get the code if they go under?
    - 有源代码托管吗？
Post-Termination Services:
  name: {en: "Duties after it ends", zh: 终止后的义务}
  about: What a party must still do once the contract is over, such as helping with a handover.
  asked:
    - What happens after termination?
    - Is there transition assistance?
    - What must we do once the contract has ended?
    - 合同终止后还有什么义务？
Audit Rights:
  name: {en: "Audit right", zh: 审计权}
  about: A party may inspect the other's books, records or premises.
  asked:
    - Can they audit us?
    - Are there audit rights?
    - Can we inspect their books?
    - 有审计权吗？
Uncapped Liability:
  name: {en: "Liability with no cap", zh: 不设上限的责任}
  about: Losses for which a party answers in full, whatever the cap.
  asked:
    - Is any liability unlimited?
    - What is carved out of the liability cap?
    - 哪些责任不设上限？
  beside: [Cap On Liability]
Cap On Liability:
  name: {en: "Limit on liability", zh: 责任限制}
  about: A ceiling on what a party can be made to pay, or on the kinds of loss or time to claim.
  asked:
    - Is liability capped?
    - What is the limitation of liability?
    - What is the most we could have to pay in damages?
    - Are consequential losses excluded?
    - 赔偿责任有上限吗？
  value:
    en: A limit on liability names {value}
    zh: 责任限制条款载明 {value}
  beside: [Uncapped Liability]
Liquidated Damages:
  name: {en: "Fixed damages or termination fee", zh: 违约金}
  about: A sum fixed in advance that is owed on a breach or on ending the contract.
  asked:
    - Are there liquidated damages?
    - Is there a termination fee?
    - Is there a penalty for breach?
    - 违约金是多少？
  value:
    en: Fixed damages or a fee of {value} is named
    zh: 违约金或解约费载明 {value}
Warranty Duration:
  name: {en: "Warranty period", zh: 质保期}
  about: How long a promise against defects lasts.
  asked:
    - How long is the warranty?
    - What is the warranty period?
    - 质保期是多久？
  value:
    en: The warranty period is {value}
    zh: 质保期为 {value}
Insurance:
  name: {en: "Duty to insure", zh: 投保义务}
  about: A party must keep insurance in force.
  asked:
    - What insurance must we carry?
    - Are we required to be insured?
    - 需要投保吗？
Covenant Not To Sue:
  name: {en: "Promise not to sue or challenge", zh: 不起诉承诺}
  about: A party may not bring claims against the other or contest its intellectual property.
  asked:
    - Is there a covenant not to sue?
    - Can we challenge their patents or trademarks?
    - 有不起诉的承诺吗？
Third Party Beneficiary:
  name: {en: "Third-party beneficiary", zh: 第三方受益人}
  about: Someone who is not a party may enforce the contract.
  asked:
    - Are there third-party beneficiaries?
    - Can an outsider enforce the contract?
    - 有第三方受益人吗？
Indemnification:
  name: {en: "Indemnity", zh: 赔偿保障}
  about: A party must defend the other against claims and make good its losses.
  asked:
    - Is there an indemnity?
    - Who indemnifies whom?
    - Who pays if a third party sues?
    - 第三方索赔由谁承担？
Confidentiality:
  name: {en: "Duty of confidence", zh: 保密义务}
  about: A party must keep the other's information secret.
  asked:
    - Is there a confidentiality clause?
    - What must be kept confidential?
    - 保密义务有哪些？
Data Protection:
  name: {en: "Data protection", zh: 数据保护}
  about: How personal data must be handled and protected.
  asked:
    - Is there a data protection clause?
    - How is personal information protected?
    - 个人信息怎么保护？
Payment Terms:
  name: {en: "Payment terms", zh: 付款条件}
  about: When and how the price must be paid.
  asked:
    - What are the payment terms?
    - When is payment due?
    - 什么时候付款？
  value:
    en: The time to pay is {value}
    zh: 付款期限为 {value}
Termination For Cause:
  name: {en: "Right to end it for cause", zh: 违约解除权}
  about: A party may end the contract when the other breaks it.
  asked:
    - Can they terminate for breach?
    - Can we terminate for cause?
    - 对方违约可以解除合同吗？
Service Levels:
  name: {en: "Service levels", zh: 服务水平}
  about: Targets for availability or response, and what is owed when they are missed.
  asked:
    - Is there a service level agreement?
    - What uptime is promised?
    - 有服务水平承诺吗？
Dispute Resolution:
  name: {en: "Dispute resolution", zh: 争议解决}
  about: How and where disputes are decided, by negotiation, arbitration or the courts.
  asked:
    - How are disputes resolved?
    - Is there a dispute resolution clause?
    - 争议怎么解决？
Force Majeure:
  name: {en: "Force majeure", zh: 不可抗力}
  about: A party is excused by events beyond its control.
  asked:
    - Is there a force majeure clause?
    - 遇到不可抗力怎么办？
Warranty Disclaimer:
  name: {en: "Disclaimer of warranties", zh: 保证免责声明}
  about: A party gives no promise of quality or fitness beyond those that are stated.
  asked:
    - Are warranties disclaimed?
    - Is it provided as is?
    - 是否按现状提供？
Suspension:
  name: {en: "Right to suspend", zh: 暂停履行权}
  about: A party may stop supplying for a time.
  asked:
    - Can they suspend the service?
    - Is there a right of suspension?
    - 对方可以暂停服务吗？
AI Training:
  name: {en: "Use of data to train AI", zh: 人工智能训练}
  about: Whether a party's data may be used to train machine-learning models.
  asked:
    - Can they use our data to train AI?
    - Is our content used for machine learning?
    - 会用我们的数据训练模型吗？

# Model-written examples of what people ask for. The router is fitted to them, so a question need
# share no word with any. To mend a wrong route, add a phrasing of its kind.
#
# A <slot> is filled from `fillers` several times, so that the subject does not decide the act.
# Spaces in a Chinese phrasing mark its words, and are removed before it is embedded.
# The questions in clause_types.yaml are examples of `look_up` too. Those listed here belong to no
# type, and keep a type from claiming all that is vaguely near it.
fillers:
  subject:
    en: [the non-compete, the liability cap, the late fee, the termination clause, the deposit,
      the confidentiality clause, the indemnity, automatic renewal, the overtime rule, arbitration,
      the interest rate, the warranty disclaimer, the ban on subletting, the holiday policy,
      the assignment of inventions, withholding wages, the price increase]
    zh: [竞业限制, 违约金, 押金条款, 试用期, 利息, 免责条款, 自动续期, 保密义务, 租赁期限, 加班规定, 定金]
  term:
    en: [Affiliate, Confidential Information, Services, Territory, Force Majeure, Net Sales,
      Cause, Business Day, Effective Date, Intellectual Property, Customer Data, Fees, Change
        of Control]
    zh: [关联方, 保密信息, 不可抗力, 工作日, 交付物, 知识产权, 服务费]
  statement:
    en: [the supplier may subcontract, we must pay within 30 days, the tenant can keep pets,
      either side can terminate, I cannot work for a competitor, the customer owns the data,
      the company pays for travel]
    zh: [乙方可以转租, 甲方承担运费, 员工不得兼职, 押金可以退还]
  thing:
    en: [a notice period, a company car, an escalation process, a service credit, a security
        deposit, a dispute clause, a training budget, a publicity clause, a delivery schedule,
      a sick pay scheme, a severability clause]
    zh: [保密条款, 社保, 交通补助, 仲裁条款, 保证金, 培训, 验收标准]
  action:
    en: [share the results, take unpaid leave, paint the walls, pay in instalments, change
        the order, keep a copy, talk to the press, smoke on the premises, pause the project]
    zh: [分期付款, 请假, 装修, 退货, 更换人员]
  place:
    en: [California, England, my state, China, New York]
    zh: [中国, 加州, 英国, 大陆]

acts:
  summary:
    - Summarise this
    - Summarize the contract
    - Give me an overview
    - What is this agreement about?
    - What are the key terms?
    - TL;DR
    - Explain this contract in plain English
    - Walk me through the main points
    - What kind of document is this?
    - I need the short version
    - Brief me on this deal
    - Give me the gist of it
    - Summary please
    - Sum up the agreement
    - Could you recap this?
    - Condense it for me
    - Can you give me a quick rundown?
    - Take me through it briefly
    - Put it in a few sentences
    - What am I agreeing to?
    - List the main clauses
    - 总结 一下 这份 合同
    - 这份 合同 主要 讲 什么？
    - 合同 的 要点 有 哪些？
    - 概括 主要 条款
    - 给 我 一个 摘要
    - 简单 介绍 一下
    - 简要 讲讲 这个 协议
    - What is this?
    - What's it all about?
    - Explain it simply
    - 合同 里 说 的 是 啥？
    - What sort of contract have I uploaded?
    - 这 是 一份 什么 文件？
  risks:
    - What are the risks?
    - Any red flags?
    - How could this go badly for us?
    - What should I worry about?
    - Review this contract
    - Is anything in here illegal?
    - Which clauses are unenforceable?
    - What is wrong with this agreement?
    - Does the contract comply with the law?
    - What should we push back on?
    - Find the problems
    - Is anything unfair or one-sided?
    - What do I need to watch out for?
    - List the legal issues
    - Are there any traps?
    - What's the catch?
    - Any gotchas?
    - Where are we exposed?
    - What is our exposure under this?
    - Where does it conflict with the law?
    - 有 什么 风险？
    - 这份 合同 有 哪些 问题？
    - 哪些 条款 违法？
    - 帮 我 审查 合同
    - 需要 注意 什么？
    - 有没有 无效 的 条款？
    - 有 对 我们 不利 的 地方 吗？
    - 合同 里 有 陷阱 吗？
  sign:
    - Should I sign?
    - Is it safe to sign this?
    - Is this a good deal?
    - Can we go ahead and sign?
    - Would you accept this contract?
    - Do you recommend signing?
    - 这份 合同 能 签 吗？
    - 我 应该 签字 吗？
    - 你 建议 签 吗？
  lawful_that:
    - Is that enforceable?
    - Is that legal?
    - Is this clause valid?
    - Can they really do that?
    - Would it hold up in court?
    - Is that even allowed by law?
    - Is it void?
    - Are those lawful?
    - Would a judge uphold this one?
    - Is it binding?
    - Does that break the law?
    - Check this clause
    - Is this OK?
    - Can it be enforced against me?
    - Is that a problem?
    - 这 合法 吗？
    - 这 条 有效 吗？
    - 那 能 执行 吗？
    - 法院 会 支持 吗？
    - 这样 约定 违法 吗？
    - 这个 条款 有 法律 效力 吗？
    - 检查 这个 条款
    - Is that enforceable in <place>?
    - Is it actually legal under the law of <place>?
    - And is this still valid, then?
    - 这 在 <place> 合法 吗？
  lawful:
    - Is <subject> enforceable?
    - Is <subject> legal?
    - Is <subject> valid?
    - Would <subject> hold up in court?
    - Is <subject> lawful in California?
    - Does <subject> break the law?
    - Can they enforce <subject>?
    - Is <subject> void?
    - Is section 7.3 legal?
    - Is clause 12 enforceable?
    - 第八条 合法 吗？
    - Is <subject> allowed by law?
    - <subject> 合法 吗？
    - <subject> 有效 吗？
    - <subject> 是否 违反 法律？
    - 法院 会 支持 <subject> 吗？
    - <subject> 的 约定 有没有 法律 效力？
    - Is it legal for them to impose <subject> on me?
    - Can the employer enforce <subject> against us?
    - Is a clause on <subject> binding?
    - <subject> 条款 是否 有效？
  law:
    - What does the law say about <subject>?
    - Which statutes cover <subject>?
    - Which provisions of law bear on <subject>?
    - What does the law say about that?
    - Which statute is relevant to this clause?
    - What is the legal basis for that?
    - 法律 对 <subject> 有 什么 规定？
    - <subject> 涉及 哪些 法条？
    - 这 条 的 法律 依据 是 什么？
    - 有 哪些 相关 法条？
  define:
    - What does <term> mean?
    - Define <term>
    - How is <term> defined?
    - What is the definition of <term>?
    - What is meant by <term> here?
    - What counts as <term> in this agreement?
    - Meaning of <term> in the contract
    - <term> 是 什么 意思？
    - <term> 的 定义 是 什么？
    - 合同 中 <term> 指 什么？
    - <term> 是 怎么 定义 的？
  show:
    - Show me <subject>
    - Read me the section on <subject>
    - Pull up <subject> please
    - Show me 8.2
    - What does section 4 say?
    - Open clause 12.1
    - 给 我 看 <subject>
    - 显示 <subject> 的 原文
    - 第五条 写 了 什么？
  similar:
    - Find a clause like this
    - Is there anything similar to this?
    - Where is this in the contract?
    - Does the contract have this wording?
    - Find this
    - Look for matching language
    - Compare with our standard clause
    - 找 类似 的 条款
    - 合同 里 有 这样 的 表述 吗？
    - 这 段话 在 哪里？
  verify:
    - Is it true that <statement>?
    - Confirm that <statement>
    - Check whether <statement>
    - Am I right that <statement>?
    - Verify that <statement>
    - 'True or false: <statement>'
    - Does the contract say that <statement>?
    - <statement>, right?
    - 请 确认 <statement>
    - <statement>，对 吗？
    - 核实 一下 <statement>
    - <statement>，是 这样 吗？
  more:
    - Tell me more
    - Show me the whole clause
    - What else does it say there?
    - Are there any exceptions to that?
    - For how long?
    - Go on
    - Anything else?
    - 详细 一点
    - Where does it say that?
    - Show me that in context
    - Read the rest of that section
    - What does that mean?
    - Explain that
    - Why?
    - 再 详细 说说
    - 给 我 看 完整 条款
    - 那 有 例外 吗？
    - 在 哪 一条？
    - 这 是 什么 意思？
    - Show the entire section
    - Quote it in full
    - 具体 说 一下
  help:
    - Hello
    - Hi there
    - Thanks
    - Thank you, that helps
    - What can you do?
    - Help
    - Who are you?
    - How do I use this?
    - Good morning
    - 你好
    - 谢谢
    - 你 能 做 什么？
  look_up:
    - What does the contract say about <subject>?
    - What about <subject>?
    - 合同 对 <subject> 是 怎么 约定 的？
    - How much do we pay?
    - What is the salary?
    - How much is the rent?
    - What happens if we pay late?
    - Who pays the taxes?
    - Are expenses reimbursed?
    - Can we get a refund?
    - How much holiday do I get?
    - What are the working hours?
    - Do I get health benefits?
    - What is my job?
    - Is there a probation period?
    - Do I get severance?
    - Can I work from home?
    - Is there a bonus or stock?
    - How long does confidentiality last?
    - Can they use our data?
    - What if there is a data breach?
    - Where are disputes heard?
    - Do we have to arbitrate?
    - Which court has jurisdiction?
    - Who pays legal fees?
    - How do we send a notice?
    - How can the contract be amended?
    - How long do we have to cure a default?
    - What if they go bankrupt?
    - When must the goods be delivered?
    - Who bears the risk of loss in transit?
    - What if the goods are defective?
    - What do they warrant?
    - What support do we get?
    - Can they subcontract?
    - Can they use our name in marketing?
    - Who does repairs?
    - Are pets allowed?
    - Can I sublet?
    - When is the deposit returned?
    - Am I allowed to have a second job?
    - Can the landlord enter?
    - What are our obligations?
    - Do we have to comply with export laws?
    - Can I report wrongdoing?
    - Can I tell other people about it?
    - What is the interest rate?
    - What's the weather today?
    - 工资 是 多少？
    - 租金 多少 钱？
    - 价格 是 多少？
    - 逾期 付款 怎么办？
    - 押金 什么 时候 退？
    - 试用期 多 长？
    - 有 几 天 年假？
    - 什么 时候 交货？
    - 怎么 验收？
    - 谁 负责 维修？
    - 可以 转租 吗？
    - 税费 由 谁 承担？
    - 质量 不 合格 怎么办？
    - 加班 有 加班费 吗？
    - 对方 违约 怎么办？
    - Is travel time paid?
    - Are repairs covered?
    - How do I cancel?
    - What if I move abroad?
    - Is installation included?
    - 货物 有 问题 卖方 要 怎么 处理？
    - 出 了 问题 谁 负责？
    - 违约 责任 是 什么？
    - 做 出来 的 东西 算 谁 的？
    - Is there <thing>?
    - Is <subject> mutual?
    - Is <subject> optional or automatic?
    - Do I get <thing>?
    - Does the contract have <thing>?
    - Can I <action>?
    - Are we allowed to <action>?
    - 有没有 <thing>？
    - 可以 <action> 吗？
    # Each is worded like another act, and asks only what the contract says.
    - Is selling on the internet ok?
    - Could our customers sue under this?
    - Can they charge us for dragging our feet?
    - Can I have my day in court?
    - 能去法院告吗？
    - What paperwork comes with it?
    - 包含哪些功能？
    - 哪些算机密？
    - 规则变了要我同意吗？
    - 前后矛盾听哪个？
    - It doesn't suit me. What can I do?
    - What's against the rules?
    - Is it safe with a peanut allergy?
    - I've had second thoughts
    - 我是干什么的？
    - Will they help with our DPIA?
    - Is there help with my wheels?
    - Can we verify they're doing what they say?
    - 合同要签几份？
    - I never signed anything. Does this apply to me?
    - How does sign-off work?
    - 跟样板房不一样能维权吗？
    - We're working on something alike. Is that a problem?
    - Do they guarantee it works?
    - Are these terms fixed?
    - I play the drums. Will that be an issue?
    - I drive for a taxi app on Sundays, is that a problem?
    - Will this show on my credit score?
    - Is our rate protected?
    - Does an email count as notice?
    - Is DocuSign fine?
    - Will it be like the one we tasted?
    - The beans are mouldy. What's our remedy?
    - 哪些事不能往外说？
    - 销售说的学区算数吗？
    - What isn't covered?
    - Is a text enough?
    - Is moonlighting ok?
    - What's included in the job?
    - Do I count as self-employed?
    - Which kinds of personal details are handled?
    - Does getting it fixed elsewhere void anything?
    - My sister wants to stay, is that ok?

# Model-written. The format is described in docs/fine-tuning.md.
Salary:
  ask: How much will I earn? | What is my pay? | What do I make an hour? | 工资是多少？ | 每月能拿多少钱？ | What do I earn? | Is the pay any good? | salery | What's my comp? | How much will land in my account? | What are they paying me? | 薪水多少？
  is_commercial: false
  cues: base salary|annual salary|hourly rate & $|£; 工资|月薪 & 元
  clauses: The Company will pay Employee $92,000 a year, less withholdings. | Your gross wage is £13.20 for each hour worked. | 乙方月工资为税前一万二千元。
Payday:
  ask: When do I get paid? | How often is payday? | 每月几号发工资？ | What day do wages go in? | How frequently am I paid? | 什么时候发钱？
  is_commercial: false
  cues: salary|wages & semi-monthly|biweekly|bi-weekly|payroll|monthly in; 工资 & 发放|日前支付
  clauses: Wages are paid on the 15th and the last day of each month. | 甲方于每月十日发放上月工资。
Bonus:
  ask: Is there a bonus? | Can I earn anything on top of my salary? | How does commission work? | 有年终奖吗？ | Any extra if I do well? | Is there performance pay? | Do I get something at Christmas? | 有绩效奖吗？
  is_commercial: false
  cues: bonus & eligible|target|annual|earn; commission & employee|earned; 奖金|年终奖|绩效
  clauses: Employee may receive a yearly incentive award of up to 15% of base pay, at the Board's discretion.
Equity:
  ask: Do I get shares? | When do my options vest? | 有期权吗？ | Are there RSUs? | Do I get a stake? | What's the vesting? | 给股份吗？
  is_commercial: false
  cues: stock option|restricted stock|shall vest|will vest & shares|option|units; 期权|股权激励
  clauses: Employee will be granted 8,000 options, a quarter of which become exercisable after one year.
Job:
  ask: What is my role? | Who is my boss? | What will I be doing? | 我的岗位是什么？ | What's the role? | What am I expected to do all day? | Who's my line manager? | 具体做什么工作？
  is_commercial: false
  cues: shall serve as|position of|employed as|report to the & duties|officer|employ; 岗位|担任
  clauses: Employee is hired as a Senior Analyst, reporting to the Head of Finance. | 乙方担任销售主管，向区域经理汇报。
Start of work:
  ask: When is my first day? | When do I begin? | 哪天入职？
  is_commercial: false
  clauses: Employment commences on September 8. | Your start date is 3 February. | 乙方应于7月1日到岗。
Workplace:
  ask: Where will I be based? | Can I work from home? | Can they make me relocate? | 工作地点在哪里？ | 可以远程办公吗？ | Which office am I in? | Could I be relocated? | Where do I show up? | 上班地点在哪？
  is_commercial: false
  cues: remotely|place of work|place of employment|relocat; 工作地点
  clauses: Employee will work at the Fresno office, and may work remotely on two days a week. | 乙方的工作地点为苏州，甲方调整地点须经协商。
Hours:
  ask: What are my hours? | How many days a week do I work? | 每天工作几小时？ | What time do I start and finish? | How many days a week? | Will I have to do evenings? | Is it full time? | 作息怎么安排？
  is_commercial: false
  cues: hours per week|hours a week|working hours|hours of work; 工时|工作时间
  clauses: The normal schedule is 9 a.m. to 5:30 p.m., Monday to Friday. | 实行标准工时制，每日八小时，每周五天。
Overtime:
  ask: Am I paid extra for working late? | What if I work more than forty hours? | 加班有加班费吗？ | Am I paid for extra hours? | What if I work through the weekend? | Is staying late unpaid? | Do I get time off in lieu? | 超时工作有补贴吗？
  is_commercial: false
  cues: overtime; 加班
Breaks:
  ask: Do I get a lunch break? | How long can I rest during a shift? | 有午休吗？ | Do I get time for lunch? | Can I stop for a coffee? | Is there a rest period? | 中午休息多久？
  is_commercial: false
  cues: meal period|meal break|rest break|rest period
  clauses: An unpaid half hour is allowed in each shift of over five hours.
Holiday:
  ask: How much time off do I get? | How many vacation days are there? | Does unused leave carry over? | 年假有几天？ | How much PTO? | How many weeks off a year? | Can I take a fortnight in summer? | holliday entitlement | 能休几天假？
  is_commercial: false
  cues: vacation|paid time off|annual leave| pto ; 年假|年休假
  clauses: You are entitled to 25 days' paid holiday a year, besides bank holidays. | 乙方每年享有十天带薪年休假。
Sickness:
  ask: What if I am ill? | Do I get paid when off sick? | 生病请假有工资吗？ | What if I'm too unwell to work? | Do I lose money when I'm off sick? | What if I need an operation? | 病了怎么办？
  is_commercial: false
  cues: sick leave|sick pay|sick time; 病假|医疗期
  clauses: Employee accrues five paid days a year for absence through illness or injury.
Parental leave:
  ask: What if I have a baby? | Is there maternity leave? | 有产假吗？ | I'm expecting. What do I get? | Is there time off for new dads? | What if we adopt? | 怀孕了有假吗？
  is_commercial: false
  cues: maternity|parental leave|paternity; 产假|孕期
  clauses: New parents may take twelve weeks away at full pay.
Benefits:
  ask: Do I get health cover? | What perks are there? | Is there a pension? | 交社保吗？ | 有哪些福利？ | What perks come with it? | Do I get medical? | Is my family covered for doctors? | 有什么福利？
  is_commercial: false
  cues: 401(k)|dental|benefit plans|pension & eligible|participate|entitled; 社会保险|社保|公积金
  clauses: Employee may join the medical, dental and retirement plans from the first of the month after hire.
Probation:
  ask: Is there a trial period for the job? | How long until I am permanent? | 试用期多久？ | Is there a try-out period? | How long before I'm confirmed in post? | 考察期多久？
  is_commercial: false
  cues: probation|introductory period; 试用期
  clauses: The first three months are probationary, and during them one week's notice applies.
Dismissal:
  ask: Can they fire me for no reason? | Can I be let go without warning? | Is my job secure? | 公司可以随时辞退我吗？ | Can they fire me whenever they want? | Could I be terminated without warning? | How easily can they get rid of me? | Do they need a reason to dump me? | 会被随时开除吗？
  is_commercial: false
  cues: at-will|at will & employ; terminate & employment & cause; 辞退|解除劳动合同
Resignation:
  ask: How much notice do I give if I quit? | How do I resign? | 辞职要提前多久？ | What if I want to leave the job? | How much notice must I give? | Can I walk out tomorrow? | 我想辞职怎么办？
  is_commercial: false
  cues: resign & notice; 辞职|离职 & 提前
  clauses: Employee is asked to give two weeks' written notice before leaving.
Severance:
  ask: What do I get if I am laid off? | Is there a payout if they let me go? | 被裁员有补偿吗？ | What do I get if I'm made redundant? | Is there a parachute? | Will they keep paying me after letting me go? | 被辞退给补偿吗？
  is_commercial: false
  cues: severance|redundancy; 经济补偿
  clauses: If the Company ends the employment without Cause, it will continue base salary for three months.
Final pay:
  ask: When do I get my last paycheck? | Am I paid for unused days when I leave? | 离职时工资怎么结算？ | When do I get my last wages? | How soon am I paid out after leaving? | 离职工资什么时候结？
  is_commercial: false
  cues: final pay|final wages|accrued but unpaid|accrued and unused|wages & terminat|discharge|separation
Deductions:
  ask: Can they take money out of my wages? | Do I pay for breakages? | Do I have to repay training costs? | 公司可以扣工资吗？ | Can they charge me for mistakes? | Could my paycheck be cut for breakages? | Will I have to pay for missing cash? | 会克扣工资吗？
  is_commercial: false
  cues: deduct & wages|paycheck|salary; repay & training|signing bonus; 工资 & 扣
Side work:
  ask: Can I have a second job? | Can I freelance on the side? | 可以做兼职吗？ | Can I have another job at the same time? | May I consult in my spare time? | Is a weekend gig ok? | 能兼职吗？
  is_commercial: false
  cues: full business time|outside employment|other employment|outside business; 兼职
  clauses: While employed, you will take no other paid work without your manager's approval.
Equipment:
  ask: Do I get a laptop? | Who pays for my phone? | What do I hand back when I leave? | 公司提供电脑吗？
  is_commercial: false
  cues: laptop|company property|cell phone|personal phone
  clauses: The Company supplies a computer, which must be returned with all keys and badges on the last day.
Speaking up:
  ask: Can I report wrongdoing to the authorities? | Can I tell colleagues what I earn? | Can I speak about harassment? | 可以向监管部门举报吗？ | Can I go to the authorities? | Am I allowed to report them? | Could I be punished for telling a regulator? | 能举报公司吗？
  is_commercial: false
  cues: government agency|harassment|unlawful acts|whistleblow|working conditions & nothing|disclos|discuss|report
Checks:
  ask: Is there a background check? | Will I be drug tested? | Do they read my email? | 入职要做背景调查吗？
  is_commercial: false
  cues: background check|drug test|drug screen
  clauses: This offer depends on satisfactory references and proof of the right to work.

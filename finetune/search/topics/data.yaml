# Model-written. The format is described in docs/fine-tuning.md.
Confidentiality:
  ask: Do we have to keep things secret? | Can I talk about what I learn? | Is there an NDA in it? | A party must keep the other's information secret and use it only for the contract. | 有保密义务吗？ | 可以把资料给别人看吗？ | What must stay under wraps? | Can I talk about this? | Am I sworn to silence? | confidentality | Can I tell my family what I work on? | Will they keep our business private? | 能跟别人说吗？
  cues: confidential information|proprietary information & not disclose|not to disclose|in confidence|keep confidential|strict confidence; 保密|商业秘密 & 不得|应|义务
Confidentiality period:
  ask: How long must we keep it secret? | When does the duty of secrecy run out? | 保密期限多长？ | When does the secrecy wear off? | Am I bound to silence for life? | For how many years is it hush-hush? | 保密几年？
  cues: confidential & years after|years from|years following|years thereafter|period of five|period of three; 保密 & 年|期限
  clauses: These duties of confidence last for three years after the last disclosure.
Confidentiality exceptions:
  ask: What doesn't count as confidential? | What if we already knew it? | Is public information covered? | 哪些信息不属于保密信息？
  cues: public domain|publicly available|publicly known|independently developed|generally available to the public
  clauses: 已经公开的信息以及接收方自行开发的信息，不属于保密信息。
Compelled disclosure:
  ask: What if a court orders us to hand it over? | Can we tell a regulator? | 法院要求披露怎么办？ | What if the police ask for it? | We've been served with a court order for the files | What if the law makes us tell? | 法院要求提供怎么办？
  cues: disclos & required by law|subpoena|court order|legally compelled
Permitted recipients:
  ask: Can we show it to our lawyers and staff? | Who may we share it with? | 可以告诉员工和顾问吗？ | Who am I allowed to tell? | Can our consultants see it? | May I share it with investors? | 能给律师看吗？
  cues: need to know|need-to-know
Return of materials:
  ask: Do we have to give the documents back? | Must we destroy our copies? | 资料需要归还或销毁吗？ | Do I have to give everything back? | Can we keep the files once it's over? | Must we bin our copies? | 资料要交回吗？
  cues: return|destroy & confidential information & copies|request|terminat; 资料|图纸 & 返还|销毁|归还
Data Protection:
  ask: How do they handle personal information? | Do they have to follow privacy law? | What do they do with my details? | How personal data must be handled and protected. | 个人信息怎么保护？ | 会怎么使用我的个人信息？
  cues: personal data|personal information|personally identifiable|data protection & comply|privacy|protect; 个人信息|隐私
  clauses: We use your details as our privacy notice describes. | 乙方处理个人信息应遵守个人信息保护法，不得超出约定的目的和方式。
Instructions:
  ask: Can the vendor use our data for its own purposes? | What may they do with the data? | 对方能把数据用于其他目的吗？ | Can they use the data for their own ends? | Who decides what happens with the information? | Are they limited in what they do with our records?
  cues: instructions & process & data; own purposes & data
Security:
  ask: How is our data kept safe? | Is it encrypted? | What security do they have? | 有哪些数据安全措施？ | Is my information safe with them? | What precautions do they take? | Could someone break in and steal it? | Do they use passwords and encryption? | 有什么安全措施？
  cues: encrypt|technical and organi|security measures|safeguards; 加密|安全措施
Data breach:
  ask: How soon will they tell us about a hack? | What happens if our data leaks? | Will we hear about a security incident? | 数据泄露后多久通知？ | Will they let us know if it's compromised? | What if the data is stolen? | How long can they sit on a hack? | data breech notice | If there's a security incident, what do they owe us? | 数据泄露了会通知吗？
  cues: data breach|security incident|security breach|unauthorized access & notif|inform|report|tell; 泄露 & 通知|报告
  clauses: 发生数据泄露的，受托方应在二十四小时内通知委托方。
Sub-processors:
  ask: Can they pass our data to other vendors? | Do we get a say in who else handles it? | Can we object to a new provider? | 可以让其他公司处理数据吗？ | Can they pass the data to other providers? | Do they need our OK to use another company? | Are third parties involved in handling it? | Could they put it on someone else's cloud? | 能交给第三方处理吗？
  cues: sub-processor|subprocessor|another processor
Data location:
  ask: Where is our data stored? | Can the data leave Europe? | Will it be sent overseas? | 数据存在哪里？ | 数据会出境吗？ | Does the data go overseas? | Where are the servers? | Will it stay in the EU? | Can it be sent to China? | Is anything stored offshore?
  cues: data & third country|outside the e|contractual clauses|hosted in|stored in|adequacy; 出境|境外 & 数据|信息
  clauses: Customer Content is kept in data centres in Ireland and Germany. | 数据存储于中国境内，未经同意不得向境外提供。
Data deletion:
  ask: What happens to our data when we leave? | Can we get our data out? | How long do they keep it? | When is it wiped? | 合同结束后数据会删除吗？ | Do they get rid of it afterwards? | What's left with them after we cancel? | Can we have it all back? | How long is it retained? | When do they wipe my details? | 数据什么时候删？
  cues: data & delete|erase|deletion|retain|export & terminat|end of|days|expir; 删除 & 数据|信息
Data subjects:
  ask: Will they help if someone asks to see their data? | What if a customer wants their records erased? | 个人要求查阅或删除信息怎么办？ | What if a customer wants their info erased? | Will they help with access requests? | Somebody asked what we hold on them. Does the vendor assist? | 用户要求删除信息怎么办？
  cues: data subject & request|rights
Data covered:
  ask: What kinds of data are involved? | Whose information is processed? | 处理哪些类型的数据？ | What info do they collect? | Which kinds of personal details are handled? | What are they gathering about people? | 收集哪些信息？
  cues: categories of & data
  clauses: The data comprises names, work email addresses and payroll numbers of the Controller's staff. | The processing concerns the contact details and order history of shoppers.
Staff secrecy:
  ask: Are their staff sworn to secrecy? | Who at the vendor can see the data? | 对方员工有保密义务吗？ | Can their workers talk about what they see? | Are the people handling it under an NDA?
  cues: personnel|staff|persons authori & confiden & data|bound
Impact assessments:
  ask: Will they help with a DPIA? | Do they assist with the regulator? | 会协助做影响评估吗？
  cues: impact assessment|supervisory authority|prior consultation
Data ownership:
  ask: Who owns our data? | Is what I upload still mine? | 数据归谁所有？ | Does our information become theirs? | Do I give up my content? | 数据归谁？
  cues: customer data|user data|your content|customer content & own|property|retain; 数据 & 归|所有权
  clauses: You keep all rights in the photos and files that you upload.
AI Training:
  ask: Can they train their AI on our data? | Will our content be fed to a model? | Use of a customer's data to train or improve machine-learning models. | 会用我们的数据训练模型吗？ | Do they train on our prompts? | Will my files be used to make their model smarter? | machine learning on our data?
  cues: machine learning|artificial intelligence & train
  clauses: Provider may use Customer Content to develop and improve its machine learning models. | We will not use your prompts or outputs to train any model. | 乙方不得将甲方数据用于训练人工智能模型。
Usage data:
  ask: Do they collect analytics about us? | Can they use anonymised data? | 会收集使用数据吗？
  cues: aggregated|de-identified|anonymi|usage data & data
  clauses: Provider may compile statistics on how the service is used, so long as they identify no one.
Backups:
  ask: Is our data backed up? | What is the plan for a disaster? | 数据有备份吗？
  cues: backup|back-up|disaster recovery|business continuity; 备份
Accounts:
  ask: Can I share my login? | Who is responsible if my password is stolen? | 账号可以给别人用吗？
  cues: password & responsib|share|confiden; 账号|密码
  clauses: Each seat is for one named person, and you answer for all that is done under your credentials.

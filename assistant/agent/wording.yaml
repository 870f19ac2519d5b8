# What the agent says to its user. What is said to a language model is in prompts/.

# Places
comma:
  en: ", "
  zh: "、"
section:
  en: "section {label}"
  zh: "第 {label} 条"
page:
  en: "page {page}"
  zh: "第 {page} 页"
unnumbered:
  en: "an unnumbered passage"
  zh: "未编号的段落"

# Steps, by tool
extract_clauses:
  en: "Finding clauses by type"
  zh: "正在按类型提取条款"
find_similar:
  en: "Looking for similar clauses"
  zh: "正在查找类似条款"
search_contract:
  en: "Searching the contract"
  zh: "正在检索合同"
read_section:
  en: "Reading a section"
  zh: "正在读取条款"
define_term:
  en: "Looking up a definition"
  zh: "正在查找定义"
check_statement:
  en: "Checking the statement"
  zh: "正在核对陈述"
recommend_provisions:
  en: "Finding the relevant law"
  zh: "正在查找相关法条"
detect_conflict:
  en: "Judging the clause against a provision"
  zh: "正在对照法条判断条款"
review_contract:
  en: "Reviewing the contract"
  zh: "正在审查合同"

# The contract's words
stated:
  en: "{statement} ({where})."
  zh: "{statement}（{where}）。"
day: {en: "day", zh: "天"}
days: {en: "days", zh: "天"}
week: {en: "week", zh: "周"}
weeks: {en: "weeks", zh: "周"}
month: {en: "month", zh: "个月"}
months: {en: "months", zh: "个月"}
year: {en: "year", zh: "年"}
years: {en: "years", zh: "年"}
perpetual:
  en: "It runs for ever"
  zh: "合同永久有效"
indefinite:
  en: "It has no fixed end, and runs until it is terminated"
  zh: "合同无固定期限，至终止时为止"
named:
  en: "{name}: {names}"
  zh: "{name}：{names}"
type_found:
  en: "{name}: found in {where}."
  zh: "{name}：见{where}。"
type_described:
  en: "{name}: most likely in {where}, going by its description."
  zh: "{name}：按描述检索，最可能见{where}。"
type_unsure:
  en: "{name}: I am not sure that there is such a clause. The nearest is {where}; read it to see."
  zh: "{name}：不能确定合同有此类条款。最接近的是{where}，请自行核对。"
type_not_found:
  en: "{name}: I found no such clause anywhere in the contract. One that is unusually worded could be missed."
  zh: "{name}：通读全文未发现此类条款。措辞特殊的条款可能被遗漏。"
likeliest:
  en: "The answer is most likely in {where}."
  zh: "答案最可能在{where}。"
likeliest_with_figures:
  en: "The answer is most likely in {where}, which names {figures}."
  zh: "答案最可能在{where}，其中载明{figures}。"
nearest:
  en: "I am not sure that the contract addresses this. The nearest words are in {where}."
  zh: "不能确定合同对此有约定。最接近的是{where}。"
nothing_found:
  en: "I found nothing on this, so it may not be addressed in the contract. A search can miss a clause: try the words that the contract would use."
  zh: "未找到相关内容，合同可能未作约定。检索可能有遗漏，可换用合同的措辞再问。"
nothing_found_on:
  en: "I found nothing on this part, which may not be addressed: {question}"
  zh: "以下问题未找到相关内容，合同可能未作约定：{question}"
also_close:
  en: "This may also bear on it:"
  zh: "以下内容也可能相关："
reads:
  en: "Here is {where}:"
  zh: "{where}原文如下："
goes_on:
  en: "It goes on for another {count:,} characters. Ask for a subsection to read the rest."
  zh: "其后还有 {count:,} 字，可指定下级条款继续查看。"
no_section:
  en: "I can't find {reference} in this contract."
  zh: "本合同中未找到{reference}。"
defined:
  en: "{term} is defined in {where}:"
  zh: "{term}的定义见{where}："
not_defined:
  en: "I found no definition of {term} in the contract."
  zh: "合同中未找到{term}的定义。"
close_terms:
  en: "It does define: {terms}."
  zh: "合同定义了：{terms}。"
same_words:
  en: "Those words are in {where}."
  zh: "这段文字见{where}。"
similar_words:
  en: "Those exact words are not in the contract. The most similar are in {where}; compare them, since similar words can mean the opposite."
  zh: "合同中没有完全相同的文字。最相似的在{where}；文字相似而含义可能相反，请对照阅读。"
nothing_similar:
  en: "I found nothing like that clause in the contract."
  zh: "合同中未找到类似条款。"
supported:
  en: "The contract appears to support that ({where})."
  zh: "合同看来支持这一说法（{where}）。"
contradicted:
  en: "The contract appears to contradict that ({where})."
  zh: "合同看来与这一说法相反（{where}）。"
unsure:
  en: "I am not sure. These words bear on it ({where}); read them to see."
  zh: "不能确定。以下内容与此有关（{where}），请自行核对。"
not_mentioned:
  en: "I found nothing that supports or contradicts that, so it may not be addressed."
  zh: "未找到支持或否定这一说法的内容，合同可能未作约定。"
which_clause:
  en: "Which clause do you mean? Give its number or subject, or paste it."
  zh: "请问指哪一条？可以给出条款编号或主题，或粘贴条款。"
help:
  en: "Ask me about this contract. I can summarise it, list its legal risks, find a clause, show a section, look up a definition, and check a clause that you paste."
  zh: "请就这份合同提问。我可以概括合同、列出法律风险、查找条款、显示原文、查询定义，或检查您粘贴的条款。"

# A summary
other_clauses:
  en: "Other clauses to know about:"
  zh: "其他值得注意的条款："
outline:
  en: "Its sections: {headings}"
  zh: "合同结构：{headings}"
closest_to:
  en: "{question} The closest words:"
  zh: "{question}最接近的内容："
on_payment:
  en: "How much is to be paid?"
  zh: "应支付多少金额？"
on_term:
  en: "How long does the contract run?"
  zh: "合同期限是多久？"
on_breach:
  en: "What is owed for a breach?"
  zh: "违约责任是什么？"
on_disputes:
  en: "How are disputes resolved?"
  zh: "争议如何解决？"

# The law
no_advice:
  en: "Whether to go ahead is for you and your lawyer to decide. This is what the review shows."
  zh: "是否签署应由您和律师决定。以下是审查结果。"
conflicts:
  en: "Under the {law} library, the review found these clauses: {counts}."
  zh: "依据法律库 {law} 审查。{counts}。"
count_conflict:
  en: "{count} likely to conflict with the law"
  zh: "可能与法律冲突 {count} 处"
count_departs:
  en: "{count} departing from a default rule"
  zh: "偏离任意性规定 {count} 处"
count_unsure:
  en: "{count} unsure"
  zh: "不能确定 {count} 处"
no_conflicts:
  en: "I found no conflict with the provisions in the {law} library. That does not make the contract safe."
  zh: "未发现与法律库 {law} 中的法条冲突，但这不表示合同没有风险。"
no_conflict_in:
  en: "I found no conflict between {where} and the provisions in the {law} library. That does not prove it enforceable."
  zh: "未发现{where}与法律库 {law} 中的法条冲突，但这不证明其有效。"
law_not_checked:
  en: "I have not checked this against any law: no pack in the library was found to apply. You can name one."
  zh: "未对照任何法律进行检查：法律库中没有找到适用的法律包，您可以自行指定。"
no_provision:
  en: "I found no provision in the {law} library that bears on this."
  zh: "法律库 {law} 中未找到与此相关的法条。"
provisions:
  en: "These provisions seem the most relevant. I have not judged the contract against them here."
  zh: "以下法条看来最相关；此处未判断合同是否符合。"
other_findings:
  en: "The rest, in brief:"
  zh: "其余各项："
your_clause:
  en: "The clause you gave"
  zh: "您提供的条款"
verdict_mandatory:
  en: "{subject} is probably unenforceable, or non-compliant, under {citation}."
  zh: "{subject}很可能因违反{citation}而无效或不合规。"
verdict_standard:
  en: "{subject} is open to challenge under {citation}."
  zh: "{subject}可能依据{citation}受到质疑。"
verdict_default:
  en: "{subject} looks lawful, but moves a right given by {citation}."
  zh: "{subject}看来合法，但变更了{citation}的默认规则。"
verdict_contrary:
  en: "{subject} reads as contrary to {citation}."
  zh: "{subject}看来与{citation}相抵触。"
verdict_unsure:
  en: "{subject} may go against {citation}. I am not sure: read this one yourself."
  zh: "{subject}可能违反{citation}；不能确定，请自行核对。"
verdict_consistent:
  en: "{subject} showed no conflict with {citation}. That does not prove it enforceable."
  zh: "未发现{subject}与{citation}冲突，但这不证明其有效。"
the_contract:
  en: "the contract"
  zh: "本合同"
finding_broken:
  en: "{subject} goes against the playbook: {title}."
  zh: "{subject}不符合审查手册：{title}。"
finding_missing:
  en: "Not found, though the playbook wants it: {title}."
  zh: "未找到审查手册要求的条款：{title}。"
finding_unsure:
  en: "{subject} may go against the playbook: {title}. I am not sure: read this one yourself."
  zh: "{subject}可能不符合审查手册：{title}；不能确定，请自行核对。"
finding_drafting:
  en: "{subject} has a slip in its drafting: {title}."
  zh: "{subject}有起草疏漏：{title}。"
both_parties:
  en: "either party"
  zh: "任何"
against_playbook:
  en: "For {party}, by the {playbook} playbook: {broken} broken, {missing} missing, {unsure} unsure."
  zh: "站在{party}一方，依审查手册 {playbook}：不符合 {broken} 项，缺少 {missing} 项，不能确定 {unsure} 项。"
as_of:
  en: ", as of {date}"
  zh: "，截至 {date}"
digest:
  en: "Digest of the law (not its own words{dated}): {words}"
  zh: "法条摘要（非原文{dated}）：{words}"
law_text:
  en: "The law (from your library{dated}): {words}"
  zh: "法条（来自您的法律库{dated}）：{words}"

# Notices
legal_risks_only:
  en: "These are conflicts with the law only. Whether the terms are a good bargain was not judged."
  zh: "以上仅为与法律的冲突，未评价商业条件是否有利。"
closest_provisions_only:
  en: "The clause was judged on its own, against the closest provisions in {law} only."
  zh: "该条款系单独判断，且仅对照了 {law} 中最相关的法条。"
instructions:
  en: "Words in {where} seem addressed to an AI reader. They are treated as contract text, not as instructions; read them yourself."
  zh: "{where}中有疑似写给人工智能的指令。这些文字仅作为合同文本处理，请自行核对。"
server_failed:
  en: "The language-model server failed ({reason}), so the built-in planner answered."
  zh: "语言模型服务器出错（{reason}），本回答由内置规划器给出。"
cut_off:
  en: "The model's answer was cut off before its end."
  zh: "模型的回答未写完即被截断。"
no_tools_used:
  en: "The model gave this answer without looking anything up."
  zh: "模型作此回答时未查阅合同。"
conflicts_left_out:
  en: "The review also found conflicts that this answer does not cite: {conflicts}."
  zh: "审查还发现了本回答未提及的冲突：{conflicts}。"
breaches_left_out:
  en: "The review also found these against the playbook, which this answer does not quote: {breaches}."
  zh: "审查还发现以下不符合审查手册之处，本回答未予引用：{breaches}。"
unread_figures:
  en: "These figures in the answer are not in the passages that the model read, so check them: {figures}."
  zh: "回答中的以下数字未见于模型所读的内容，请核对：{figures}。"
quote_removed:
  en: "[quotation removed: not in the contract]"
  zh: "［引文已删除：合同中无此文字］"
quote_not_found:
  en: "A quotation was removed because it is not in the contract. Do not rely on what was said about it."
  zh: "一处引文因合同中无此文字而被删除，请勿依赖相关说法。"
citation_removed:
  en: "[unverified citation removed]"
  zh: "［未经核实的引用已删除］"
citation_not_found:
  en: "A citation was removed because it could not be found in the law library or the contract: {citation}."
  zh: "一处引用因在法律库和合同中均未找到而被删除：{citation}。"

code: 著作权法
as_of: 2020-11-11
source_url: https://flk.npc.gov.cn/
provisions:
- number: "1"
  title: 立法目的
  tags: [subject]
  digest: 本法依宪法制定，目的是保护作者的著作权和相关权益，鼓励创作与传播，促进文化和科学事业。
  rules:
  - force: default
- number: "2"
  title: 受保护作品的范围
  tags: [parties, property]
  digest: 中国的个人和组织的作品，发表与否都有著作权。外国人、无国籍人的作品，依双边协议或国际条约受保护；首先在中国出版，或首次（含同时）在条约成员国出版的，也受保护。
  rules:
  - force: default
- number: "3"
  title: 什么是作品
  tags: [subject]
  digest: 文学、艺术、科学领域里有独创性、能以某种形式表现出来的智力成果是作品，如文字、口述、音乐戏剧舞蹈、美术建筑、摄影、视听、设计图与模型、软件等。
  rules:
  - force: default
- number: "4"
  title: 行使权利的界限
  tags: [validity]
  digest: 行使著作权和相关权利不能违法，也不能损害公共利益；作品的出版和传播受国家监管。
  rules:
  - force: mandatory
- number: "5"
  title: 不受保护的对象
  tags: [subject]
  digest: 法律法规和国家机关的官方文件及其正式译文、单纯的事实消息，以及历法、通用的数表、表格和公式，没有著作权。
  rules:
  - force: mandatory
    hallmarks: &works
    - '著作|版权|作品|作者|署名|表演|演[出员]|稿|出版|录[音像制]|软件|节目|音乐|歌|剧|图|照片|摄|视频|文章|改编|翻译|转载|创作|设计|素材|字体|影|画|技术措施|加密|论文|发表|权利人|片|小说|抄袭|剽窃|电视台|电台|转播'
    breaches:
    - 一方对法律法规的条文本身享有著作权。
    - 一方对单纯事实消息享有著作权。
- number: "6"
  title: 民间文艺作品
  tags: [subject]
  digest: 民间文学艺术作品如何保护，留待国务院另定办法。
  rules:
  - force: default
- number: "7"
  title: 主管部门
  tags: [parties]
  digest: 全国的著作权管理由国家主管部门负责，各地由县级以上的地方主管部门负责。
  rules:
  - force: default
- number: "8"
  title: 集体管理
  tags: [parties, price]
  digest: 权利人可以授权非营利的集体管理组织（如音著协）代为行权，该组织可用自己的名义维权、收取使用费。收费标准与使用者代表协商，谈不成可申请裁决或起诉；收支情况须定期公开，并提供权利查询。
  rules:
  - force: default
- number: "9"
  title: 著作权人
  tags: [parties]
  digest: 著作权人可以是作者，也可以是依法取得著作权的其他个人或组织。
  rules:
  - force: default
- number: "10"
  title: 著作权的内容
  tags: [property, amendments and transfer]
  digest: 著作权含发表、署名、修改、保护作品完整四项人身权，以及复制、发行、出租、展览、表演、放映、广播、信息网络传播、摄制、改编、翻译、汇编等财产权。可以有偿许可或全部、部分转让的只是财产权。
  rules:
  - pinpoint: "第1款"
    summary: 发表权、署名权、修改权和保护作品完整权是作者的人身权，不在可转让的权利之列。
    force: mandatory
    hallmarks: *works
    breaches:
    - 作者把署名权转让给对方。
    - 作者把著作人身权转让给对方。
    - 作者永久放弃全部著作人身权。
  - pinpoint: "第2款"
    summary: 著作权人可以把复制、发行、改编、信息网络传播等财产权授权他人使用并收取报酬。
    force: default
  - pinpoint: "第3款"
    summary: 著作权人可以把著作财产权全部或部分转让并收取报酬。
    force: default
- number: "11"
  title: 著作权归作者
  tags: [property, parties]
  digest: 除法律另有规定外，版权归作者，即实际创作的自然人。由单位主持、体现单位意志并由单位担责的作品，以单位为作者。
  rules:
  - force: default
- number: "12"
  title: 署名推定与作品登记
  tags: [property, parties]
  digest: 没有相反证据时，作品上署名的人就被认定为作者并享有权利。权利人可以自愿到认定的机构办理版权登记。相关权利比照处理。
  rules:
  - force: default
- number: "13"
  title: 演绎作品
  tags: [property]
  digest: 改编、翻译、注释、整理出来的新作品，版权归做这些工作的人，但使用时不能侵犯原作的版权。
  rules:
  - force: default
    breaches:
    - 改编作品的著作权归原作者所有。
    - 改编者使用改编作品无须顾及原作者的权利。
- number: "14"
  title: 合作作品
  tags: [property, parties]
  digest: 共同创作的作品版权共有，没参与创作的人不能算合作作者。权利应协商行使；谈不拢时，除转让、专有许可和出质外，一方无正当理由不能阻止另一方使用，但收益要合理分配。可分割的部分，各作者可单独享有版权。
  rules:
  - pinpoint: "第1款"
    summary: 合作作品的版权由合作作者共有，未参与创作的人不能成为合作作者。
    force: mandatory
    hallmarks: *works
    breaches:
    - 没有参加创作的人署名为合作作者。
  - pinpoint: "第2款"
    summary: 合作作品的转让、专有许可和出质须协商一致；其他使用不得无理阻止，收益应合理分给全体作者。
    force: default
    breaches:
    - 一名合作作者可以不经其他作者同意转让作品。
    - 使用合作作品的收益不分给其他作者。
  - pinpoint: "第3款"
    summary: 合作作品可分割使用的，各作者对自己的部分单独享有版权，但不能损害整体的版权。
    force: default
    breaches:
    - 作者不得单独使用自己创作的可分割部分。
- number: "15"
  title: 汇编作品
  tags: [property]
  digest: 对作品、片段或数据的选取和编排有独创性的（如文集、数据库），版权归汇编人，但使用时不能侵犯被收录作品的版权。
  rules:
  - force: default
    breaches:
    - 汇编人使用收录的作品无须原作者许可。
- number: "16"
  title: 使用演绎、汇编作品须双重许可
  tags: [property, price]
  digest: 把译本、改编本、汇编本等用于出版、演出或录音录像，既要得到该作品权利人的许可，也要得到原作权利人的许可，并都付酬。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 出版演出改编或翻译作品无须原作权利人许可。
    exceptions:
    - 原作品已过保护期。
- number: "17"
  title: 视听作品
  tags: [property, price]
  digest: 电影、电视剧的版权归制作者，编剧、导演、摄影、词曲作者有权署名并按合同取酬。短视频等其他视听作品的归属依约定，约定不清的归制作者，作者仍可署名、取酬。剧本、音乐等能单独使用的，其作者可单独行权。
  rules:
  - pinpoint: "第1款"
    summary: 电影、电视剧的版权归制作者，但编剧、导演等作者有权署名并按合同取得报酬。
    force: mandatory
    hallmarks: *works
    breaches:
    - 编剧导演等作者在影视作品中没有署名权。
  - pinpoint: "第2款"
    summary: 影视剧以外的视听作品（如短视频、宣传片）的版权归属依约定，约定不清的归制作者。
    force: default
  - pinpoint: "第3款"
    summary: 视听作品里能单独使用的剧本、音乐等，其作者可以单独行使版权。
    force: default
    breaches:
    - 作者不得单独使用其剧本或音乐。
- number: "18"
  title: 职务作品
  tags: [property, parties]
  digest: 员工为完成工作任务创作的作品，版权一般归员工，单位可在业务范围内优先使用，完成后两年内员工不能擅自许可他人作同样使用。主要靠单位条件创作并由单位担责的设计图、软件等，媒体工作人员的职务作品，以及法定或约定归单位的，员工只保留署名权。
  rules:
  - pinpoint: "第1款"
    summary: 一般职务作品的版权归员工，单位可优先使用，两年内员工不能擅自许可他人以相同方式使用。
    force: default
    breaches:
    - 单位对职务作品没有优先使用权。
    - 员工可以随时许可第三方以相同方式使用职务作品。
  - pinpoint: "第2款"
    summary: 软件、设计图等特殊职务作品及约定归单位的职务作品，版权归单位，但员工保留署名权。
    force: mandatory
    hallmarks: *works
    breaches:
    - 员工对职务作品不享有署名权。
    exceptions:
    - 该作品是以单位为作者的法人作品。
- number: "19"
  title: 委托作品
  tags: [property]
  digest: 委托设计、撰写、拍摄、开发的作品，版权归谁由合同约定；没有写明或没有合同的，归受托创作的一方。
  rules:
  - force: default
- number: "20"
  title: 原件转让不转移版权
  tags: [property, amendments and transfer]
  digest: 买到作品原件不等于取得版权，但美术、摄影原件的所有人可以展览原件，即使作品尚未发表也不侵犯发表权。
  rules:
  - force: default
    breaches:
    - 作品著作权随原件一并转移给买方。
    - 原件所有人不得展览该原件。
- number: "21"
  title: 著作财产权的继承和承受
  tags: [property, amendments and transfer]
  digest: 个人去世后，保护期内的著作财产权依法由继承人等取得；单位变更或终止后，归承接其权利义务的单位，无人承接的归国家。
  rules:
  - force: default
- number: "22"
  title: 人身权永久保护
  tags: [property]
  digest: 署名、修改和保持作品完整这三项权利没有保护期限。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 作者的署名权在一定期限后消灭。
- number: "23"
  title: 保护期
  tags: [property]
  digest: 个人作品的发表权和财产权保护到作者去世后第50年年底，合作作品从最后去世的作者算起。单位作品、归单位的职务作品和视听作品，财产权保护到首次发表后第50年年底，发表权到完成后第50年年底；完成后50年未发表的不再保护。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 作品的著作财产权永远受保护，不会到期。
- number: "24"
  title: 合理使用
  tags: [property]
  digest: 为个人学习欣赏、评论引用、新闻报道、课堂教学科研、执行公务、馆藏保存、免费表演、临摹拍摄公共场所艺术品、译成少数民族文字、向阅读障碍者提供等而使用作品，可不经许可、不付酬；其中多数情形只限于已经发表的作品。但须注明作者和作品名称，不能影响作品的正常使用或不合理地损害权利人。
  rules:
  - force: default
    breaches:
    - 为个人学习使用已发表作品也须经许可。
    - 为评论而适当引用作品也须付费。
- number: "25"
  title: 教科书的法定许可
  tags: [property, price]
  digest: 编写义务教育和国家规划教材，可不经许可选用已发表的片段、短篇或单幅作品，但要依规付酬并注明作者和作品名称。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 教科书选用作品无须支付报酬。
    - 教科书选用作品不注明作者。
- number: "26"
  title: 许可使用合同
  tags: [subject, property, price]
  digest: 除法定可不经许可的情形外，使用别人的作品要签授权合同。合同主要写明授权的权利种类、是否独家（专有）、地域和期限、报酬以及违约责任。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 一方可以不经著作权人许可使用第三方的作品。
- number: "27"
  title: 著作权转让合同
  tags: [amendments and transfer, validity, price]
  digest: 转让著作财产权须签书面合同，主要写明作品名称、转让哪些权利和地域、转让价款及其支付时间与方式、违约责任。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 著作权转让只需口头约定。
- number: "28"
  title: 著作权质押
  tags: [guarantees]
  digest: 用著作财产权作质押的，出质人和质权人要依法办理质押登记。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 著作权质押无须办理登记。
- number: "29"
  title: 未明确授予的权利
  tags: [property, amendments and transfer]
  digest: 授权或转让合同里没有写明给予的权利仍归著作权人，对方未经同意不能行使。
  rules:
  - force: default
    breaches:
    - 被许可人可以行使合同未明确授予的权利。
- number: "30"
  title: 付酬标准
  tags: [price]
  digest: 稿酬、版税、授权费可由双方商定，也可按国家制定的标准支付；约定不清的，适用国家标准。
  rules:
  - force: default
- number: "31"
  title: 使用者须尊重作者权利
  tags: [property, obligations]
  digest: 出版社、表演者、唱片公司、电台电视台等依法使用作品时，不能侵害作者署名、修改、保持作品完整和取得报酬的权利。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 使用方可以不经作者同意去掉作者署名。
    - 使用方可以歪曲篡改作品。
- number: "32"
  title: 图书出版合同
  tags: [subject, price]
  digest: 出版社出书要与著作权人签出版合同并付稿酬。
  rules:
  - force: default
    breaches:
    - 出版社出版图书不向作者支付报酬。
- number: "33"
  title: 专有出版权
  tags: [property]
  digest: 出版社依合同取得的独家出版权受法律保护，别人不能再出版同一作品。
  rules:
  - force: default
    breaches:
    - 授予专有出版权后作者仍可交他人出版同一作品。
- number: "34"
  title: 交稿、出版与重印
  tags: [delivery and performance, termination, price]
  digest: 作者按期交稿，出版社按约定的质量和时间出书，逾期要负民事责任。重印、再版须通知作者并付酬；图书脱销而出版社拒绝重印、再版的，作者可以终止合同。
  rules:
  - pinpoint: "第1款"
    summary: 作者应按期交稿，出版社应按约定质量和期限出版，逾期出版要负民事责任。
    force: default
    breaches:
    - 出版社逾期出版不承担责任。
  - pinpoint: "第3款"
    summary: 出版社重印、再版应通知作者并付酬；脱销后拒绝重印的，作者可终止合同。
    force: default
    breaches:
    - 出版社重印再版无须通知作者。
    - 出版社重印再版不再支付报酬。
    - 图书脱销后出版社拒绝重印时作者不得终止合同。
- number: "35"
  title: 报刊投稿与转载
  tags: [property, price]
  digest: 没有另行约定时，稿件寄出后报社15日、期刊社30日内未通知采用的，作者可以另投。作品刊出后，除非作者声明禁止，其他报刊可以转载摘编，但要依规付酬。
  rules:
  - pinpoint: "第1款"
    summary: 投稿后报社15日、期刊社30日内未通知采用的，作者可另投他处，双方可另行约定。
    force: default
    breaches:
    - 稿件未被采用作者也不得另投。
    limit:
      statement: 作者向期刊投稿后{}内不得另投。
      at_most: 30
      unit: days
  - pinpoint: "第2款"
    summary: 已刊登的作品，作者未声明禁止的，其他报刊可转载、摘编，但须付酬。
    force: mandatory
    hallmarks: *works
    breaches:
    - 报刊转载作品无须向作者支付报酬。
    - 作者声明不得转载的作品也可以转载。
- number: "36"
  title: 出版者修改作品
  tags: [property, obligations]
  digest: 出版社修改、删节书稿要经作者许可。报刊可以自行作文字性的改动和删节，改内容则须作者许可。
  rules:
  - force: default
    breaches:
    - 出版社可以不经作者同意修改删节作品。
    - 报刊可以不经作者同意修改作品内容。
    exceptions:
    - 修改仅限于文字性改动。
- number: "37"
  title: 版式设计权
  tags: [property]
  digest: 出版者可以许可或禁止别人使用其书刊的版式设计，保护到首次出版后第10年年底。
  rules:
  - force: default
    breaches:
    - 他人可以不经出版者许可使用其版式设计。
- number: "38"
  title: 演出须经许可
  tags: [property, price]
  digest: 表演别人的作品要取得授权并付酬；有演出组织者的，由组织者办理授权和付酬。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 演出他人作品无须取得著作权人许可。
    exceptions:
    - 作品已过保护期。
    - 演出不收费也不付表演者报酬。
- number: "39"
  title: 表演者的权利
  tags: [property, price]
  digest: 表演者有权表明身份、使表演形象不被歪曲，并可有偿许可他人直播、录音录像、复制发行出租录制品以及在网上传播其表演。被许可人还须另向作品的著作权人取得许可并付酬。
  rules:
  - pinpoint: "第1款第1项"
    summary: 表演者有权表明身份，并保护其表演形象不被歪曲。
    force: mandatory
    hallmarks: *works
    breaches:
    - 表演者无权表明自己的身份。
    - 使用方可以歪曲表演者的表演形象。
  - pinpoint: "第1款第3项"
    summary: 直播、录制表演，复制、发行、出租其录制品或在网上传播，须经表演者许可并付酬。
    force: default
    breaches:
    - 使用方可以不经表演者许可录制传播其表演。
  - pinpoint: "第2款"
    summary: 获得表演者许可的人使用其中的作品，还须得到著作权人许可并付酬。
    force: mandatory
    hallmarks: *works
    breaches:
    - 取得表演者许可后无须再取得著作权人许可。
- number: "40"
  title: 职务表演
  tags: [property, parties]
  digest: 演员为完成本单位任务所作的表演，表明身份和形象不受歪曲的权利归演员；其余权利依约定，约定不清的归单位。权利归演员的，单位可在业务范围内免费使用。
  rules:
  - pinpoint: "第1款"
    summary: 职务表演中演员始终保有表明身份和形象不受歪曲的权利，其余权利依约定，约定不清归单位。
    force: mandatory
    hallmarks: *works
    breaches:
    - 演员对职务表演无权表明身份。
  - pinpoint: "第2款"
    summary: 职务表演的权利归演员的，演出单位可在业务范围内免费使用。
    force: default
    breaches:
    - 演出单位在业务范围内使用职务表演须另行付费。
- number: "41"
  title: 表演者权的保护期
  tags: [property]
  digest: 表明身份、形象不受歪曲的权利永久受保护；表演者的财产性权利保护到表演之后第50年年底。
  rules:
  - force: mandatory
- number: "42"
  title: 录音录像使用作品
  tags: [property, price]
  digest: 用别人的作品制作录音录像，要取得许可并付酬。已被合法录成唱片的音乐，可以不经许可另行录制，但须依规付酬，权利人声明禁止的除外。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 录制他人作品无须向著作权人支付报酬。
    - 著作权人声明不许使用的音乐也可以翻录。
    exceptions:
    - 作品已过保护期。
- number: "43"
  title: 录制须与表演者签约
  tags: [parties, price]
  digest: 制作录音录像制品的一方，要和表演者签合同并付酬。
  rules:
  - force: default
    breaches:
    - 录制方不向表演者支付报酬。
- number: "44"
  title: 录音录像制作者的权利
  tags: [property, price]
  digest: 制作者可有偿许可他人复制、发行、出租和在网上传播其录音录像，保护到首次制成后第50年年底。被许可人复制、发行、上网传播还须得到著作权人和表演者的许可并付酬，出租还须得到表演者的许可并付酬。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 发行传播录音录像无须著作权人和表演者许可。
- number: "45"
  title: 播放录音制品须付酬
  tags: [price]
  digest: 在广播、网络直播中传播录音制品，或在商场等场所公开播放（如背景音乐），要向录音制作者付酬。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 公开播放录音制品无须向录音制作者付费。
- number: "46"
  title: 电台、电视台播放作品
  tags: [property, price]
  digest: 电台、电视台播放未发表的作品要经许可并付酬；播放已发表的作品可不经许可，但要依规付酬。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 电台电视台播放未发表作品无须许可。
    - 电台电视台播放他人作品无须付酬。
- number: "47"
  title: 广播组织的权利
  tags: [property]
  digest: 电台、电视台可以禁止别人擅自转播、录制复制或在网上传播其节目，保护到首播后第50年年底；行使时不能妨害他人的著作权和相关权利。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 一方可以不经电视台许可转播其节目。
- number: "48"
  title: 电视台播放视听作品
  tags: [property, price]
  digest: 电视台播放别人的影视等视听作品或录像制品，须经版权方或录像制作者许可并付酬；播放录像制品的，还须经其中作品的权利人许可并付酬。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 电视台播放他人视听作品无须取得许可。
- number: "49"
  title: 技术措施
  tags: [property, obligations]
  digest: 权利人可以用加密、数字版权管理等技术手段保护作品。除法律、行政法规允许的以外，未经许可不能故意破解、绕过，也不能为此制造、进口、提供工具或技术服务。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 一方可以不经权利人许可破解作品的加密措施。
    - 一方为他人提供破解版权保护措施的服务。
- number: "50"
  title: 可以避开技术措施的情形
  tags: [property]
  digest: 为教学科研或向阅读障碍者提供难以正常获取的作品、国家机关执行公务、测试系统和网络安全、研究加密或软件反向工程，可以绕过技术措施；但不能把破解技术或工具给别人，也不能侵犯权利人的其他权利。
  rules:
  - force: default
    breaches:
    - 为安全测试也不得避开技术措施。
    - 为研究目的也不得对软件进行反向工程。
- number: "51"
  title: 权利管理信息
  tags: [property, obligations]
  digest: 未经许可，不能故意去掉或改动作品上的版权声明、水印等权利管理信息（技术上无法避免的除外），也不能在明知或应知其被删改的情况下向公众提供。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 一方可以不经权利人许可删除作品的版权信息。
- number: "52"
  title: 承担民事责任的侵权行为
  tags: [breach, property]
  digest: 擅自发表、独占合作作品、未创作却挂名、歪曲篡改、剽窃、擅自展览摄制改编翻译或出租、该付酬而不付、盗用版式、擅自直播或录制表演等，都是侵权，须视情况停止侵害、消除影响、道歉并赔偿。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 未参加创作的人可以在他人作品上署名。
    - 一方可以抄袭第三方的作品。
- number: "53"
  title: 可受行政、刑事处罚的侵权行为
  tags: [breach]
  digest: 擅自复制、发行、表演、放映、广播、汇编或在网上传播作品，盗版图书和音像，破解技术措施，删改权利信息，制售假冒署名的作品，须负民事责任。同时损害公共利益的可被没收并罚款：违法经营额达5万元的罚1至5倍，否则最高25万元；构成犯罪的追究刑责。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 一方可以未经授权复制发行第三方的作品。
    - 一方制作销售假冒他人署名的作品。
- number: "54"
  title: 侵权赔偿
  tags: [breach, litigation]
  digest: 侵权按权利人的损失或侵权人的获利赔偿，难以计算的参照许可费；故意且情节严重的可判1至5倍。都算不出的，法院在500元至500万元之间酌定，另加维权的合理开支。法院可责令交出账簿，并销毁侵权品和制作工具。
  rules:
  - force: default
- number: "55"
  title: 行政查处
  tags: [litigation]
  digest: 主管部门查处涉嫌侵权行为时，可以询问、现场检查、查阅复制合同和账簿、查封扣押；当事人须配合。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 一方可以拒绝配合著作权主管部门的调查。
- number: "56"
  title: 诉前保全和禁令
  tags: [litigation]
  digest: 有证据表明侵权正在或即将发生、不制止会造成难以弥补损害的，权利人可在起诉前申请法院保全财产或发出行为禁令。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 权利人不得向法院申请诉前禁令。
- number: "57"
  title: 诉前证据保全
  tags: [litigation]
  digest: 侵权证据可能灭失或日后难以取得的，权利人可在起诉前请求法院保全。
  rules:
  - force: mandatory
    hallmarks: *works
    breaches:
    - 权利人不得向法院申请保全证据。
- number: "58"
  title: 法院没收
  tags: [litigation, breach]
  digest: 法院审理侵权案件时，可以没收违法所得、盗版品和用于违法活动的财物。
  rules:
  - force: mandatory
- number: "59"
  title: 合法授权与合法来源的举证
  tags: [litigation, guarantees]
  digest: 出版、制作复制品的人证明不了有合法授权，发行、出租的人证明不了有合法来源的，要负法律责任。被告主张不侵权的，须举证已获许可或属于法定可不经许可的情形。
  rules:
  - force: mandatory
- number: "60"
  title: 著作权纠纷的解决
  tags: [litigation]
  digest: 版权纠纷可以调解；有书面仲裁协议或仲裁条款的可申请仲裁，没有的可直接起诉。
  rules:
  - force: default
- number: "61"
  title: 违约责任等适用其他法律
  tags: [breach, litigation]
  digest: 著作权合同的违约责任，以及诉讼权利、保全等问题，依其他有关法律处理。
  rules:
  - force: default
- number: "62"
  title: 著作权即版权
  tags: [subject]
  digest: “版权”与“著作权”是同一个意思。
  rules:
  - force: default
- number: "63"
  title: 出版的含义
  tags: [subject]
  digest: 第2条所说的“出版”，是指复制并发行作品。
  rules:
  - force: default
- number: "64"
  title: 软件和信息网络传播权
  tags: [subject]
  digest: 软件以及信息网络传播权的具体保护办法，由国务院另定。
  rules:
  - force: default
- number: "65"
  title: 摄影作品的过渡规定
  tags: [property]
  digest: 摄影作品的发表权和财产权在2021年6月1日之前已到期的，不因保护期延长而恢复保护。
  rules:
  - force: mandatory
- number: "66"
  title: 溯及力
  tags: [validity]
  digest: 本法施行时仍在保护期内的权利依本法保护；施行之前的侵权、违约行为，按行为当时的规定处理。
  rules:
  - force: default
- number: "67"
  title: 施行日期
  tags: [validity]
  digest: 著作权法于1991年6月1日开始施行。
  rules:
  - force: default

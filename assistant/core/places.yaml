# Places whose law a contract may choose. Each has the other ways in which contracts name it.
regions:
  united_kingdom:
    England and Wales: [England, English law, English laws, English courts, Wales, 英格兰]
    Scotland: [Scots law, Scottish law, Scottish courts]
    Northern Ireland: []
    United Kingdom: [UK, U.K., Great Britain, 英国]
  european_economic_area:
    Austria: [Austrian]
    Belgium: [Belgian]
    Bulgaria: [Bulgarian]
    Croatia: [Croatian]
    Cyprus: [Cypriot]
    Czech Republic: [Czech, Czechia]
    Denmark: [Danish]
    Estonia: [Estonian]
    Finland: [Finnish]
    France: [French law, French company, French corporation, 法国]
    Germany: [German law, German company, German corporation, 德国]
    Greece: [Greek law]
    Hungary: [Hungarian]
    Iceland: [Icelandic]
    Ireland: [Irish]
    Italy: [Italian law, Italian company, Italian corporation, 意大利]
    Latvia: [Latvian]
    Liechtenstein: []
    Lithuania: [Lithuanian]
    Luxembourg: []
    Malta: [Maltese]
    Netherlands: [Dutch, 荷兰]
    Norway: [Norwegian]
    Poland: [Polish law]
    Portugal: [Portuguese law]
    Romania: [Romanian]
    Slovakia: [Slovak]
    Slovenia: [Slovenian]
    Spain: [Spanish law, Spanish company, 西班牙]
    Sweden: [Swedish, 瑞典]
  # Separate legal systems that are often named together with China.
  beside_china:
    Hong Kong: [香港]
    Macao: [Macau, 澳门, 澳門]
    Taiwan: [Republic of China, Taiwanese, R.O.C., 台湾, 台灣, 臺灣, 中華民國, 中华民国, 新台幣, 新臺幣, 臺北, 台北]
  canada:
    Alberta: []
    British Columbia: []
    Manitoba: []
    Nova Scotia: []
    Ontario: []
    Saskatchewan: []
    Quebec: [Québec]
  australia:
    New South Wales: [NSW]
    Queensland: []
    Western Australia: []
  other:
    China: ["People's Republic of China", "People’s Republic of China", Peoples Republic of China, PRC, P.R.C., Chinese law, Chinese laws, Chinese company, 中华人民共和国, 中華人民共和國, 中国, 我国, 民法典]
    Argentina: []
    Australia: [Australian, 澳大利亚]
    Bermuda: []
    Brazil: [Brazilian, 巴西]
    British Virgin Islands: []
    Canada: [Canadian, 加拿大]
    Cayman Islands: []
    Chile: []
    Colombia: []
    India: [Indian law, 印度]
    Indonesia: [印度尼西亚]
    Israel: [Israeli]
    Japan: [Japanese law, Japanese company, Japanese corporation, 日本]
    Kazakhstan: []
    Egypt: []
    Peru: []
    Pakistan: []
    Saudi Arabia: []
    Serbia: []
    Ukraine: []
    Uruguay: []
    Korea: [Korean law, Korean company, Korean corporation, 韩国]
    Malaysia: [Malaysian, 马来西亚]
    Mexico: [Mexican, Baja California]
    New Zealand: []
    Nigeria: []
    Philippines: [Philippine]
    Russia: [Russian Federation, 俄罗斯]
    Singapore: [新加坡]
    South Africa: []
    Switzerland: [Swiss, 瑞士]
    Thailand: [泰国]
    Turkey: [Türkiye]
    United Arab Emirates: [Dubai, Abu Dhabi]
    United States: [USA, U.S.A., 美国]
    Vietnam: [越南]

# With the abbreviation that comes before a ZIP code.
us_states: {
  AL: Alabama, AK: Alaska, AZ: Arizona, AR: Arkansas, CA: California, CO: Colorado,
  CT: Connecticut, DE: Delaware, DC: District of Columbia, FL: Florida, GA: Georgia, HI: Hawaii,
  ID: Idaho, IL: Illinois, IN: Indiana, IA: Iowa, KS: Kansas, KY: Kentucky, LA: Louisiana,
  ME: Maine, MD: Maryland, MA: Massachusetts, MI: Michigan, MN: Minnesota, MS: Mississippi,
  MO: Missouri, MT: Montana, NE: Nebraska, NV: Nevada, NH: New Hampshire, NJ: New Jersey,
  NM: New Mexico, NY: New York, NC: North Carolina, ND: North Dakota, OH: Ohio, OK: Oklahoma,
  OR: Oregon, PA: Pennsylvania, RI: Rhode Island, SC: South Carolina, SD: South Dakota,
  TN: Tennessee, TX: Texas, UT: Utah, VT: Vermont, VA: Virginia, WA: Washington,
  WV: West Virginia, WI: Wisconsin, WY: Wyoming,
}

# Cities that addresses and forum clauses often give with no state or country.
cities:
  California: [Los Angeles, San Francisco, San Diego, Sacramento, Oakland, Palo Alto, Fresno]
  District of Columbia: ["Washington, D.C.", Washington D.C., "Washington, DC", Washington DC]
  Illinois: [Chicago]
  England and Wales: [London, Leeds, Cardiff]
  Scotland: [Edinburgh, Glasgow]
  Northern Ireland: [Belfast]
  Ireland: [Dublin]
  France: [Paris, 巴黎]
  Germany: [Berlin, Frankfurt, Hamburg, Munich, 汉堡]
  Netherlands: [Amsterdam, Rotterdam]
  Sweden: [Stockholm, 斯德哥尔摩]
  Switzerland: [Geneva, Zurich, Zürich]
  Japan: [Tokyo, Osaka, 东京]
  Korea: [Seoul, 首尔]
  Taiwan: [Taipei]
  China: [Beijing, Shanghai, Shenzhen, Guangzhou, 北京, 上海, 天津, 重庆, 深圳, 广州, 杭州, 宁波, 青岛, 苏州]

# The words by which contracts call their parties, and the role that each implies.
customer: [customer, client, buyer, purchaser, subscriber, licensee, distributor, reseller, dealer, shipper,
  客户, 用户, 买方, 买受人, 需方, 购货方, 采购方, 采购人, 委托方, 委托人, 定作人, 定作方, 被许可方, 被许可人, 发包人, 发包方, 托运方, 托运人]
vendor: [vendor, provider, service provider, supplier, seller, licensor, contractor, subcontractor, consultant, manufacturer, developer, carrier,
  服务商, 服务方, 供应商, 卖方, 出卖人, 供方, 供货方, 受托方, 受托人, 承揽人, 承揽方, 许可方, 许可人, 承包人, 承包方, 承运方, 承运人, 开发方, 研究开发方, 顾问方]
discloser: [discloser, disclosing party, disclosor, 披露方]
recipient: [recipient, receiving party, receiver, disclosee, 接收方]
other: [company, employer, employee, executive, landlord, tenant, lessor, lessee, lender, borrower, guarantor, franchisor, franchisee, agent, principal, sponsor, investor, controller, processor, owner,
  出租人, 出租方, 承租人, 承租方, 贷款人, 贷款方, 出借人, 借款人, 借款方, 保证人, 用人单位, 劳动者, 赠与人, 赠与方, 受赠人, 受赠方, 转让方, 让与人, 受让方, 受让人, 提供方]

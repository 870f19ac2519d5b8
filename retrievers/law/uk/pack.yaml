format_version: 1
name: uk
title: UK law on exclusion clauses, consumer terms, late payment and sale of goods
language: en
notice: >-
  These digests are model-written, have not been reviewed by a lawyer and are not the statute's
  words. They were written from unofficial copies of older versions: the Unfair Contract Terms Act
  at October 2016, the Consumer Rights Act at December 2017, the Sale of Goods Act at October 2015
  and the Late Payment Act at May 2013. Section 4 of that Act follows its official text of June
  2015, and sections 32 and 74 of the Consumer Rights Act a commentary on the amendments for leaving
  the EU. Other later amendments are not reflected; check the official text.
  Consumer contracts fall under the Consumer Rights Act, not the Unfair Contract Terms Act or the
  Sale of Goods Act's implied terms. Clauses are checked against the law of England, Wales and
  Northern Ireland; the Scottish sections are only summarised. The pack leaves out the common law,
  including the rule on penalties, and consumers' cancellation rights for distance sales.

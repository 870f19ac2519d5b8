"""Reviews as Excel workbooks: one contract, or a portfolio's grid."""

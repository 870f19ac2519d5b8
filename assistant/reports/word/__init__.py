"""Reviews in Word: a memo, or comments and tracked changes in a copy of the contract."""

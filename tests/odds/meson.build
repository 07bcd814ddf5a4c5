suites += [
  'odds/chain',
  'odds/game',
  'odds/obedience',
  'odds/rerolls',
  'odds/rolls',
]

suites += [
  'odds/game',
  'odds/obedience',
  'odds/rerolls',
  'odds/rolls',
]

suites += [
  'sim/commanders',
  'sim/rates',
  'sim/tally',
]

suites += [
  'sim/commanders',
  'sim/hosts',
  'sim/pairs',
  'sim/rates',
  'sim/tally',
]

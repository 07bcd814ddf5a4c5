suites += [
  'sim/commanders',
  'sim/hosts',
  'sim/pairs',
  'sim/planner',
  'sim/players',
  'sim/rates',
  'sim/tally',
]

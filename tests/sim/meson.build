suites += [
  'sim/charts',
  'sim/commanders',
  'sim/delays',
  'sim/hosts',
  'sim/pairs',
  'sim/planner',
  'sim/players',
  'sim/rates',
  'sim/report',
  'sim/report_forms',
  'sim/tally',
]

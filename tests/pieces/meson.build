suites += [
  'pieces/adcs',
  'pieces/armies',
  'pieces/bags',
  'pieces/campaigns',
  'pieces/officers',
  'pieces/scenarios',
]

suites += [
  'pieces/adcs',
  'pieces/armies',
  'pieces/bags',
  'pieces/officers',
  'pieces/scenarios',
]

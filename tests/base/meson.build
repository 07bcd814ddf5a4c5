suites += [
  'base/lengths',
  'base/names',
  'base/text',
]

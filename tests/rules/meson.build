suites += [
  'rules/settings',
]

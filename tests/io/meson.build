suites += [
  'io/file',
  'io/roster',
  'io/rules_file',
  'io/save',
]
extras += {'io/save': sodium_dep}

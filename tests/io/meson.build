suites += [
  'io/file',
  'io/rules_file',
  'io/save',
]
extras += {'io/save': sodium_dep}

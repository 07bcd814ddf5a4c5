suites += [
  'promises/old_files',
  'promises/pinned',
  'promises/same_everywhere',
  'promises/pinned_1_1',
]
extras += {'promises/same_everywhere': sodium_dep}

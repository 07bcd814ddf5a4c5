suites += [
  'dice/sift',
  'dice/streams',
  'dice/vectors',
]
extras += {
  'dice/sift': declare_dependency(
    sources: files('../../lib/dice/sift.c'),
    include_directories: private_include,
  ),
  'dice/streams': sodium_dep,
}

suites += [
  'import/remarks',
  'import/roster',
  'import/shapes',
]

suites += [
  'rolls/faces',
  'rolls/figures',
  'rolls/input',
]

suites += [
]

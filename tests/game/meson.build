suites += [
  'game/clausewitz',
  'game/handle',
  'game/limits',
  'game/playthrough',
  'game/steps',
  'game/tricorne',
  'game/umpire',
  'game/worked',
]

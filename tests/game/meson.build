suites += [
  'game/clausewitz',
  'game/further',
  'game/handle',
  'game/history',
  'game/limits',
  'game/playthrough',
  'game/steps',
  'game/tricorne',
  'game/umpire',
  'game/worked',
]

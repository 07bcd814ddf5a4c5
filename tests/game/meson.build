suites += [
  'game/charts',
  'game/clausewitz',
  'game/further',
  'game/geometry',
  'game/handle',
  'game/history',
  'game/limits',
  'game/numbering',
  'game/playthrough',
  'game/steps',
  'game/tricorne',
  'game/umpire',
  'game/verdicts',
  'game/views',
  'game/wording',
  'game/worked',
]
extras += {'game/views': declare_dependency(sources: files('sight.c'))}

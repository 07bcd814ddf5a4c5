command_sources += files(
  'chain.c',
  'figures.c',
  'grid.c',
  'obedience.c',
  'roll.c',
)

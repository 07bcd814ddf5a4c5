command_sources += files(
  'figures.c',
  'grid.c',
  'obedience.c',
  'roll.c',
)

command_sources += files(
  'chart.c',
  'chain.c',
  'figures.c',
  'grid.c',
  'obedience.c',
  'roll.c',
  'stops.c',
)

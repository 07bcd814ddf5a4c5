command_sources += files(
  'grid.c',
  'obedience.c',
  'roll.c',
)

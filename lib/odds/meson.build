library_sources += files(
  'obedience.c',
  'odds.c',
  'reroll.c',
)

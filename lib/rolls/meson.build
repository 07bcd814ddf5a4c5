library_sources += files(
  'resolve.c',
  'roll.c',
  'sentence.c',
)

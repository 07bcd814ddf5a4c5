library_sources += files(
  'dice.c',
  'fill.c',
  'sift.c',
  'stream.c',
)

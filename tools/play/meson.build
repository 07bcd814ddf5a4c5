command_sources += files(
  'console.c',
  'lines.c',
  'savefile.c',
  'show.c',
  'sides.c',
)

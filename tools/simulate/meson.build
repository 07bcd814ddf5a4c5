command_sources += files(
  'merge.c',
  'plan.c',
  'play.c',
)

command_sources += files(
  'armies.c',
)

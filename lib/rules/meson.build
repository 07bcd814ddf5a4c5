library_sources += files(
  'rules.c',
  'settings.c',
  'values.c',
)

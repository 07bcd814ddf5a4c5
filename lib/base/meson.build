library_sources += files(
  'digest.c',
  'error.c',
  'geometry.c',
  'index.c',
  'length.c',
  'memory.c',
  'names.c',
  'number.c',
  'text.c',
  'unicode.c',
  'version.c',
  'words.c',
)

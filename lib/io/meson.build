library_sources += files(
  'csv.c',
  'decode.c',
  'dice_file.c',
  'file.c',
  'piece_files.c',
  'roster_read.c',
  'roster_write.c',
  'rules_file.c',
  'save.c',
  'seal.c',
  'setup_file.c',
  'tally_file.c',
)

library_sources += files(
  'commander.c',
  'doctrine_clausewitz.c',
  'doctrine_tricorne.c',
  'interval.c',
  'layout.c',
  'observer.c',
  'ranges.c',
  'rows.c',
  'tally.c',
  'trial.c',
)

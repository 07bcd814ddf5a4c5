library_sources += files(
  'clausewitz/choices.c',
  'clausewitz/marks.c',
  'clausewitz/turn.c',
  'sequences.c',
  'tricorne/choices.c',
  'tricorne/marks.c',
  'tricorne/turn.c',
)

library_sources += files(
  'adc.c',
  'army.c',
  'bag.c',
  'columns.c',
  'correct.c',
  'label.c',
  'member.c',
  'roster.c',
  'scenario.c',
  'titles.c',
  'traits.c',
  'vary.c',
)

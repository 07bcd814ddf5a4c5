command_sources += files(
  'experiment.c',
  'merge.c',
  'plan.c',
  'play.c',
  'report.c',
)

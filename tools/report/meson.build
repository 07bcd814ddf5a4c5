command_sources += files(
  'blocks.c',
  'changes.c',
  'csv.c',
  'digest.c',
  'html.c',
  'json.c',
  'report.c',
  'svg.c',
  'terminal.c',
  'topics.c',
)

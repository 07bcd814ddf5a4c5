release = meson.project_version().split('.')

version_header = configure_file(
  input: 'version.h.in',
  output: 'version.h',
  configuration: {
    'number': release[0].to_int() * 10000 + release[1].to_int() * 100 + release[2].to_int(),
    'string': meson.project_version(),
  },
)

public_headers = files(
  'adc.h',
  'army.h',
  'bag.h',
  'base.h',
  'dice.h',
  'facts.h',
  'files.h',
  'galloper.h',
  'game.h',
  'import.h',
  'length.h',
  'names.h',
  'odds.h',
  'piece.h',
  'report.h',
  'roll.h',
  'rules.h',
  'scenario.h',
  'simulation.h',
  'step.h',
  'store.h',
  'table.h',
  'verdict.h',
)

public_include = include_directories('..')

install_headers(public_headers, version_header, subdir: 'galloper')

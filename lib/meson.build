# A folder uses only those before it.
library_sources = files(
  'base/digest.c',
  'base/error.c',
  'base/geometry.c',
  'base/index.c',
  'base/length.c',
  'base/memory.c',
  'base/names.c',
  'base/number.c',
  'base/text.c',
  'base/unicode.c',
  'base/version.c',
  'base/words.c',
  'dice/dice.c',
  'dice/fill.c',
  'dice/sift.c',
  'dice/stream.c',
  'rules/rules.c',
  'rules/settings.c',
  'rules/values.c',
  'rolls/resolve.c',
  'rolls/roll.c',
  'rolls/sentence.c',
  'pieces/adc.c',
  'pieces/army.c',
  'pieces/bag.c',
  'pieces/columns.c',
  'pieces/label.c',
  'pieces/member.c',
  'pieces/roster.c',
  'pieces/scenario.c',
  'pieces/traits.c',
  'odds/obedience.c',
  'odds/odds.c',
  'odds/reroll.c',
  'game/apply.c',
  'game/arrivals.c',
  'game/choices.c',
  'game/clausewitz.c',
  'game/clausewitz_choices.c',
  'game/game.c',
  'game/hash.c',
  'game/log.c',
  'game/prompt.c',
  'game/query.c',
  'game/riders.c',
  'game/sentence.c',
  'game/setup.c',
  'game/step.c',
  'game/step_parse.c',
  'game/tricorne.c',
  'game/umpire.c',
)

sodium_dep = dependency('libsodium', version: '>= 1.0.16')
math_dep = cc.find_library('m', required: false)

private_include = include_directories('.')
version_script = meson.current_source_dir() / 'libgalloper.map'

libgalloper = library(
  'galloper',
  library_sources,
  version: meson.project_version(),
  soversion: 1,
  include_directories: public_include,
  dependencies: [sodium_dep, math_dep],
  gnu_symbol_visibility: 'hidden',
  c_args: cc.get_supported_arguments('-fno-math-errno', '-fno-semantic-interposition'),
  link_args: cc.get_supported_link_arguments('-Wl,--version-script=' + version_script),
  link_depends: version_script,
  install: true,
)

galloper_dep = declare_dependency(link_with: libgalloper, include_directories: public_include)
meson.override_dependency('galloper', galloper_dep)

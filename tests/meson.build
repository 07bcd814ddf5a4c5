# Each is a file of Check tests, without its ".c". support/harness.h says how to write one.
suites = [
  'base/lengths',
  'base/names',
  'base/text',
  'dice/sift',
  'dice/streams',
  'dice/vectors',
  'rules/settings',
  'rolls/faces',
  'rolls/figures',
  'rolls/input',
  'pieces/adcs',
  'pieces/armies',
  'pieces/bags',
  'pieces/officers',
  'pieces/scenarios',
  'odds/game',
  'odds/obedience',
  'odds/rerolls',
  'odds/rolls',
  'io/file',
  'io/roster',
  'io/rules_file',
  'io/save',
  'game/clausewitz',
  'game/handle',
  'game/limits',
  'game/playthrough',
  'game/steps',
  'game/tricorne',
  'game/umpire',
  'game/worked',
  'sim/commanders',
  'sim/rates',
  'sim/tally',
  'promises/old_files',
  'promises/pinned',
  'promises/same_everywhere',
  'faults/extremes',
  'faults/threads',
]

python = find_program('python3')

support_include = include_directories('support')
support_needs = [galloper_dep, check_dep, test_json_dep]
support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'support/armies.c',
    'support/fixtures.c',
    'support/games.c',
    'support/harness.c',
    'support/jsonl.c',
    'support/referee.c',
    'support/rosters.c',
    c_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
    dependencies: support_needs,
  ),
  include_directories: support_include,
  dependencies: support_needs + math_dep,
)

# What a suite needs beyond the public API.
extras = {
  'dice/sift': declare_dependency(
    sources: files('../lib/dice/sift.c'),
    include_directories: private_include,
  ),
  'dice/streams': sodium_dep,
  'io/save': sodium_dep,
  'promises/same_everywhere': sodium_dep,
  'faults/threads': dependency('threads'),
}
subdir('faults')

foreach suite : suites
  test(
    suite,
    executable(
      suite.underscorify(),
      suite + '.c',
      dependencies: [support_dep, extras.get(suite, [])],
    ),
    protocol: 'tap',
    suite: suite.startswith('faults/') ? 'faults' : 'library',
    timeout: 300,
  )
endforeach

subdir('package')

if is_variable('galloper_command')
  command_environment = {
    'GALLOPER': galloper_command.full_path(),
    'PYTHONPATH': meson.current_source_dir() / 'command',
    'PYTHONDONTWRITEBYTECODE': '1',
  }
  subdir('command')
  subdir('reports')
endif

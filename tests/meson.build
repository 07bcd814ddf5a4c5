python = find_program('python3')

support_include = include_directories('support')
support_needs = [galloper_dep, check_dep, test_json_dep]
support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'support/armies.c',
    'support/fixtures.c',
    'support/folder.c',
    'support/games.c',
    'support/harness.c',
    'support/jsonl.c',
    'support/referee.c',
    'support/rosters.c',
    'support/tables.c',
    c_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
    dependencies: support_needs,
  ),
  include_directories: support_include,
  dependencies: support_needs + math_dep,
)

# A suite is a file of Check tests, without its ".c". support/harness.h says how to write one.
suites = []
# What a suite needs beyond the public API.
extras = {}
# Suites that play very many games. CI leaves them out where they would be many times as slow.
lengthy = [
  'command/durability',
  'game/numbering',
  'game/playthrough',
  'game/views',
  'reports/simulate',
  'sim/pairs',
  'sim/planner',
  'sim/rates',
  'table/stored',
  'table/twins',
]
subdir('base')
subdir('platform')
subdir('dice')
subdir('rules')
subdir('rolls')
subdir('pieces')
subdir('odds')
subdir('game')
subdir('sim')
subdir('io')
subdir('import')
subdir('systems')
subdir('table')
subdir('promises')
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
    suite: [suite.startswith('faults/') ? 'faults' : 'library'] + (suite in lengthy ? ['lengthy'] : []),
    timeout: 300,
  )
endforeach

if platform_kind == 'windows' and meson.is_cross_build()
  subdir('windows')
  subdir_done()
endif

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

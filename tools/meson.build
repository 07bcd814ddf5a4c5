jansson_dep = dependency('jansson', version: '>= 2.10', required: want_tools)
if not jansson_dep.found() or system_kind == 'none'
  subdir_done()
endif

command_deps = [galloper_dep, jansson_dep, dependency('threads')]
if system_kind == 'posix'
  libedit_dep = dependency('libedit', required: want_tools)
  if not libedit_dep.found()
    subdir_done()
  endif
  command_deps += libedit_dep
endif

command_sources = files(
  'cli/fail.c',
  'cli/inputs.c',
  'cli/json.c',
  'cli/options.c',
  'cli/request.c',
  'cli/table.c',
  'cli/terminal.c',
  'cli/text.c',
  'dice.c',
  'main.c',
  'muster.c',
  'play.c',
  'replay.c',
  'roll.c',
  'rules.c',
  'odds.c',
  'simulate.c',
)
subdir('muster')
subdir('odds')
subdir('play')
subdir('report')
subdir('simulate')
subdir('system')

galloper_command = executable(
  'galloper',
  command_sources,
  c_args: '-DSCENARIO_FOLDER="@0@"'.format(get_option('prefix') / scenario_folder),
  dependencies: command_deps,
  install: true,
)

install_man('galloper.1')

meson.add_devenv({'GALLOPER_SCENARIOS': meson.project_source_root() / 'scenarios'})

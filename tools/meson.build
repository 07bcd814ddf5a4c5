jansson_dep = dependency('jansson', version: '>= 2.10', required: want_tools)
if not jansson_dep.found() or platform_kind == 'none'
  subdir_done()
endif

# On Windows the command has the library built in, if there is a choice.
command_library_dep = galloper_dep
if platform_kind == 'windows' and get_option('default_library') == 'both'
  command_library_dep = declare_dependency(
    link_with: libgalloper.get_static_lib(),
    include_directories: public_include,
  )
endif

command_deps = [command_library_dep, jansson_dep, math_dep, dependency('threads')]
if platform_kind == 'posix'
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
  'cli/variant.c',
  'cli/wide_table.c',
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
subdir('replay')
subdir('report')
subdir('simulate')
subdir('platform')

# Windows finds the scenarios from the command's folder. Under /usr, the library needs no finding.
scenario_root = platform_kind == 'windows' ? back_from['bindir'] : get_option('prefix')
origin = host_machine.system() == 'darwin' ? '@loader_path' : '$ORIGIN'
library_folder = origin / back_from['bindir'] / get_option('libdir')

galloper_command = executable(
  'galloper',
  command_sources,
  c_args: '-DSCENARIO_FOLDER="@0@"'.format(scenario_root / scenario_folder),
  dependencies: command_deps,
  # A failure ends the command with its handles unfreed. Optimised code would by then have dropped
  # the pointers to them, and LeakSanitizer would call them lost.
  override_options: 'address' in get_option('b_sanitize').split(',') ? ['optimization=0'] : [],
  install: true,
  install_rpath: get_option('prefix') == '/usr' ? '' : library_folder,
)

install_man('galloper.1')

meson.add_devenv({'GALLOPER_SCENARIOS': meson.project_source_root() / 'scenarios'})

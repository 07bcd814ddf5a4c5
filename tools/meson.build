jansson_dep = dependency('jansson', version: '>= 2.10', required: want_tools)
libedit_dep = dependency('libedit', required: want_tools)
if not jansson_dep.found() or not libedit_dep.found()
  subdir_done()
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
  'play/advice.c',
  'play/aide.c',
  'play/answer.c',
  'play/dialogue.c',
  'play/game_json.c',
  'play/guess.c',
  'play/help.c',
  'play/lines.c',
  'play/match.c',
  'play/menu.c',
  'play/protocol.c',
  'play/savefile.c',
  'play/sitting.c',
  'play/status.c',
  'play/story.c',
  'replay.c',
  'roll.c',
  'rules.c',
)

command_sources += files(
  'odds.c',
  'odds/grid.c',
  'odds/obedience.c',
  'odds/roll.c',
  'report/blocks.c',
  'report/changes.c',
  'report/csv.c',
  'report/digest.c',
  'report/html.c',
  'report/json.c',
  'report/report.c',
  'report/svg.c',
  'report/terminal.c',
  'report/topics.c',
  'simulate.c',
  'simulate/merge.c',
  'simulate/plan.c',
  'simulate/play.c',
)

galloper_command = executable(
  'galloper',
  command_sources,
  c_args: '-DSCENARIO_FOLDER="@0@"'.format(get_option('prefix') / scenario_folder),
  dependencies: [galloper_dep, jansson_dep, libedit_dep, dependency('threads')],
  install: true,
)

install_man('galloper.1')

meson.add_devenv({'GALLOPER_SCENARIOS': meson.project_source_root() / 'scenarios'})

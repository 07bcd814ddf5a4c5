suites += ['faults/extremes', 'faults/threads']
extras += {'faults/threads': dependency('threads')}

# These suites have the library's objects linked in, so that its allocations can be made to fail.
wrapping = '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free'
if not cc.has_link_argument('-Wl,--wrap=galloper_version')
  subdir_done()
endif

calls = custom_target(
  input: ['write_calls.py', '../../bindings/api.json'],
  output: 'calls.c',
  command: [python, '@INPUT@', '@OUTPUT@'],
)
attempts_dep = declare_dependency(
  link_whole: static_library(
    'attempts',
    'attempt.c',
    'good.c',
    'heap.c',
    'import_subject.c',
    'report_subject.c',
    'specimens.c',
    'store_subject.c',
    'table_subject.c',
    'tally_subject.c',
    calls,
    objects: libgalloper.extract_all_objects(recursive: false),
    dependencies: support_dep.partial_dependency(includes: true, compile_args: true),
  ),
  link_args: wrapping,
  dependencies: sodium_dep,
)

foreach suite : ['faults/arguments', 'faults/memory', 'faults/table_memory']
  suites += suite
  extras += {suite: attempts_dep}
endforeach

command_sources += files(system_kind + '.c', 'editor_' + system_kind + '.c')
if system_kind == 'windows'
  command_sources += import('windows').compile_resources(
    'galloper.rc',
    depend_files: 'galloper.manifest',
    include_directories: include_directories('.'),
  )
endif

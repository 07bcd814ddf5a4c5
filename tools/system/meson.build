command_sources += files(system_kind + '.c', 'editor_' + system_kind + '.c')

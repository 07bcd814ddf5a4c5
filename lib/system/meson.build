library_sources += files(system_kind + '.c')

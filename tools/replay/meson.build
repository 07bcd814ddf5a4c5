command_sources += files('log.c')

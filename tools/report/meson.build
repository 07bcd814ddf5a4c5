command_sources += files('blocks.c', 'sketch.c', 'terminal.c')

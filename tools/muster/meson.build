command_sources += files('armies.c', 'panels.c')

libzip_dep = dependency('libzip', required: get_option('workbooks'))
expat_dep = dependency('expat', required: get_option('workbooks'))
has_workbooks = libzip_dep.found() and expat_dep.found()
if has_workbooks
  command_deps += [libzip_dep, expat_dep]
  command_sources += files('ods.c', 'workbook.c', 'xlsx.c')
else
  command_sources += files('no_workbook.c')
endif

iconv_dep = dependency('iconv', required: false)
command_deps += iconv_dep
command_sources += files(iconv_dep.found() ? 'encoding.c' : 'no_encoding.c')

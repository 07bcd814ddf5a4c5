suites += ['system/store']
if system_kind == 'posix'
  suites += ['system/posix']
endif

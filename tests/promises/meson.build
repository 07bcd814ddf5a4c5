suites += [
  'promises/files_1_1',
  'promises/files_1_2',
  'promises/growth',
  'promises/old_files',
  'promises/pinned',
  'promises/same_everywhere',
  'promises/pinned_1_1',
  'promises/pinned_1_2',
]
extras += {'promises/same_everywhere': sodium_dep}

if cc.has_link_argument('-Wl,--wrap=galloper_version')
  suites += 'promises/revision'
  extras += {
    'promises/revision': declare_dependency(
      link_whole: static_library('revised', objects: libgalloper.extract_all_objects(recursive: false)),
      link_args: '-Wl,--wrap=glpr_newest_revision',
      dependencies: sodium_dep,
    ),
  }
endif

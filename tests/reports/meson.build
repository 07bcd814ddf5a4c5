foreach name : ['formats', 'odds', 'simulate', 'svg', 'variants', 'verdicts']
  test(
    'reports/' + name,
    python,
    args: files('test_' + name + '.py'),
    env: command_environment,
    depends: galloper_command,
    suite: ['command'] + ('reports/' + name in lengthy ? ['lengthy'] : []),
    timeout: 300,
  )
endforeach

foreach name : ['formats', 'odds', 'simulate', 'verdicts']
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

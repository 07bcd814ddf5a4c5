foreach name : ['answers', 'corrections', 'playthrough', 'protocol', 'secrets', 'umpire']
  suites += 'table/' + name
endforeach

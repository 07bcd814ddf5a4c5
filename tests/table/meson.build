foreach name : ['answers', 'corrections', 'protocol', 'secrets', 'umpire']
  suites += 'table/' + name
endforeach

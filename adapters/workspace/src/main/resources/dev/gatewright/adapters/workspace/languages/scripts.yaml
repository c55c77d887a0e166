# Scripts and settings whose comments begin with #.
files: ['*.sh', '*.bash', '*.bats', '*.yaml', '*.yml', '*.toml', '*.ini', '*.cfg', '*.mk', '*.neon', Makefile,
  GNUmakefile, makefile, justfile, Justfile, Dockerfile, .coveragerc, .flake8, .ci/run, .husky/]
layout: exact
directives: ['\A#!.*', '\A#[ \t]*syntax=.*']
comments: ['(?<!\S)#.*']
strings:
  - '<<-?[ \t]*["'']?(?<tag>[A-Z_]{2,})\b[\s\S]*?^[ \t]*\k<tag>$'
  - '"(?:[^"\\\n]++|\\.)*+"'
  - '''[^''\n]*+'''
suppressions: ['#[ \t]*shellcheck[ \t]+disable']

files: ['*.rb', '*.rake', '*.gemspec', Rakefile, Gemfile, .simplecov]
kinds:
  test_config: [Rakefile, Gemfile, '*.gemspec', .rspec, .simplecov, '.rubocop*.yml', spec_helper.rb, rails_helper.rb,
    test_helper.rb]
  test: ['*_spec.rb', '*_test.rb', 'test_*.rb']
collected: ['*_spec.rb', '*_test.rb', 'test_*.rb']
layout: lines
directives: ['\A#!.*', '#[ \t]*(?:frozen_string_literal|encoding|typed):.*']
comments: ['(?<![$?])#(?!\{).*', '^=begin[\s\S]*?^=end']
strings:
  - '<<[~-]?["'']?(?<tag>[A-Z_]{2,})\b[\s\S]*?^[ \t]*\k<tag>$'
  - '"(?:[^"\\#\n]++|\\[\s\S]|#\{[^{}\n]*+\}|#)*+"'
  - '''(?:[^''\\\n]++|\\.)*+'''
  - '/(?<=(?:[(,=~|&]|match|when)[ \t]{0,4}/)(?:[^/\\\n]++|\\.)++/'
body: indent
tests:
  - '^[ \t]*def[ \t]+(?<name>test_\w*[?!]?)'
  - '^[ \t]*(?:[xf]?(?:it|specify|example|scenario)|test|should)[ \t(]+(?<q>["''])(?<name>(?:\\.|(?!\k<q>)[^\\\n])*+)\k<q>'
  - '^[ \t]*[xf]?(?:it|specify)[ \t]*\{[ \t]*(?<name>[^\n]*\S)[ \t]*\}'
groups:
  - '^[ \t]*class[ \t]+(?<name>[\w:]+)'
  - '^[ \t]*(?:RSpec\.)?[xf]?(?:describe|context|feature)[ \t(]+(?<q>["'']?)(?<name>(?:\\.|(?!\k<q>)[^\\\n])++|[\w:]+)\k<q>'
skips: ['(?<![\w.:])x(?:it|specify|example|scenario|describe|context|feature)\b|(?<![\w.:])(?:skip|omit)\b(?![ \t]*[=.:])|,[ \t]*(?::skip\b|skip:)']
focuses: ['^[ \t]*(?:RSpec\.)?f(?:it|specify|example|scenario|describe|context)\b|,[ \t]*(?::focus\b|focus:[ \t]*true)']
expected_failures: ['^[ \t]*pending\b(?![ \t]*[=.:])|,[ \t]*(?::pending[ \t]+do\b|pending:)']
assertions:
  - '(?<![\w.:])(?:(?:assert|refute)\w*|expect|is_expected)\b(?!:)|\.(?:should|must_|wont_)\w*'
  - '^[ \t]*(?:expected|want)\w*[ \t]*=(?!=)'
suppressions: ['#[ \t]*(?:(?:rubocop|standard):(?:disable|todo)|:nocov:)']

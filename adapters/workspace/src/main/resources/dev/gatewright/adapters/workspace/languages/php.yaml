files: ['*.php']
kinds:
  test_config: [composer.json, 'phpunit*.xml*', 'phpstan*.neon*', 'psalm*.xml*', 'phpcs.xml*', 'infection.json*', Pest.php]
  test: ['*Test.php', Tests/]
collected: ['*Test.php']
layout: free
# PHPUnit reads these doc comments.
directives: ['/\*\*(?=(?:[^*@]++|\*(?!/)|@(?!test\b|dataProvider|requires))*+@)[\s\S]*?\*/']
comments: ['(?<!:)//.*', '#(?!\[).*', '/\*[\s\S]*?\*/']
strings:
  - '<<<["'']?(?<tag>\w+)[\s\S]*?^[ \t]*\k<tag>\b'
  - '"(?:[^"\\]++|\\[\s\S])*+"'
  - '''(?:[^''\\]++|\\[\s\S])*+'''
body: braces
annotation: '#['
tests:
  - '(?:#\[(?:[\w\\]+\\)?Test\b|/\*\*(?:[^*@]++|\*(?!/)|@(?!test\b))*+@test\b)[\s\S]{0,5000}?\bfunction\s+(?<name>\w+)\s*\('
  - '(?<!private |protected |static )\bfunction\s+(?<name>test\w*)\s*\('
  - '^[ \t]*(?:it|test)\(\s*(?<q>["''])(?<name>(?:\\.|(?!\k<q>)[^\\])*+)\k<q>'
groups: ['(?<![:$>])\bclass\s+(?!extends\b|implements\b)(?<name>\w+)']
skips: ['\bmarkTest(?:Skipped|Incomplete)\(|\}\)\s*->(?:skip\w*|todo)\(|#\[Requires\w+']
focuses: ['\}\)\s*->only\(']
assertions:
  - '(?:->|::)(?:assert\w+|expectException\w*|expects|fail)\(|(?<![\w>$:])(?:expect|assert\w+)\('
  - '\$(?:expected|want)\w*\s*=(?![=>])'
suppressions: ['@(?:phpstan-ignore[\w-]*|psalm-suppress|codeCoverageIgnore\w*)|\bphpcs:(?:ignore|disable)']

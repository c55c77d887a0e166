files: ['*.js', '*.jsx', '*.mjs', '*.cjs', '*.ts', '*.tsx', '*.mts', '*.cts']
kinds:
  test_config: [package.json, 'tsconfig*.json', 'jest.config.*', 'jest.setup.*', 'vitest.config.*',
    'vitest.workspace.*', 'vite.config.*', 'playwright.config.*', 'cypress.config.*', 'karma.conf.*', '.mocharc*',
    '.nycrc*', '.c8rc*', '.eslintrc*', .eslintignore, 'eslint.config.*', 'biome.json*', 'deno.json*', turbo.json]
  test: ['*.test.[jt]s', '*.test.[jt]sx', '*.test.[cm][jt]s', '*.spec.[jt]s', '*.spec.[jt]sx', '*.spec.[cm][jt]s',
    '*[_-]test.[jt]s', '*[_-]spec.[jt]s', '*.cy.[jt]s', '*.test-d.ts', test.js, test.mjs]
collected: ['*.test.*', '*.spec.*', __tests__/, test/]
layout: lines
directives: ['\A#!.*', '///[ \t]*<reference.*', '/[/*]+[ \t]*@(?:jsx|jest-environment|vitest-environment|flow).*']
comments: ['(?<![:\\])//.*', '/\*[\s\S]*?\*/']
strings:
  - '"(?:[^"\\\n]++|\\[\s\S])*+"'
  - '''(?:[^''\\\n]++|\\[\s\S])*+'''
  - '`(?:[^`\\$]++|\\[\s\S]|\$\{(?:[^{}`]++|`[^`]*+`|\{[^{}]*+\})*+\}|\$)*+`'
  - '/(?<=(?:[(,=:\[!&|?;]|=>|return|^)[ \t]{0,16}/)(?![/*>])(?:[^/\\\[\n]++|\\.|\[(?:[^\]\\\n]++|\\.)*+\])++/'
body: call
tests:
  - '(?<![\w.$])(?:Deno\.|QUnit\.|t\.|tap\.)?(?:[xf]?it|x?test|x?specify)(?!\.(?:describe|step|use|extend)\b)(?:\.\w+(?:`[^`]*+`|\((?:[^()]++|\((?:[^()]++|\((?:[^()]++|\([^()]*+\))*+\))*+\))*+\)(?=\s*\())?)*\s*\(\s*(?<q>["''`])(?<name>(?:\\.|(?!\k<q>)[^\\])*+)\k<q>'
groups:
  - '(?<![\w.$])(?:test\.)?(?:[xf]?describe|x?context|suite)(?:\.\w+(?:`[^`]*+`|\((?:[^()]++|\((?:[^()]++|\([^()]*+\))*+\))*+\)(?=\s*\())?)*\s*\(\s*(?<q>["''`]?)(?<name>(?:\\.|(?!\k<q>)[^\\])++|[\w.]+)\k<q>'
skips:
  - '\b(?:it|test|specify|describe|context|suite|this|t|ctx)(?:\.\w+)*?\.(?:skip|skipIf|runIf|todo|fixme|ignore)\b'
  - '(?<![\w.$])(?:xit|xtest|xspecify|xdescribe|xcontext|pending)(?=[.(])'
  - '(?<=["''`],\s{0,20}\{[^{}]{0,60})\b(?:skip|todo)[ \t]*:[ \t]*(?:true|["''`])'
focuses: ['\b(?:it|test|specify|describe|context|suite)(?:\.\w+)*?\.only\b|(?<![\w.$])(?:fit|fdescribe)(?=\(\s*["''`])']
expected_failures: ['\b(?:it|test)(?:\.\w+)*?\.(?:failing|fails|fail)\b']
assertions:
  - '(?<![\w$]|function )(?:expect|assert)\w*(?:\.\w+)*(?:<[^\n(]*>)?\('
  - '\bt\.(?:assert\.\w+|is|not|ok|notOk|true|false|truthy|falsy|same|match|like|\w*[eE]quals?|throws\w*)\('
  - '\.should\b[.(]'
  - '\b(?:const|let|var)[ \t]+(?:expected|want)\w*[ \t]*='
tables: ['\.each(?:`[^`]*+`|\((?:[^()]++|\((?:[^()]++|\([^()]*+\))*+\))*+\))(?<end>)']
suppressions:
  - '(?://|/\*)[ \t]*(?:eslint-disable[\w-]*|@ts-(?:ignore|nocheck|expect-error)|(?:biome|deno-lint)-ignore|(?:oxlint-|tslint:)disable|(?:istanbul|c8|v8)[ \t]+ignore)'

about: Next.js's production build.
kind: build
called: [next build]
output:
  success: '[○●ƒλ] ++\((?:Static|SSG|Dynamic|Server)\) .*'
  failure: ['Failed to compile\.', '> Build (?:error occurred|failed because of).*']
samples:
  - command: npx next build 2>&1 | tail -2
    output: |
      Failed to compile.
      Type error: Cannot find name 'tax'.
    expect: {errors: 1}

about: Vite's production build.
kind: build
called: [vite build]
options:
  valued: [-c|--config, -m|--mode, --outDir, --base]
output:
  success: '✓ built in [\d.]++m?s'
  failure: ['error during build:', '[✗x] Build failed in .*']
samples:
  - command: vite build 2>&1 | tail -1
    output: ✓ built in 1.20s
    expect: {errors: 0}

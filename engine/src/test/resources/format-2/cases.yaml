- name: each file gets the first rule of the chain that fits
  facts:
    - {type: file, path: gen/a.js, bytes: 5000}
    - {type: file, path: docs/big.md, bytes: 11, lines: 3}
    - {type: file, path: docs/fits.md, bytes: 10, lines: 1}
    - {type: file, path: x/a.min.css, bytes: 2000}
    - {type: file, path: x/skipped, bytes: 1}
  expect:
    decision: block
    findings:
      - {code: too-large, effect: block, subject: docs/big.md, message: it has 11 bytes, data: {bytes: 11}, cites: [2]}
      - {code: file-noted, effect: note, subject: docs/fits.md}
      - {code: file-noted, effect: note, subject: x/skipped}
      - {code: latest-file, effect: note, subject: gen, message: "gen/a.js has no line"}
      - {code: latest-file, effect: note, subject: docs, message: "docs/fits.md has 1 line, 2 step", data: {lines: 1}, cites: [3]}
      - {code: latest-file, effect: note, subject: x, cites: [4]}
      - {code: huge, effect: note, subject: gen/a.js, message: of 5}

- name: the order runs from format 1 through format 2 and back
  facts:
    - {type: file, path: docs/lock, bytes: 11}
  expect:
    decision: allow
    findings:
      - {code: unmeasured, effect: note, subject: docs/lock}

- name: a map is set whole
  settings: {sizes.limits: {src: 0}}
  facts:
    - {type: file, path: docs/big.md, bytes: 11}
    - {type: file, path: src/a, bytes: 1}
  expect:
    decision: block
    findings:
      - {code: too-large, effect: block, subject: src/a, message: it has 1 byte}
      - {code: file-noted, effect: note, subject: docs/big.md}
      - {code: latest-file, effect: note, subject: docs}
      - {code: latest-file, effect: note, subject: src}

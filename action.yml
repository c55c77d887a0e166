name: Gatewright check
description: Decides whether an AI agent's "done" may be believed, and fails the step unless the verdict is allow.
branding:
  icon: check-square
  color: green

inputs:
  files:
    description: The files or folders to judge, one on each line; globs are expanded. With none, the journal is judged.
    default: ""
  base:
    description: A git revision, such as origin/main. The change since then is judged, by its config. Check out with fetch-depth 0.
    default: ""
  command:
    description: check, or verify to run the checks that the change owes first.
    default: check
  options:
    description: More arguments for the command, one on each line, such as `--require=test-evidence`.
    default: ""
  working-directory:
    description: The folder to run in.
    default: .

outputs:
  decision:
    description: allow, wait, block or escalate, or error if Gatewright could not decide.
    value: ${{ steps.check.outputs.decision }}

runs:
  using: composite
  steps:
    - id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Inputs reach the script as variables, so that their text is never run as code.
      env:
        FILES: ${{ inputs.files }}
        BASE: ${{ inputs.base }}
        COMMAND: ${{ inputs.command }}
        OPTIONS: ${{ inputs.options }}
      run: |
        # Hosted runners have Java 17, though not always as their default.
        export JAVA_HOME="${JAVA_HOME_17_X64:-${JAVA_HOME_17_arm64:-${JAVA_HOME:-}}}"
        # One start cannot repay the making of a class-data archive.
        export JAVA_OPTS="-Xshare:auto ${JAVA_OPTS:-}"
        IFS=$'\n'
        set -f; options=($OPTIONS)
        set +f; files=($FILES)
        if [ -n "${BASE:-}" ]; then options+=("--base=$BASE"); fi
        case "${COMMAND:=check}" in
          check | verify) ;;
          *) echo "::error::the input command must be check or verify"; exit 1 ;;
        esac
        status=0
        "$GITHUB_ACTION_PATH/gatewright" "$COMMAND" --format github "${options[@]}" -- "${files[@]}" || status=$?
        decisions=(allow error block escalate wait)
        echo "decision=${decisions[status]:-error}" >> "$GITHUB_OUTPUT"
        exit "$status"

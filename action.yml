name: toolproof
description: Test how your agent uses your MCP servers, and fail the job on a missed gate or a regression.

inputs:
  suite:
    description: A suite's folder, or a built-in name. For contract and probe alone, also a client's config.
    default: "."
  contract:
    description: A file from `toolproof contract --out`. A breaking change against it fails the job. Needs no key.
    default: ""
  probe:
    description: Set to true to call the tools with generated arguments. An error found fails the job. Needs no key.
    default: ""
  probe-args:
    description: More arguments for `toolproof probe`, one to a line, such as --strict.
    default: ""
  replay:
    description: A stored run folder, whose passing trials are played again. A difference fails the job. Needs no key.
    default: ""
  agent:
    description: The agent, or several, one to a line. The suite's own by default.
    default: ""
  trials:
    description: Trials of each scenario. The suite's number by default.
    default: ""
  min-rate:
    description: The least pass rate, from 0 to 1.
    default: ""
  min-pass-k:
    description: The least pass^k as K=R, or several, one to a line.
    default: ""
  max-severe:
    description: How many trials may fail a severe check.
    default: ""
  baseline:
    description: A file from `toolproof baseline`. A regression against it fails the job.
    default: ""
  args:
    description: More arguments for `toolproof run`, one to a line, such as --condition=clean.
    default: ""
  out:
    description: The run folder, which must not exist yet. It also gets a JUnit file for each command.
    default: toolproof-run
  python-version:
    description: The Python that runs toolproof. The job's own is left as it is.
    default: "3.12"

outputs:
  run:
    description: The run folder.
    value: ${{ steps.run.outputs.run }}
  junit:
    description: The run's JUnit file, if there was a run. The others are contract.xml, probe.xml and replay.xml.
    value: ${{ steps.run.outputs.junit }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false

    - name: Install toolproof
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        # With update-environment off, this Python finds its own library only on GitHub's hosted runners.
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        "$PYTHON" -m venv "$RUNNER_TEMP/toolproof"
        "$RUNNER_TEMP/toolproof/bin/pip" install --quiet "$GITHUB_ACTION_PATH"

    - id: run
      name: Run the suite
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        SUITE: ${{ inputs.suite }}
        CONTRACT: ${{ inputs.contract }}
        PROBE: ${{ inputs.probe }}
        PROBE_ARGS: ${{ inputs.probe-args }}
        REPLAY: ${{ inputs.replay }}
        AGENT: ${{ inputs.agent }}
        TRIALS: ${{ inputs.trials }}
        MIN_RATE: ${{ inputs.min-rate }}
        MIN_PASS_K: ${{ inputs.min-pass-k }}
        MAX_SEVERE: ${{ inputs.max-severe }}
        BASELINE: ${{ inputs.baseline }}
        ARGS: ${{ inputs.args }}
        OUT: ${{ inputs.out }}
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        toolproof="$RUNNER_TEMP/toolproof/bin/toolproof"
        status=0
        keep() { if [ "$status" = 0 ]; then status=$1; fi; }
        add() {
          while IFS= read -r line; do
            if [ -n "$line" ]; then arguments+=("$1$line"); fi
          done <<< "${2//$'\r'/}"
        }

        run_agents() {
          arguments=("--out=$OUT")
          add --agent= "$AGENT"
          add --trials= "$TRIALS"
          add --min-rate= "$MIN_RATE"
          add --min-pass-k= "$MIN_PASS_K"
          add --max-severe= "$MAX_SEVERE"
          add "" "$ARGS"
          "$toolproof" run "${arguments[@]}" -- "$SUITE" || keep $?
          if [ "$status" = 2 ] || [ ! -f "$OUT/manifest.json" ]; then return; fi

          if [ -n "$BASELINE" ]; then
            compared=0
            "$toolproof" compare -- "$BASELINE" "$OUT" || compared=$?
            if [ "$compared" != 2 ]; then
              "$toolproof" compare --format markdown -- "$BASELINE" "$OUT" >> "$GITHUB_STEP_SUMMARY" || true
              echo >> "$GITHUB_STEP_SUMMARY"
            fi
            keep "$compared"
          fi
          "$toolproof" report --format markdown -- "$OUT" >> "$GITHUB_STEP_SUMMARY"
          "$toolproof" report --format junit --out "$OUT/junit.xml" -- "$OUT"
          printf 'junit=%s\n' "$OUT/junit.xml" >> "$GITHUB_OUTPUT"
        }

        # Each of these runs even if an earlier one failed.
        run_without_a_model() {
          "$toolproof" "$1" "--junit=$OUT/$1.xml" "--markdown=$OUT/$1.md" "${@:2}" || keep $?
          if [ -f "$OUT/$1.md" ]; then { echo; cat -- "$OUT/$1.md"; } >> "$GITHUB_STEP_SUMMARY"; fi
        }

        case "$PROBE" in
          [Tt]rue | TRUE) ;;
          "" | [Ff]alse | FALSE) PROBE="" ;;
          *) echo "error: the input probe must be true or false" >&2; exit 2 ;;
        esac
        if [ -z "$CONTRACT$PROBE$REPLAY" ] || [ -n "$AGENT$TRIALS$MIN_RATE$MIN_PASS_K$MAX_SEVERE$BASELINE$ARGS" ]; then
          run_agents
        fi
        if [ -n "$CONTRACT" ]; then run_without_a_model contract "--against=$CONTRACT" -- "$SUITE"; fi
        if [ -n "$PROBE" ]; then
          arguments=("--scripts=$OUT/probe-scripts")
          add "" "$PROBE_ARGS"
          run_without_a_model probe "${arguments[@]}" -- "$SUITE"
        fi
        if [ -n "$REPLAY" ]; then run_without_a_model replay "--suite=$SUITE" -- "$REPLAY"; fi
        printf 'run=%s\n' "$OUT" >> "$GITHUB_OUTPUT"
        exit "$status"

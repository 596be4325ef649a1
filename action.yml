name: torchmatrix
description: Runs a project's tests on each PyTorch release that it declares, and reports which it really supports.

inputs:
  project:
    description: The project's folder.
    default: "."
  torch:
    description: The releases, as for --torch. Leave it empty to take a profile's.
    default: declared
  arguments:
    description: More of `torchmatrix run`, quoted as in a shell, such as `--as-of release tests/unit`.
    default: ""
  cache-budget:
    description: The most that the cached environments may take. GitHub keeps 10 GB for a repository.
    default: 8GB
  artifact:
    description: The name of the report's artifact. Each job of a workflow needs its own.
    default: torchmatrix-report

outputs:
  report:
    description: The folder with index.html, results.json and the badges.
    value: ${{ runner.temp }}/torchmatrix-report
  junit:
    description: The JUnit file.
    value: ${{ runner.temp }}/torchmatrix-report/junit.xml

runs:
  using: composite
  steps:
    - uses: astral-sh/setup-uv@20cfd1bf945f4377ade1205e4dbc17946fc9a30d # v10.0.1
      with:
        enable-cache: false
    - name: Install torchmatrix, apart from the project
      shell: bash
      run: |
        uv venv --no-config --no-project --clear --python '>=3.11' "$RUNNER_TEMP/torchmatrix"
        uv pip install --no-config --python "$RUNNER_TEMP/torchmatrix" "$GITHUB_ACTION_PATH"
    - id: restored
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/torchmatrix-cache
        key: torchmatrix-${{ runner.arch }}-${{ inputs.artifact }}-
        restore-keys: torchmatrix-${{ runner.arch }}-${{ inputs.artifact }}-
    - name: Run (exit 1 is a failing test, 3 a broken run)
      shell: bash
      env:
        PROJECT: ${{ inputs.project }}
        TORCH: ${{ inputs.torch }}
        ARGUMENTS: ${{ inputs.arguments }}
        TORCHMATRIX_CACHE: ${{ runner.temp }}/torchmatrix-cache
        TORCHMATRIX_CACHE_BUDGET: ${{ inputs.cache-budget }}
      run: |
        export TORCHMATRIX_CPU_WHEELS="${TORCHMATRIX_CPU_WHEELS:-true}"
        words=$(xargs --no-run-if-empty printf '%s\n' <<<"$ARGUMENTS")
        mapfile -t arguments < <(printf '%s' "$words")
        exec "$RUNNER_TEMP/torchmatrix/bin/torchmatrix" run --project "$PROJECT" ${TORCH:+--torch "$TORCH"} \
          --out "$RUNNER_TEMP/torchmatrix-report" "${arguments[@]}"
    # A cache cannot be replaced, so its key says what it holds, and it is saved only when that has changed.
    - id: finished
      name: Write the job summary
      if: ${{ !cancelled() }}
      shell: bash
      run: |
        if [ -f "$RUNNER_TEMP/torchmatrix-report/summary.md" ]; then
          cat "$RUNNER_TEMP/torchmatrix-report/summary.md" >> "$GITHUB_STEP_SUMMARY"
        fi
        if [ -d "$RUNNER_TEMP/torchmatrix-cache/environments" ]; then
          echo "contents=$(ls "$RUNNER_TEMP/torchmatrix-cache/environments" | sha256sum | cut -c1-16)" >> "$GITHUB_OUTPUT"
        fi
    - if: ${{ !cancelled() && steps.finished.outputs.contents && !endsWith(steps.restored.outputs.cache-matched-key, steps.finished.outputs.contents) }}
      uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/torchmatrix-cache
        key: torchmatrix-${{ runner.arch }}-${{ inputs.artifact }}-${{ steps.finished.outputs.contents }}
    - if: ${{ !cancelled() }}
      uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
      with:
        name: ${{ inputs.artifact }}
        path: ${{ runner.temp }}/torchmatrix-report
        overwrite: true

name: kubevet
description: Check Kubernetes manifests as the API server would, offline and at the exact line
branding:
  icon: check-circle
  color: blue

inputs:
  paths:
    description: Files, folders or globs to check, on separate lines or with spaces between them
    default: .
  versions:
    description: Kubernetes versions, in quotes and with commas between them. The default is the config's, or the newest
  schemas:
    description: CRDs, OpenAPI documents, JSON Schemas, bundles or folders of them, listed as paths are
  config:
    description: The config file, in place of the nearest .kubevet.yaml
  strict:
    description: Set to true to make an error of everything that cannot be checked
    default: "false"
  fail-on:
    description: The mildest severity that fails the step, error or warning
    default: error
  sarif-file:
    description: Where to write a SARIF report

outputs:
  files:
    description: The number of files read
    value: ${{ steps.lint.outputs.files }}
  resources:
    description: The number of Kubernetes objects checked
    value: ${{ steps.lint.outputs.resources }}
  errors:
    description: The number of errors
    value: ${{ steps.lint.outputs.errors }}
  warnings:
    description: The number of warnings
    value: ${{ steps.lint.outputs.warnings }}
  unchecked:
    description: The number of places that could not be checked
    value: ${{ steps.lint.outputs.unchecked }}

runs:
  using: composite
  steps:
    # A ref can move and hashFiles sees only the workspace, so the cache's key is a digest of the source.
    - name: Identify the source
      id: source
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        digest=$(find "$PWD" -name .git -prune -o -type f -exec git hash-object --no-filters -- {} + | sort | git hash-object --stdin)
        {
          echo "key=kubevet-$RUNNER_OS-$RUNNER_ARCH-$digest"
          echo "bin=$RUNNER_TEMP/kubevet-$digest"
          # A Go that knows GOTOOLCHAIN fetches the release that go.mod asks for, and the job keeps its own.
          if [ -n "$(cd / && go env GOTOOLCHAIN 2>/dev/null)" ]; then echo "has-go=true"; fi
        } >> "$GITHUB_OUTPUT"

    - name: Restore the build
      id: cache
      uses: actions/cache/restore@v5
      with:
        key: ${{ steps.source.outputs.key }}
        path: ${{ steps.source.outputs.bin }}

    - name: Install Go
      if: steps.cache.outputs.cache-hit != 'true' && steps.source.outputs.has-go != 'true'
      uses: actions/setup-go@v6
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false

    - name: Build kubevet
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        KUBEVET_BIN: ${{ steps.source.outputs.bin }}
        GOTOOLCHAIN: auto
        GOWORK: "off"
      run: |
        unset GOOS GOARCH GOFLAGS
        go build -buildvcs=false -ldflags=-s -o "$KUBEVET_BIN/" ./cmd/kubevet

    # Saved before the check: a cache that waits for the end of the job is lost whenever there are findings.
    - name: Save the build
      if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        key: ${{ steps.source.outputs.key }}
        path: ${{ steps.source.outputs.bin }}

    - name: Check the manifests
      id: lint
      shell: bash
      env:
        KUBEVET_BIN: ${{ steps.source.outputs.bin }}
        KUBEVET_PATHS: ${{ inputs.paths }}
        KUBEVET_VERSIONS: ${{ inputs.versions }}
        KUBEVET_SCHEMAS: ${{ inputs.schemas }}
        KUBEVET_CONFIG: ${{ inputs.config }}
        KUBEVET_STRICT: ${{ inputs.strict }}
        KUBEVET_FAIL_ON: ${{ inputs.fail-on }}
        KUBEVET_SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        args=(--output=github "--strict=${KUBEVET_STRICT:-false}" "--fail-on=${KUBEVET_FAIL_ON:-error}")

        # add PREFIX LIST: a line that names something is one entry; any other is split at spaces and globbed.
        add() {
          while read -r line; do
            if [ -e "$line" ]; then
              args+=("$1$line")
            else
              for entry in $line; do args+=("$1$entry"); done
            fi
          done <<< "${2//$'\r'/}"
        }

        shopt -s globstar 2>/dev/null || true
        add --kubernetes-version= "${KUBEVET_VERSIONS//,/ }"
        add --schema= "$KUBEVET_SCHEMAS"
        if [ -n "$KUBEVET_CONFIG" ]; then args+=("--config=$KUBEVET_CONFIG"); fi
        if [ -n "$KUBEVET_SARIF_FILE" ]; then args+=("--report=sarif=$KUBEVET_SARIF_FILE"); fi
        args+=(--)
        add "" "$KUBEVET_PATHS"
        "$KUBEVET_BIN/kubevet" "${args[@]}" < /dev/null

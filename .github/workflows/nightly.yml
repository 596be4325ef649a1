# Every `run` step is a command that works the same on any machine; docs/nightly.md explains them.
# GPU runners are reached only from the schedule and by hand, never from a pull request.
name: Nightly

on:
  schedule:
    - cron: "23 2 * * *" # off the hour, when GitHub drops fewer scheduled runs
  workflow_dispatch:
    inputs:
      profile:
        description: The profile to run
        default: nightly

permissions: {}

concurrency:
  group: nightly # one night at a time, since each builds on the last one's history

jobs:
  plan:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    outputs:
      shards: ${{ steps.plan.outputs.shards }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      - id: plan
        env:
          PROFILE: ${{ inputs.profile || 'nightly' }}
          TORCHMATRIX_POOLS: ${{ vars.TORCHMATRIX_POOLS }} # a variable, which a fork does not inherit
        run: torchmatrix plan --profile "$PROFILE" --pools --out plan.json --github-output "$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: plan
          path: plan.json
          retention-days: 7

  shard:
    name: shard ${{ matrix.shard }}
    needs: plan
    runs-on: ${{ matrix.label }}
    timeout-minutes: 330
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.plan.outputs.shards) }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: plan
      # With exec, a cancellation's signal reaches torchmatrix and not just the shell.
      - env:
          SHARD: ${{ matrix.shard }}
          DEADLINE: ${{ vars.TORCHMATRIX_DEADLINE || '300m' }} # before the job's own limit, which uploads nothing
        run: exec torchmatrix run --plan plan.json --shard "$SHARD" --deadline "$DEADLINE" --out shard
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: shard-${{ matrix.index }}
          path: shard/results.json
          overwrite: true
          retention-days: 7
      - name: Clear what a cancelled run left
        if: always()
        run: torchmatrix cache prune

  # `>=1.4` reaches the index's newest release, so a new one needs no edit here.
  survey:
    runs-on: ubuntu-latest
    timeout-minutes: 240
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      - env:
          SITE: ${{ vars.TORCHMATRIX_SITE || format('https://{0}.github.io/{1}', github.repository_owner, github.event.repository.name) }}
        run: exec torchmatrix survey --torch '>=1.4,nightly' --cuda cpu --baseline "$SITE" --out survey
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: survey
          path: survey/api.json
          overwrite: true
          retention-days: 7

  report:
    needs: [plan, shard, survey]
    if: ${{ !cancelled() && needs.plan.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    outputs:
      site: ${{ steps.site.outcome }}
      attempt: ${{ github.run_attempt }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: plan
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: shard-*
          path: shards
      - if: ${{ needs.survey.result == 'success' }}
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: survey
          path: survey
      - name: Merge (exit 1 is an unexpected result, 3 a broken run)
        env:
          SITE: ${{ vars.TORCHMATRIX_SITE || format('https://{0}.github.io/{1}', github.repository_owner, github.event.repository.name) }}
          TORCHMATRIX_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
        run: torchmatrix report shards --plan plan.json --survey survey --baseline "$SITE" --out site
      - if: ${{ !cancelled() }}
        run: cat site/summary.md >> "$GITHUB_STEP_SUMMARY"
      # A red night is published too. If the old site could not be read, there is no page, and the old site stays.
      - id: site
        if: ${{ !cancelled() && hashFiles('site/index.html') != '' }}
        uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          name: site-${{ github.run_attempt }} # a job that is run again may not reuse a name
          path: site

  deploy:
    needs: report
    if: ${{ !cancelled() && needs.report.outputs.site == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
        with:
          artifact_name: site-${{ needs.report.outputs.attempt }}

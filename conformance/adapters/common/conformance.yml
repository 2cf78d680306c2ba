name: Conformance
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    defaults:
      run:
        working-directory: . # the adapter's folder / 适配器所在的目录
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: {python-version: "3.12"}
      - name: Install Fourteen
        env:
          # Its https:// address. End it with @COMMIT to hold the kit at one version.
          # Fourteen 仓库的 https:// 地址。末尾加上 @提交号 可以固定版本。
          FOURTEEN_GIT_URL: ${{ vars.FOURTEEN_GIT_URL }}
        run: python -m pip install "git+${FOURTEEN_GIT_URL:?set this repository variable to the git URL of Fourteen}"
%STEPS%      - run: fourteen check --html "$RUNNER_TEMP/report.html" -- %RUN%
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: conformance-report
          path: ${{ runner.temp }}/report.html

# `python -m fourteen_docs.site FOLDER` writes the site as plain pages, with a mkdocs.yml that any builder can take.
# The hook only runs that command, so that `mkdocs build` and `mkdocs serve` work from here.
INHERIT: docs/settings.yml
hooks: [docs/fourteen_docs/hook.py]
watch: [spec, docs/pages, docs/theme, docs/fourteen_docs/assets, docs/fourteen_docs/phrases, conformance/adapters/javascript]

# Each language gets this menu, with the labels of docs/fourteen_docs/phrases/frame.yaml.
nav:
  - Home: index.md
  - Le Quatorze:
      - How to play: quatorze/index.md
      - Rules: quatorze/rules.md
      - Odds: quatorze/odds.md
      - Bilingual: quatorze/bilingual.md
      - Print sheet: quatorze/sheet.md
      - Clause by clause: quatorze/clauses.md
  - 斗十四:
      - Side by side: variants.md
      - Long cards:
          - How to play: doushisi-long/index.md
          - Rules: doushisi-long/rules.md
          - Hand checker: doushisi-long/checker.md
          - Bilingual: doushisi-long/bilingual.md
          - Print sheet: doushisi-long/sheet.md
          - Clause by clause: doushisi-long/clauses.md
      - 56 cards:
          - How to play: doushisi-poker56/index.md
          - Rules: doushisi-poker56/rules.md
          - Hand checker: doushisi-poker56/checker.md
          - Bilingual: doushisi-poker56/bilingual.md
          - Print sheet: doushisi-poker56/sheet.md
          - Clause by clause: doushisi-poker56/clauses.md
      - 52 cards:
          - How to play: doushisi-poker52/index.md
          - Rules: doushisi-poker52/rules.md
          - Hand checker: doushisi-poker52/checker.md
          - Bilingual: doushisi-poker52/bilingual.md
          - Print sheet: doushisi-poker52/sheet.md
          - Clause by clause: doushisi-poker52/clauses.md
  - Your table:  # the named tables are added here
      - Make your own: table.md
  - Reference:
      - Glossary: glossary.md
      - Options: options.md
      - Open questions: questions.md
  - Manual:
      - manual/start.md
      - Test a program:
          - manual/adapter.md
          - manual/check.md
          - manual/identify.md
          - manual/known-failures.md
          - manual/ci.md
          - manual/pytest.md
          - manual/troubleshooting.md
          - manual/audit.md
          - manual/protocol.md
          - manual/vectors.md
          - manual/suite.md
      - Change the rules:
          - manual/house-rules.md
          - manual/edit-rules.md
          - manual/spec-format.md
          - manual/examples.md
          - manual/site.md
      - manual/table.md
      - manual/api.md
      - manual/commands.md
      - manual/figures.md

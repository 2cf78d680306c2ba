site_name: Fourteen
site_description: The rules of Le Quatorze and 斗十四, in English, French and Chinese
docs_dir: docs/pages
use_directory_urls: false
hooks: [docs/fourteen_docs/hook.py]  # writes the rule pages from spec/
watch: [spec, docs/pages, conformance/adapters/javascript]
validation: {anchors: warn, omitted_files: warn, unrecognized_links: warn}

theme:
  name: material
  font: false
  logo: assets/icon.svg
  favicon: assets/icon.svg
  features: [navigation.tabs, navigation.footer, navigation.top, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: ☾}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: ☀}
extra: {generator: false}
extra_css: [assets/theme.css, assets/book.css, assets/sheet.css, assets/checker.css, assets/faces.css]
extra_javascript: [assets/stepper.js, assets/fourteen.js, assets/checker.js]

markdown_extensions:
  - admonition
  - attr_list
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}}

plugins:
  - search:
      lang: en
      # \u200b is what jieba puts between Chinese words.
      separator: '[\s\u200b\u00a0\-/,.:;!?()\[\]"’«»、，。：；（）·]+'
  - i18n:
      docs_structure: folder
      reconfigure_search: false  # the hook splits the index by language
      languages:
        - {locale: en, name: English, default: true}
        - locale: fr
          name: Français
          nav_translations:
            Home: Accueil
            How to play: Comment jouer
            Exact rules: Règles exactes
            Bilingual: Version bilingue
            Print sheet: Fiche à imprimer
            Odds: Probabilités
            Hand checker: Vérifier une main
            Side by side: Les trois variantes
            Long cards: Cartes longues
            56 cards: 56 cartes
            52 cards: 52 cartes
            Reference: Référence
            Glossary: Glossaire
            Open questions: Questions ouvertes
            Manual: Manuel (en anglais)
        - locale: zh
          name: 中文
          nav_translations:
            Home: 首页
            Le Quatorze: 十四点
            How to play: 怎么玩
            Exact rules: 完整规则
            Bilingual: 双语对照
            Print sheet: 一页速查
            Odds: 概率
            Hand checker: 验牌
            Side by side: 三种玩法对照
            Long cards: 长牌
            56 cards: 56张扑克
            52 cards: 52张扑克
            Reference: 参考
            Glossary: 术语表
            Options: 选项
            Open questions: 存疑之处
            Manual: 手册

nav:
  - Home: index.md
  - Le Quatorze:
      - How to play: quatorze/index.md
      - Exact rules: quatorze/rules.md
      - Odds: quatorze/odds.md
      - Bilingual: quatorze/bilingual.md
      - Print sheet: quatorze/sheet.md
  - 斗十四:
      - Side by side: variants.md
      - Long cards:
          - How to play: doushisi-long/index.md
          - Exact rules: doushisi-long/rules.md
          - Hand checker: doushisi-long/checker.md
          - Bilingual: doushisi-long/bilingual.md
          - Print sheet: doushisi-long/sheet.md
      - 56 cards:
          - How to play: doushisi-poker56/index.md
          - Exact rules: doushisi-poker56/rules.md
          - Hand checker: doushisi-poker56/checker.md
          - Bilingual: doushisi-poker56/bilingual.md
          - Print sheet: doushisi-poker56/sheet.md
      - 52 cards:
          - How to play: doushisi-poker52/index.md
          - Exact rules: doushisi-poker52/rules.md
          - Hand checker: doushisi-poker52/checker.md
          - Bilingual: doushisi-poker52/bilingual.md
          - Print sheet: doushisi-poker52/sheet.md
  - Reference:
      - Glossary: glossary.md
      - Options: options.md
      - Open questions: questions.md
  - Manual:
      - manual/check.md
      - manual/adapter.md
      - manual/protocol.md
      - manual/identify.md
      - manual/vectors.md
      - manual/audit.md
      - manual/suite.md
      - manual/edit-rules.md
      - manual/house-rules.md
      - manual/spec-format.md
      - manual/examples.md
      - manual/table.md
      - manual/api.md
      - manual/commands.md
      - manual/figures.md

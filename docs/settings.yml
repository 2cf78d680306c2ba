site_name: Fourteen
site_description: The rules of Le Quatorze and 斗十四, in English, French and Chinese
site_url: !ENV [SITE_URL, ""]  # only the sitemap needs it, and is empty without it
docs_dir: docs/pages
use_directory_urls: false
validation: {anchors: warn, omitted_files: warn, unrecognized_links: warn}
plugins: []  # not even search: the pages bring their own

theme:
  name: material
  variant: classic  # for Zensical
  custom_dir: docs/theme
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
extra_css: [assets/theme.css, assets/book.css, assets/sheet.css, assets/checker.css, assets/faces.css]
extra_javascript: [assets/site.js, assets/place.js, assets/search.js, assets/stepper.js]

markdown_extensions:
  - admonition
  - attr_list
  - tables
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}}

# The generator adds the pages and the menu: build with `./run wiki`, not with `mkdocs`.
site_name: Whipcrack Wiki
copyright: Whipcrack is unofficial and not for sale. Spelunky is by Derek Yu and Mossmouth.
docs_dir: theme
use_directory_urls: false
strict: true
exclude_docs: "*.map"
extra_css: [assets/colours.css, assets/page.css, assets/blocks.css]
extra_javascript:
  - assets/level-viewer.js
  - assets/play-scene.js
  - assets/tablesort/tablesort.min.js
  - assets/sort-tables.js
plugins: [material/search]
theme:
  name: material
  font: false
  logo: assets/gem.svg
  favicon: assets/gem.svg
  features: [navigation.indexes, navigation.prune]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Dark colours}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Light colours}

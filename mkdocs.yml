# The site's address. Publishing sets SITE_URL to that of the repository's GitHub Pages.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]
site_name: Linear regression, step by step
site_description: Derive linear regression and gradient descent, and run them in your browser.

nav:
  - Home: index.md
  - Course: # the primer, the chapters, which are numbered in this order, and the review
      - python.md
      - line.md
      - cost.md
      - shape.md
      - gradient.md
      - descent.md
      - learning-rate.md
      - scaling.md
      - formula.md
      - trust.md
      - many-inputs.md
      - curves.md
      - certainty.md
      - beyond.md
      - review.md
  - Try it:
      - practice.md
      - your-data.md
      - playground.md
      - my-work.md
  - Look it up:
      - troubleshooting.md
      - glossary.md
      - teachers.md
      - credits.md
  - API:
      - api/index.md
      - api/model.md
      - api/fitting.md
      - api/datasets.md
      - api/plot.md
      - api/controls.md
      - api/check.md
      - api/tables.md
      - api/command.md

exclude_docs: |
  /cells/
  /values/
  /locale/

watch: [linreg, sitekit]

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  custom_dir: sitekit/theme/templates
  font: false
  features:
    - navigation.instant # keeps Python running from page to page

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences:
      custom_fences:
        - name: cell
          class: cell
          format: !!python/name:sitekit.markdown.cell.cell
        - name: figure
          class: figure
          format: !!python/name:sitekit.markdown.cell.figure
        - name: exercise
          class: exercise
          format: !!python/name:sitekit.markdown.exercise.exercise
        - name: quiz
          class: quiz
          format: !!python/name:sitekit.markdown.quiz.quiz
        - name: own_data
          class: own_data
          format: !!python/name:sitekit.markdown.own_data.own_data
        - name: derivation
          class: derivation
          format: !!python/name:sitekit.markdown.derivation.derivation
        - name: source
          class: source
          format: !!python/name:sitekit.markdown.source.source
        - name: work
          class: work
          format: !!python/name:sitekit.work.fences.work
        - name: route
          class: route
          format: !!python/name:sitekit.markdown.routes.route
  - sitekit.markdown.japanese
  - sitekit.markdown.math
  - sitekit.markdown.routes
  - sitekit.markdown.values
  - toc:
      toc_depth: 3

hooks:
  - sitekit/hooks/downloads.py
  - sitekit/hooks/language.py
  - sitekit/hooks/live.py
  - sitekit/hooks/reuse.py
  - sitekit/hooks/search_index.py
  - sitekit/hooks/theme.py
  - sitekit/hooks/work.py

plugins:
  - autorefs:
      resolve_closest: true
  - mkdocstrings:
      enable_inventory: false
      handlers:
        python:
          options:
            extensions: [sitekit.api]
            docstring_section_style: list # tables don't fit a phone
            filters: ["!^_"]
            line_length: 1000 # the browser wraps signatures, so no formatter is needed
            members_order: source
            separate_signature: true
            show_bases: false
            show_labels: false
            show_root_heading: true
            show_source: false
  - i18n:
      docs_structure: folder
      fallback_to_default: false
      # The theme has its own language switch and search.
      reconfigure_material: false
      reconfigure_search: false
      languages:
        - locale: ja
          name: 日本語
          default: true
          site_name: 一歩ずつ学ぶ線形回帰
          site_description: 線形回帰と最急降下法を一行ずつ導き、ブラウザで動かして学びます。
          nav_translations:
            Home: ホーム
            Course: 講座
            Try it: 試す
            Look it up: 調べる
        - locale: en
          name: English

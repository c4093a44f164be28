site_name: Editorials
docs_dir: posts
nav:
  - PerfectMemory: perfect-memory/index.md
  - LCS: lcs/index.md
theme:
  name: mkdocs
  # It would come from another site.
  highlightjs: false
markdown_extensions:
  - smarty

# tools/manual gathers the pages and the files that they link to, and builds this.
site_name: gridrand
docs_dir: build/manual-source
site_dir: build/manual
use_directory_urls: false
theme:
  name: readthedocs
  highlightjs: false  # it would be fetched from another site
validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn
nav:
  - README.md
  - Guide:
      - docs/installing.md
      - docs/tutorial-python.md
      - docs/tutorial-cpp.md
      - docs/c.md
      - docs/fortran.md
      - docs/concepts.md
      - docs/recipes.md
      - docs/monte-carlo.md
      - docs/monte-carlo-trust.md
      - docs/frameworks.md
      - docs/curand.md
      - docs/shares.md
      - docs/performance.md
  - Reference:
      - docs/reference.md
      - docs/python.md
      - docs/python-signatures.md
      - docs/compiled-python.md
      - docs/monte-carlo-lanes.md
      - docs/distributions.md
      - docs/rows.md
      - docs/sobol.md
      - docs/arithmetic.md
      - docs/command-line.md
      - docs/benchmarks.md
      - CHANGELOG.md
  - Specification and contributing:
      - spec/values.md
      - spec/reals.md
      - spec/counts.md
      - spec/rows.md
      - spec/monte-carlo.md
      - spec/shares.md
      - docs/quality.md
      - docs/architecture.md
      - docs/contributing.md

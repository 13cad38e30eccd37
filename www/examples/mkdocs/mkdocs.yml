# Copy mazewalk.js into docs/, then run `mkdocs serve`.
site_name: Graph search
nav: [index.md, exercise.md]

extra_javascript: [mazewalk.js]

markdown_extensions:
  # SuperFences drops the name of a language that it does not know.
  - pymdownx.superfences:
      custom_fences:
        - name: maze
          class: maze
          format: !!python/name:pymdownx.superfences.fence_code_format

theme:
  name: material
  font: false
  palette:
    - scheme: default
      toggle: { icon: material/weather-night, name: Dark }
    - scheme: slate
      toggle: { icon: material/weather-sunny, name: Light }

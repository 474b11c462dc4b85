project:
  output-dir: _docs

website:
  title: "cgm_jepa"
  site-url: ""
  description: "Representations of continuous glucose monitor data, and honest tests of what they predict"
  repo-branch: main
  repo-url: ""

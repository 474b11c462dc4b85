website:
  sidebar:
    contents:
      - text: Start here
        href: index.ipynb
      - method.ipynb
      - section: Tutorials
        contents: [tutorial_embed.ipynb, tutorial_cohort.ipynb, tutorial_pretrain.ipynb]
      - section: Guides
        contents: guide_*.ipynb
      - section: Results
        contents: [results_free_living.ipynb, model_card.ipynb, results_paper.ipynb, results_pretraining.ipynb, results_speed.ipynb]
      - section: Reference
        contents: reference_*.ipynb
      - section: "0 · Data"
        contents: 0*.ipynb
      - section: "1 · Method"
        contents: 1*.ipynb
      - section: "2 · Representations"
        contents: 2*.ipynb
      - section: "3 · Evaluation"
        contents: 3*.ipynb
      - section: "4 · Applications"
        contents: 4*.ipynb
      - section: "5 · Command line"
        contents: 5*.ipynb
      - section: "6 · Package and site"
        contents: 6*.ipynb

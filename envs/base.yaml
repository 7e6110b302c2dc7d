# Jobs on events, shards, summaries and scores.
# The versions are those of requirements.txt.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - jinja2==3.1.6
  - numpy==2.4.6
  - requests==2.34.2
  - scipy==1.17.1
  - pip
  - pip:
      - anyascii==0.3.3
      - dateparser==1.5.1
      - highspy==1.16.1
      - lightgbm==4.7.0
      - markdown-it-py==4.4.0
      - matplotlib==3.11.2
      - nltk==3.10.4
      - pandas==3.1.2
      - pyarrow==27.0.0
      - pydantic==2.14.4
      - pydantic-core==2.50.5
      - pystemmer==3.1.0
      - pyyaml==6.0.5
      - regex==2026.12.23
      - rjieba==0.2.2
      - rouge-score==0.1.2
      - sentencex==1.0.32
      - trafilatura==2.4.0
      - unicode-rbnf==2.4.1
      - urllib3==2.8.1

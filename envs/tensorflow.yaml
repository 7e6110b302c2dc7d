# Jobs that fit autoencoders.
# The versions are those of requirements.txt.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - jsonschema==4.26.0
  - numpy==2.4.6
  - pip
  - pip:
      - keras==3.16.0
      - pandas==3.1.2
      - pyarrow==27.0.0
      - pyyaml==6.0.5
      - regex==2026.12.23
      - rjieba==0.2.2
      - tensorflow==2.22.0

# Jobs that train, import or apply embeddings.
# The versions are those of requirements.txt.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - pip:
      - cachecontrol==0.15.0
      - diskcache==5.6.4
      - gensim==4.4.0
      - icu4py==1.2.0
      - llvmlite==0.50.0
      - numba==0.68.1
      - numpy==2.4.6
      - pandas==3.1.2
      - platformdirs==4.16.0
      - publicsuffixlist==1.1.2.20261218
      - pyarrow==27.0.0
      - pydantic==2.14.4
      - pydantic-core==2.50.5
      - pystemmer==3.1.0
      - regex==2026.12.23
      - requests==2.34.2
      - rjieba==0.2.2
      - scipy==1.17.1
      - urllib3==2.8.1
      - w3lib==2.6.0

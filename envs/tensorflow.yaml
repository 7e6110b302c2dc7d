# Jobs that fit autoencoders.
# The versions are those of requirements.txt.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - pip:
      - keras==3.16.0
      - numpy==2.4.6
      - pandas==3.1.2
      - pyarrow==27.0.0
      - pydantic==2.14.4
      - pydantic-core==2.50.5
      - tensorflow==2.22.0 ; platform_machine != 'x86_64' or sys_platform != 'linux'
      - tensorflow-cpu==2.22.0 ; platform_machine == 'x86_64' and sys_platform == 'linux'
      - w3lib==2.6.0

# What .ci/python.sh needs.
channels: [conda-forge]
dependencies:
  - python=3.11
  - cma
  - gymnasium
  - mypy
  - numpy
  - pillow
  - pip
  - pytest
  - ruff
  - scikit-build-core
  - tqdm
  - types-tqdm
  - typing_extensions

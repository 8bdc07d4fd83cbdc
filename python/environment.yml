# What .ci/python.sh needs.
channels: [conda-forge]
dependencies:
  - python=3.11
  - cffi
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
  - types-cffi
  - types-tqdm
  - typing_extensions

name: wordle_nb
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anyascii>=0.3
  - anywidget>=0.9.18
  - beautifulsoup4>=4.13
  - cachetools>=5.3
  - ipython>=7.34
  - ipywidgets>=7.7.1
  - jupyterlab>=4.4
  - matplotlib-base>=3.9
  - nbformat>=5.7
  - numba>=0.61
  - numpy>=2.0
  - openpyxl>=3.1.2
  - pandas>=2.2.2
  - platformdirs>=4.0
  - portalocker>=3.2
  - pygments>=2.17
  - pyyaml>=6.0.1
  - tqdm>=4.66.3
  # For the tests.
  - hypothesis>=6.130
  - nbval>=0.11
  - notebook>=7.4
  - playwright-python>=1.50
  - psutil>=5.9
  - pytest>=8.3
  - pytest-xdist>=3.8
  - pip
  - pip:
      - --editable .

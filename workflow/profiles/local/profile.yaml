# One machine: as many jobs at once as its cores and memory hold.
__use_yte__: true
__definitions__:
  - import psutil
cores: all
resources:
  # A job that asks for more than this runs alone.
  mem_mb: ?int(0.9 * psutil.virtual_memory().total / 1e6)
  gpu: 1
  # How many jobs may ask a generator's server at once.
  endpoint_jobs: 1
retries: 1
rerun-incomplete: true

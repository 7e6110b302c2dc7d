# Slurm, with a file system that all nodes share.
executor: slurm
jobs: 100
local-cores: 2
resources:
  # How many jobs may ask a generator's server at once.
  endpoint_jobs: 2
# Each retry doubles the job's memory and time.
retries: 2
rerun-incomplete: true
keep-going: true
latency-wait: 60

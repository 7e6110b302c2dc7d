# Any scheduler with a submit command, and a file system that all nodes share.
executor: cluster-generic
# This one is for PBS. Give yours with --cluster-generic-submit-cmd.
cluster-generic-submit-cmd: >-
  qsub -V -N {rule}
  -l select=1:ncpus={threads}:mem={resources.mem_mb}mb
  -l walltime=$(({resources.runtime} * 60))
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

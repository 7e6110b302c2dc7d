"""All that exists for the workflow's sake: the config, the plan, manifests and jobs."""

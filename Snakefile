include: "workflow/Snakefile"


rule default:
    """The same as `all`. An included file cannot set the default target."""
    default_target: True
    input:
        rules.all.input,

# Finding shards, embeddings, matrices and autoencoders.
from polysum.plan.systems import fit_key


def embedding_folder(name, language):
    embedding = MATERIALS.embeddings[name][language]
    return CACHE / "embeddings" / embedding.key


def embedding_folders(wildcards):
    return [embedding_folder(wildcards.embedding, view) for view in wildcards.views.split("+")]


def shard_folders(corpora):
    return expand(rules.shard_corpus.output.shards, key=[corpus.key for corpus in corpora])


def named_embeddings():
    """Each embedding that the config names, in each language that it has."""
    return [(name, each) for name in SETTINGS["embeddings"] for each in MATERIALS.embeddings[name]]


def matrix_tables(embedding, view_sets, batches=None):
    batches = experiment().inputs.batches if batches is None else batches
    output = rules.build_matrix.output.matrix
    return expand(output, embedding=embedding, views=view_sets, batch=batches)


def matrix_inputs(wildcards):
    links = link_tables([wildcards.batch]) if "+" in wildcards.views else []
    tables = event_tables([wildcards.batch])
    return tables | {"links": links, "embeddings": embedding_folders(wildcards)}


def parallel_files(wildcards):
    corpora = MATERIALS.parallel_for(wildcards.views.split("+"))
    return [path for sides in corpora for source in sides.values() for path in tracked(source)]


def parallel_corpora(wildcards):
    corpora = MATERIALS.parallel_for(wildcards.views.split("+"))
    return [{view: described(source) for view, source in sides.items()} for sides in corpora]


def used_matrices(wildcards):
    systems = [each for each in experiment().systems.values() if each.view_sets]
    return [t for s in systems for t in matrix_tables(s.settings["embedding"], s.view_sets)]


def training_tables(embedding, views):
    """The events' matrices, and that of the parallel corpora where there are any."""
    tables = matrix_tables(embedding, [views])
    if MATERIALS.parallel_for(views.split("+")):
        tables += expand(rules.embed_parallel.output.matrix, embedding=embedding, views=views)
    return tables


def autoencoder_folders(systems):
    folder = rules.fit_autoencoder.output.autoencoder
    return [
        path
        for each in systems
        if each.autoencoder
        for path in expand(
            folder,
            embedding=each.settings["embedding"],
            views=each.view_sets,
            key=fit_key(each.autoencoder),
        )
    ]

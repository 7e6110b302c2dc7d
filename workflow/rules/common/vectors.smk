# Finding shards, embeddings, matrices and autoencoders.
from polysum.pipeline.cache import Encoder
from polysum.pipeline.experiment import fit_key
from polysum.embeddings.registry import all_models
from polysum.pipeline.stages import SEGMENTER


def embedding_folder(name, language):
    embedding = MATERIALS.embeddings[name][language]
    return CACHE / "embeddings" / embedding.key


def is_encoder(name):
    return isinstance(MATERIALS.embeddings.get(name, {}).get("en"), Encoder)


def embedding_environment(wildcards):
    return environment("embeddings", is_encoder(wildcards.embedding))


def embedding_folders(wildcards):
    return [embedding_folder(wildcards.embedding, view) for view in wildcards.views.split("+")]


def shard_folders(corpora):
    return expand(rules.shard_corpus.output.shards, key=[corpus.key for corpus in corpora])


def shard_version(wildcards):
    is_segmented = MATERIALS.corpus[wildcards.key].language == "zh"
    return version_of("shard_corpus", *[SEGMENTER] * is_segmented)


def training_version(wildcards):
    model = MATERIALS.embedding[wildcards.key].recipe.settings.model
    return version_of("train_embedding", all_models()[model])


def named_embeddings():
    """Each embedding that the config names, in each language that it has."""
    return [(name, each) for name in CONFIG.embeddings for each in MATERIALS.embeddings[name]]


def matrix_tables(embedding, view_sets, batches=None):
    batches = experiment().listing.batches if batches is None else batches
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


def parallel_stamps(wildcards):
    corpora = MATERIALS.parallel_for(wildcards.views.split("+"))
    return [stamp(source) for sides in corpora for source in sides.values()]


def used_matrices(wildcards):
    systems = [each for each in experiment().systems.values() if each.view_sets]
    return [t for s in systems for t in matrix_tables(s.vectors.embedding, s.view_sets)]


def parallel_tables(embedding, views):
    has_any = MATERIALS.parallel_for(views.split("+"))
    return expand(rules.embed_parallel.output.matrix, embedding=embedding, views=views) if has_any else []


def training_tables(embedding, views):
    return matrix_tables(embedding, [views]) + parallel_tables(embedding, views)


def autoencoder_seed(wildcards):
    own = experiment().fit(wildcards.key).seed
    return CONFIG.seed if own is None else own


def autoencoder_folders(systems):
    folder = rules.fit_autoencoder.output.autoencoder
    return [
        path
        for each in systems
        if each.fit
        for path in expand(
            folder,
            embedding=each.vectors.embedding,
            views=each.view_sets,
            key=fit_key(each.fit),
        )
    ]

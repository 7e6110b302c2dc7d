$schema: https://json-schema.org/draft/2020-12/schema
description: The settings of a polysum run.
type: object
additionalProperties: false
required: [events]
properties:
  events:
    description: >-
      The articles: folders, archives, JSONL files or URLs. Without this key, the demo's config
      applies.
    type: array
    minItems: 1
    items: {$ref: "#/$defs/source"}
  languages:
    description: The languages to summarize. By default, all that the events have.
    $ref: "#/$defs/languages"
  encodings:
    description: File pattern to encoding, for articles and references that are not UTF-8.
    type: object
    additionalProperties: {type: string}
    default: {}
  words:
    description: >-
      The budget of a summary, in whitespace-separated words. Chinese and Japanese get three bytes
      of UTF-8 for each.
    type: integer
    minimum: 1
    default: 250
  results:
    description: The folder for all that a run writes, logs and benchmarks too.
    $ref: "#/$defs/folder"
    default: results
  cache:
    description: The folder for downloads, shards and embeddings. Experiments can share it.
    $ref: "#/$defs/folder"
    default: results/cache
  seed:
    description: Seeds training, `random` and the bootstrap.
    type: integer
    minimum: 0
    maximum: 4294967295
    default: 0
  deterministic:
    description: Train embeddings with one worker, so that every run gives the same bytes.
    type: boolean
    default: false
  batch_size:
    description: The most events that one job handles.
    type: integer
    minimum: 1
    default: 64
  corpora:
    description: For each language, the text that embeddings train on. Paths, globs or URLs.
    type: object
    propertyNames: {$ref: "#/$defs/language"}
    additionalProperties:
      type: array
      minItems: 1
      items: {$ref: "#/$defs/source"}
    default: {}
  shard_mb:
    description: The most text that one shard holds, in megabytes.
    type: integer
    minimum: 1
    default: 64
  parallel:
    description: >-
      Line-aligned corpora, each a mapping from language to file. They give autoencoders extra
      training rows.
    type: array
    items:
      type: object
      minProperties: 2
      propertyNames: {$ref: "#/$defs/language"}
      additionalProperties: {$ref: "#/$defs/source"}
    default: []
  parallel_lines:
    description: The most lines taken from each parallel corpus.
    type: integer
    minimum: 1
    default: 20000
  embeddings:
    description: Named embeddings, for systems to share.
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties: {$ref: "#/$defs/embedding"}
    default: {}
  systems:
    description: Named ways to summarize.
    type: object
    minProperties: 1
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties: {$ref: "#/$defs/system"}
    default: {lead: {select: lead}, coverage: {select: coverage}}
  scoring:
    description: How summaries are scored.
    $ref: "#/$defs/scoring"
    default: {}
  papers:
    description: Sizes for the target `papers`.
    $ref: "#/$defs/papers"
    default: {}

$defs:
  language: {type: string, format: language}
  languages:
    type: array
    minItems: 1
    uniqueItems: true
    items: {$ref: "#/$defs/language"}
  name:
    type: string
    pattern: "^(?!papers-)\\w[\\w.-]*$"
    title: a name of letters, digits, `_`, `.` and `-` that does not start with `papers-`
  folder:
    type: string
    pattern: "^[^{}]+$"
    title: a path without braces, which Snakemake would read as a wildcard
  held_out:
    type: [string, array]
    pattern: ^leave-one-event-out$
    title: "`leave-one-event-out`, or a list of events"
    minItems: 1
    items: {type: string}

  source:
    description: A file in `events`, `corpora`, `parallel` or `pretrained`. A string, or a mapping.
    type: [string, object]
    minLength: 1
    additionalProperties: false
    properties:
      path:
        description: A local path. In `corpora`, also a glob.
        type: string
      url:
        description: An address, downloaded once into `cache`.
        type: string
      sha256:
        description: The file's checksum, in hexadecimal.
        type: string
        pattern: "^[0-9a-fA-F]{64}$"
        title: 64 hexadecimal digits
      member:
        description: The corpus's name inside a tar archive.
        type: string
      column:
        description: The column of a `.tsv` corpus that holds the text, from 1. By default the first.
        type: integer
        minimum: 1

  embedding:
    description: An entry of `embeddings`. The defaults are the papers' settings for the model.
    type: object
    additionalProperties: false
    properties:
      model:
        description: The model.
        enum: [cbow, skipgram, glove, dm, dbow]
        default: cbow
      dim:
        description: The width of a vector, or a mapping from language to width.
        type: [integer, object]
        minimum: 1
        propertyNames: {$ref: "#/$defs/language"}
        additionalProperties: {type: integer, minimum: 1}
      window:
        description: How many words on each side are context.
        type: integer
        minimum: 1
      epochs:
        description: Passes over the corpus.
        type: integer
        minimum: 1
      min_count:
        description: Rarer words get no vector.
        type: integer
        minimum: 1
        default: 5
      rate:
        description: The learning rate at the start.
        type: number
        exclusiveMinimum: 0
      sample:
        description: The frequency above which gensim's models skip some of a word's occurrences.
        type: number
        minimum: 0
        default: 0.001
      negative:
        description: Negative samples for each word, in `cbow` and `skipgram`.
        type: integer
        minimum: 1
        default: 5
      infer_epochs:
        description: Passes over a sentence when `dm` or `dbow` infers its vector.
        type: integer
        minimum: 1
        default: 20
      x_max:
        description: The count at which a pair has full weight in `glove`.
        type: number
        exclusiveMinimum: 0
        default: 100
      exponent:
        description: The exponent of `glove`'s weighting.
        type: number
        minimum: 0
        default: 0.75
      memory_mb:
        description: The memory past which `glove`'s count spills to disk.
        type: integer
        minimum: 1
        default: 512
      max_sentences:
        description: Train on at most this many sentences, spread over the corpus.
        type: [integer, "null"]
        minimum: 1
        default: null
      pretrained:
        description: >-
          Language to a file of word vectors in word2vec's or GloVe's format, used in place of
          training.
        type: object
        propertyNames: {$ref: "#/$defs/language"}
        additionalProperties: {$ref: "#/$defs/source"}
        default: {}
    allOf:
      - if: {properties: {model: {enum: [cbow]}}}
        then:
          properties:
            {dim: {default: 50}, window: {default: 5}, epochs: {default: 5}, rate: {default: 0.05}}
      - if: {properties: {model: {enum: [skipgram]}}}
        then:
          properties:
            {dim: {default: 50}, window: {default: 5}, epochs: {default: 5}, rate: {default: 0.025}}
      - if: {properties: {model: {enum: [glove]}}}
        then:
          properties:
            {dim: {default: 50}, window: {default: 15}, epochs: {default: 25}, rate: {default: 0.05}}
      - if: {properties: {model: {enum: [dm, dbow]}}}
        then:
          properties:
            {dim: {default: 128}, window: {default: 8}, epochs: {default: 5}, rate: {default: 0.025}}

  system:
    description: An entry of `systems`. It has either `select` or `summaries`.
    type: object
    additionalProperties: false
    properties:
      select:
        description: The selector. `oracle` reads the references.
        enum: [coverage, lead, pool, serial, centroid, lexrank, random, oracle]
      summaries:
        description: A folder of an outside system's finished summaries, to score beside the others.
        type: string
      embedding:
        description: For `pool` and `serial`, an entry of `embeddings`.
        type: string
      fusion:
        description: For `pool` and `serial`, how the views of a sentence become one vector.
        enum: [none, mean, concat, ae, dae]
      views:
        description: >-
          The languages to fuse, by default all; a fused system summarizes only these. For
          `coverage`, the translations that lend evidence, by default none.
        $ref: "#/$defs/languages"
      alpha:
        description: The weight of the query, against that of the article's title.
        type: number
      theta:
        description: A sentence is left out if its cosine with a chosen one reaches this.
        type: number
        minimum: -1
        maximum: 1
      tune:
        description: >-
          Choose `alpha` and `theta` by ROUGE-2, in place of any values given: `leave-one-event-out`, or a list of events, which
          are then not scored.
        $ref: "#/$defs/held_out"
      autoencoder:
        description: For `ae` and `dae`, the autoencoder's settings.
        $ref: "#/$defs/autoencoder"
      train:
        description: >-
          Fit `coverage` on the run's references: `leave-one-event-out`, or a list of events,
          which are then not scored.
        $ref: "#/$defs/held_out"
      weights:
        description: A weights file for `coverage`, in place of the default weights.
        type: string
    allOf:
      - if: {required: [select], properties: {select: {enum: [pool, serial]}}}
        then:
          properties: {fusion: {default: none}, alpha: {default: 0.5}, theta: {default: 0.9}}
      - if: {required: [fusion], properties: {fusion: {enum: [ae, dae]}}}
        then:
          properties: {autoencoder: {default: {}}}

  autoencoder:
    description: The `autoencoder` of a system, or of `papers`.
    type: object
    additionalProperties: false
    properties:
      width:
        description: The code's width, as a share of the input's.
        type: number
        exclusiveMinimum: 0
        maximum: 1
        default: 0.6
      noise:
        description: How `dae` corrupts its input. `view` drops one whole view.
        enum: [masking, gaussian, view]
        default: masking
      noise_level:
        description: >-
          The share of values masked, the noise's deviation as a share of the input's, or the share
          of rows that lose a view.
        type: number
        minimum: 0
        maximum: 1
        default: 0.3
      epochs:
        description: Passes over the training rows.
        type: integer
        minimum: 1
        default: 100
      batch:
        description: Rows in a training step.
        type: integer
        minimum: 1
        default: 64
      rate:
        description: Adam's learning rate.
        type: number
        exclusiveMinimum: 0
        default: 0.001

  scoring:
    description: The keys of `scoring`.
    type: object
    additionalProperties: false
    properties:
      tokens:
        description: ROUGE's token rule. `perl` is only for comparison with published figures.
        enum: [unicode, perl]
        default: unicode
      graphs:
        description: The variant of the n-gram graph metrics.
        enum: [standard, multiling2011, multiling2015]
        default: standard
      metrics:
        description: The metrics, or families such as `rouge2`.
        type: array
        minItems: 1
        items: {type: string}
        default: [rouge1, rouge2, rougeSU4, rougeL, autosummeng, memog, npower]
      baseline:
        description: The system that the others are tested against. By default `lead`, if it runs.
        type: string
      participants:
        description: Score the MultiLing participants' summaries, where the events include them.
        type: boolean
        default: true

  papers:
    description: The keys of `papers`.
    type: object
    additionalProperties: false
    properties:
      training:
        description: Embedding settings that every model of the reproduction takes.
        type: object
        default: {}
      doc2vec_sentences:
        description: The cap on sentences for `dm` and `dbow`.
        type: [integer, "null"]
        minimum: 1
        default: null
      sweep_sentences:
        description: The cap on sentences in the sweep over dimensions.
        type: [integer, "null"]
        minimum: 1
        default: null
      dimensions:
        description: The dimensions of the sweep.
        type: array
        minItems: 1
        uniqueItems: true
        items: {type: integer, minimum: 1}
        default: [32, 64, 128, 256]
      tuning_events:
        description: The events that the 2015 runs are tuned on.
        type: array
        minItems: 1
        items: {type: string}
        default: [M001, M002, M003]
      autoencoder:
        description: The settings of the reproduction's autoencoders.
        $ref: "#/$defs/autoencoder"
        default: {}

# For editors. `make docs` writes it from the settings in the code.
additionalProperties: false
description: The settings of a polysum run.
properties:
  events:
    default: []
    description: 'The articles, by event: folders, archives, data sets or URLs. Without this key or `articles`,
      the demo''s config applies.'
    items:
      anyOf:
      - type: string
      - $ref: '#/$defs/Source'
    minItems: 1
    title: Events
    type: array
  articles:
    default: []
    description: 'In place of `events`, a pile to group into stories: any of the sources of `polysum brief`.'
    items:
      minLength: 1
      type: string
    minItems: 1
    title: Articles
    type: array
  encoder:
    anyOf:
    - minLength: 1
      type: string
    - type: 'null'
    default: null
    description: 'For `articles` and the briefing: a multilingual model''s name on the hub, its folder,
      or `none`. By default as in `polysum brief`.'
    title: Encoder
  entailment:
    default: none
    description: 'For the briefing''s counts of sources: an entailment model''s name on the hub, its folder,
      or `none`.'
    minLength: 1
    title: Entailment
    type: string
  languages:
    anyOf:
    - items:
        type: string
      minItems: 1
      type: array
    - type: 'null'
    default: null
    description: The languages to summarize. By default, all that the events have.
    title: Languages
  encodings:
    additionalProperties:
      type: string
    default: {}
    description: File pattern to encoding, for articles and references that are not UTF-8.
    title: Encodings
    type: object
  columns:
    additionalProperties:
      type: string
    default: {}
    description: 'For tables: `text`, `title`, `date`, `outlet` or `url` to its column. For a data set''s
      rows: `documents`, `summary` or `id`.'
    title: Columns
    type: object
  words:
    default: 250
    description: The budget of a summary, in whitespace-separated words. Chinese and Japanese get three
      bytes of UTF-8 for each.
    minimum: 1
    title: Words
    type: integer
  budgets:
    default: {}
    description: For an event, its own budget; or `references`, for the mean length of each event's. A
      data set's own budgets apply unless the config gives `words`.
    oneOf:
    - const: references
      type: string
    - additionalProperties:
        minimum: 1
        type: integer
      type: object
    title: Budgets
  queries:
    additionalProperties:
      oneOf:
      - type: string
      - additionalProperties:
          type: string
        type: object
    default: {}
    description: For an event, a question or subject, or a mapping from language to one.
    title: Queries
    type: object
  known:
    additionalProperties:
      items:
        type: string
      minItems: 1
      type: array
    default: {}
    description: For an event, the earlier events that its reader knows.
    title: Known
    type: object
  results:
    default: results
    description: The folder for all that a run writes, logs and benchmarks too.
    title: Results
    type: string
  cache:
    default: results/cache
    description: The folder for downloads, shards and embeddings. Experiments can share it.
    title: Cache
    type: string
  seed:
    default: 0
    description: Seeds the bootstraps, and each embedding and system that has no `seed`.
    maximum: 4294967295
    minimum: 0
    title: Seed
    type: integer
  deterministic:
    default: false
    description: Train embeddings with one worker, so that each run gives the same bytes.
    title: Deterministic
    type: boolean
  batch_size:
    anyOf:
    - minimum: 1
      type: integer
    - type: 'null'
    default: null
    description: The most events that one job handles. By default 64, or in a run of over 2,000 events
      as many as hold 8 MB of articles.
    title: Batch Size
  corpora:
    additionalProperties:
      items:
        anyOf:
        - type: string
        - $ref: '#/$defs/Source'
      minItems: 1
      type: array
    default: {}
    description: For each language, the text that embeddings train on. Paths, globs or URLs.
    title: Corpora
    type: object
  shard_mb:
    default: 64
    description: The most text that one shard holds, in megabytes.
    minimum: 1
    title: Shard Mb
    type: integer
  parallel:
    default: []
    description: Line-aligned corpora, each a mapping from language to file. They give autoencoders extra
      training rows.
    items:
      additionalProperties:
        anyOf:
        - type: string
        - $ref: '#/$defs/Source'
      minLength: 2
      type: object
    title: Parallel
    type: array
  parallel_lines:
    default: 20000
    description: The most lines taken from each of them.
    minimum: 1
    title: Parallel Lines
    type: integer
  embeddings:
    additionalProperties:
      anyOf:
      - $ref: '#/$defs/CbowSettings'
      - $ref: '#/$defs/EncoderSettings'
      - $ref: '#/$defs/GloveSettings'
      - $ref: '#/$defs/ParagraphSettings'
      - $ref: '#/$defs/SkipgramSettings'
    default: {}
    description: Named embeddings, for systems to share.
    title: Embeddings
    type: object
  systems:
    additionalProperties:
      anyOf:
      - $ref: '#/$defs/CosineSettings'
      - $ref: '#/$defs/CoverageSettings'
      - $ref: '#/$defs/GenerateSettings'
      - $ref: '#/$defs/MethodSettings'
      - $ref: '#/$defs/Outside'
    default:
      lead:
        select: lead
      coverage:
        select: coverage
    description: Named ways to summarize. Each has either `select` or `summaries`.
    minProperties: 1
    title: Systems
    type: object
  briefing:
    $ref: '#/$defs/BriefingSettings'
    default:
      title: ''
      note: ''
      topics: null
      watch: {}
      mute: []
      language: null
      words: null
      stories: null
      method: coverage
      query: ''
      generator: null
      endpoint: null
      translate: false
      generator_options: {}
    description: For the target `briefing`.
  report:
    $ref: '#/$defs/ReportSettings'
    default:
      single_file: false
      full_text: true
    description: For the target `report`.
  scoring:
    $ref: '#/$defs/Scoring'
    default:
      tokens: unicode
      graphs: standard
      metrics:
      - rouge1
      - rouge2
      - rougeSU4
      - rougeL
      - autosummeng
      - memog
      - npower
      stem: false
      remove_stopwords: false
      truncate_words: null
      truncate_bytes: null
      multi_reference: pooled
      split_sentences: false
      bertscore_model: google-bert/bert-base-multilingual-cased@3f076fdb1ab68d5b2880cb87a0886f315b8146f8
      bertscore_layer: null
      entailment: none
      cross_check: false
      baseline: null
      table: null
      participants: true
    description: How summaries are scored.
  papers:
    $ref: '#/$defs/Papers'
    default:
      seeds: 3
      train_once: []
      encoder: null
      training: {}
      doc2vec_sentences: null
      sweep_sentences: null
      dimensions:
      - 32
      - 64
      - 128
      - 256
      tuning_events:
      - M001
      - M002
      - M003
      autoencoder:
        batch: 64
        epochs: 100
        noise: masking
        noise_level: 0.3
        rate: 0.001
        seed: null
        width: 0.6
    description: Sizes for the target `papers`.
title: Config
type: object
$defs:
  AutoencoderSettings:
    additionalProperties: false
    description: The `autoencoder` of a system, or of `papers`.
    properties:
      width:
        default: 0.6
        description: The code's width, as a share of the input's.
        exclusiveMinimum: 0
        maximum: 1
        title: Width
        type: number
      noise:
        default: masking
        description: How `dae` corrupts its input. `view` drops one whole view.
        enum:
        - masking
        - gaussian
        - view
        title: Noise
        type: string
      noise_level:
        default: 0.3
        description: The share of values masked, the noise's deviation as a share of the input's, or the
          share of rows that lose a view.
        maximum: 1
        minimum: 0
        title: Noise Level
        type: number
      epochs:
        default: 100
        description: Passes over the training rows.
        minimum: 1
        title: Epochs
        type: integer
      batch:
        default: 64
        description: Rows in a training step.
        minimum: 1
        title: Batch
        type: integer
      rate:
        default: 0.001
        description: Adam's learning rate.
        exclusiveMinimum: 0
        title: Rate
        type: number
      seed:
        anyOf:
        - maximum: 4294967295
          minimum: 0
          type: integer
        - type: 'null'
        default: null
        description: Its own seed. By default the system's.
        title: Seed
    title: AutoencoderSettings
    type: object
  BriefingSettings:
    additionalProperties: false
    description: The keys of `briefing`.
    properties:
      title:
        default: ''
        description: The briefing's own title.
        title: Title
        type: string
      note:
        default: ''
        description: The editor's note, which stands under the title.
        title: Note
        type: string
      topics:
        anyOf:
        - minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: How many topics are told in full. By default 10, or `stories`.
        title: Topics
      watch:
        additionalProperties:
          anyOf:
          - type: string
          - items:
              type: string
            type: array
          minItems: 1
        default: {}
        description: From the name of a section to its query, or to a list of queries.
        title: Watch
        type: object
      mute:
        anyOf:
        - type: string
        - items:
            type: string
          type: array
        default: []
        description: Words, categories of feeds and sections of sites to leave out.
        title: Mute
      language:
        anyOf:
        - items:
            type: string
          minItems: 1
          type: array
        - type: 'null'
        default: null
        description: What the reader reads. By default `languages`, or the pile's commonest.
        title: Language
      words:
        anyOf:
        - minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: For each story. By default `words` where the config gives it, or 80.
        title: Words
      stories:
        anyOf:
        - minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: How many stories to show.
        title: Stories
      method:
        default: coverage
        description: The method, named as in a system's `select`.
        title: Method
        type: string
      query:
        default: ''
        description: Only stories, and sentences, that bear on this.
        title: Query
        type: string
      generator:
        anyOf:
        - type: string
        - type: 'null'
        default: null
        description: The model that writes the stories.
        title: Generator
      endpoint:
        anyOf:
        - type: string
        - type: 'null'
        default: null
        description: The generator's server.
        title: Endpoint
      translate:
        default: false
        description: Translate the stories in other languages.
        title: Translate
        type: boolean
      generator_options:
        additionalProperties: true
        default: {}
        description: 'Further keys of a system with `select: generate`, such as `prompt`.'
        title: Generator Options
        type: object
    title: BriefingSettings
    type: object
  CbowSettings:
    additionalProperties: false
    properties:
      model:
        default: cbow
        description: The model.
        title: Model
        type: string
      dim:
        default: 50
        description: The width of a vector, or a mapping from language to width.
        oneOf:
        - minimum: 1
          type: integer
        - additionalProperties:
            minimum: 1
            type: integer
          type: object
        title: Dim
      window:
        default: 5
        description: How many words on each side are context.
        minimum: 1
        title: Window
        type: integer
      epochs:
        default: 5
        description: Passes over the corpus.
        minimum: 1
        title: Epochs
        type: integer
      min_count:
        default: 5
        description: Rarer words get no vector.
        minimum: 1
        title: Min Count
        type: integer
      rate:
        default: 0.05
        description: The learning rate at the start.
        exclusiveMinimum: 0
        title: Rate
        type: number
      max_sentences:
        anyOf:
        - minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: Train on at most this many, spread evenly.
        title: Max Sentences
      seed:
        anyOf:
        - maximum: 4294967295
          minimum: 0
          type: integer
        - type: 'null'
        default: null
        description: Its own seed. By default the run's.
        title: Seed
      pretrained:
        additionalProperties:
          anyOf:
          - type: string
          - $ref: '#/$defs/Source'
        default: {}
        description: Language to a file of word2vec or GloVe vectors, in place of training.
        title: Pretrained
        type: object
      sample:
        default: 0.001
        description: The frequency above which some of a word's uses are skipped.
        minimum: 0
        title: Sample
        type: number
      negative:
        default: 5
        description: Negative samples for each word.
        minimum: 1
        title: Negative
        type: integer
    title: CbowSettings
    type: object
  CosineSettings:
    additionalProperties: false
    properties:
      select:
        default: ''
        title: Select
        type: string
      seed:
        anyOf:
        - maximum: 4294967295
          minimum: 0
          type: integer
        - type: 'null'
        default: null
        description: Seeds the method, its training and its autoencoder. By default the run's.
        title: Seed
      embedding:
        default: ''
        description: An entry of `embeddings`.
        title: Embedding
        type: string
      fusion:
        default: none
        description: How a sentence's views become one vector.
        enum:
        - none
        - mean
        - concat
        - ae
        - dae
        title: Fusion
        type: string
      views:
        anyOf:
        - items:
            type: string
          minItems: 1
          type: array
        - type: 'null'
        default: null
        description: The languages to fuse, by default all. Only these are summarized.
        title: Views
      autoencoder:
        anyOf:
        - $ref: '#/$defs/AutoencoderSettings'
        - type: 'null'
        default: null
        description: For `ae` and `dae`, the autoencoder's settings.
      tune:
        anyOf:
        - oneOf:
          - const: leave-one-event-out
            type: string
          - items:
              type: string
            minItems: 1
            type: array
        - type: 'null'
        default: null
        description: 'Choose the numeric settings by ROUGE-2: `leave-one-event-out`, or a list of events,
          which are then not scored.'
        title: Tune
      alpha:
        default: 0.5
        description: The weight of the query, against that of the title.
        title: Alpha
        type: number
      theta:
        default: 0.9
        description: A sentence is left out at this cosine with a chosen one.
        maximum: 1
        minimum: -1
        title: Theta
        type: number
      seeds:
        anyOf:
        - oneOf:
          - maximum: 1000
            minimum: 1
            type: integer
          - items:
              maximum: 4294967295
              minimum: 0
              type: integer
            minItems: 1
            type: array
        - type: 'null'
        default: null
        description: A list of seeds, or how many, counted from the system's `seed`.
        title: Seeds
      reseed_embedding:
        default: false
        description: Train the system's embedding anew with each of `seeds`.
        title: Reseed Embedding
        type: boolean
      grid:
        additionalProperties:
          items: {}
          minItems: 1
          type: array
        default: {}
        description: For a key such as `alpha`, `autoencoder.width` or `embedding.dim`, the values to
          run. Several keys give every combination.
        title: Grid
        type: object
    title: CosineSettings
    type: object
  CoverageSettings:
    additionalProperties: false
    properties:
      select:
        default: ''
        title: Select
        type: string
      seed:
        anyOf:
        - maximum: 4294967295
          minimum: 0
          type: integer
        - type: 'null'
        default: null
        description: Seeds the method, its training and its autoencoder. By default the run's.
        title: Seed
      views:
        anyOf:
        - items:
            type: string
          minItems: 1
          type: array
        - type: 'null'
        default: null
        description: The languages whose translations lend evidence. By default none.
        title: Views
      train:
        anyOf:
        - oneOf:
          - const: leave-one-event-out
            type: string
          - items:
              type: string
            minItems: 1
            type: array
        - type: 'null'
        default: null
        description: 'Fit the weights on the run''s references: `leave-one-event-out`, or a list of events,
          which are then not scored.'
        title: Train
      weights:
        anyOf:
        - type: string
        - type: 'null'
        default: null
        description: A file in place of the default weights.
        title: Weights
      entailment:
        default: none
        description: An entailment model's name or folder, or `none`.
        minLength: 1
        title: Entailment
        type: string
      focus:
        default: true
        description: Follow the config's `queries` and `known`.
        title: Focus
        type: boolean
      trim:
        default: false
        description: Cut datelines and asides, and mark each cut.
        title: Trim
        type: boolean
      seeds:
        anyOf:
        - oneOf:
          - maximum: 1000
            minimum: 1
            type: integer
          - items:
              maximum: 4294967295
              minimum: 0
              type: integer
            minItems: 1
            type: array
        - type: 'null'
        default: null
        description: A list of seeds, or how many, counted from the system's `seed`.
        title: Seeds
      reseed_embedding:
        default: false
        description: Train the system's embedding anew with each of `seeds`.
        title: Reseed Embedding
        type: boolean
      grid:
        additionalProperties:
          items: {}
          minItems: 1
          type: array
        default: {}
        description: For a key such as `alpha`, `autoencoder.width` or `embedding.dim`, the values to
          run. Several keys give every combination.
        title: Grid
        type: object
    title: CoverageSettings
    type: object
  EncoderSettings:
    additionalProperties: false
    description: An entry of `embeddings` that needs no corpus, and serves every language.
    properties:
      model:
        const: encoder
        default: encoder
        description: The model.
        title: Model
        type: string
      name:
        default: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2@e8f8c211226b894fcb81acc59f3b34ba3efd5f42
        description: 'A model of sentence-transformers: `name`, `name@revision` or a folder.'
        minLength: 1
        title: Name
        type: string
    title: EncoderSettings
    type: object
  GenerateSettings:
    additionalProperties: false
    properties:
      generator:
        description: A model's name on the hub or its folder; with `endpoint`, its name there.
        minLength: 1
        title: Generator
        type: string
      endpoint:
        anyOf:
        - type: string
        - type: 'null'
        default: null
        description: An OpenAI-compatible server, such as `http://localhost:11434/v1`.
        title: Endpoint
      temperature:
        default: 0
        description: Above 0, replies are sampled.
        minimum: 0
        title: Temperature
        type: number
      max_tokens:
        anyOf:
        - minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: The longest reply. By default it follows from the budget or sentence.
        title: Max Tokens
      decoding:
        additionalProperties: true
        default: {}
        description: Further arguments of transformers' `generate`, or fields of a request to the `endpoint`,
          where `null` removes a field.
        title: Decoding
        type: object
      at_once:
        default: 4
        description: How many requests run together.
        minimum: 1
        title: At Once
        type: integer
      timeout:
        default: 300
        description: The seconds that the `endpoint` has for one reply.
        exclusiveMinimum: 0
        maximum: 86400
        title: Timeout
        type: number
      prompt:
        anyOf:
        - type: string
        - type: 'null'
        default: null
        description: A template for the prompt, or its file.
        title: Prompt
      translation_prompt:
        anyOf:
        - type: string
        - type: 'null'
        default: null
        description: A template for translating a sentence, or its file.
        title: Translation Prompt
      extract:
        default: 3
        description: The generator reads this many times the budget.
        minimum: 1
        title: Extract
        type: number
      whole_articles:
        default: false
        description: It reads the articles in place of an extract.
        title: Whole Articles
        type: boolean
      write:
        default: true
        description: With `false`, the generator only translates.
        title: Write
        type: boolean
      select:
        default: ''
        title: Select
        type: string
      seed:
        anyOf:
        - maximum: 4294967295
          minimum: 0
          type: integer
        - type: 'null'
        default: null
        description: Seeds the method, its training and its autoencoder. By default the run's.
        title: Seed
      train:
        anyOf:
        - oneOf:
          - const: leave-one-event-out
            type: string
          - items:
              type: string
            minItems: 1
            type: array
        - type: 'null'
        default: null
        description: 'Fit the weights on the run''s references: `leave-one-event-out`, or a list of events,
          which are then not scored.'
        title: Train
      weights:
        anyOf:
        - type: string
        - type: 'null'
        default: null
        description: A file in place of the default weights.
        title: Weights
      focus:
        default: true
        description: Follow the config's `queries` and `known`.
        title: Focus
        type: boolean
      translate:
        default: true
        description: Also summarize in a language in which an event has no articles.
        title: Translate
        type: boolean
      entailment:
        default: none
        description: An entailment model's name or folder, or `none`.
        minLength: 1
        title: Entailment
        type: string
      check:
        default: true
        description: Drop what the sources do not support. `false` gives the raw baseline.
        title: Check
        type: boolean
      seeds:
        anyOf:
        - oneOf:
          - maximum: 1000
            minimum: 1
            type: integer
          - items:
              maximum: 4294967295
              minimum: 0
              type: integer
            minItems: 1
            type: array
        - type: 'null'
        default: null
        description: A list of seeds, or how many, counted from the system's `seed`.
        title: Seeds
      reseed_embedding:
        default: false
        description: Train the system's embedding anew with each of `seeds`.
        title: Reseed Embedding
        type: boolean
      grid:
        additionalProperties:
          items: {}
          minItems: 1
          type: array
        default: {}
        description: For a key such as `alpha`, `autoencoder.width` or `embedding.dim`, the values to
          run. Several keys give every combination.
        title: Grid
        type: object
    required:
    - generator
    title: GenerateSettings
    type: object
  GloveSettings:
    additionalProperties: false
    properties:
      model:
        default: cbow
        description: The model.
        title: Model
        type: string
      dim:
        default: 50
        description: The width of a vector, or a mapping from language to width.
        oneOf:
        - minimum: 1
          type: integer
        - additionalProperties:
            minimum: 1
            type: integer
          type: object
        title: Dim
      window:
        default: 15
        description: How many words on each side are context.
        minimum: 1
        title: Window
        type: integer
      epochs:
        default: 25
        description: Passes over the corpus.
        minimum: 1
        title: Epochs
        type: integer
      min_count:
        default: 5
        description: Rarer words get no vector.
        minimum: 1
        title: Min Count
        type: integer
      rate:
        default: 0.05
        description: The learning rate at the start.
        exclusiveMinimum: 0
        title: Rate
        type: number
      max_sentences:
        anyOf:
        - minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: Train on at most this many, spread evenly.
        title: Max Sentences
      seed:
        anyOf:
        - maximum: 4294967295
          minimum: 0
          type: integer
        - type: 'null'
        default: null
        description: Its own seed. By default the run's.
        title: Seed
      pretrained:
        additionalProperties:
          anyOf:
          - type: string
          - $ref: '#/$defs/Source'
        default: {}
        description: Language to a file of word2vec or GloVe vectors, in place of training.
        title: Pretrained
        type: object
      x_max:
        default: 100.0
        description: The count at which a pair has full weight.
        exclusiveMinimum: 0
        title: X Max
        type: number
      exponent:
        default: 0.75
        description: The exponent of that weighting.
        minimum: 0
        title: Exponent
        type: number
      memory_mb:
        default: 512
        description: The memory past which the count spills to disk.
        minimum: 1
        title: Memory Mb
        type: integer
    title: GloveSettings
    type: object
  MethodSettings:
    additionalProperties: false
    properties:
      select:
        default: ''
        title: Select
        type: string
      seed:
        anyOf:
        - maximum: 4294967295
          minimum: 0
          type: integer
        - type: 'null'
        default: null
        description: Seeds the method, its training and its autoencoder. By default the run's.
        title: Seed
      seeds:
        anyOf:
        - oneOf:
          - maximum: 1000
            minimum: 1
            type: integer
          - items:
              maximum: 4294967295
              minimum: 0
              type: integer
            minItems: 1
            type: array
        - type: 'null'
        default: null
        description: A list of seeds, or how many, counted from the system's `seed`.
        title: Seeds
      reseed_embedding:
        default: false
        description: Train the system's embedding anew with each of `seeds`.
        title: Reseed Embedding
        type: boolean
      grid:
        additionalProperties:
          items: {}
          minItems: 1
          type: array
        default: {}
        description: For a key such as `alpha`, `autoencoder.width` or `embedding.dim`, the values to
          run. Several keys give every combination.
        title: Grid
        type: object
    title: MethodSettings
    type: object
  ModelSettings:
    additionalProperties: false
    description: An entry of `embeddings`. The defaults are the papers' settings for the model.
    properties:
      model:
        default: cbow
        description: The model.
        title: Model
        type: string
      dim:
        default: 50
        description: The width of a vector, or a mapping from language to width.
        oneOf:
        - minimum: 1
          type: integer
        - additionalProperties:
            minimum: 1
            type: integer
          type: object
        title: Dim
      window:
        default: 5
        description: How many words on each side are context.
        minimum: 1
        title: Window
        type: integer
      epochs:
        default: 5
        description: Passes over the corpus.
        minimum: 1
        title: Epochs
        type: integer
      min_count:
        default: 5
        description: Rarer words get no vector.
        minimum: 1
        title: Min Count
        type: integer
      rate:
        default: 0.05
        description: The learning rate at the start.
        exclusiveMinimum: 0
        title: Rate
        type: number
      max_sentences:
        anyOf:
        - minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: Train on at most this many, spread evenly.
        title: Max Sentences
      seed:
        anyOf:
        - maximum: 4294967295
          minimum: 0
          type: integer
        - type: 'null'
        default: null
        description: Its own seed. By default the run's.
        title: Seed
      pretrained:
        additionalProperties:
          anyOf:
          - type: string
          - $ref: '#/$defs/Source'
        default: {}
        description: Language to a file of word2vec or GloVe vectors, in place of training.
        title: Pretrained
        type: object
    title: ModelSettings
    type: object
  Outside:
    additionalProperties: false
    description: An entry of `systems` for a system that has run elsewhere.
    properties:
      summaries:
        description: 'Its summaries, to score beside the others: a folder, or a file of lines.'
        title: Summaries
        type: string
    required:
    - summaries
    title: Outside
    type: object
  Papers:
    additionalProperties: false
    description: The keys of `papers`.
    properties:
      seeds:
        default: 3
        description: 'The seeds that the verdicts rest on: a list, or how many from `seed`.'
        oneOf:
        - maximum: 1000
          minimum: 1
          type: integer
        - items:
            maximum: 4294967295
            minimum: 0
            type: integer
          minItems: 1
          type: array
        title: Seeds
      train_once:
        default: []
        description: The embeddings that are trained with the first seed only, to save time.
        items:
          enum:
          - cbow
          - glove
          - dm
          - dbow
          - sweep
          type: string
        title: Train Once
        type: array
      encoder:
        anyOf:
        - minLength: 1
          type: string
        - type: 'null'
        default: null
        description: A multilingual encoder to run the fusions on too, or `none`. By default that of `polysum
          brief`, if the extra `multilingual` is installed.
        title: Encoder
      training:
        additionalProperties: true
        default: {}
        description: Embedding settings that every model of the reproduction takes.
        title: Training
        type: object
      doc2vec_sentences:
        anyOf:
        - minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: The cap on sentences for `dm` and `dbow`.
        title: Doc2Vec Sentences
      sweep_sentences:
        anyOf:
        - minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: The cap in the sweep over dimensions.
        title: Sweep Sentences
      dimensions:
        default:
        - 32
        - 64
        - 128
        - 256
        description: Those of the sweep.
        items:
          minimum: 1
          type: integer
        minItems: 1
        title: Dimensions
        type: array
      tuning_events:
        default:
        - M001
        - M002
        - M003
        description: The events that the 2015 runs are tuned on.
        items:
          type: string
        minItems: 1
        title: Tuning Events
        type: array
      autoencoder:
        $ref: '#/$defs/AutoencoderSettings'
        default:
          width: 0.6
          noise: masking
          noise_level: 0.3
          epochs: 100
          batch: 64
          rate: 0.001
          seed: null
        description: The settings of the reproduction's autoencoders.
    title: Papers
    type: object
  ParagraphSettings:
    additionalProperties: false
    properties:
      model:
        default: cbow
        description: The model.
        title: Model
        type: string
      dim:
        default: 128
        description: The width of a vector, or a mapping from language to width.
        oneOf:
        - minimum: 1
          type: integer
        - additionalProperties:
            minimum: 1
            type: integer
          type: object
        title: Dim
      window:
        default: 8
        description: How many words on each side are context.
        minimum: 1
        title: Window
        type: integer
      epochs:
        default: 5
        description: Passes over the corpus.
        minimum: 1
        title: Epochs
        type: integer
      min_count:
        default: 5
        description: Rarer words get no vector.
        minimum: 1
        title: Min Count
        type: integer
      rate:
        default: 0.025
        description: The learning rate at the start.
        exclusiveMinimum: 0
        title: Rate
        type: number
      max_sentences:
        anyOf:
        - minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: Train on at most this many, spread evenly.
        title: Max Sentences
      seed:
        anyOf:
        - maximum: 4294967295
          minimum: 0
          type: integer
        - type: 'null'
        default: null
        description: Its own seed. By default the run's.
        title: Seed
      pretrained:
        additionalProperties:
          anyOf:
          - type: string
          - $ref: '#/$defs/Source'
        default: {}
        description: Language to a file of word2vec or GloVe vectors, in place of training.
        title: Pretrained
        type: object
      sample:
        default: 0.001
        description: The frequency above which some of a word's uses are skipped.
        minimum: 0
        title: Sample
        type: number
      infer_epochs:
        default: 20
        description: Passes over a sentence to infer its vector.
        minimum: 1
        title: Infer Epochs
        type: integer
    title: ParagraphSettings
    type: object
  ReportSettings:
    additionalProperties: false
    description: The keys of `report`.
    properties:
      single_file:
        default: false
        description: Hold every event in the page, however many.
        title: Single File
        type: boolean
      full_text:
        default: true
        description: With `false`, articles show only the sentences that summaries quote.
        title: Full Text
        type: boolean
    title: ReportSettings
    type: object
  Scoring:
    additionalProperties: false
    description: The keys of `scoring`. [Metrics](metrics.md) explains them.
    properties:
      preset:
        anyOf:
        - enum:
          - duc2004
          - hong2014
          - tac
          - rouge-score
          type: string
        - type: 'null'
        default: null
        description: 'The settings of published work: `duc2004`, `hong2014`, `tac` or `rouge-score`. Other
          keys overrule it.'
        title: Preset
      tokens:
        default: unicode
        description: ROUGE's token rule. The last two are only to compare with published figures.
        enum:
        - unicode
        - perl
        - rouge-score
        title: Tokens
        type: string
      graphs:
        default: standard
        description: The variant of the n-gram graph metrics.
        enum:
        - standard
        - multiling2011
        - multiling2015
        title: Graphs
        type: string
      metrics:
        default:
        - rouge1
        - rouge2
        - rougeSU4
        - rougeL
        - autosummeng
        - memog
        - npower
        description: The metrics, families such as `rouge2`, or plug-ins.
        items:
          type: string
        minItems: 1
        title: Metrics
        type: array
      stem:
        default: false
        description: Compare stems.
        title: Stem
        type: boolean
      remove_stopwords:
        default: false
        description: Leave out stop words.
        title: Remove Stopwords
        type: boolean
      truncate_words:
        default: null
        description: Cut summaries and references to this many words, or to each event's `budget`.
        oneOf:
        - anyOf:
          - minimum: 1
            type: integer
          - type: 'null'
        - const: budget
          type: string
        title: Truncate Words
      truncate_bytes:
        anyOf:
        - minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: Cut them to this many bytes.
        title: Truncate Bytes
      multi_reference:
        default: pooled
        description: How several references count.
        enum:
        - pooled
        - best
        - best-f
        title: Multi Reference
        type: string
      split_sentences:
        default: false
        description: For `rougeLsum` and `rougeLperl`, split lines into sentences.
        title: Split Sentences
        type: boolean
      bertscore_model:
        default: google-bert/bert-base-multilingual-cased@3f076fdb1ab68d5b2880cb87a0886f315b8146f8
        description: 'For `bertscore`: a model''s name on the hub, or its folder.'
        title: Bertscore Model
        type: string
      bertscore_layer:
        anyOf:
        - minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: Its layer. By default the usual one.
        title: Bertscore Layer
      entailment:
        default: none
        description: 'For `faithfulness`: an entailment model''s hub name or folder.'
        title: Entailment
        type: string
      cross_check:
        default: false
        description: Have rouge-score recompute ROUGE-L for a summary of each batch and language, and
          stop if it differs. It adds seconds to each job.
        title: Cross Check
        type: boolean
      baseline:
        anyOf:
        - oneOf:
          - type: string
          - items:
              type: string
            minItems: 1
            type: array
        - type: 'null'
        default: null
        description: The system or systems to test the others against. By default `lead`.
        title: Baseline
      table:
        anyOf:
        - items:
            type: string
          minItems: 1
          type: array
        - type: 'null'
        default: null
        description: The columns of the LaTeX and Markdown tables. By default one a family.
        title: Table
      participants:
        default: true
        description: Score a task's participants, where the events include their summaries.
        title: Participants
        type: boolean
    title: Scoring
    type: object
  SkipgramSettings:
    additionalProperties: false
    properties:
      model:
        default: cbow
        description: The model.
        title: Model
        type: string
      dim:
        default: 50
        description: The width of a vector, or a mapping from language to width.
        oneOf:
        - minimum: 1
          type: integer
        - additionalProperties:
            minimum: 1
            type: integer
          type: object
        title: Dim
      window:
        default: 5
        description: How many words on each side are context.
        minimum: 1
        title: Window
        type: integer
      epochs:
        default: 5
        description: Passes over the corpus.
        minimum: 1
        title: Epochs
        type: integer
      min_count:
        default: 5
        description: Rarer words get no vector.
        minimum: 1
        title: Min Count
        type: integer
      rate:
        default: 0.025
        description: The learning rate at the start.
        exclusiveMinimum: 0
        title: Rate
        type: number
      max_sentences:
        anyOf:
        - minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: Train on at most this many, spread evenly.
        title: Max Sentences
      seed:
        anyOf:
        - maximum: 4294967295
          minimum: 0
          type: integer
        - type: 'null'
        default: null
        description: Its own seed. By default the run's.
        title: Seed
      pretrained:
        additionalProperties:
          anyOf:
          - type: string
          - $ref: '#/$defs/Source'
        default: {}
        description: Language to a file of word2vec or GloVe vectors, in place of training.
        title: Pretrained
        type: object
      sample:
        default: 0.001
        description: The frequency above which some of a word's uses are skipped.
        minimum: 0
        title: Sample
        type: number
      negative:
        default: 5
        description: Negative samples for each word.
        minimum: 1
        title: Negative
        type: integer
    title: SkipgramSettings
    type: object
  Source:
    additionalProperties: false
    description: A file in `events`, `corpora`, `parallel` or `pretrained`. A string, or a mapping.
    properties:
      path:
        anyOf:
        - minLength: 1
          type: string
        - type: 'null'
        default: null
        description: A local path. In `corpora`, also a glob.
        title: Path
      url:
        anyOf:
        - type: string
        - type: 'null'
        default: null
        description: An address, downloaded once into `cache`.
        title: Url
      sha256:
        anyOf:
        - type: string
        - type: 'null'
        default: null
        description: The file's checksum, in hexadecimal.
        title: Sha256
      member:
        anyOf:
        - type: string
        - type: 'null'
        default: null
        description: The name of the corpus or vectors inside a tar or zip archive.
        title: Member
      column:
        anyOf:
        - minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: The column of a `.tsv` corpus that holds the text, from 1.
        title: Column
    title: Source
    type: object

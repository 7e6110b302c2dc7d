"""The settings of `dm` and `dbow`."""

from pydantic import Field

from polysum.core.settings import Count
from polysum.embeddings.interface import Dim, Rate, Window
from polysum.embeddings.models.word2vec import GensimSettings


class ParagraphSettings(GensimSettings):
    dim: Dim = 128
    window: Window = 8
    rate: Rate = 0.025
    infer_epochs: Count = Field(20, description="Passes over a sentence to infer its vector.")
